def place(row):
    if row == n:
        return 1
    total = 0
    for c in range(n):
        if all(cols[r] != c and abs(cols[r] - c) != row - r for r in range(row)):
            cols[row] = c
            total += place(row + 1)
    return total

n = int(input("Size: "))
while n < 4:
    n = int(input("Too small. Size: "))
cols = [-1] * n
print("Solutions:", place(0))
