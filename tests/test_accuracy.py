"""A quick, fixed part of `make accuracy`."""

import random
import re
import tracemalloc

import pytest

from benchmarks.cases import case_named, cases
from grader.assignment.catalogue import built_in

RIGHT, PLANTED = 1, 1


def chosen(assignment):
    rng, first_round = random.Random(0), list(cases(assignment, [1]))
    right = rng.sample([case for case in first_round if case.is_right], RIGHT)
    return right + rng.sample([case for case in first_round if case.planted], 5)[:PLANTED]


CASES = [case for assignment in built_in() for case in chosen(assignment)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.assignment}/{case.name}")
def test_the_verdicts_and_mistakes_agree_with_the_labels(grade, case):
    assert case.disagreements(grade(case.assignment, case.hand_in)) == []


# Right work without a bias, with a stacked history, at a rate of a plain 1, with a Markdown table, in long format.
RIGHT_WORK = [
    ("supervised", "round5/redefine_en_cada_celda"),
    ("gradient-descent", "round5/spaltenvektoren"),
    ("gradient-descent", "round5/scalars_copy_paste"),
    ("supervised", "round3/config_and_callbacks"),
    ("sgd", "round11/seaborn_long_format"),
    ("supervised", "round10/little_torch_in_float32"),  # Adam's averages, in single precision
    ("supervised", "round10/paths_first_scores_later"),  # its decays as keyword-only defaults
    ("unsupervised", "round10/italiano_autovettori_covarianza"),  # the smaller digit as the positive class
    ("supervised", "round2/signed_margins"),  # Adam on minus the gradient
    ("supervised", "round11/generators_and_signed_margins"),  # rows times their labels
    ("gradient-descent", "round11/lockstep_pdf_report"),  # level sets as lines
    ("gradient-descent", "round11/points_as_phasors"),  # decibels, and a colour for each point
    ("sgd", "round6/gram_and_complex"),  # full steps that touch no row
    ("logistic-regression", "round8/layers_with_backward"),
    ("perceptron", "round8/config_and_registry"),
]
FALSE_LABELS = [
    ("gradient-descent", "round12/captions_and_recaps+1"),  # a start, above the function's graph
    ("gradient-descent", "round12/captions_and_recaps+2"),  # a rate, and then a count
    ("gradient-descent", "round12/captions_and_recaps+4"),  # a loss of three digits, the last a zero
    ("gradient-descent", "round3/polished_result_dicts+1"),  # printed early in a loop
    ("gradient-descent", "round4/tidied_by_assistant+3"),  # the ticks of lanes
    ("gradient-descent", "round8/advances_all_runs_together+0"),  # one legend for the figure
    ("gradient-descent", "round9/preallocates_and_trims+4"),  # one title for every figure of a loop
    ("sgd", "round18/numbers_in_words+2"),  # the batch size of a variance
    ("supervised", "round13/scores_side_by_side+0"),  # one name for both classes
    ("supervised", "round13/scores_side_by_side+2"),  # scores against the threshold
    ("supervised", "round13/scores_side_by_side+5"),  # one name before the numbers of two runs
    ("unsupervised", "round13/captions_on_everything+2"),  # a rank, and in ex6 a right row called "true negative"
    ("supervised", "round12/scorecards+5"),  # an accuracy as the loss
    ("unsupervised", "round9/uebungsblatt_auf_deutsch+3"),
    ("logistic-data", "round8/chat_scipy_helpers+2"),
    ("logistic-data", "round8/legacy_seed_sklearn+3"),
    ("logistic-data", "round8/zooming_grid_search+2"),
]


@pytest.mark.parametrize(("assignment", "name"), RIGHT_WORK + FALSE_LABELS)
def test_unusual_right_work_passes_and_a_false_label_fails(grade, assignment, name):
    case = case_named(assignment, name)
    assert case.disagreements(grade(assignment, case.hand_in)) == []


@pytest.mark.parametrize("name", ["round7/slides_in_order+0", "round7/slides_in_order+3"])
def test_a_slip_in_shared_code_costs_once_even_where_it_has_no_name(grade, name):
    case = case_named("sgd", name)
    assert case.disagreements(grade("sgd", case.hand_in)) == []


@pytest.mark.parametrize(
    ("assignment", "name"),
    [
        ("gradient-descent", "round11/un_file_per_esercizio+2"),  # exact steps at first
        ("unsupervised", "round11/lazy_objects+3"),  # a schedule that falls below zero
        ("unsupervised", "round11/lazy_objects+4"),  # what the rows of a printed matrix are
    ],
)
def test_a_late_or_small_slip_fails(grade, assignment, name):
    case = case_named(assignment, name)
    case.files = {name: re.sub(rb"(slice\((0, )?)300", rb"\g<1>70", code) for name, code in case.files.items()}
    assert case.disagreements(grade(assignment, case.hand_in)) == []


def test_a_curve_in_a_unit_that_we_do_not_know_goes_to_a_person(grade):
    case = case_named("gradient-descent", "round11/points_as_phasors")
    case.files = {name: code.replace(b"10 * np.log10", b"20 * np.log10") for name, code in case.files.items()}
    assert {exercise.status for exercise in grade(case.assignment, case.hand_in).exercises} == {"pass", "review"}


def adam_with(grade, *edits):
    case = case_named("supervised", "round12/scorecards")
    for old, new in edits:
        case.files = {name: code.replace(old, new) for name, code in case.files.items()}
    return next(check for check in grade("supervised", case.hand_in).exercises[3].checks if check.id == "adam")


def test_a_loop_that_no_rule_explains_is_not_called_absent(grade):
    assert adam_with(grade, (b"0.9, beta2=0.999", b"0.8, beta2=0.99"), (b"+ eps)", b"+ v + 0.1)")).status == "review"


def test_only_a_reset_is_named_as_one(grade):
    reset = adam_with(grade, (b"k = 0\n    for _ in range(epochs):", b"for _ in range(epochs):\n        k = 0"))
    decay = adam_with(grade, (b"+ eps)", b"+ eps) - 1e-5 * w"))
    assert (reset.mistake, decay.status, decay.mistake) == ("adam-reset", "fail", None)


def test_runs_whose_updates_were_not_followed_are_read_from_their_plots(grade):
    case = case_named("gradient-descent", "round8/differentiates_with_duals")
    assert case.disagreements(grade(case.assignment, case.hand_in)) == ["ex5 is review, not pass (no mistake)"]


def test_four_pairs_of_digits_trained_in_one_loop_of_plain_floats_pass(grade):
    case = case_named("unsupervised", "round7/beginner_with_loops")
    case.files = {name: code.replace(b"250", b"170") for name, code in case.files.items()}  # the stand-in is small
    assert case.disagreements(grade(case.assignment, case.hand_in)) == []


@pytest.mark.parametrize(
    ("assignment", "name"),
    [
        ("perceptron", "round8/dual_coefficients"),
        ("gradient-descent", "round9/streams_points_onto_axes"),
        ("unsupervised", "round9/digits_drawn_as_glyphs"),
    ],
)
def test_right_work_that_cannot_be_followed_is_not_marked_down(grade, assignment, name):
    case = case_named(assignment, name)
    assert all(" is review, " in each for each in case.disagreements(grade(assignment, case.hand_in)))


@pytest.mark.parametrize("seed", [5, 6])
def test_a_fit_is_not_pieced_together_from_two_columns_of_a_table(grade, seed):
    case = case_named("logistic-data", "round3/three_solvers_table")
    assert grade(case.assignment, case.hand_in, reseed=seed).passed


@pytest.mark.parametrize(("name", "seed"), [("round6/habitudes_de_matlab", 7), ("round5/redefine_en_cada_celda", 14)])
def test_scores_are_not_given_to_a_neighbouring_threshold(grade, name, seed):
    result = grade("supervised", case_named("supervised", name).hand_in, reseed=seed)
    assert result.exercises[2].status in ("pass", "review")


def test_a_search_through_every_mistake_keeps_little(grader_for):
    case = case_named("sgd", "round1/plain_functions+0")
    evidence = grader_for("sgd").grade(case.hand_in).evidence
    tracemalloc.start()
    try:
        grader_for("sgd").grade(case.hand_in, evidence)
        assert tracemalloc.get_traced_memory()[1] < 100 * 2**20
    finally:
        tracemalloc.stop()
