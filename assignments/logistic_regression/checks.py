"""The marking scheme of `logistic-regression`. Points are in rubric.toml, and the named mistakes in model.py."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from grader.api import (
    MADE_UP,
    Array,
    Finding,
    Homework,
    Mistake,
    Probe,
    Work,
    boundary,
    departed,
    failed,
    faked,
    missing,
    passed,
    show,
    sighted,
    verdict,
)
from reference import SOLUTIONS

from . import model, pieces
from .evidence import training

MIN_HISTORY = 100  # a history of the loss is longer than this
MIN_TYPED = 3  # as many numbers as there are parameters

_POINTS = {r"x\w*|features|points": model.POINTS.tolist()}
_LABELS = {r"y(_?true)?|t|labels?|targets?": model.LABELS.tolist()}
homework = Homework(
    probes=[
        Probe({r"z|x|t|a|u|s|logits?": [-2.0, 0.3, 1.5]}),
        Probe({**_POINTS, **_LABELS, r"w\w*|theta": [0.3, -0.4], "b|bias": 0.2}),
        Probe({r"p\w*|y_?(hat|pred\w*|prob\w*)|a": np.linspace(0.1, 0.8, model.N).tolist(), **_LABELS}),
    ],
    keywords={"ex1": ("sigmoid", "exp("), "ex2": ("2000", "epoch"), "ex3": ("scatter", "plot(")},
    solution=SOLUTIONS / "logistic_regression.py",
    metrics=model.metrics,
)
check = homework.check


@check("ex1", "The sigmoid")
def sigmoid(work: Work) -> Finding:
    return pieces.judge_sigmoid(work)


@check("ex1", "The forward pass")
def forward(work: Work) -> Finding:
    return pieces.judge_forward(work)


@check("ex1", "The mean binary cross-entropy")
def loss(work: Work) -> Finding:
    found = training(work)
    if found.loss:
        finding = sighted(found.loss, found.loss.view_mistake)
        return finding if finding.mistake else replace(finding, chart=None)
    finding = pieces.judge_loss_function(work)
    if finding.status == "missing" and found.run and found.curves and not faked(work, found.curves[0]):
        finding = departed(found.replay, model.LOSS, found.curves[0])
    if finding.status == "fail" and not finding.mistake:
        finding.mistake = Mistake("", finding.message, slip="loss")
    return finding


@check("ex2", "Gradient descent from zero, at rate 0.1, for 2000 epochs")
def descent(work: Work) -> Finding:
    found = training(work)
    if not found.runs:
        return _upstream(work) or found.unexplained or missing("the training loop")
    run, epochs = found.runs[0]
    place, rate = run.scope.place, run.settings["rate"]
    if run.scope.probe or run.mistake in model.GRADIENTS:
        return verdict(run.mistake, place, "probe" if run.scope.probe else "exact")
    if not np.isclose(rate, model.RATE):
        return _upstream(work) or failed(
            model.OTHER_RATE, place, observed=show(rate), expected=show(model.RATE), method="exact"
        )
    if run.settings["start"].any():
        return failed("Start from w = 0 and b = 0.", place, observed=show(run.settings["start"]), method="exact")
    if epochs != model.EPOCHS:
        return failed(model.OTHER_EPOCHS, place, observed=str(epochs), expected=str(model.EPOCHS), method="exact")
    return passed(place, facts={"final b and w": show(run.path[epochs])})


@check("ex2", "The loss of each epoch")
def history(work: Work) -> Finding:
    found = training(work)
    if found.loss:
        return passed(found.loss.place)
    kept = any(array.size == len(array) > MIN_HISTORY and scope.kind != "statement" for _, array, scope in work.arrays)
    if (kept or found.curves) and (cause := _cause(work)):
        return cause
    return missing("a history of the loss")


@check("ex2", "The final w and b")
def parameters(work: Work) -> Finding:
    found = training(work)
    for final in found.finals:
        if text := work.shown(final if final[0] else final[1:]):
            return passed(text.place)
    for text in work.texts:  # numbers that stand in the source were typed, not computed
        typed = [number for number in text.decimals if f"{abs(number)}" in work.source and round(number, 1) != number]
        if len(typed) >= MIN_TYPED:
            return failed(
                MADE_UP, text.place, observed=show(typed), expected=show(found.finals[0]) if found.finals else None
            )
    if found.run and found.finals and work.holds(found.finals[0], work.tolerance.rtol):
        return passed(found.run.scope.place, notes=[model.NOT_PRINTED])
    return (not found.runs and _cause(work)) or missing("the final w and b")


@check("ex3", "The loss curve")
def loss_curve(work: Work) -> Finding:
    found = training(work)
    runs = itertools.chain((run for run, _ in found.runs), found.replay.runs() if found.runs else ())
    if sighting := next((each for run in runs for each in found.replay.sightings(run, model.LOSS)), None):
        return sighted(sighting, None if found.loss and found.loss.view_mistake else sighting.view_mistake)
    if not found.curves:
        return missing("a plot of the loss against the epoch")
    finite = np.isfinite(found.curves[0].y).all()  # an overflow has no origin to trace
    if finite and not found.recorded(found.curves[0]) and (fake := faked(work, found.curves[0])):
        return failed(fake, found.curves[0].axes.place)
    return (not found.loss and _cause(work)) or departed(found.replay, model.LOSS, found.curves[0])


@check("ex3", "The points by class, with the decision boundary", id="boundary")
def decision_boundary(work: Work) -> list[Finding]:
    finals = training(work).finals
    wrong = {
        mistake: [np.array(variant(*final)) for variant in variants for final in finals[:1]]
        for mistake, variants in model.BOUNDARIES.items()
    }
    line, points = boundary(work, model.POINTS, model.LABELS, finals, wrong)
    # Training that cannot be replayed, as on rescaled points, leaves nothing to hold the picture against.
    scattered = any(mark.kind == "points" for mark in work.marks)
    if scattered and not training(work).runs and (cause := _cause(work)):
        return [each if each.status == "pass" else cause for each in (line, points)]
    if line.status == "fail" and not line.mistake and _out_of_frame(work, finals):
        line = _cause(work) or line
    return [line, points]


def _out_of_frame(work: Work, finals: list[Array]) -> bool:
    """Whether a slip has moved the boundary off a plotted grid, which then has no contour to show."""
    grids = [grid for axes in work.axes for grid in axes.grids]
    return any(np.ptp(np.sign(final[0] + grid[:, :2] @ final[1:])) == 0 for final in finals[:1] for grid in grids)


def _upstream(work: Work) -> Finding | None:
    """A slip in the model, which training inherits."""
    return _first_slip(work, (sigmoid, forward))


def _cause(work: Work) -> Finding | None:
    """The earlier slip that keeps later work from matching the reference."""
    run = training(work).run
    suspects = (loss,) if run and not run.mistake else (sigmoid, forward, descent, loss)
    return _first_slip(work, suspects)


def _first_slip(work: Work, checks: Iterable[Callable[[Work], Finding]]) -> Finding | None:
    findings = (earlier(work) for earlier in checks)
    return next((finding for finding in findings if finding.status == "fail" and finding.mistake), None)
