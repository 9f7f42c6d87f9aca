SIZE = 6

def count(queens):
    if len(queens) == SIZE:
        return 1
    total = 0
    for c in range(SIZE):
        if all(abs(q - c) not in (0, len(queens) - r) for r, q in enumerate(queens)):
            total += count(queens + [c])
    return total

print("Total:", count([]))
