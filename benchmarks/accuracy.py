"""Grades the labelled corpus and prints how often the verdicts are right. Run with `make accuracy`."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.cases import Case, cases
from benchmarks.stand_ins import request_for
from grader.assignment.catalogue import built_in
from grader.authoring.planting import LEFT_OUT, UNLISTED, names_given, status_of
from grader.batch.workers import LocalWorkers, default_jobs
from grader.results.model import Result


def graded(assignment: str, todo: list[Case], data: Path | None = None) -> Iterator[tuple[Case, Result]]:
    with closing(LocalWorkers(request_for(assignment, data), default_jobs())) as workers:
        for first in range(0, len(todo), 64):  # evidence is large, so not all at once
            futures = [(case, workers.submit(case.hand_in, None, case.reseed)) for case in todo[first : first + 64]]
            yield from ((case, future.result().result) for case, future in futures)


def tally(case: Case, result: Result) -> Counter[str]:
    counts: Counter[str] = Counter()
    if case.reseed:
        return Counter({"reseeded": 1, "reseeded lost": not result.passed})
    for exercise, expected in case.verdicts.items():
        status, mistake = status_of(result, exercise), case.mistakes.get(exercise)
        counts.update({"all": 1, "review": status == "review"})
        if not case.planted:
            counts.update({"written": 1, "written right": status == expected})
            counts.update({"correct": 1, "correct failed": status in ("fail", "missing")} if expected == "pass" else {})
            counts.update({"wrong": 1, "wrong passed": status == "pass"} if expected != "pass" else {})
        elif mistake:
            counts.update({"planted": 1, "planted caught": status in ("fail", "missing")})
            if status == "fail" and mistake != LEFT_OUT:
                counts.update(_located(case, result, exercise))
            if mistake not in (UNLISTED, LEFT_OUT):
                counts.update({"listed": 1, "listed named": mistake in names_given(result, exercise)})
        else:
            counts.update({"beside": 1, "beside failed": status in ("fail", "missing")})
    return counts


def _located(case: Case, result: Result, exercise: str) -> dict[str, int]:
    """By the exercise's first failed check."""
    check = next(c for each in result.exercises if each.id == exercise for c in each.checks if c.status == "fail")
    is_pointed = (check.file, check.line) in case.edited
    is_shown = is_pointed or any((line.file, line.line) in case.edited for line in check.lines)
    return {"failed": 1, "pointed": is_pointed, "shown": is_shown, "misplaced": check.is_cause and not is_pointed}


FIGURES = [
    ("exercise verdicts right, as written", "written right", "written"),
    ("correct exercises marked fail or missing", "correct failed", "correct"),
    ("wrong or absent exercises passed", "wrong passed", "wrong"),
    ("planted mistakes that lose points", "planted caught", "planted"),
    ("planted mistakes named correctly", "listed named", "listed"),
    ("failed ones that point at an edited line", "pointed", "failed"),
    ("failed ones with an edited line among those shown", "shown", "failed"),
    ("failed ones that state another line as the cause", "misplaced", "failed"),
    ("other exercises charged beside a planted mistake", "beside failed", "beside"),
    ("exercises sent to review", "review", "all"),
    ("correct solutions on other seeds that lose a point", "reseeded lost", "reseeded"),
]


@click.command()
@click.argument("assignments", nargs=-1)
@click.option("--round", "rounds", type=int, multiple=True, help="Only these rounds.")
@click.option(
    "--runs", default=200, show_default=True, help="Runs of correct solutions on other seeds, per assignment."
)
@click.option("--data", type=click.Path(exists=True, path_type=Path), help="A genuine data file, or a folder of them.")
def main(assignments: tuple[str, ...], rounds: tuple[int, ...], runs: int, data: Path | None) -> None:
    for assignment in assignments or built_in():
        todo = list(cases(assignment, list(rounds)))
        right = [case for case in todo if case.is_right]
        todo += [replace(right[k % len(right)], reseed=1 + k // len(right)) for k in range(runs)]
        counts: Counter[str] = Counter()
        click.echo(
            f"{assignment}: {sum(not c.planted and not c.reseed for c in todo)} solutions, {len(right)} of them right"
        )
        for case, result in graded(assignment, todo, data):
            counts.update(tally(case, result))
            for line in case.disagreements(result):
                click.echo(
                    f"    {case.name}{f' on seed {case.reseed}' if case.reseed else ''}: {line}", file=sys.stderr
                )
        for title, part, whole in FIGURES:
            if counts[whole]:
                click.echo(f"  {title:<52}{counts[part]:>5} of {counts[whole]:<5} {counts[part] / counts[whole]:7.1%}")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main()
