"""The handout's formulas, what is plotted of a run, and the named mistakes and noted forms."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from assignments.common import minibatch
from assignments.common.histories import NOT_A_LOSS, aliased
from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, PATH, Array, Descent, Mistake, Run, View

SHARED = [BROADCAST, LIBRARY_FIT, MADE_UP, minibatch.BATCH_IGNORED, minibatch.SHUFFLED_ONCE]


def squared_error(z: Array, y: Array) -> Array:
    return (z - y) ** 2


def valley(point: Array) -> Array:
    """The function of exercise 3, of a point or of a stack of them."""
    return (point[0] ** 2 - 1) ** 2 + 10 * (point[1] - point[0] ** 2) ** 2


def _losses(path: Array, run: dict[str, Any], of: Callable[..., Array] | None = None) -> Iterator[Array]:
    """As it is, above its minimum, or as a share of the first."""
    losses = run["loss"](path)
    yield of(losses, 1 if run["X"] is None else len(run["y"])) if of else losses
    if run["X"] is not None and not of:
        yield losses - run["loss"](np.linalg.lstsq(run["X"], run["y"])[0])
        yield from (
            losses / run["loss"](run["run"].at(steps)) for steps in (0, min(*run["run"].epochs, run["run"].steps))
        )


def plain_losses(path: Array, run: dict[str, Any], **slip: Any) -> Array:
    return next(_losses(path, run, **slip))


def _norms(
    path: Array, run: dict[str, Any], of: Callable[[Array], Array] = lambda g: np.linalg.norm(g, axis=-1)
) -> Array:
    return of(run["gradient"](path))


def _last_moves(path: Array, run: dict[str, Any], of_batch: bool) -> Array:
    return np.linalg.norm(path - run["run"].at(np.maximum(run["steps"] - 1, 0)), axis=-1) / (run["run"].rate or 1)


def _all_pairs(z: Array, y: Array) -> Array:
    return np.asarray(squared_error(z, y.mean()).mean(axis=-1) + y.var())


LOSSES = [
    Mistake("loss-halved", "Your loss is half the mean squared error.", slip="half", of=lambda loss, n: loss / 2),
    Mistake("loss-summed", "Your loss is a sum, not a mean.", slip="sum", of=lambda loss, n: loss * n),
    Mistake("loss-rooted", "Your loss is the root of the mean squared error.", of=lambda loss, n: np.sqrt(loss)),
    Mistake(
        "broadcast",
        BROADCAST.advice,
        lambda path, run: _all_pairs(path @ run["X"].T, run["y"]) if run["X"] is not None else [],
    ),
    aliased(lambda path, run: run["loss"](path)),
]
NORMS = [
    Mistake("norm-squared", "This is the square of the gradient's norm.", of=lambda g: (g**2).sum(axis=-1)),
    Mistake(
        "norm-of-batch",
        "This is the norm of a batch's gradient, not of the gradient over all rows.",
        _last_moves,
        of_batch=True,
    ),
    Mistake(
        "gradient-halved", "Your gradient is half its size.", slip="half", of=lambda g: np.linalg.norm(g, axis=-1) / 2
    ),
    Mistake(
        "bias-frozen", "The norm leaves out the bias.", slip="bias", of=lambda g: np.linalg.norm(g[:, 1:], axis=-1)
    ),
    aliased(_norms),
]
LOSS = View(
    "Loss", _losses, LOSSES, ("epoch", "loss"), r"loss|\bmse|cost|perdita|squared error", NOT_A_LOSS, of_batches=True
)
NORM = View("Gradient norm", _norms, NORMS, ("epoch", "norm"), r"\bnorma?s?\b|_norm|nabla|∇")
LINE_PATH = replace(PATH, mistakes=[aliased(PATH.measure)], axes=("intercept", "slope"))

GRADIENTS = [
    minibatch.scaled(
        "gradient-halved", "Your gradient is half its size: differentiate the square again.", lambda s: 0.5, "half"
    ),
    *minibatch.GRADIENTS,
    Mistake("broadcast", BROADCAST.advice, slope=lambda z, y: Descent(squared_error).slopes(z, y.mean())),
    minibatch.NO_BIAS_STEP,
]
NO_BIAS = Mistake(
    "no-bias", "The model has no bias: add a column of ones.", slip="bias", same_values_as=("bias-frozen",)
)
OTHER_RATE = Mistake(
    "other-rate",
    "Every run should use the rate 0.01.",
    when=lambda run: abs((run.rate or 0) - 0.01) > 2e-6,
    shows=lambda run: {"observed": run.rate, "expected": 0.01, "values": run.rate},
)
ON_THE_LINE, ON_INSURANCE = [*GRADIENTS, *minibatch.BATCHES], [*GRADIENTS, OTHER_RATE, *minibatch.BATCHES]


def _is_called_a_variance(run: Run) -> bool:
    called = [value for name, value in run.names().items() if re.search(r"var|sigma_?(2|sq)|^s2$", name, re.I)]
    return (
        run.deviation in called
        and run.deviation not in (0, 1)
        and not np.isclose(called, (run.deviation or 0) ** 2).any()
    )


def _is_on_parameters(run: Run) -> bool:
    moved = (run.deviation or 0) * (run.rate or 0)
    is_scaled_up = any(not each.chosen.get("is_declared", True) for each in run.siblings)
    return is_scaled_up and np.isclose(run.chosen["levels"][:-1], moved, rtol=0.2).any()


def _noise(run: Run) -> Array:
    return run.noise[:50] if run.deviation and run.noise is not None and len(run.noise) > 3 else np.eye(2)


_AS_DEVIATION = "The level that you call a variance is used as the noise's standard deviation."
OTHER_FUNCTION = Mistake("other-function", "This is not the function of the handout: check each term.", slip="valley")
GRADIENT_TERM = Mistake("gradient-term", "A term of the gradient is wrong: check the chain rule.", slip="valley")
NOISES = [
    Mistake(
        "noise-frozen",
        "One draw of noise serves every step.",
        when=lambda run: np.allclose(_noise(run)[0], _noise(run)[1], 1e-3, 1e-5),
    ),
    Mistake(
        "noise-shared",
        "One draw of noise serves both coordinates.",
        when=lambda run: np.allclose(_noise(run)[:, 0], _noise(run)[:, 1], 1e-3, 1e-5),
    ),
    Mistake(
        "noise-on-parameters", "The noise is added to the parameters, not to the gradient.", when=_is_on_parameters
    ),
    Mistake(
        "variance-too-large", "The variance of the noise must stay below 1.", when=lambda run: (run.deviation or 0) >= 1
    ),
    Mistake("variance-as-deviation", _AS_DEVIATION, when=_is_called_a_variance),
    Mistake(
        "variance-as-deviation",
        _AS_DEVIATION,
        claimed=lambda key, said, run: key == "variance" and said == run.deviation,
    ),
    Mistake(
        "other-level",
        "The noise that is drawn does not have the level that your label states.",
        claimed=lambda key, said, run: key in ("variance", "deviation"),
    ),
]
