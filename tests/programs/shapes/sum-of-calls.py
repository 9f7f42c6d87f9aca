def solution(n):
    def free(queens, c):
        return all(abs(q - c) not in (0, len(queens) - r) for r, q in enumerate(queens))

    def count(queens):
        if len(queens) == n:
            return 1
        return sum(count(queens + [c]) for c in range(n) if free(queens, c))

    return count([])
