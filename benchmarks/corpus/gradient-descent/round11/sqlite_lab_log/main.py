"""Homework 1. Runs experiments.ini, logs every step to SQLite, then draws from the log."""
import argparse
import configparser
from pathlib import Path

from gdlab import figures
from gdlab.log import Log
from gdlab.problems import Problem
from gdlab.solver import solve


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("out"))
    args = parser.parse_args()
    args.out.mkdir(exist_ok=True)

    config = configparser.ConfigParser()
    config.read(Path(__file__).with_name("experiments.ini"))
    log = Log()
    for exercise in config.sections():
        print("##", exercise)
        section = config[exercise]
        problem = Problem.registry[section["problem"]]()
        for start in section["starts"].split("|"):
            point = tuple(map(float, start.split()))
            for method in section["methods"].replace(",", " ").split():
                solve(problem, point, method, section.getint("steps"), log.recorder(exercise, point, method))
        for row in log.summary(exercise):
            print("start %-12s %-13s %5d steps, loss %.6g" % row)
        figures.draw(exercise, problem, log, args.out)


if __name__ == "__main__":
    main()
