import operator
import re
import sys

OPERATIONS = {"+": operator.add, "-": operator.sub, "min": min, "max": max}

for line in sys.stdin:
    setting, formula = line.split(": ")
    values, pending = [], []
    for token in re.findall(r"min|max|[-+)x\d]", formula):
        if token in OPERATIONS:
            pending.append(OPERATIONS[token])
        elif token == ")":
            right = values.pop()
            values.append(pending.pop()(values.pop(), right))
        else:
            values.append(int(setting[2:] if token == "x" else token))
    print(values.pop())
