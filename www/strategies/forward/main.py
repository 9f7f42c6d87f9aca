def input_data():
    return int(input())


def choose():
    empty = [r for r in range(N) if not filled[r]]
    return min(empty, key=lambda r: len(open[r]))


def filter(row, before):
    alive = True
    i = col[row]
    for r in range(N):
        if not filled[r]:
            d = abs(r - row)
            open[r] = before[r] - {i, i - d, i + d}
            if not open[r]:
                alive = False
    return alive


def dfs(depth):
    global ans
    if depth == N:
        ans += 1  # @solution
        return
    row = choose()  # @choose
    before = open.copy()
    filled[row] = True
    for i in sorted(open[row]):  # @backtrack
        col[row] = i  # @try
        alive = filter(row, before)  # @filter
        if not alive:  # @prune
            continue  # @prune
        dfs(depth + 1)  # @place
    filled[row] = False


N = input_data()
col = [0] * N
ans = 0
allowed = [MASKS]  # @puzzle
filled = [False] * N
open = [set(range(N)) for _ in range(N)]
open = [{i for i in range(N) if m >> i & 1}  # @puzzle
        for m in allowed]  # @puzzle
dfs(0)  # @start
print(ans)  # @done
