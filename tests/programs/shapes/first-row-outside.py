n = int(input())
at = [0] * n
found = 0

def put(r, c):
    global found
    for k in range(r):
        if abs(at[k] - c) in (0, r - k):
            return
    at[r] = c
    if r == n - 1:
        found += 1
        return
    for below in range(n):
        put(r + 1, below)

for top in range(n):
    put(0, top)
print(found)
