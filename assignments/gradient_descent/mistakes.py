"""What kind of step a run takes, and the named mistakes."""

import itertools
from typing import Any

import numpy as np

from assignments.common.minibatch import scaled
from grader.api import LIBRARY_FIT, MADE_UP, Array, Mistake, Run

SHARED = [LIBRARY_FIT, MADE_UP]


def _first_steps(run: Run) -> tuple[Array, Array, Array]:
    """The state, the gradient and the rate of each."""
    rates = np.empty(0) if run.rates is None else run.rates
    steps = np.flatnonzero(np.isfinite(rates))
    return run.at(steps), run.gradient(run.at(steps)), rates[steps]


def _has_rates(run: Run, of: Any) -> bool:
    """Whether they are this function of the best rates, which on a quadratic follow from its curvature."""
    x, g, rates = _first_steps(run)
    best = (g * g).sum(axis=1) / (g * (run.gradient(x + g) - g)).sum(axis=1)
    return len(rates) > 1 and np.allclose(rates[:6], of(best[:6]), 2e-3, 0)


def is_exact(run: Run) -> bool:
    return run.rate is None and _has_rates(run, lambda best: best)


def is_backtracking(run: Run) -> bool:
    return run.tries_steps and not is_exact(run)


def held_trials(run: Run) -> Any:
    """The rates at which its first taped pass had the loss, among its numbers and zero."""
    taped = run.passes[0]
    x, rates = run.at(taped.step - run.first - 1), np.array([0, *taped.scalars])
    return rates[taped.has(run.loss(x - np.multiply.outer(rates, run.gradient(x))), 1e-10, 0) & (rates >= 0)]


def _rises(run: Run) -> bool:
    x, g, rates = _first_steps(run)
    return bool((run.loss(x - rates[:, None] * g) > run.loss(x) + 1e-9 * np.abs(run.loss(x))).any())


def _breaks_armijo(run: Run) -> bool:
    """With no constants of the student's is each rate the first to bring enough decrease."""
    x, g, rates = _first_steps(run)
    losses, squares, shares = run.loss(x), (g * g).sum(axis=1), {s for s in run.passes[0].scalars if 0 < s < 1}
    is_first_tried = rates >= 0.999 * np.minimum(rates.max(initial=0), np.r_[np.inf, rates[:-1]])
    is_rounding = rates * squares < 1e-8 * np.abs(losses)

    def spare(rates: Array, c: float) -> Array:
        return np.asarray((losses - run.loss(x - rates[:, None] * g)) / (rates * squares) - c)

    constants = itertools.product({1e-4, *shares}, {0.5, 0.1, *shares})
    return not any(
        ((spare(rates, c) > -1e-3) & (is_first_tried | (spare(rates / b, c) < 1e-3)) | is_rounding).all()
        for c, b in constants
    )


def _has_wrong_bound(run: Run, taped: Any) -> bool:
    """The pass holds the Armijo bound with the wrong sign, or with the norm not squared, and not the right one."""
    x, move = run.at(step := taped.step - run.first - 1), run.at(step + 1) - run.at(step)
    terms = np.array([s for s in taped.scalars if 0 < s < 1]) * abs(move @ run.gradient(x))
    right, *wrong = (
        taped.has(run.loss(x) - each, 1e-12, 0)[terms > 1e-9 * abs(run.loss(x))].any()
        for each in (terms, -terms, terms / np.linalg.norm(run.gradient(x)))
    )
    return not right and any(wrong)


GRADIENTS = [
    scaled("gradient-halved", "Your gradient is half its size: differentiate again.", lambda step: 0.5),
    scaled("gradient-doubled", "Your gradient is twice its size: differentiate again.", lambda step: 2),
    scaled("gradient-sign", "The steps go uphill: check the sign of the gradient and of the update.", lambda step: -1),
]
_REVERSED = "A step that raises the loss is accepted: shrink the step for as long as the Armijo condition fails."
SEARCHES = [
    Mistake(
        "",
        "The Armijo bound is the loss minus c, times the step size, times the squared norm of the gradient.",
        slip="search",
        when=lambda run: is_backtracking(run) and all(_has_wrong_bound(run, taped) for taped in run.passes[:2]),
    ),
    Mistake("armijo-reversed", _REVERSED, slip="search", when=lambda run: is_backtracking(run) and _rises(run)),
    Mistake(
        "",
        "The step sizes are not the first that meet the Armijo condition.",
        slip="search",
        when=lambda run: is_backtracking(run) and _breaks_armijo(run),
    ),
]
CONSTANT_STEP = Mistake(
    "constant-step", "This run takes a constant step, where it should search for one.", slip="search"
)
STEP_UNUSED = Mistake(
    "step-unused", "The line search runs, but the update does not use the step that it found.", slip="search"
)
NO_SEARCH = Mistake("", "These step sizes do not come from the Armijo condition on this function.", slip="search")
NOT_EXACT = Mistake("", "These step sizes are not g.g / g.Ag.", slip="exact")
EXACT = {
    Mistake("exact-inverted", "The exact step is upside down: it is g.g / g.Ag.", slip="exact"): lambda run: _has_rates(
        run, lambda best: 1 / best
    ),
    Mistake(
        "exact-once", "The exact step is computed once, and it changes with the gradient.", slip="exact"
    ): lambda run: _has_rates(run, lambda best: best[0]),
}
OTHER_START = Mistake("other-start", "Start from (3, 3).")


def of_function(name: str) -> tuple[Mistake, Mistake]:
    """That the function is another, and that its gradient is wrong. Each function's slips are its own."""
    other = (
        ("other-matrix", "This is not the matrix of the exercise.")
        if name in ("ex3", "ex4")
        else ("other-function", "This is not the function of the exercise: check each term.")
    )
    return Mistake(*other, slip=name), Mistake(
        "gradient-term", "A term of the gradient is wrong: differentiate again.", slip=name
    )


FUNCTIONS = {f"ex{number}": of_function(f"ex{number}") for number in range(1, 6)}
