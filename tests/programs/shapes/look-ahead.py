n = int(input())

def count(spare):
    if not spare:
        return 1
    total = 0
    for c in sorted(spare[0]):
        rest = [cols - {c, c - d, c + d} for d, cols in enumerate(spare[1:], 1)]
        if all(rest):
            total += count(rest)
    return total

print(count([set(range(n))] * n))
