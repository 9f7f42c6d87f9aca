def solution(n):
    def free(queens, c):
        return all(abs(q - c) not in (0, len(queens) - r) for r, q in enumerate(queens))

    def count(queens):
        total = 0
        if len(queens) == n - 1:
            for c in range(n):
                if free(queens, c):
                    total += 1
            return total
        for c in range(n):
            if free(queens, c):
                total += count(queens + [c])
        return total

    return count([])
