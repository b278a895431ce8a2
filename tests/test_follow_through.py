"""Making right work wrong, or deleting some of it, never raises its score."""

import random
import re
from dataclasses import replace

import pytest

from benchmarks.cases import cases
from grader.assignment.catalogue import built_in

LIGHT = ("logistic-regression", "perceptron", "logistic-data")


def planted(assignment):
    """Scripts with a mistake, in which later work has a slip to inherit."""
    wrong = [case for case in cases(assignment, [1, 2]) if case.planted and len(case.files) == 1]
    return random.Random(assignment).sample(wrong, 4 if assignment in LIGHT else 1)


def beginnings(case):
    """The work up to two of its blank lines between statements."""
    [(name, content)] = case.files.items()
    ends = [found.start() for found in re.finditer(rb"\n\n(?=[\w#])", content)]
    chosen = sorted(random.Random(case.name).sample(ends, 2), reverse=True)
    return [replace(case, files={name: content[: end + 1]}) for end in chosen]


@pytest.mark.parametrize(
    "case", [case for name in built_in() for case in planted(name)], ids=lambda case: f"{case.assignment}/{case.name}"
)
def test_a_mistake_or_a_deletion_never_raises_the_score(grade, case):
    right = next(each for each in cases(case.assignment, [1, 2]) if case.name.startswith(f"{each.name}+"))
    results = [grade(case.assignment, each.hand_in) for each in (right, case, *beginnings(case))]
    scores = [sum(c.points for e in result.exercises for c in e.checks if not c.manual) for result in results]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] > scores[-1]
