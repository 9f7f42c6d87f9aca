n = int(input())
queens = []

def each_column():
    if len(queens) == n:
        return 1
    total = 0
    for c in range(n):
        total += one_square(c)
    return total

def one_square(c):
    for r, q in enumerate(queens):
        if abs(q - c) in (0, len(queens) - r):
            return 0
    queens.append(c)
    below = each_column()
    queens.pop()
    return below

print(each_column())
