class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.found = []
        self.used = defaultdict(bool)
        self.place([["."] * n for _ in range(n)], 0)
        return self.found

    def place(self, grid: List[List[str]], row: int) -> None:
        if row == len(grid):
            self.found.append(["".join(line) for line in grid])
            return
        for col in range(len(grid)):
            lines = [("|", col), ("/", row + col), ("\\", row - col)]
            if any(self.used[line] for line in lines):
                continue
            grid[row][col] = "Q"
            self.used.update(dict.fromkeys(lines, True))
            self.place(grid, row + 1)
            self.used.update(dict.fromkeys(lines, False))
            grid[row][col] = "."
