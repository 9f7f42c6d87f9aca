n = int(input())
at = [0] * n
tries = found = 0

def free(r):
    for k in range(r):
        if abs(at[k] - at[r]) in (0, r - k):
            return False
    return True

def fill(r):
    global tries, found
    for c in range(n):
        tries += 1
        at[r] = c
        if free(r):
            if r == n - 1:
                found += 1
            else:
                fill(r + 1)

fill(0)
print("nodes:", tries)
print("solutions:", found)
