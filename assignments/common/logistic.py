"""Logistic regression: the handouts' formulas, what is plotted of a run, and the named mistakes."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.api import (
    BROADCAST,
    Array,
    Descent,
    Finding,
    Mistake,
    Replay,
    Run,
    View,
    Work,
    boundary,
    followed,
    missing,
    review,
)

from .histories import NOT_A_LOSS
from .minibatch import GRADIENTS as SCALED

MAX_KEPT = 40  # earlier states that may be the model


def sigmoid(z: Any) -> Array:
    """The probability that the handouts' model gives to a logit."""
    return np.asarray(1 / (1 + np.exp(-z)))


def cross_entropy(z: Array, y: Array) -> Array:
    """Of each row, from its logit, which stays exact where the probability rounds to 0 or 1."""
    signed = z * (1 - 2 * y)
    return np.asarray(np.maximum(signed, 0) + np.log1p(np.exp(-np.abs(signed))))


def mean_entropy(p: Array, y: Array, epsilon: float = 0.0) -> Array:
    """The handouts' loss, with a student's guard inside the logarithms."""
    return np.asarray(-np.mean(y * np.log(p + epsilon) + (1 - y) * np.log(1 - p + epsilon), axis=-1))


def logits(run: Run, path: Array, X: Array) -> Array:
    """By the student's own model, so that a slip in it costs once."""
    return np.asarray(path * (run.mistake.changes if run.mistake else {}).get("weights", 1) @ X.T)


def _losses(path: Array, run: dict[str, Any], loss: Callable[..., Array] = mean_entropy) -> Iterator[Array]:
    z, y = logits(run["run"], path, run["X"]), run["y"]
    yield cross_entropy(z, y).mean(axis=-1) if loss is mean_entropy else loss(sigmoid(z), y, 1e-15)
    p = sigmoid(z)
    for epsilon in (*run["run"].guards, np.finfo(float).eps):
        yield from (loss(each, y, added) for each, added in ((p.clip(epsilon, 1 - epsilon), 0), (p, epsilon)))


def _accuracies(path: Array, run: dict[str, Any], level: float = 0.0) -> Iterator[Array]:
    z = logits(run["run"], path, run["X"])
    yield from (np.mean(positive == run["y"], axis=-1) for positive in (z >= level, z > level))


def _steeper(id: str, advice: str, factor: float) -> Mistake:
    return Mistake(id, advice, slope=lambda z, y: _slopes(factor * z, y), weights=factor)


def _swapped(p: Array, y: Array, epsilon: float = 1e-10) -> Array:
    return mean_entropy(y + 0 * p, p, epsilon)


_slopes = Descent(cross_entropy).slopes  # numerically, since students can read this file
_SURE = 1e3  # a logit whose probability is 0 or 1
_SCALE = "Your sigmoid is too steep or too flat. In terms of tanh it is (1 + tanh(z / 2)) / 2."
_ONE_TERM = "Your loss has only one of the two terms: each class needs its own."
_SWAPPED = "The labels and the probabilities have changed places in the loss."
_HARD = "The gradient uses 0/1 predictions where it needs probabilities."
SIGMOIDS = [
    _steeper("sigmoid-sign", "The exponent of your sigmoid has the wrong sign.", -1),
    *(_steeper("sigmoid-scale", _SCALE, factor) for factor in (2, 0.5)),
]
BIAS_LEFT_OUT = Mistake(
    "bias-left-out",
    "The forward pass leaves out the bias.",
    lambda step: step.gradient_at(np.r_[0, step.state[1:]]),
    slip="bias",
    weights=np.array([0, 1, 1]),
)
LOSSES = [
    Mistake(
        "loss-summed",
        "Your loss is a sum, not a mean.",
        slip="sum",
        loss=lambda p, y, e=0: len(y) * mean_entropy(p, y, e),
    ),
    Mistake("loss-negated", "Your loss has the wrong sign.", loss=lambda *given: -mean_entropy(*given)),
    Mistake("log-base", "Use the natural logarithm.", loss=lambda *given: mean_entropy(*given) / np.log(2)),
    Mistake("log-base", "Use the natural logarithm.", loss=lambda *given: mean_entropy(*given) / np.log(10)),
    Mistake("one-term", _ONE_TERM, loss=lambda p, y, e=0: -np.mean(y * np.log(p + e), axis=-1)),
    Mistake("one-term", _ONE_TERM, loss=lambda p, y, e=0: -np.mean((1 - y) * np.log(1 - p + e), axis=-1)),
    Mistake("arguments-swapped", _SWAPPED, loss=_swapped),
    Mistake("arguments-swapped", _SWAPPED, loss=lambda p, y, e=1e-10: _swapped(p, y.clip(e, 1 - e), 0)),
    Mistake(
        "squared-error",
        "This is the squared error, not the cross-entropy.",
        loss=lambda p, y, e=0: np.mean((p - y) ** 2, -1),
    ),
    Mistake("broadcast", BROADCAST.advice, loss=lambda p, y, e=0: mean_entropy(p, y.mean(), e)),
]
GRADIENTS = [
    *SCALED,
    Mistake("gradient-summed", SCALED[0].advice, lambda s: np.r_[s.gradient[0], s.size * s.gradient[1:]], slip="sum"),
    Mistake("gradient-summed", SCALED[0].advice, lambda s: np.r_[s.size * s.gradient[0], s.gradient[1:]], slip="sum"),
    Mistake("thresholded-gradient", _HARD, slope=lambda z, y: _slopes(np.where(z >= 0, _SURE, -_SURE), y)),
    Mistake("thresholded-gradient", _HARD, slope=lambda z, y: _slopes(np.where(z > 0, _SURE, -_SURE), y)),
]
BOUNDARIES = {
    Mistake("boundary-sign", "The boundary has a wrong sign: solve w.x + b = 0 for the second feature again."): (
        lambda normal: normal * np.array([[1, 1, -1], [-1, 1, 1], [1, -1, 1]])
    ),
    Mistake("boundary-swapped", "The two weights have changed places in the boundary."): lambda normal: [
        normal[[0, 2, 1]]
    ],
    Mistake("boundary-no-bias", "The boundary leaves out the bias.", slip="bias"): lambda normal: [normal * [0, 1, 1]],
}
LOGIT_THRESHOLD = Mistake(
    "logit-threshold", "The logit is compared with 0.5, where it is the probability that should be.", level=0.5
)
LOSS = View(
    "Loss",
    _losses,
    LOSSES,
    ("epoch", "cross-entropy"),
    r"loss|entropy|\bbce|cost|perdita|p[eé]rdida|perte|verlust",
    NOT_A_LOSS + "|mse|mean squared error",
    of_batches=True,
)
ACCURACY = View(
    "Accuracy",
    _accuracies,
    [LOGIT_THRESHOLD],
    ("epoch", "accuracy"),
    r"accura|exactitud|genauigkeit",
    "precision|recall|f1|mse",
)
ERROR_RATE = View(
    "Error rate", lambda path, run: 1 - next(_accuracies(path, run)), called=r"error.rate|misclass|tasso di err"
)


def were_held(work: Work, z: Array, bias: float) -> bool:
    """Whether the code held these logits or their probabilities, by the first few that cannot be there by chance."""
    forms = (form[np.abs(form - form.round()) > 1e-4][:5] for form in (z[:32], z[:32] - bias, sigmoid(z[:32])))
    return any(len(np.unique(form)) > 2 and work.holds(form, 100 * work.tolerance.rounding) for form in forms)


def states_used(work: Work, run: Run, X: Array) -> list[Array]:
    """Those that the code applied to these rows, the latest first: early stopping goes back to an earlier one."""
    path = run.path[run.steps // 8 : -1]
    kept = path[np.isin(path[:, 1], np.concatenate([[], *work.arrays(lambda shape: shape in ((2,), (3,)))]))]
    return [each for each in (run.final, *kept[::-1][:MAX_KEPT]) if were_held(work, logits(run, each, X[:32]), each[0])]


def rescaling(points: Array, rescaled: Array) -> tuple[Array, Array] | None:
    """The scale and the shift of each feature that turn the first into the second, in any order of the rows."""
    if points.shape != rescaled.shape:
        return None
    scale = rescaled.std(axis=0) / points.std(axis=0)
    shift = rescaled.mean(axis=0) - scale * points.mean(axis=0)
    is_same = np.allclose(np.sort(rescaled, axis=0), np.sort(points * scale + shift, axis=0), 0, 1e-4 * rescaled.std())
    return (scale, shift) if is_same else None


def boundary_over(
    work: Work, points: Array, labels: Array, states: list[Array], scale: Any = 1, shift: Any = (0, 0)
) -> list[Finding]:
    """`boundary` with its mistakes, for models that take the points rescaled."""
    normals = [np.r_[state[0] + state[1:] @ shift, state[1:] * scale] for state in states]
    wrong = {why: [each for normal in normals for each in variant(normal)] for why, variant in BOUNDARIES.items()}
    return boundary(work, points, labels, normals, wrong)


def _boundary_of(replay: Replay, runs: list[Run], data: Any) -> list[Finding]:
    """Any run on these points may be the one that is drawn, but for a few steps that only try the code."""
    work, own = replay.work, [run for run in runs if run.data is data] or runs
    finals = [run.final for run in sorted(own, key=lambda run: not run.is_full) if run.steps > 10 or run is own[0]]
    findings = boundary_over(work, data.features, data.y, finals)
    raw = (each for each in itertools.islice(work.tables([2], labels=True), 24) if findings[0].status != "pass")
    for each in raw:  # the model may take standardised features, and be drawn over those that they came from
        if (found := rescaling(each.features, data.features)) and not np.allclose(found, [[1], [0]]):
            over_raw = boundary_over(work, each.features, each.y, finals, *found)
            return over_raw if over_raw[0].status in ("pass", "fail") or findings[1].status != "pass" else findings
    return findings


def drawn_boundary(replay: Replay, points: Array | None = None, labels: Array | None = None) -> list[Finding]:
    """The boundary of the student's own final parameters, and the points by class."""
    best = replay.best()
    if best is None or best.data is None or best.is_probe:
        absent = missing("the decision boundary of a trained model")
        marked = boundary(replay.work, points, labels, [])[1] if points is not None and labels is not None else absent
        return [followed(replay) if marked.status == "pass" and followed(replay).status == "review" else absent, marked]
    alike = [run for run in replay if run.mistake is best.mistake and bool(run.flaw) == bool(best.flaw)]
    verdicts = (_boundary_of(replay, alike, data) for data in dict.fromkeys(run.table for run in (best, *alike)))
    line, marked = min(verdicts, key=lambda each: (each[0].status != "pass", each[0].status == "missing"))
    sides = [best.final[0] + grid[:, :2] @ best.final[1:] for axes in replay.work.axes for grid in axes.grids]
    is_lost = not (np.isfinite(best.final).all() and best.final[1:].any()) or any(
        np.ptp(np.sign(side)) == 0 for side in sides
    )
    if (
        (best.mistake or best.flaw) and line.status != "pass" and marked.status == "pass" and is_lost
    ):  # there is no line to draw
        line = followed(replay)
    if line.status == "fail" and not line.mistake:
        line = _of_another_loop(replay, best.table) or line
    return [line, marked]


def _of_another_loop(replay: Replay, data: Any) -> Finding | None:
    """A line may be the true boundary of a faulty run, or of a loop that was not followed."""
    for run in (run for run in replay if run.mistake or run.flaw):
        if boundary(replay.work, data.features, data.y, [run.final])[0].status == "pass":
            return followed(replay.only(run))
    known = [np.sort(run.final) for run in replay.runs]
    ends = (end for end in replay.work.ends(3) if not any(np.allclose(np.sort(end), each) for each in known))
    line = boundary(replay.work, data.features, data.y, [np.roll(end, k) for end in ends for k in (0, 1)])[0]
    why = "This is the boundary of a loop that was not followed. Is that a right model?"
    return review(why, line.place) if line.status == "pass" else None
