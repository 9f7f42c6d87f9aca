n = int(input())
x = [0] * (n + 1)
found = 0

def search(k):
    global found
    if k > n:
        found += 1
        return
    x[k] = 1
    while x[k] <= n:
        if all(abs(x[j] - x[k]) not in (0, k - j) for j in range(1, k)):
            search(k + 1)
        x[k] += 1

search(1)
print(found)
