n, q = map(int, input().split())
items = [0, *map(int, input().split())]
for _ in range(q):
    kind, a, b = input().split()
    if kind == "set":
        items[int(a)] = int(b)
    else:
        print(sum(items[int(a) : int(b) + 1]))
