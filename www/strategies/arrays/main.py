def input_data():
    return int(input())


def dfs(row):
    global ans
    if row == N:
        ans += 1  # @solution
        return
    for i in range(N):
        if not allowed[row] >> i & 1: continue  # @puzzle
        col[row] = i  # @try
        used = (used_col[i]  # @lookup
                or used_sum[row + i]  # @lookup
                or used_diff[row - i + N - 1])  # @lookup
        if used:  # @prune
            continue  # @prune
        used_col[i] = True  # @place
        used_sum[row + i] = True  # @place
        used_diff[row - i + N - 1] = True  # @place
        dfs(row + 1)  # @place
        used_col[i] = False  # @backtrack
        used_sum[row + i] = False  # @backtrack
        used_diff[row - i + N - 1] = False  # @backtrack


N = input_data()
col = [0] * N
ans = 0
allowed = [MASKS]  # @puzzle
used_col = [False] * N
used_sum = [False] * (2 * N - 1)
used_diff = [False] * (2 * N - 1)
dfs(0)  # @start
print(ans)  # @done
