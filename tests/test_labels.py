"""False labels fail wherever they stand, and right or unreadable ones cost nothing."""

import textwrap

import pytest

from grader.evidence.records import Place
from grader.judge.captions import Caption
from grader.judge.printed import Text
from grader.judge.vocabulary import name_of
from tests import test_perceptron_forms as perceptron
from tests.forms import faults


@pytest.mark.parametrize(
    ("words", "noun"),
    [
        ("Final training loss:", "loss"),
        ("pérdida final", "loss"),
        (r"$\|\nabla L(\theta)\|$".replace("\\|", "||"), "gradient norm"),
        ("SGD batch size 10 grad_norm", "gradient norm"),
        ("accuracy (%)", "accuracy"),
        ("iterates", "parameter"),
        ("θ₁", "parameter"),
        ("w_age", "weight"),
        ("change in loss", None),
        ("theta at the lowest loss", None),
        ("loss - 1", None),
        ("損失", None),
    ],
)
def test_a_name_is_read_only_if_all_its_words_are_known(words, noun):
    name = name_of(words, ("age",))
    assert (name and name.noun) == noun


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("theta = 2.9691, loss = +0.1234", "loss"),
        ("loss, theta = 0.1234 2.9691", "loss"),
        ("Final [loss, bias]\nGD [2.9691 0.1234]", "bias"),
        ("   eta  final loss\n  0.05      2.9691\n  0.20      0.1234", "loss"),
        ("run   theta    loss\nGD    2.9691   0.1234", "loss"),
        ("| run | bias | loss |\n|---|---|---|\n| GD | 0.1234 | 2.9691 |", "bias"),
        ("after 29 epochs, theta = [0.1234 2.9691]", None),
        ("intercept, slope: [0.1234 2.9691]", "bias"),
        ("loss, theta: 0.1234 [2.9691 1.0432]", None),
        ("          1      10\nloss  2.9691  0.1234\nbias  1.0432  1.1111", "loss"),
        ("charges = 2.9691*age +0.1234*bmi", None),
        ("2.9691 loss 0.1234 bias", None),
        ("Final loss\n2.9691\n0.1234", None),
        ("theta, loss: [2.9691 0.1234] 1.0432", None),
        ("SGD bias 1.006  loss 0.0088\nGD  bias 1.310  loss 0.1234", "loss"),
        ("loss(0.1234) = 2.9691", None),
        ("epoch      loss   bias\n    1  2.969100  0.321\nx1  0.1234", None),
    ],
)
def test_the_name_of_a_printed_number(text, noun):
    text = Text(0, Place("work.py", None, 1), text)
    names = (name_of(each, ("age", "bmi")) for each in Caption(text, text.positions(0.1234, 0)[0]).names())
    assert next((name.noun for name in names if name), None) == noun


HISTORY = """
    def logistic(X, y):
        global path
        w, path = np.zeros(2), []
        for epoch in range(20):
            for x, label in zip(X, y):
                w = w + 0.8 * ((label + 1) / 2 - sigmoid(w @ x)) * x
            path.append(w)
        return w"""
CASES = {
    "true": (
        "print(f'w1 = {w4[0]:.4f}, w2 = {w4[1]:.4f}, 損失 = {w4[0]:.4f}')\n"
        "plt.figure(); plt.plot(np.array(path)[:, 0], label='logistic')",
        None,
    ),
    "quantity": (
        "print(f'final loss: {w4[0]:.5f}')",
        "“final loss” names the final loss, but what is shown is a weight",
    ),
    "order": ("print(f'w2 = {w4[0]:.4f}, w1 = {w4[1]:.4f}')", "“w2” names one parameter"),
    "owner": ("print('perceptron: w =', w4)", "a run of another method"),
    "legend": ("plt.figure(); plt.plot(np.array(path)[:, 0], label='perceptron')", "“perceptron” names one method"),
}


@pytest.mark.parametrize(("after", "said"), CASES.values(), ids=CASES)
def test_labels_that_no_check_asks_for_are_read(grade, after, said):
    pieces = perceptron.PLAIN | {"logistic": HISTORY, "after": after}
    result = grade("perceptron", perceptron.IMPORTS + "\n".join(map(textwrap.dedent, pieces.values())) + "\n")
    assert [(key[:3], why) for key, why in faults(result).items()] == ([("ex3", "mislabelled")] if said else [])
    assert not said or any(said in check.message for check in result.exercises[2].checks)


def test_a_fault_in_reading_labels_is_reported_and_costs_nothing(grade, monkeypatch):
    monkeypatch.setattr("grader.scoring.points.audited", lambda work, found: 1 / 0)
    result = grade("perceptron", perceptron.IMPORTS + "\n".join(map(textwrap.dedent, perceptron.PLAIN.values())) + "\n")
    assert result.fault and {exercise.status for exercise in result.exercises} == {"pass"}
    assert any("some are unchecked (ZeroDivisionError" in note for note in result.notes)
