def boards(n, queens=()):
    if len(queens) == n:
        yield queens
        return
    for c in range(n):
        if all(abs(q - c) not in (0, len(queens) - r) for r, q in enumerate(queens)):
            yield from boards(n, queens + (c,))

for number, board in enumerate(boards(int(input())), 1):
    print(f"Solution {number}: {list(enumerate(board))}")
