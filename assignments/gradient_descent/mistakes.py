"""What kind of step a run takes, and the named mistakes."""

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


def _has_rates(run: Run, of: Any, count: int = 6) -> bool:
    """Whether they are this function of the best rates, which on a quadratic follow from its curvature."""
    x, g, rates = _first_steps(run)
    best = (g * g).sum(axis=1) / (g * (run.gradient(x + g) - g)).sum(axis=1)
    return len(rates) > 1 and np.allclose(rates[:count], of(best[:count]), 2e-3, 0)


def is_exact(run: Run) -> bool:
    return run.rate is None and _has_rates(run, lambda best: best)


def is_backtracking(run: Run) -> bool:
    return run.tries_steps and not is_exact(run)


def held_trials(run: Run) -> Any:
    """The rates at which its first taped pass had the loss, among its numbers and zero."""
    taped = run.passes[0]
    x, rates = run.at(taped.step - run.first - 1), np.array([0, *taped.scalars])
    return rates[taped.has(run.loss(x - np.multiply.outer(rates, run.gradient(x))), 1e-10, 0) & (rates >= 0)]


def has_right_gradient(run: Run) -> bool:
    """Whether its first taped passes computed it, and none stepped along another vector that it held."""

    def is_right(taped: Any) -> bool:
        x = run.at(step := taped.step - run.first - 1)
        slope, used = run.gradient(x), [(x - run.at(step + 1)) / each for each in {*taped.scalars} if 0 < each < 1]
        is_used = any(np.allclose(each, slope) for each in used)  # then the others are a search's trials
        has_rival = not is_used and any(each.any() and taped.holds(each, 1e-7) for each in used)
        return bool(taped.holds(slope, 1e-6) and not has_rival)

    moving = [each for each in run.passes[:3] if np.abs(run.gradient(run.at(each.step - run.first - 1))).max() > 1e-9]
    return len(moving) > 1 and all(map(is_right, moving))  # at the minimum, a wrong gradient is zero too


def _rises(run: Run) -> bool:
    x, g, rates = _first_steps(run)
    return bool((run.loss(x - rates[:, None] * g) > run.loss(x) + 1e-9 * np.abs(run.loss(x))).any())


def _meets_armijo(run: Run, constants: set[float], factors: set[float], first_trial: float) -> bool:
    """Whether, for some of these, each rate is the first to bring enough decrease. A search may begin from the last."""
    x, g, rates = _first_steps(run)
    losses, squares, c = run.loss(x), (g * g).sum(axis=1), np.array([*constants])[:, None, None]
    tried = rates / np.array([1, *factors])[:, None]
    surplus = (losses - run.loss(x - tried[..., None] * g)) / (tried * squares) - c
    taken, longer = surplus[:, :1], surplus[:, 1:]
    is_first_tried = rates >= 0.999 * np.minimum(first_trial, np.r_[np.inf, rates[:-1]])
    is_rounding = rates * squares < 1e-8 * np.abs(losses)
    return bool(((taken > -1e-3) & (is_first_tried | (longer < 1e-3)) | is_rounding).all(axis=-1).any())


def _shares(run: Run) -> set[float]:
    """What the student's constants may be."""
    return {1e-4, 0.1, 0.5, *(each for each in run.passes[0].scalars if 0 < each < 1)}


def _breaks_armijo(run: Run) -> bool:
    first_trial = _first_steps(run)[2].max(initial=0)
    return not _meets_armijo(run, _shares(run), _shares(run) - {1e-4}, first_trial)


def _are_powers(ratios: Array, factor: float) -> bool:
    counts = np.log(ratios) / np.log(factor)
    return np.allclose(ratios, factor ** counts.round(), 3e-3, 0)


def may_be_searched(run: Run) -> bool:
    """Its rates are those of the usual search, though none was seen."""
    return _are_powers(_first_steps(run)[2], 0.5) and _meets_armijo(run, {1e-4}, {0.5}, 1)


def _stops_searching(run: Run) -> bool:
    """It ends at one constant rate, which its search cannot give."""
    rates, path = _first_steps(run)[2], run.at(np.arange(max(run.steps - 10, 0), run.steps + 1))
    squares = ((g := run.gradient(path[:-1])) ** 2).sum(axis=1)
    late = -(np.diff(path, axis=0) * g).sum(axis=1) / squares
    factors = [each for each in _shares(run) if each >= 0.1 and _are_powers(rates / rates[:1], each)]
    is_constant = (
        len(rates) > 9
        and np.ptp(rates) > 0.1 * rates.max()
        and squares.min() > 1e-6
        and np.ptp(late) < 1e-3 * late.min()
    )
    return bool(is_constant and factors) and not any(_are_powers(late / rates[0], each) for each in factors)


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
_BOUND = "The Armijo bound is the loss minus c, times the step size, times the squared norm of the gradient."
SEARCHES = [
    Mistake(id, advice, slip="search", when=lambda run, test=test: is_backtracking(run) and test(run))  # type: ignore[misc]
    for id, advice, test in (
        ("", _BOUND, lambda run: all(_has_wrong_bound(run, taped) for taped in run.passes[:2])),
        ("armijo-reversed", _REVERSED, _rises),
        ("", "The step sizes are not the first that meet the Armijo condition.", _breaks_armijo),
        ("", "The last steps have a constant size: search at every step.", _stops_searching),
    )
]
SEARCHES += [
    Mistake(
        "",
        "The first steps are exact, and later ones are not: compute the step from each gradient.",
        slip="exact",
        when=lambda run: is_exact(run) and not _has_rates(run, lambda best: best, len(run.rates)),
    )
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
UNSURE = Mistake("", "The steps of this run could not be told from right ones. Is it the method that was asked for?")
OTHER_START = Mistake("other-start", "Start from (3, 3).")


def of_function(name: str) -> tuple[Mistake, Mistake]:
    """That the function is another, and that its gradient is wrong. Each function's slips are its own."""
    other = (
        ("other-matrix", "Another matrix than this exercise's is used here. Check what is left over from earlier code.")
        if name in ("ex3", "ex4")
        else ("other-function", "This is not the function of the exercise: check each term.")
    )
    return Mistake(*other, slip=name), Mistake(
        "gradient-term", "A term of the gradient is wrong: differentiate again.", slip=name
    )


FUNCTIONS = {f"ex{number}": of_function(f"ex{number}") for number in range(1, 6)}
