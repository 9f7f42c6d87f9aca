from itertools import permutations

n = int(input())
print(sum(
    len({r + c for r, c in enumerate(p)}) == n == len({r - c for r, c in enumerate(p)})
    for p in permutations(range(n))
))
