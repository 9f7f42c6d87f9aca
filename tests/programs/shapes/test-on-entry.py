n = int(input())
x = [0] * (n + 1)

def promising(i):
    return all(x[k] != x[i] and abs(x[k] - x[i]) != i - k for k in range(1, i))

def queens(i):
    if promising(i):
        if i == n:
            print(x[1:])
        else:
            for j in range(1, n + 1):
                x[i + 1] = j
                queens(i + 1)

queens(0)
