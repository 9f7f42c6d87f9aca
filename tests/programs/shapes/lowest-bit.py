def solution(n, taken=0, a=0, b=0):
    if taken == 2**n - 1:
        return 1
    ways = 0
    spare = ~(taken | a | b) % 2**n
    while spare:
        ways += solution(n, taken | spare & -spare, (a | spare & -spare) << 1, (b | spare & -spare) >> 1)
        spare &= spare - 1
    return ways
