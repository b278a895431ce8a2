"""Each kind of work that is timed, with its target."""

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import tomli_w

from benchmarks.speed import ours, peers
from benchmarks.speed.classes import Cohort, from_corpus, from_folder
from benchmarks.speed.measuring import WORKERS, Cost, measure
from benchmarks.speed.tables import Findings
from benchmarks.stand_ins import data_file

HOMEWORKS = ("gradient-descent", "sgd", "supervised", "unsupervised")
LIGHT = "logistic-regression"
LIGHT_COURSE = (LIGHT, "perceptron", "logistic-data", "gradient-descent")  # a short first run is the harder to beat
CLASSES = {**dict.fromkeys(HOMEWORKS, (40, 3)), LIGHT: (100, 15)}  # the size, and the target against nbgrader
BESIDE = ("nbgrader", "floor", "phases")
CONVERTED = 2  # students of each class: those whose `grader check` is the slowest


@dataclass
class Bench:
    stand_ins: Path
    data: Path | None
    real: Path | None
    scale: float
    beside: tuple[str, ...]
    findings: Findings = field(default_factory=Findings)

    def data_of(self, assignment: str) -> Path | None:
        return data_file(assignment, self.stand_ins, self.data)

    def cohort(self, assignment: str, size: int, folder: Path) -> Cohort:
        return from_corpus(assignment, max(WORKERS, math.ceil(size * self.scale)), folder, self.data_of(assignment))


def prepare(bench: Bench, scratch: Path) -> None:
    """Runs the classes' notebooks for their saved outputs, which the other rows would do when they first need them."""
    for assignment in {*CLASSES, *LIGHT_COURSE}:
        bench.cohort(assignment, 40, scratch / assignment)


def side_by_side(assignment: str, bench: Bench, scratch: Path) -> None:
    (size, target), findings = CLASSES[assignment], bench.findings
    cohort = bench.cohort(assignment, size, scratch / "class")
    work = f"{assignment}, class of {len(cohort.works)}"
    runs = {"grader grade": ours.grade(cohort, scratch / "results")}
    for name, peer in (("nbgrader", peers.nbgrader), ("floor", peers.floor)):
        if name in bench.beside:
            runs[name] = peer(cohort, scratch / name)
    costs = _compared(findings, work, runs)
    if theirs := costs.get("nbgrader"):
        findings.at_least(work, "nbgrader's time / ours", theirs.seconds / costs["grader grade"].seconds, target)
        findings.at_most(work, "our peak memory / nbgrader's", costs["grader grade"].megabytes / theirs.megabytes, 1)
    if "phases" in bench.beside:
        findings.phases(work, ours.phases(cohort, scratch / "phases"))


def real(bench: Bench, scratch: Path) -> None:
    if bench.real is None:
        return bench.findings.skipped("real notebooks", "needs --real")
    grader = floor = 0.0
    for source in (bench.real / name for name in HOMEWORKS if (bench.real / name).is_dir()):
        own = scratch / source.name
        cohort = from_folder(source.name, source, own / "class", bench.data_of(source.name))
        runs = {"grader grade": ours.grade(cohort, own / "results"), "floor": peers.floor(cohort, own / "floor")}
        costs = _compared(bench.findings, f"{source.name}, {len(cohort.works)} real notebooks", runs)
        grader, floor = grader + costs["grader grade"].seconds, floor + costs["floor"].seconds
    bench.findings.at_most("real notebooks", "our time / the floor's", grader / floor, 1.15)


def check(bench: Bench, scratch: Path) -> None:
    ratios = []
    for assignment in CLASSES:
        cohort = from_corpus(assignment, 40, scratch / assignment, bench.data_of(assignment))
        command, data = ["grader", "check", assignment], ours.data_option(cohort)
        written = {work.origin: work for work in cohort.works if "+" not in work.origin}.values()
        timed = [(measure([*command, cohort.folder / work.id, *data], codes=(0, 1)), work) for work in written]
        for checking, work in sorted(timed, key=lambda pair: -pair[0].seconds)[: math.ceil(CONVERTED * bench.scale)]:
            notebook = work.lay_out(scratch / "plain" / assignment / work.id, cohort.data)
            convert = ["jupyter-nbconvert", "--to", "notebook", "--execute", "--allow-errors", "--stdout", notebook]
            converting = measure(convert)
            bench.findings.costs(f"{assignment}, {work.origin}", {"grader check": checking, "nbconvert": converting})
            ratios.append(checking.seconds / converting.seconds)
    bench.findings.at_most(f"the worst of the {len(ratios)} slowest", "`grader check` / nbconvert", max(ratios), 1)


def course(bench: Bench, scratch: Path) -> None:
    cohorts = [bench.cohort(name, 100, scratch / name) for name in LIGHT_COURSE]
    homeworks = [
        {"assignment": each.assignment, "submissions": each.assignment}
        | ({"data": str(each.data)} if each.data else {})
        for each in cohorts
    ]
    (scratch / "course.toml").write_text(tomli_w.dumps({"homework": homeworks}))
    command = ["grader", "course", scratch / "course.toml", "--out", scratch / "results", "--jobs", str(WORKERS)]
    late = cohorts[-1]
    shutil.rmtree(late.folder / late.works[0].id)
    first = measure(command)
    replace(late, works=late.works[:1]).hand_in()
    again = measure(command)
    for cohort in cohorts:
        ours.verified(cohort, scratch / "results" / cohort.assignment)
    work = f"a course of {len(cohorts)} x {len(late.works)}"
    bench.findings.costs(work, {"again, after a late hand-in": again, "first run": first})
    bench.findings.at_least(work, "first run / again", first.seconds / again.seconds, 20)


def growth(bench: Bench, scratch: Path) -> None:
    few = bench.cohort(LIGHT, 100, scratch / "few")
    many = from_corpus(LIGHT, 10 * len(few.works), scratch / "many", None)
    (small, _), (large, _) = ours.grade(few, scratch / "few-results"), ours.grade(many, scratch / "many-results")
    work = f"{LIGHT}, {len(many.works):,} against {len(few.works)}"
    bench.findings.costs(work, {f"class of {len(few.works)}": small, f"class of {len(many.works):,}": large})
    bench.findings.at_most(work, "time", large.seconds / small.seconds, 11)
    bench.findings.at_most(work, "peak memory", large.megabytes / small.megabytes, 1.5)


ROWS: dict[str, Callable[[Bench, Path], None]] = {
    "prepare": prepare,
    **{assignment: partial(side_by_side, assignment) for assignment in CLASSES},
    **{row.__name__: row for row in (real, check, course, growth)},
}


def warm_up(bench: Bench, scratch: Path) -> None:
    """Bytecode and font caches are built once for an installation, so no timed run should pay for them."""
    ours.grade(from_corpus(LIGHT, 1, scratch / "class", None), scratch / "results")


def _compared(findings: Findings, work: str, runs: dict[str, tuple[Cost, peers.Stopped]]) -> dict[str, Cost]:
    """Code that raises under one tool alone has less to do there, which the reader must be told."""
    costs, expected = {tool: cost for tool, (cost, _) in runs.items()}, runs["grader grade"][1]
    findings.costs(work, costs)
    for tool, (_, stopped) in runs.items():
        for students, under in (
            (stopped - expected, f"{tool} but not ours"),
            (expected - stopped, f"ours, not {tool}"),
        ):
            if students:
                findings.notes.append(f"{work}: the code of {', '.join(sorted(students))} raised under {under}.")
    return costs
