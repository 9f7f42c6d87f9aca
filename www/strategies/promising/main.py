def input_data():
    return int(input())


def promising(row):
    safe = True
    for k in range(row):
        if col[k] == col[row]:  # @column
            safe = False
        if row - k == abs(col[row] - col[k]):  # @diagonal
            safe = False
    return safe


def dfs(row):
    global ans
    if row == N:
        ans += 1  # @solution
        return
    for i in range(N):  # @backtrack
        if not allowed[row] >> i & 1: continue  # @puzzle
        col[row] = i  # @try
        if not promising(row):  # @prune
            continue  # @prune
        dfs(row + 1)  # @place


N = input_data()
col = [0] * N
ans = 0
allowed = [MASKS]  # @puzzle
dfs(0)  # @start
print(ans)  # @done
