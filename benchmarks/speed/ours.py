"""Times `grader grade`."""

import json
import sys
from pathlib import Path

from benchmarks.speed.classes import Cohort
from benchmarks.speed.measuring import WORKERS, Cost, Incomplete, measure, run
from benchmarks.speed.peers import Stopped
from grader.results.store import Store

ROOT = Path(__file__).parents[2]


def grade(cohort: Cohort, out: Path) -> tuple[Cost, Stopped]:
    command = ["grader", "grade", cohort.assignment, "--jobs", str(WORKERS)]
    cost = measure([*command, cohort.folder, "--out", out, *data_option(cohort)])
    return cost, verified(cohort, out)


def verified(cohort: Cohort, out: Path) -> Stopped:
    raised = {
        result.student: bool(result.errors)
        for result in Store(out).results()
        if result.score is not None
        and not result.fault
        and (out / "students" / result.student / "report.html").exists()
    }
    if left := sorted({work.id for work in cohort.works} - raised.keys()):
        raise Incomplete(f"grader has no score and report for {', '.join(left[:5])}")
    return {student for student in raised if raised[student]}


def data_option(cohort: Cohort) -> list[str | Path]:
    return ["--data", cohort.data] if cohort.data else []


def phases(cohort: Cohort, scratch: Path) -> dict[str, float]:
    arguments = [scratch, cohort.assignment, cohort.folder, *data_option(cohort)[1:]]
    run([sys.executable, "-m", "benchmarks.speed.phases", *arguments], ROOT)
    seconds: dict[str, float] = json.loads((scratch / "phases.json").read_bytes())
    return seconds
