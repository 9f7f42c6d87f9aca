import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 24)

def main():
    n = int(open(0).read())
    total = 0

    def go(row, cols, left, right):
        nonlocal total
        if row == n:
            total += 1
            return
        free = ~(cols | left | right) & ((1 << n) - 1)
        while free:
            bit = free & -free
            free ^= bit
            go(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1)

    go(0, 0, 0, 0)
    sys.stdout.write(str(total))

if __name__ == "__main__":
    threading.Thread(target=main).start()
