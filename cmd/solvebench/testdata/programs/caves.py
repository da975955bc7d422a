"""Counts routes through caves, memoized by cave, visited set and spare visit."""
import re
import sys
from collections import defaultdict
from functools import cache

# The statement's first sample is in the judge range despite its one-letter names.
SAMPLE = "start-A start-b A-c A-b b-d A-end b-end".split()

text = sys.stdin.read()
passages = [line.split("-") for line in text.split()]
exits = defaultdict(set)
for a, b in passages:
    exits[a].add(b)
    exits[b].add(a)


@cache
def routes(cave, seen, may_repeat):
    if cave == "end":
        return 1
    total = 0
    for there in exits[cave] - {"start"}:
        if there.isupper():
            total += routes(there, seen, may_repeat)
        elif there not in seen:
            total += routes(there, seen | {there}, may_repeat)
        elif may_repeat:
            total += routes(there, seen, False)
    return total


def assert_judge_limits():
    names = set(exits) - {"start", "end"}
    assert re.fullmatch(r"(\w+-\w+\n){1,26}", text), "lines"
    assert "start" in exits and "end" in exits, "start and end"
    assert all(re.fullmatch("[a-z]{2}|[A-Z]{2}", name) for name in names), "names"
    assert len({name.lower() for name in names}) == len(names), "names equal but for case"
    assert sum(map(str.islower, names)) <= 8, "small caves"
    assert sum(map(str.isupper, names)) <= 5, "big caves"
    assert all(a != b for a, b in passages), "loop"
    assert not any(a.isupper() and b.isupper() for a, b in passages), "joined big caves"
    assert len(set(map(frozenset, passages))) == len(passages), "repeated passage"
    assert routes("start", frozenset(), True) <= 1_000_000, "part 2"


if "--strict" in sys.argv and text.split() != SAMPLE:
    assert_judge_limits()
print(routes("start", frozenset(), False))
print(routes("start", frozenset(), True))
