size = int(input("Size (1-14): "))
file = [0] * (size + 1)
ways = 0

def clear(rank):
    k = 1
    while k < rank:
        if file[k] == file[rank] or abs(file[k] - file[rank]) == rank - k:
            return False
        k += 1
    return True

def extend(rank):
    global ways
    if rank > size:
        ways += 1
        return
    f = 1
    while f <= size:
        file[rank] = f
        if clear(rank):
            extend(rank + 1)
        f += 1

extend(1)
print(f"{size} queens can stand in {ways} ways")
