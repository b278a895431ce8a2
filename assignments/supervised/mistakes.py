"""Adam's rule, and the named mistakes beyond those of logistic regression and of mini-batches."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import gt, le
from typing import Any

import numpy as np

from assignments.common import logistic, minibatch, scores
from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Array, Mistake, Run

RATE, BATCH, EPOCHS = 1e-3, 32, 200
SHARED = [BROADCAST, LIBRARY_FIT, MADE_UP, logistic.BOUNDARIES, minibatch.BATCH_IGNORED, minibatch.SHUFFLED_ONCE]
SHARED += [scores.ERRORS_SWAPPED, scores.RATIOS_SWAPPED, scores.F1_MEAN]


def adam(
    step: Any, counts: Callable[[int], tuple[float, float]] = lambda t: (t, t), root: Any = np.sqrt, order: Any = le
) -> Iterator[Array]:
    """`counts` gives the power of each decay in the bias correction, and `order` compares the two decays."""
    first, second = counts(step.number)
    for b1, m in step.averages(step.gradient):
        for b2, v in (each for each in step.averages(step.gradient**2) if order(b1, each[0])):
            mean, square = m / (1 - b1**first), v / (1 - b2**second)
            yield from (
                mean / each
                for e in (1e-8, 1e-7, 1e-6)
                for each in (root(square) + e, root(square + e), root(square) + e / root(1 - b2**second))
            )


def _forgets(run: Run) -> bool:
    """A step from empty moments moves every parameter as far. After a reset counter, the step nearly doubles."""
    sizes = np.abs(np.diff(run.path[:200], axis=0))
    growth = sizes[1:].sum(axis=1) / sizes[:-1].sum(axis=1)
    jumps = run.flaw and any(np.median(growth[epoch - 1 :: epoch]) > 1.4 for epoch in run.epochs)
    return bool(jumps or (np.ptp(sizes[1:], axis=1) < 1e-3 * sizes[1:].max(axis=1)).any())


def _drops_bias_step(run: Run) -> bool:
    """A model may have no bias, but then it has no use for the bias's gradient."""
    if run.has_bias or not run.is_full:
        return False
    errors = (
        (taped, logistic.sigmoid(run.table.X @ run.at(taped.step - run.first - 1)) - run.table.y)
        for taped in run.passes
    )
    return sum(abs(each.mean()) > 1e-4 and taped.holds(each.mean(), 1e-9) for taped, each in errors) > 2


def _setting(id: str, advice: str, own: Callable[[Run], Any], right: float, slack: float = 1e-3) -> Mistake:
    def shows(run: Run) -> dict[str, Any]:
        return {"observed": own(run), "expected": right, "values": own(run)}

    return Mistake(id, advice, when=lambda run: abs(own(run) - right) > slack * right, shows=shows)


def epochs_of(run: Run) -> float:
    return min((run.steps / epoch for epoch in run.epochs), key=lambda count: abs(count - EPOCHS))


SETTINGS = [
    *minibatch.BATCHES[:-2],
    Mistake(
        "one-update-per-epoch", minibatch.BATCHES[1].advice, when=lambda run: run.steps == EPOCHS and not run.is_full
    ),
    _setting("other-rate", "Use the rate 0.001.", lambda run: run.rate, RATE),
    _setting("other-batch", "Use batches of 32 rows.", lambda run: run.batch, BATCH, 0.04),
    _setting("other-epochs", "Train for 200 epochs.", epochs_of, EPOCHS),
]
_UNCORRECTED = "Adam's moments are used without their bias correction."
_RESET = "Adam's counter, or its moments, start again: they must run on through every step of every epoch."
OF_ADAM = [
    *(
        Mistake("adam-uncorrected", _UNCORRECTED, partial(adam, counts=each))
        for each in (lambda t: (np.inf, np.inf), lambda t: (t, np.inf), lambda t: (np.inf, t))
    ),
    Mistake("adam-reset", _RESET, partial(adam, counts=lambda t: (1, 1))),
    Mistake("adam-no-root", "Adam divides by the root of the second moment.", partial(adam, root=lambda v: v)),
    Mistake("", "Adam's decays are exchanged: the second moment takes the larger.", partial(adam, order=gt)),
    Mistake("gradient-sign", logistic.GRADIENTS[2].advice, lambda step: [-each for each in adam(step)]),
    *logistic.SIGMOIDS,
    *SETTINGS[:-1],
    Mistake("adam-reset", _RESET, when=_forgets),
    SETTINGS[-1],
]
OF_SGD = [*logistic.SIGMOIDS, *logistic.GRADIENTS, *SETTINGS]
OF_CLUSTERS = [logistic.BIAS_LEFT_OUT, *logistic.SIGMOIDS, *logistic.GRADIENTS, *minibatch.BATCHES]
OF_CLUSTERS += [Mistake("bias-frozen", minibatch.BIAS_FROZEN.advice, slip="bias", when=_drops_bias_step)]
NOT_FULL = Mistake("batch-not-full", "The batch that stands for N holds only part of the rows.")
THRESHOLD_IGNORED = Mistake(
    "threshold-ignored", "These are the results at 0.5: the threshold has no effect on the predictions."
)
FEATURES_RAW = Mistake("features-raw", "The features are not standardised.")
LABEL_LEAK = Mistake("label-leak", "The label is among the features.")
OTHER_FEATURES = Mistake("", "These are not the eight features of diabetes.csv.", recurs=True)
NO_BIAS = Mistake("no-bias", "The model has no bias: add a column of ones.")
