n = int(input())
order = list(range(n))

def count(k):
    if k == n:
        return 1
    total = 0
    for i in range(k, n):
        order[k], order[i] = order[i], order[k]
        if all(abs(order[k] - order[j]) != k - j for j in range(k)):
            total += count(k + 1)
        order[k], order[i] = order[i], order[k]
    return total

print(count(0))
