N = 6
grid = [[0] * N for _ in range(N)]

def free(row, col):
    for r in range(row):
        for c in range(N):
            if grid[r][c] and (c == col or abs(c - col) == row - r):
                return False
    return True

def fill(row):
    if row == N:
        for line in grid:
            print(line)
        exit()
    for col in range(N):
        if free(row, col):
            grid[row][col] = 1
            fill(row + 1)
            grid[row][col] = 0

fill(0)
