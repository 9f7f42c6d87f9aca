n = int(input())

def count(queens):
    if len(queens) == n:
        return 1
    total = 0
    for c in range(n):
        if all(abs(q - c) not in (0, len(queens) - r) for r, q in enumerate(queens)):
            total += count(queens + [c])
    return total

total = 0
for c in range((n + 1) // 2):
    total += count([c]) * (1 if 2 * c + 1 == n else 2)
print(total)
