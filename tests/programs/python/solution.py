def clash(row):
    return any(at[r] == at[row] or abs(at[r] - at[row]) == row - r for r in range(row))

def count(row, n):
    if row == n:
        return 1
    total = 0
    for c in range(n):
        at[row] = c
        if not clash(row):
            total += count(row + 1, n)
    return total

def solution(n):
    return count(0, n)

at = [0] * 12
