def input_data():
    return int(input())


def dfs(row, cols, left, right):
    global ans
    if row == N:
        ans += 1  # @solution
        return
    open = all & ~(cols | left | right)  # @mask
    open &= allowed[row]  # @puzzle @mask
    while open:
        i = (open & -open).bit_length() - 1  # @try
        col[row] = i  # @try
        bit = 1 << i  # @try
        dfs(row + 1, cols | bit,  # @place
            (left | bit) >> 1, (right | bit) << 1)  # @place
        open &= open - 1  # @backtrack


N = input_data()
col = [0] * N
ans = 0
allowed = [MASKS]  # @puzzle
all = (1 << N) - 1
dfs(0, 0, 0, 0)  # @start
print(ans)  # @done
