"""Advent of Code 2021, day 12, with a bug for docs/check.md to find."""
import sys

exits = {}
for line in sys.stdin:
    a, b = line.strip().split("-")
    for here, there in (a, b), (b, a):
        if there != "start":
            exits.setdefault(here, []).append(there)


def routes(cave, seen, may_repeat):
    if cave == "end":
        return 1
    total = 0
    for there in exits[cave]:
        if there.isupper() or there not in seen:
            total += routes(there, seen | {there}, may_repeat)
        elif may_repeat:
            total += routes(there, seen, False)
    return total


print("Part 1:", routes("start", set(), False))
print("Part 2:", routes("start", set(), True))
