import sys


def ways(size, taken):
    if len(taken) == size:
        return 1
    return sum(
        ways(size, taken + (c,))
        for c in range(size)
        if all(c != q and abs(c - q) != len(taken) - r for r, q in enumerate(taken))
    )


while True:
    size = int(sys.stdin.readline())
    if size == 0:
        break
    print(ways(size, ()))
