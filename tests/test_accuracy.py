"""A quick, fixed part of `make accuracy`."""

import random

import pytest

from benchmarks.cases import cases
from grader.assignment.catalogue import built_in

RIGHT, PLANTED = 3, 5


def chosen(assignment):
    rng, first_round = random.Random(0), list(cases(assignment, [1]))
    right = rng.sample([case for case in first_round if case.is_right], RIGHT)
    return right + rng.sample([case for case in first_round if case.planted], PLANTED)


CASES = [case for assignment in built_in() for case in chosen(assignment)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.assignment}/{case.name}")
def test_the_verdicts_and_mistakes_agree_with_the_labels(grade, case):
    assert case.disagreements(grade(case.assignment, case.hand_in)) == []
