def is_safe(row):
    for above in range(row):
        if col[above] == col[row]:
            return False
        if abs(col[above] - col[row]) == row - above:
            return False
    return True


def solve(row):
    if row == n:
        return 1
    count = 0
    for c in range(n):
        col[row] = c
        if is_safe(row):
            count += solve(row + 1)
    return count


n = int(input())
col = [0] * n
print(solve(0))
