import sys

for line in sys.stdin:
    setting, formula = line.split(": ")
    print(eval(formula, {"x": int(setting[2:])}))
