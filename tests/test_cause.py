"""Which lines a failed check points at."""

import textwrap

import pytest

from benchmarks.cases import case_named
from benchmarks.cause_weights import Example, fitted
from grader.evidence.records import Place
from grader.scoring.cause import ALWAYS, MAX_LINES, ranked
from grader.scoring.forms import forms_of
from grader.scoring.syntax import Syntax

PLANTED = {
    "a wrong argument": ("gradient-descent", "round2/one_solver_with_flag+2"),
    "a wrong drawing": ("gradient-descent", "round2/one_solver_with_flag+6"),
    "a false label": ("gradient-descent", "round1/one_gd_for_all+4"),
    "an omission": ("logistic-regression", "round5/design_matrix_with_ridge_aside+2"),
}


def at(line):
    return Place("work.py", None, line)


def syntax_of(source):
    return Syntax({at(line): text for line, text in enumerate(textwrap.dedent(source).strip().split("\n"), 1)})


@pytest.mark.parametrize(("assignment", "name"), PLANTED.values(), ids=PLANTED)
def test_a_failed_check_points_at_the_edited_line(grade, assignment, name):
    case = case_named(assignment, name)
    checks = (check for exercise in grade(assignment, case.hand_in).exercises for check in exercise.checks)
    check = next(check for check in checks if check.status == "fail")
    assert (check.file, check.line) in case.edited
    assert len(check.lines) <= MAX_LINES


def test_a_function_that_was_never_called_is_pointed_into(grade):
    result = grade("logistic-regression", "import numpy as np\ndef sigmoid(z):\n    return 1 / (1 + np.exp(z))\n")
    assert (result.exercises[0].checks[0].mistake, result.exercises[0].checks[0].line) == ("sigmoid-sign", 3)


def test_a_function_reads_the_globals_of_the_moment_of_its_call():
    syntax = syntax_of("""
        def step(w):
            return w - rate
        rate = 1
        rate = 2
        w = step(0)
        rate = 3
        %matplotlib inline
    """)
    assert syntax.feeding([at(5)], at(5)) == {at(5): 0, at(2): 1, at(1): 2, at(4): 2}


def test_a_field_of_a_class_feeds_what_reads_it():
    syntax = syntax_of("class Config:\n    slope: float = 3\n    size: int = 9\ny = config.slope")
    assert list(syntax.feeding([at(4)], at(4))) == [at(4), at(2)]


def test_a_cell_that_does_not_compile_has_no_statements():
    assert syntax_of("x = (").statements == []


def test_the_marks_that_slips_leave():
    syntax = syntax_of("""
        train, w = load()
        noisy = spoil(train)
        for batch in train:
            w = np.zeros(2)
        print(loss(w, batch))
    """)
    forms = forms_of(syntax, lambda place: None)
    lines = {name: {place.line for place in forms[name]} for name in ("unused", "bypasses", "resets", "reads leftover")}
    assert lines == {"unused": {2}, "bypasses": {3}, "resets": {4}, "reads leftover": {5}}


def test_a_cause_must_be_both_confirmed_and_the_likeliest():
    strong, weak = {"hinted": 1, "telltale": 1, "new": 1, "flows nearby": 1}, {"decorates": 1}
    assert ranked({at(1): weak, at(2): strong | {"confirmed": 1}}, []).is_confirmed
    for clues in ({at(1): weak, at(2): strong}, {at(1): weak | {"confirmed": 1}, at(2): strong}):
        trace = ranked(clues, [])
        assert (trace.places[0], trace.is_confirmed) == (at(2), False)


def test_fitting_favours_the_clues_of_edited_lines():
    weights = fitted([Example(["step"], [{"good": 1}, {"bad": 1}], [True, False])] * 20)
    assert weights[ALWAYS]["good"] > 0 > weights[ALWAYS]["bad"]
