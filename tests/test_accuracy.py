"""A quick, fixed part of `make accuracy`."""

import random
import tracemalloc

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


@pytest.mark.parametrize("seed", [5, 6])
def test_a_fit_is_not_pieced_together_from_two_columns_of_a_table(grade, seed):
    [case] = [case for case in cases("logistic-data", [3]) if case.name == "round3/three_solvers_table"]
    assert grade(case.assignment, case.hand_in, reseed=seed).passed


@pytest.mark.parametrize("name", ["round1/plain_functions+0", "round3/package_and_cli+0"])
def test_a_search_through_every_mistake_keeps_little(grader_for, name):
    [case] = [case for case in cases("sgd", [1, 3]) if case.name == name]
    evidence = grader_for("sgd").grade(case.hand_in).evidence
    tracemalloc.start()
    try:
        grader_for("sgd").grade(case.hand_in, evidence)
        assert tracemalloc.get_traced_memory()[1] < 100 * 2**20
    finally:
        tracemalloc.stop()
