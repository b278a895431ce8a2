import csv
import random
import statistics


def lineRows(count=200):
    source = random.Random(8080)
    xs = [i / count for i in range(1, count + 1)]
    return [{"inputs": {"theta0": 1, "theta1": x}, "target": 2 * x + 1 + source.gauss(0, 0.1)} for x in xs]


def insuranceRows(path="insurance.csv"):
    with open(path, newline="") as file:
        records = list(csv.DictReader(file))

    def scaled(field):
        values = [float(record[field]) for record in records]
        centre, spread = statistics.fmean(values), statistics.pstdev(values)
        return [(value - centre) / spread for value in values]

    return [
        {"inputs": {"bias": 1, "age": age, "bmi": bmi, "children": kids}, "target": charges}
        for age, bmi, kids, charges in zip(*map(scaled, ["age", "bmi", "children", "charges"]))
    ]
