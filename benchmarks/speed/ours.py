"""Times `grader grade`, and the floor beneath it."""

import json
import sys
from pathlib import Path

from benchmarks.speed.classes import Cohort
from benchmarks.speed.measuring import WORKERS, Cost, Incomplete, measure, run
from grader.results.model import Result
from grader.results.store import Store

ROOT = Path(__file__).parents[2]


def grade(cohort: Cohort, out: Path, *options: str | Path) -> Cost:
    data: list[str | Path] = ["--data", cohort.data] if cohort.data else []
    command = ["grader", "grade", cohort.homework.name, "--jobs", str(WORKERS)]
    cost = measure([*command, cohort.folder, "--out", out, *data, *options])
    graded = {
        result.student
        for result in Store(out).results()
        if result.score and not result.errors and (out / "students" / result.student / "report.html").is_file()
    }
    if left := sorted({work.path.stem for work in cohort.works} - graded):
        raise Incomplete(f"grader has no score and report from a clean run for {', '.join(left[:5])}")
    return cost


def results(out: Path) -> list[Result]:
    return list(Store(out).results())


def floor(cohort: Cohort) -> Cost:
    return measure([sys.executable, "-P", Path(__file__).with_name("floor.py"), str(WORKERS), *_class_of(cohort)])


def phases(cohort: Cohort, scratch: Path) -> dict[str, float]:
    run([sys.executable, "-m", "benchmarks.speed.phases", scratch, cohort.homework.name, *_class_of(cohort)], ROOT)
    seconds: dict[str, float] = json.loads((scratch / "phases.json").read_bytes())
    return seconds


def _class_of(cohort: Cohort) -> list[Path]:
    return [cohort.folder, cohort.data] if cohort.data else [cohort.folder]
