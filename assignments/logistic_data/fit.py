"""The fit that the student shows. It is judged by its loss, since sound optimisers stop at different points."""

import re
from typing import Any, NamedTuple

import numpy as np

from assignments.common.logistic import cross_entropy
from grader.api import MADE_UP, Array, Descent, Mistake, Work, shared

from . import mistakes
from .sample import TRUTH, best_fit, sample

MAX_GAP = 0.02  # in total log-likelihood: a fifth of a standard error
NEAR = 0.03  # how close a library's penalised fit comes to the exact one
ROUNDING = 6e-3  # how far a printed pair lies from the computed one
MAX_APART = 7  # positions between the two numbers of a printed pair


class Fit(NamedTuple):
    normal: Array  # intercept and weights
    mistake: Mistake | None
    place: Any  # where it is shown


best = shared(lambda work: best_fit(sample(work).X, sample(work).y))


@shared
def _wrong_fits(work: Work) -> list[tuple[Mistake, Array]]:
    X, y = np.c_[np.ones(len(sample(work).X)), sample(work).X], sample(work).y
    penalised = np.r_[0, best_fit(X[:, 1:], y, 1.0)]
    return [
        (mistakes.PENALTY_ON, penalised),
        (mistakes.INTERCEPT_ON, best_fit(X, y)),
        (mistakes.PENALTY_ON, best_fit(X, y, [0, 1, 1])),
    ]


@shared
def computed(work: Work) -> list[Array]:
    """Pairs that a loop ended with, and then all that were held, the latest first."""
    ends, optimum = work.ends(2), best(work)
    held = [*ends, *(each[::-1] for each in ends), *list(work.arrays(lambda shape: shape == (2,)))[:-60:-1]]
    alike = (pair for pair in held if pair @ optimum > 0.55 * np.hypot(*pair) * np.hypot(*optimum))
    return [pair for pair in alike if (pair != pair.round(4)).any()]


def _shown_pairs(work: Work) -> list[tuple[Array, Any]]:
    """Two numbers side by side, or a table's row apart."""
    numbers = ((text.decimals[-400:], text.place) for text in work.texts)
    pairs = ((np.c_[each[:-gap], each[gap:]], place) for each, place in numbers for gap in range(1, MAX_APART + 1))
    alike = ((table[(np.sign(table) == np.sign(best(work))).all(axis=1)], place) for table, place in pairs)
    return [(pair, place) for table, place in alike for pair in table if (pair != TRUTH).any()]


def _shown_apart(work: Work, pair: Array) -> Any:
    """Where a computed pair is shown, perhaps in two cells. A whole number may be the true parameter."""
    places = [
        next((t.place for t in work.texts if (t.numbers[t.positions(each, 1e-5)] % 1).any()), None) for each in pair
    ]
    return places[0] if all(places) else None


def classified(work: Work, pair: Array, place: Any = None) -> Fit | None:
    X, y, optimum = sample(work).X, sample(work).y, best(work)
    exact = next((each for each in computed(work) if np.allclose(each, pair, 1e-3, ROUNDING)), None)
    if sample(work).is_threshold(y):  # no maximum exists, so any computed fit that separates the classes will do
        is_good = exact is not None and np.mean((X @ pair > 0) == y) >= np.mean((X @ optimum > 0) == y) - 0.05
        return Fit(np.r_[0, exact], None, place) if is_good else None
    for mistake, normal in _wrong_fits(work):
        if np.abs(pair - normal[1:]).max() < min(NEAR, np.abs(pair - optimum).max() / 3) and (
            not normal[0] or work.holds(normal[0], max(NEAR / abs(normal[0]), 1e-3) / 3) or work.calls("fit$")
        ):
            return Fit(np.r_[normal[0], pair if exact is None else exact], mistake, place)
    is_best = cross_entropy(X @ pair, y).sum() - cross_entropy(X @ optimum, y).sum() < MAX_GAP
    return Fit(np.r_[0, pair if exact is None else exact], None, place) if is_best else None


@shared
def fit(work: Work) -> Fit | None:
    """The best of the fits that are shown or, failing that, of those that were only computed."""
    if sample(work).y is None:
        return None
    pairs = [*_shown_pairs(work), *((pair, _shown_apart(work, pair)) for pair in computed(work))]
    order = [None, mistakes.INTERCEPT_ON, mistakes.PENALTY_ON]
    fits = list(filter(None, (classified(work, *each) for each in pairs)))
    found = min(
        fits,
        key=lambda f: (f.place is None, order.index(f.mistake), np.abs(f.normal[1:] - best(work)).max()),
        default=None,
    )
    if found and found.place:
        return found._replace(mistake=MADE_UP) if _is_typed(work, found.normal[1:]) else found
    return _otherwise(work) or found


def _is_typed(work: Work, pair: Array) -> bool:
    return all(map(work.is_typed, pair)) and not any(np.abs(each - pair).max() < ROUNDING for each in computed(work))


def _is_reversed(work: Work, pair: Array) -> bool:
    shown = (spots for text in work.texts for spots in text.sightings(pair, 1e-5, MAX_APART))
    return all(first > second for first, second in shown)


def _otherwise(work: Work) -> Fit | None:
    """A result that is shown but is no maximum: an unfinished run, the true parameters, or typed numbers."""
    X, y = sample(work).X, sample(work).y
    in_order = (pair for pair in computed(work) if not _is_reversed(work, pair))
    for pair in sorted(in_order, key=lambda pair: np.abs(pair - best(work)).sum()):
        if np.abs(pair).max() > 0.05 and (text := work.shown(pair, within=MAX_APART)):
            pull = -Descent(cross_entropy).gradient(pair, X, y)  # under any penalty, it points straight away from zero
            is_shrunk = abs(pull[0] * pair[1] - pull[1] * pair[0]) < 1e-3 * (pull @ pair)
            is_iterative = work.ends(2) or re.search(r"max_?iter", work.source)
            unfinished = mistakes.STOPPED_EARLY if is_iterative else mistakes.NO_MAXIMUM
            return Fit(np.r_[0, pair], mistakes.PENALTY_ON if is_shrunk else unfinished, text.place)
    for pair, place in _shown_pairs(work):
        if np.abs(pair - best(work)).max() < 1.5 and _is_typed(work, pair) and (pair != pair.round()).all():
            return Fit(np.r_[0, pair], MADE_UP, place)
    claim = r"(fit|estim|hat|mle|learn|stim|recover|coef)(?:(?!true|vero|real)[^\n\d])*\b4\b\.?0*[\s,\]\[]+[^\d\n]*-2\b"
    place = next((text.place for text in work.texts if re.search(claim, text.text, re.I)), None)
    return Fit(np.r_[0, TRUTH], mistakes.TRUE_AS_FIT, place) if place else None
