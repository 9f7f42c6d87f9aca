n = int(input())
grid = [["."] * n for _ in range(n)]

def free(row, col):
    for back in range(1, col + 1):
        for r in (row - back, row, row + back):
            if 0 <= r < n and grid[r][col - back] == "Q":
                return False
    return True

def fill(col):
    if col == n:
        for i in range(n):
            print(" ".join(grid[i]))
        print()
        return
    for i in range(n):
        if free(i, col):
            grid[i][col] = "Q"
            fill(col + 1)
            grid[i][col] = "."

fill(0)
