import sys
sys.stdin = open("input.txt", "r")

def go(r):
    global found
    if r == size:
        found += 1
        return
    for c in range(size):
        if not (down[c] or rise[r + c] or fall[r - c]):
            down[c] = rise[r + c] = fall[r - c] = 1
            go(r + 1)
            down[c] = rise[r + c] = fall[r - c] = 0

for case in range(1, int(input()) + 1):
    size = int(input())
    found = 0
    down, rise, fall = [0] * size, [0] * (2 * size), [0] * (2 * size)
    go(0)
    print(f"#{case} {found}")
