"""Fits the weights that rank the lines behind a failed check, on the corpus's planted mistakes.

Run `python -m benchmarks.cause_weights` after changing a clue or the hints. It rewrites cause_weights.toml.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import click
import numpy as np
import tomli_w
from scipy import optimize, sparse

from benchmarks.cases import cases
from benchmarks.stand_ins import request_for
from grader.assignment.catalogue import built_in
from grader.batch.step import Grader
from grader.scoring import points
from grader.scoring.cause import ALWAYS, WEIGHTS, Trace
from grader.scoring.clues import Clues

PENALTY, CIRCUMSTANCE_PENALTY = 0.5, 4.0  # on squared weights; a circumstance has fewer examples to go by
SMALLEST = 0.15  # weight that is kept
HEADER = (
    "# Each clue's part in a line's log odds of being the cause. Written by `python -m benchmarks.cause_weights`.\n\n"
)


class Example(NamedTuple):
    circumstances: list[str]
    lines: list[dict[str, float]]  # the clues of each
    edited: list[bool]


def examples(assignment: str, data: Path | None) -> Iterator[Example]:
    """The first failed check of each planted mistake that fails its own exercise first."""
    asked: list[tuple[Clues, list[str]]] = []

    def note(clues: Clues, circumstances: list[str]) -> Trace:
        asked.append((clues, circumstances))
        return Trace([])

    with Grader(request_for(assignment, data)) as grader, patch.object(points, "ranked", note):
        for case in (case for case in cases(assignment) if case.planted):
            asked.clear()
            result = grader.grade(case.hand_in, in_class=False).result
            if asked and next((each.id for each in result.exercises if each.status == "fail"), None) in case.mistakes:
                clues, circumstances = asked[0]
                yield Example(circumstances, list(clues.values()), [(p.file, p.line) in case.edited for p in clues])


def fitted(examples: list[Example]) -> dict[str, dict[str, float]]:
    """The weights under which the edited lines get the largest share of the suspicion."""
    examples = [each for each in examples if any(each.edited)]
    columns: dict[tuple[str, str], int] = {}
    lines = [(own, each.circumstances) for each in examples for own in each.lines]
    entries = [
        (strength, row, columns.setdefault((table, name), len(columns)))
        for row, (own, circumstances) in enumerate(lines)
        for name, strength in own.items()
        for table in (ALWAYS, *circumstances)
    ]
    strengths, *where = zip(*entries, strict=True)
    X = sparse.csr_array((strengths, tuple(where)), shape=(len(lines), len(columns)))
    edited = np.concatenate([each.edited for each in examples])
    owner = np.repeat(np.arange(len(examples)), [len(each.lines) for each in examples])
    penalties = np.array([PENALTY if table == ALWAYS else CIRCUMSTANCE_PENALTY for table, _ in columns])

    def loss(weights: Any) -> tuple[float, Any]:
        odds = np.exp(X @ weights)
        total, right = np.bincount(owner, odds), np.bincount(owner, odds * edited)
        slope = X.T @ (odds / total[owner] - odds * edited / right[owner])
        return np.log(total / right).sum() + penalties @ weights**2 / 2, slope + penalties * weights

    best = optimize.minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B").x
    tables: dict[str, dict[str, float]] = {}
    for (table, name), column in sorted(columns.items(), key=lambda each: (each[0][0], -best[each[1]])):
        if abs(best[column]) >= SMALLEST:
            tables.setdefault(table, {})[name] = round(float(best[column]), 1)
    return tables


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), help="A genuine data file, or a folder of them.")
def main(data: Path | None) -> None:
    found = [each for assignment in built_in() for each in examples(assignment, data)]
    WEIGHTS.write_text(HEADER + tomli_w.dumps(fitted(found)), "utf-8")
    click.echo(f"Fitted on {len(found)} planted mistakes.")


if __name__ == "__main__":
    main()
