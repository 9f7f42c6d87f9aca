class Solution:
    def solveNQueens(self, n):
        found, queens = [], []

        def grow():
            r = len(queens)
            if r == n:
                found.append(["." * i + "Q" + "." * (n - i - 1) for i in queens])
                return
            blocked = set()
            for i in range(r):
                blocked |= {queens[i], queens[i] + r - i, queens[i] - r + i}
            for i in range(n):
                if i in blocked:
                    continue
                queens.append(i)
                grow()
                queens.pop()

        grow()
        return found
