n = int(input())
files, rising, falling = set(), set(), set()

def count(left):
    if left == 0:
        return 1
    total = 0
    for c in range(n):
        a, b = left + c, left - c
        if c not in files and a not in rising and b not in falling:
            files.add(c); rising.add(a); falling.add(b)
            total += count(left - 1)
            files.remove(c); rising.remove(a); falling.remove(b)
    return total

print("#1", count(n))
