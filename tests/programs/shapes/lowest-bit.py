def count(full, taken, a, b):
    if taken == full:
        return 1
    ways = 0
    spare = full & ~(taken | a | b)
    while spare:
        ways += count(full, taken | spare & -spare, (a | spare & -spare) << 1, (b | spare & -spare) >> 1)
        spare &= spare - 1
    return ways

print(count(2 ** int(input()) - 1, 0, 0, 0))
