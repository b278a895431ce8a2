"""Each kind of work that is timed, with its target."""

import math
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.speed import ours, peers
from benchmarks.speed.classes import Cohort, gather, generate
from benchmarks.speed.homework import LOGISTIC, SGD, Homework
from benchmarks.speed.measuring import WORKERS, Command, Cost, Incomplete, run
from benchmarks.speed.tables import Findings

OTTER_SAMPLE = 20  # it starts afresh for each submission, so its time is proportional to the class
REPEATS = 5


@dataclass
class Bench:
    data: Path  # named insurance.csv
    real: Path | None
    scale: float
    findings: Findings = field(default_factory=Findings)

    def cohort(self, homework: Homework, size: int, folder: Path) -> Cohort:
        return generate(homework, max(WORKERS, math.ceil(size * self.scale)), folder, self.data)


def sgd(bench: Bench, scratch: Path) -> None:
    _side_by_side(bench.findings, bench.cohort(SGD, 40, scratch / "class"), scratch, target=3)


def logistic(bench: Bench, scratch: Path) -> None:
    _side_by_side(bench.findings, bench.cohort(LOGISTIC, 100, scratch / "class"), scratch, target=10)


def real(bench: Bench, scratch: Path) -> None:
    if bench.real is None:
        return bench.findings.skipped("real notebooks", "needs --real and --data")
    cohort = gather(SGD, bench.real, scratch / "class", bench.data)
    work = f"{len(cohort.works)} real notebooks"
    grader, floor = ours.grade(cohort, scratch / "results"), ours.floor(cohort)
    bench.findings.costs(work, {"grader grade": grader, "floor": floor})
    bench.findings.at_most(work, "our time / the floor's", grader.seconds / floor.seconds, 1.25)


def check(bench: Bench, scratch: Path) -> None:
    notebook = generate(LOGISTIC, 1, scratch / "class", bench.data).works[0].path
    commands: dict[str, Command] = {
        "grader check": ["grader", "check", LOGISTIC.name, notebook],
        "nbconvert --execute": ["jupyter-nbconvert", "--to", "notebook", "--execute", "--stdout", notebook],
        "grader --help": ["grader", "--help"],
    }
    rounds = [[run(command) for command in commands.values()] for _ in range(math.ceil(REPEATS * min(bench.scale, 1)))]
    checking, converting, helping = medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    work = "one light notebook"
    bench.findings.costs(work, {name: Cost(median, 0) for name, median in zip(commands, medians, strict=True)})
    bench.findings.at_most(work, "`grader check` / nbconvert", checking / converting, 1)
    bench.findings.at_most(work, "`grader --help` / nbconvert", helping / converting, 0.3)


def again(bench: Bench, scratch: Path) -> None:
    cohort, out, rubric = bench.cohort(SGD, 100, scratch / "class"), scratch / "results", scratch / "points.toml"
    first, unchanged = ours.grade(cohort, out), ours.grade(cohort, out)
    before = ours.results(out)[0]
    exercise = before.exercises[0]
    rubric.write_text(f'[points.{exercise.id}]\n"{exercise.checks[0].id}" = {exercise.checks[0].max_points + 1}\n')
    repointed = ours.grade(cohort, out, "--rubric", rubric)
    if any(result.max_score != before.max_score + 1 for result in ours.results(out)):
        raise Incomplete("grader did not apply the new points to every student")
    work = f"{_title(cohort)}, again"
    bench.findings.costs(work, {"first run": first, "unchanged": unchanged, "new points": repointed})
    bench.findings.at_least(work, "first run / unchanged", first.seconds / unchanged.seconds, 10)
    bench.findings.at_least(work, "first run / new points", first.seconds / repointed.seconds, 10)


def growth(bench: Bench, scratch: Path) -> None:
    few = bench.cohort(LOGISTIC, 100, scratch / "few")
    many = generate(LOGISTIC, 10 * len(few.works), scratch / "many", bench.data)
    small, large = ours.grade(few, scratch / "few-results"), ours.grade(many, scratch / "many-results")
    work = f"{LOGISTIC.name}, {len(many.works):,} against {len(few.works)}"
    bench.findings.costs(work, {f"class of {len(few.works)}": small, f"class of {len(many.works):,}": large})
    bench.findings.at_most(work, "time", large.seconds / small.seconds, 11)
    bench.findings.at_most(work, "peak memory", large.megabytes / small.megabytes, 1.5)


ROWS = {row.__name__: row for row in (sgd, logistic, real, check, again, growth)}


def warm_up(bench: Bench, scratch: Path) -> None:
    """Bytecode and font caches are built once for an installation, so no timed run should pay for them."""
    ours.grade(generate(SGD, 1, scratch / "class", bench.data), scratch / "results")


def _side_by_side(findings: Findings, cohort: Cohort, scratch: Path, target: float) -> None:
    work, sample = _title(cohort), cohort.works[:OTTER_SAMPLE]
    before, floor = ours.grade(cohort, scratch / "results"), ours.floor(cohort)
    autograde, feedback = peers.nbgrader(cohort, scratch / "nbgrader")
    after = ours.grade(cohort, scratch / "results-after")  # a shared machine's speed drifts, so we stand on both sides
    grader = Cost((before.seconds + after.seconds) / 2, max(before.megabytes, after.megabytes))
    both = Cost(autograde.seconds + feedback.seconds, max(autograde.megabytes, feedback.megabytes))
    otter = peers.otter(cohort, sample, scratch / "otter")
    factor = len(cohort.works) / len(sample)
    otter_name = "otter run" + (f", scaled up from {len(sample)} submissions" if factor > 1 else "")
    costs = {"grader grade": grader, "floor": floor, "nbgrader autograde": autograde}
    costs |= {"nbgrader autograde + generate_feedback": both, otter_name: Cost(otter.seconds * factor, otter.megabytes)}
    findings.costs(work, costs)
    findings.at_least(work, "nbgrader autograde's time / ours", autograde.seconds / grader.seconds, target)
    findings.at_most(work, "our peak memory / nbgrader autograde's", grader.megabytes / autograde.megabytes, 1)
    findings.phases(work, ours.phases(cohort, scratch / "phases"))
    passed = {result.student: result.passed for result in ours.results(scratch / "results")}
    agreed = sum(passed[one.path.stem] == (one.mistake is None) for one in cohort.works)
    findings.notes.append(f"{work}: our verdict (all right, or not) is the intended one for {agreed} students.")


def _title(cohort: Cohort) -> str:
    return f"{cohort.homework.name}, class of {len(cohort.works)}"
