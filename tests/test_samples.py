"""The demo's sample classes get the verdicts that the marking scheme gives them."""

import tomllib
from pathlib import Path

import pytest

from grader.assignment.catalogue import built_in
from grader.authoring.planting import UNLISTED, names_given
from reference import SOLUTIONS

SAMPLES = Path(__file__).parents[1] / "student_submissions"
LABELS = tomllib.loads(Path(__file__).with_name("sample_verdicts.toml").read_text("utf-8"))
LABELLED = [(assignment, student) for assignment in LABELS for student in LABELS[assignment]]


def test_every_assignment_has_samples_and_every_sample_has_labels():
    assert set(LABELS) == set(built_in())
    assert {(path.parent.name, path.stem) for path in SAMPLES.glob("*/s[0-9]*")} == set(LABELLED)


@pytest.mark.parametrize(("assignment", "student"), LABELLED)
def test_a_sample_gets_its_verdicts_and_mistakes(grade, assignment, student):
    labels = LABELS[assignment][student]
    (path,) = (SAMPLES / assignment).glob(f"{student}*")
    result = grade(assignment, path)

    assert not result.fault
    assert {exercise.id: exercise.status for exercise in result.exercises} == labels["verdicts"]
    for exercise, mistake in labels.get("mistakes", {}).items():
        named = names_given(result, exercise)
        assert named == [] if mistake == UNLISTED else mistake in named


def checks_of(grade, assignment, student):
    (path,) = (SAMPLES / assignment).glob(f"{student}*")
    return {f"{part.id}.{check.id}": check for part in grade(assignment, path).exercises for check in part.checks}


@pytest.mark.parametrize(("assignment", "student"), [("sgd", "s07"), ("gradient-descent", "s04")])
def test_a_named_slip_leaves_no_question_about_the_same_code(grade, assignment, student):
    checks = checks_of(grade, assignment, student)
    assert [name for name, check in checks.items() if check.status == "review" and not check.manual] == []


def test_answers_go_by_sections_that_are_only_numbered(grade):
    checks = checks_of(grade, "sgd", "s05")
    assert checks["ex2.discussion"].status == "missing"
    assert checks["ex3.discussion"].answer.startswith("**Discussion:** Random kicks")


def test_a_chart_under_a_fault_shows_it(grade):
    assert not checks_of(grade, "gradient-descent", "s03")["ex5.constant"].charts  # its first steps look right
    (chart,) = checks_of(grade, "gradient-descent", "s04")["ex1.descent"].charts
    assert {trace.role for trace in chart.traces} == {"student", "reference"}


def test_final_parameters_that_are_computed_but_not_printed_pass_with_a_note(grade):
    solution = (SOLUTIONS / "logistic_regression.py").read_text()
    training = grade("logistic-regression", f"print = lambda *values: None\n{solution}").exercises[1]
    assert training.status == "pass"
    assert "not shown" in next(check for check in training.checks if check.id == "parameters").notes[0]
