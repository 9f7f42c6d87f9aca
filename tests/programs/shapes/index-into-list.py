n = int(input())

def count(queens):
    r = len(queens)
    if r == n:
        return 1
    spare = [c for c in range(n) if all(abs(q - c) not in (0, r - k) for k, q in enumerate(queens))]
    total = 0
    for i in range(len(spare)):
        total += count(queens + [spare[i]])
    return total

print(count([]))
