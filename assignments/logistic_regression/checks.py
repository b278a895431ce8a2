"""The marking scheme of `logistic-regression`. Points are in rubric.toml."""

from dataclasses import replace
from importlib import import_module
from typing import Any

import numpy as np

from assignments.common import logistic
from assignments.common.hints import HINTS
from assignments.common.logistic import BIAS_LEFT_OUT, LOSS, LOSSES, SIGMOIDS, mean_entropy
from assignments.common.minibatch import NO_BIAS_STEP
from grader.api import (
    LIBRARY_FIT,
    MADE_UP,
    PATH,
    Array,
    Descent,
    Finding,
    Homework,
    Mistake,
    Note,
    Probe,
    Replay,
    Run,
    Vector,
    Work,
    failed,
    followed,
    function,
    missing,
    passed,
    shared,
)
from reference import SOLUTIONS

POINTS = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
LABELS = np.array([0.0, 0, 0, 0, 1, 1, 1, 1])
X, RATE, EPOCHS = np.c_[np.ones(8), POINTS], 0.1, 2_000
METHOD = Descent(logistic.cross_entropy, features=2, labels=True, given=[np.c_[POINTS, LABELS]])


def _strays(run: Run) -> Array:
    """The student's rows that are not the handout's."""
    own = np.c_[run.table.features, run.table.y]
    return own[np.abs(own[:, None] - METHOD.given[0]).max(axis=2).min(axis=1) > 1e-6]


def _setting(id: str, advice: str, own: Any, right: Any) -> Mistake:
    def shows(run: Run) -> dict[str, Any]:
        return {"observed": own(run), "expected": right, "values": own(run)}

    return Mistake(
        id, advice, slip=advice, when=lambda run: own(run) is not None and not np.allclose(own(run), right), shows=shows
    )


SETTINGS = [
    Mistake(
        "other-data",
        "These are not the handout's eight points, as they are given.",
        when=lambda run: len(_strays(run)) or run.table.n != len(LABELS),
        shows=lambda run: {
            "observed": _strays(run)[:1] if len(_strays(run)) else f"{run.table.n} points",
            "values": _strays(run)[:1],
        },
    ),
    Mistake("", "Each epoch is one update, on all eight points.", slip="batches", when=lambda run: not run.is_full),
    NO_BIAS_STEP,
    _setting("other-rate", "Train at rate 0.1.", lambda run: run.rate, RATE),
    _setting("", "Start from w = 0 and b = 0.", lambda run: run.start, [0, 0, 0]),
    OTHER_EPOCHS := _setting("other-epochs", "Train for 2000 epochs.", lambda run: run.steps, EPOCHS),
]
MISTAKES = [BIAS_LEFT_OUT, *SIGMOIDS, *(each for each in logistic.GRADIENTS if each.id != "gradient-over-n"), *SETTINGS]
SHARED = [LIBRARY_FIT, MADE_UP, logistic.BOUNDARIES]
NOT_PRINTED = Note("not-printed", "The final w and b are computed but not shown: print them for the exam.")

_LABELS = {r"y(_?true)?|t|labels?|targets?": LABELS.tolist()}
homework = Homework(
    probes=[
        Probe({r"z|x|t|a|u|s|logits?": [-2.0, 0.3, 1.5]}),
        Probe({r"x\w*|features|points": POINTS.tolist(), **_LABELS, r"w\w*|theta": [0.3, -0.4], "b|bias": 0.2}),
        Probe({r"p\w*|y_?(hat|pred\w*|prob\w*)|a": np.linspace(0.1, 0.8, 8).tolist(), **_LABELS}),
    ],
    keywords={"ex1": ("sigmoid", "exp("), "ex2": ("2000", "epoch"), "ex3": ("scatter", "plot(")},
    hints=HINTS,
    solution=SOLUTIONS / "logistic_regression.py",
    metrics=lambda data: import_module("reference.metrics.logistic_regression").metrics(POINTS, LABELS),
)
check = homework.check


@shared
def training(work: Work) -> Replay:
    """A longer run serves if the state after 2000 epochs is the one that is shown."""
    replay = Replay(
        work,
        METHOD,
        {"rate": RATE},
        mistakes=MISTAKES,
        views=[LOSS, logistic.ACCURACY, PATH],
        likely=lambda run: run.steps == EPOCHS and run.rate in (RATE, None),
    )
    for run in replay.runs:
        if run.steps > EPOCHS + 2 and work.shown(run.at(EPOCHS)) and not work.shown(run.at(EPOCHS // 2)):
            run.last = run.first + EPOCHS
    return replay


def _piece(work: Work, own: Finding, mistakes: list[Mistake], held: Any) -> Finding:
    """A piece of the model is right if the training bears it out, or else if the student's function is."""
    run = training(work).best()
    if run and run.mistake in mistakes:
        return own if own.mistake else followed(training(work))
    if own.status in ("fail", "review") and (own.method == "probe" or not (run and run.is_explained)):
        return own
    if run and (run.is_explained or run.passes[-1].holds(held(run.at(run.passes[-1].step - 1), run.table.X[:4]))):
        return passed(run.place)
    return own if own.status == "pass" or not run else followed(training(work))


@check("ex1", "The sigmoid")
def sigmoid(work: Work) -> Finding:
    wrong = [Mistake(m.id, m.advice, lambda z, k=m.changes["weights"]: logistic.sigmoid(k * z)) for m in SIGMOIDS]
    names = r"^_?(sigm|logistic$|\u03c3$)"
    own = function(work, logistic.sigmoid, {"z": Vector()}, mistakes=wrong, names=names, what="the sigmoid")
    return _piece(work, own, SIGMOIDS, lambda theta, rows: logistic.sigmoid(rows @ theta))


@check("ex1", "The forward pass")
def forward(work: Work) -> Finding:
    wrong = [Mistake(m.id, m.advice, slip=m.slip, weights=m.changes["weights"]) for m in (BIAS_LEFT_OUT, *SIGMOIDS)]
    own = function(
        work,
        lambda theta, weights=1: logistic.sigmoid(X @ (theta * weights)),
        {"theta": Vector(3)},
        mistakes=wrong,
        what="the forward pass",
    )
    return _piece(work, own, [BIAS_LEFT_OUT], lambda theta, rows: rows @ theta)


def _entropy(p: Array, y: Array, loss: Any = mean_entropy) -> Any:
    return loss(p, y) if len(p) == len(y) > 1 and set(y) <= {0, 1} and 0 < p.min() <= p.max() < 1 else np.nan


@check("ex1", "The mean binary cross-entropy")
def loss(work: Work) -> Finding:
    """The student's function may take probabilities, logits or parameters."""
    kept, pair = followed(training(work), LOSS), {"p": Vector(), "y": Vector()}
    is_left = not kept.chart and followed(training(work), LOSS, plotted=True).status == "fail"  # after the first steps
    if (kept.status == "pass" and not is_left) or (kept.mistake in LOSSES and kept.chart):
        return kept
    findings = [
        function(
            work, _entropy, pair, mistakes=LOSSES, names=r"loss|entrop|bce|cost|perdita", what="the cross-entropy"
        ),
        function(work, lambda p, y, **k: _entropy(logistic.sigmoid(p), y, **k), pair, mistakes=LOSSES),
        function(
            work, lambda p, **k: _entropy(logistic.sigmoid(X @ p), LABELS, **k), {"p": Vector(3)}, mistakes=LOSSES
        ),
        *([kept] if kept.run and kept.mistake is not MADE_UP else []),
    ]
    if kept.status == "pass":
        return findings[0] if findings[0].status == "fail" else kept
    return min(findings, key=lambda each: (each.status != "pass", not each.is_named, each.status == "missing"))


@check("ex2", "Gradient descent from zero, at rate 0.1, for 2000 epochs")
def descent(work: Work) -> Finding:
    finding = followed(training(work))
    run = None if finding.run and finding.run.is_probe else finding.run
    own = next((each for each in SETTINGS[3:] if run and each.when and each.when(run)), None)
    is_inherited = finding.mistake in (BIAS_LEFT_OUT, *SIGMOIDS) or (finding.run and not finding.run.is_explained)
    return failed(own, finding.place, **own.shows(finding.run)) if own and is_inherited else finding


@check("ex2", "The loss of each epoch")
def history(work: Work) -> Finding:
    finding = followed(training(work), LOSS)
    if finding.status == "pass" and not finding.chart:  # it was computed in the loop, and may not have been kept
        long = work.arrays(lambda shape: max(shape, default=0) > 100)
        is_kept = work.marks or work.calls("^append$") or next(long, None) is not None
        return passed(finding.place) if is_kept else missing("a history of the loss")
    return replace(finding, chart=None)


@check("ex2", "The final w and b")
def parameters(work: Work) -> Finding:
    finding, run = followed(training(work), PATH, printed=True), training(work).best()
    if finding.status == "missing" and run and not run.is_probe and run.steps > 2:
        return passed(run.place, notes=[NOT_PRINTED])
    return finding


@check("ex3", "The loss curve")
def loss_curve(work: Work) -> Finding:
    finding = followed(training(work), LOSS, plotted=True)
    is_inherited = finding.status == "fail" and not finding.is_named and (cause := loss(work)).mistake
    return cause if is_inherited else finding


@check("ex3", "The points by class, with the decision boundary", id="boundary")
def decision_boundary(work: Work) -> list[Finding]:
    findings = logistic.drawn_boundary(training(work), POINTS, LABELS)
    return findings if training(work).runs else findings[:1]  # the handout's points alone show no work
