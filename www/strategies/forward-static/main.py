def input_data():
    return int(input())


def filter(row, before):
    alive = True
    i = col[row]
    for r in range(row + 1, N):
        d = r - row
        open[r] = before[r] - {i, i - d, i + d}
        if not open[r]:
            alive = False
    return alive


def dfs(row):
    global ans
    if row == N:
        ans += 1  # @solution
        return
    choices = sorted(open[row])  # @choose
    before = open.copy()
    for i in choices:  # @backtrack
        col[row] = i  # @try
        alive = filter(row, before)  # @filter
        if not alive:  # @prune
            continue  # @prune
        dfs(row + 1)  # @place


N = input_data()
col = [0] * N
ans = 0
allowed = [MASKS]  # @puzzle
open = [set(range(N)) for _ in range(N)]
open = [{i for i in range(N) if m >> i & 1}  # @puzzle
        for m in allowed]  # @puzzle
dfs(0)  # @start
print(ans)  # @done
