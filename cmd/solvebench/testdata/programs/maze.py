"""Finds the fewest steps through a maze, a layer at a time."""
import re
import sys

text = sys.stdin.read()
height, width, *rows = text.split()
height, width = int(height), int(width)

if "--strict" in sys.argv:
    assert 1 <= height <= 100 and 1 <= width <= 100, "sides"
    assert re.fullmatch(rf"{height} {width}\n([.#SE]{{{width}}}\n){{{height}}}", text), "rows"
    assert text.count("S") == text.count("E") == 1, "one S and one E"

# A wall after each row keeps sideways steps from wrapping.
cells = "#".join(rows)
unseen = {at for at, cell in enumerate(cells) if cell in ".E"}
layer, goal, steps = {cells.index("S")}, cells.index("E"), 0
while layer and goal not in layer:
    layer = {at + step for at in layer for step in (1, -1, width + 1, -width - 1)} & unseen
    unseen -= layer
    steps += 1
print(steps if layer else -1)
