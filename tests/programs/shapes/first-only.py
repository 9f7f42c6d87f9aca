n = int(input())
grid = [[0] * n for _ in range(n)]

def free(r, c):
    return not any(grid[k][j] for k in range(r) for j in (c - r + k, c, c + r - k) if 0 <= j < n)

def solve(r):
    if r == n:
        return True
    for c in range(n):
        if free(r, c):
            grid[r][c] = 1
            if solve(r + 1):
                return True
            grid[r][c] = 0
    return False

if solve(0):
    for line in grid:
        print(line)
else:
    print("There is no solution.")
