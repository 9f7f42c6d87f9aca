class Solution:
    def totalNQueens(self, n):
        full = (1 << n) - 1
        self.ways = 0

        def go(taken, a, b):
            if taken == full:
                self.ways += 1
            spare = full & ~(taken | a | b)
            while spare:
                pick = spare & -spare
                spare ^= pick
                go(taken | pick, (a | pick) << 1, (b | pick) >> 1)

        go(0, 0, 0)
        return self.ways
