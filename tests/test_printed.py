"""Printed numbers count to the digits that they really have."""

import pytest

from grader.evidence.model import Evidence
from grader.evidence.records import Output, Place
from grader.judge.printed import Text, texts

WEIGHTS = [0.30598, -0.00030551]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[ 0.30598 -0.00031]", True),
        ("w1=0.306 w2=-0.000", True),
        ("[ 3.060e-01 -3.000e-04]", True),
        ("0.306000  -0.000300", True),
        ("\u22120.0003 and 0.31", True),
        ("y = 0.306 x - 0.0003", True),
        ("y = 0.306 x + 0.0003", False),
        ("0.3 0", False),
        ("0.3061 -0.0003", False),
        ("3.060e-01 -4.000e-04", False),
    ],
)
def test_rounded_and_padded_numbers(text, shown):
    assert Text(0, Place("work.py", None, 1), text).shows(WEIGHTS, 1e-5, within=4) is shown


@pytest.mark.parametrize(
    "text",
    [
        "accuracy 0.91, precision 0.82, recall 0.73",
        "SGD: 91.0% accuracy, 82.0% precision, 73.0% recall",
        "| accuracy | precision | recall |\n| --- | --- | --- |\n| 0.91 | 0.82 | 0.73 |",
        "accuracy precision  recall\n    0.91      0.82    0.73",
    ],
)
def test_the_name_of_a_number(text):
    assert next(Text(0, Place("work.py", None, 1), text).names(1)).strip(" ,") == "precision"


def test_no_number_shows_an_overflow():
    assert not Text(0, Place("work.py", None, 1), "0.5 1e300").shows([0.5, float("inf")], 1e-5, within=4)


@pytest.mark.parametrize(
    ("source", "printed", "numbers"),
    [
        ("s.replace('.', ',')", "eta 0.01: 0,306; -0,0003, 1,5e-03.", [0.01, 0.306, -0.0003, 0.0015]),
        ('frame.to_string(decimal=",")', "1,10,50 and 0,25", [1, 10, 50, 0.25]),
        ("s.replace('.', ',')", "0.25,10.5 3,10.5", [0.25, 10.5, 3, 10.5]),
        ("print(epoch, errors, sep=',')", "3,25", [3, 25]),
    ],
)
def test_a_comma_is_a_decimal_point_where_the_code_writes_such_numbers(source, printed, numbers):
    [text] = texts(Evidence(outputs=[Output(0, Place("work.py", None, 1), printed)]), source)
    assert text.numbers.tolist() == pytest.approx(numbers)
