import os
import time


def show(queens):
    os.system("")
    for c in queens:
        print(*("Q" if i == c else "." for i in range(n)))
    print()
    time.sleep(0.001)


def search(queens):
    if len(queens) == n:
        show(queens)
        return
    for c in range(n):
        if not any(q == c or abs(q - c) == len(queens) - r for r, q in enumerate(queens)):
            queens.append(c)
            search(queens)
            queens.pop()


n = int(input("퀸의 수를 입력하세요: "))
search([])
input("Press Enter to close")
