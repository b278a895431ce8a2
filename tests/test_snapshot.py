"""Long lists are read a field at a time, and give the numbers that their items would one by one."""

from collections import namedtuple

import numpy as np
import pytest

from grader.sandbox.snapshot import numbers
from grader.sandbox.tape.chains import state_of

Token = namedtuple("Token", "kind x y")
ROWS = range(20)


@pytest.mark.parametrize(
    ("item", "row"),
    [
        (lambda k: ((k, 0.5), -k), lambda k: [k, 0.5, -k]),
        (lambda k: Token("row", [k, 0.5], True), lambda k: [k, 0.5, 1]),
        (lambda k: ("row", (k, 0.5), None), lambda k: [[k, 0.5]]),
        (lambda k: (np.array([k, 0.5]), -k), lambda k: [k, 0.5, -k]),
        (lambda k: ((k, 0.5), "none" if k % 2 else None, 3), lambda k: [k, 0.5, 3]),
        (lambda k: ({"age": k, "bmi": 0.5}, -k), lambda k: [k, 0.5, -k]),
        (lambda k: complex(k, 0.5), lambda k: [k, 0.5]),
        (lambda k: [str(k), k], lambda k: [k]),
    ],
)
def test_the_numbers_of_each_item_make_a_row(item, row):
    assert numbers([item(k) for k in ROWS], 1000).tolist() == [row(k) for k in ROWS]


def test_records_of_uneven_length_lose_nothing():
    assert numbers([((1,) * (1 + k % 2), 2) for k in ROWS], 1000).tolist() == [1, 2, 1, 1, 2] * 10


def test_text_and_too_many_numbers_give_none():
    assert numbers([["1", "2"] * 10] * 20, 1000) is None
    assert numbers([((1, 2), 3)] * 20, 59) is None
    assert numbers([((1, 2), 3)] * 20, 60).shape == (20, 3)


def test_a_complex_state_is_a_point_of_the_plane():
    assert state_of(1 + 2j) == state_of(np.array([1.0, 2.0]))
