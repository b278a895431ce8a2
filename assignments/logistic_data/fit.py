"""The fit that the student shows. It is judged by its loss, since sound optimisers stop at different points."""

import re
from dataclasses import dataclass, replace

import numpy as np

from grader.api import MADE_UP, Array, Mistake, Place, Text, Work, distinct, shared, vectors_in
from reference.classification import cross_entropy, cross_entropy_gradient, fit_logistic

from . import mistakes
from .sample import TRUTH, sample

MAX_GAP = 0.02  # in total log-likelihood: a fifth of a standard error
NEAR = 0.03  # how close a library's penalised fit comes to the exact one
ROUNDING = 6e-3  # how far a printed pair lies from the computed one
MAX_APART = 7  # positions between the two numbers of a printed pair
MAX_NUMBERS = 400  # read from the end of one output
PARALLEL = 1e-3  # the sine of the angle within which two directions are one
TYPED_REACH = 1.5  # typed numbers this near the optimum are taken for a claim to be the fit


@dataclass
class Fit:
    normal: Array  # (intercept, weights)
    mistake: Mistake | None
    place: Place | None  # where it is shown


@shared
def best(work: Work) -> Array:
    found = sample(work)
    return fit_logistic(found.X, found.y)


@shared
def fit(work: Work) -> Fit | None:
    """The best of the fits that are shown or, failing that, of those that were only computed."""
    if sample(work).labels is None:
        return None
    fits = [each for pair, place in _shown_pairs(work) if (each := _classified(work, pair, place))]
    fits += [each for pair in _computed(work) if (each := _classified(work, pair, _shown_apart(work, pair)))]
    order = [None, mistakes.INTERCEPT_ON, mistakes.PENALTY_ON]
    # In a table, a number from one column and one from another can make a pair that is good enough. The best is meant.
    fits.sort(key=lambda each: 0 if each.mistake else np.abs(each.normal[1:] - best(work)).max())
    ranked = sorted(fits, key=lambda each: (each.place is None, order.index(each.mistake)))
    if ranked and ranked[0].place and _is_typed(work, ranked[0].normal[1:]):
        ranked[0].mistake = MADE_UP
    unconverged = None if ranked and ranked[0].place else _otherwise(work)
    if unconverged and unconverged.mistake is mistakes.TRUE_AS_FIT and ranked and not _calls_truth_the_fit(work):
        unconverged = None
    return unconverged or next(iter(ranked), None)


def _shown_pairs(work: Work) -> list[tuple[Array, Place]]:
    """Two numbers side by side, or a table's row apart."""
    pairs = []
    for text in work.texts:
        numbers = text.decimals[-MAX_NUMBERS:]
        for gap in range(1, MAX_APART + 1):
            pairs += [(pair, text.place) for pair in np.column_stack([numbers[:-gap], numbers[gap:]]) if pair.all()]
    return [(pair, place) for pair, place in pairs if not np.array_equal(pair, TRUTH)]


def _shown_apart(work: Work, pair: Array) -> Place | None:
    """Where a computed pair is shown in two cells, or in an equation whose signs stand apart from its numbers."""
    texts = _with_signs_joined(work)
    places = [next((text.place for text in texts if _has_digits_of(text, number)), None) for number in pair]
    return places[0] if all(places) else None


@shared
def _with_signs_joined(work: Work) -> list[Text]:
    return [replace(text, text=re.sub(r"- (?=\d)", "-", text.text)) for text in work.texts]


def _has_digits_of(text: Text, number: float) -> bool:
    """A whole number may be the true parameter."""
    return any(text.numbers[int(at)] % 1 for at in text.positions(number, 1e-5))


def right_fits(work: Work) -> list[Array]:
    """The normal of each computed fit that is as good as any. On labels that a line separates there are many."""
    fits = (_classified(work, pair, None) for pair in _computed(work))
    return [each.normal for each in fits if each and not each.mistake]


def unexplained(work: Work) -> Place | None:
    """Where the output shows a pair that some long loop changed."""
    for scope in (scope for scope in work.scopes if scope.counts_time and not scope.probe):
        carried = (value for name, value in scope.exit.items() if scope.entry.get(name, value) is not value)
        pairs = (value for value in carried if np.size(value) == 2 and np.all(value) and np.isfinite(value).all())
        if text := next(filter(None, (work.shown(pair, within=MAX_APART) for pair in pairs)), None):
            return text.place
    return None


def overflowed(work: Work) -> Place | None:
    """A long loop that left a pair of parameters infinite or undefined."""
    for scope in (scope for scope in work.scopes if scope.counts_time and not scope.probe):
        carried = (value for name, value in scope.exit.items() if name in scope.entry)
        if any(np.size(value) == 2 and not np.isfinite(value).all() for value in carried):
            return scope.place
    return None


@shared
def _computed(work: Work) -> list[Array]:
    """Pairs that a loop ended with or that a library fitted."""
    values = [
        {
            name: value
            for name, value in scope.exit.items()
            if scope.kind in ("loop", "generator") or re.search(r"coef_|params|\[x\]", name)
        }
        for scope in work.scopes
        if not scope.probe
    ]
    return [
        pair
        for pair in distinct(p for each in values for p in vectors_in(each, 2, row=-1))
        if pair.all() and not np.array_equal(pair, TRUTH)
    ]


@shared
def _wrong_fits(work: Work) -> list[tuple[Mistake, Array]]:
    found = sample(work)
    X, y, with_ones = found.X, found.y, np.column_stack([np.ones(len(found.X)), found.X])
    return [
        (mistakes.PENALTY_ON, np.r_[0, fit_logistic(X, y, 1.0)]),
        (mistakes.INTERCEPT_ON, fit_logistic(with_ones, y)),
        (mistakes.PENALTY_ON, fit_logistic(with_ones, y, [0, 1, 1])),
    ]


def _classified(work: Work, pair: Array, place: Place | None) -> Fit | None:
    found = sample(work)
    X, y, optimum = found.X, found.y, best(work)
    if np.sign(pair).tolist() != np.sign(optimum).tolist():
        return None
    if found.is_threshold(y):  # no maximum exists, so any fit that was computed and separates the classes will do
        held = any(np.allclose(pair, each, rtol=2e-2) for each in _computed(work))
        if held and np.mean((X @ pair > 0) == y) >= np.mean((X @ optimum > 0) == y) - 0.05:
            return Fit(np.r_[0, pair], None, place)
    distance = np.abs(pair - optimum).max()
    for mistake, normal in _wrong_fits(work):
        near = np.abs(pair - normal[1:]).max() < min(NEAR, distance / 3)
        if near and (not normal[0] or _has_intercept(work, normal[0])):
            return Fit(normal, mistake, place)
    if len(y) * (cross_entropy(pair, X, y) - cross_entropy(optimum, X, y)) < MAX_GAP:
        exact = next((each for each in _computed(work) if np.abs(each - pair).max() < ROUNDING), pair)
        return Fit(np.r_[0, exact], None, place)
    return None


def _has_intercept(work: Work, intercept: float) -> bool:
    return work.holds(intercept, max(NEAR / abs(intercept), 1e-3) / 3) or work.uses_solver


def _is_typed(work: Work, pair: Array) -> bool:
    literals = np.abs([number for scope in work.scopes for number in scope.literals] or [0])
    written = all(
        np.isclose(literals, abs(number), rtol=0, atol=1e-9).any() or f"{abs(number)}" in work.source for number in pair
    )
    return written and not any(np.abs(each - pair).max() < ROUNDING for each in _computed(work))


def _otherwise(work: Work) -> Fit | None:
    """A result that is shown but is no maximum: an unfinished run, the true parameters, or typed numbers."""
    loops = any((scope.counts_time or scope.kind == "generator") and not scope.probe for scope in work.scopes)
    for pair in sorted(_computed(work), key=lambda pair: np.abs(pair - best(work)).sum()):
        if (
            pair @ best(work) > 0
            and not _is_reversed(work, pair)
            and (text := work.shown(pair, within=MAX_APART))
            and np.abs(pair).max() > 0.05
        ):
            iterative = loops or re.search(r"max_?iter", work.source)
            why = (
                mistakes.STOPPED_EARLY
                if iterative
                else Mistake("", "This is not the maximum-likelihood fit.", slip="fit")
            )
            return Fit(np.r_[0, pair], mistakes.PENALTY_ON if _is_shrunk(work, pair) else why, text.place)
    for pair, place in _shown_pairs(work):
        if np.abs(pair - best(work)).max() < TYPED_REACH and _is_typed(work, pair) and (pair != pair.round()).all():
            return Fit(np.r_[0, pair], MADE_UP, place)
    claimed = _calls_truth_the_fit(work)
    return Fit(np.r_[0, TRUTH], mistakes.TRUE_AS_FIT, claimed) if claimed else None


def _is_reversed(work: Work, pair: Array) -> bool:
    """Computed pairs are read both ways round, and the output says which is meant."""
    shown = [each for each, _ in _shown_pairs(work)]
    forwards, backwards = (any(np.abs(each - form).max() < ROUNDING for each in shown) for form in (pair, pair[::-1]))
    return backwards and not forwards


def _is_shrunk(work: Work, pair: Array) -> bool:
    """Under an L2 penalty of any strength, the optimum is where the likelihood pulls straight away from zero."""
    pull = -cross_entropy_gradient(pair, sample(work).X, sample(work).y)
    return bool(abs(pull[0] * pair[1] - pull[1] * pair[0]) < PARALLEL * (pull @ pair))


def _calls_truth_the_fit(work: Work) -> Place | None:
    claim = r"(fit|estim|hat|mle|learn|stim|recover|coef)(?:(?!true|vero|real)[^\n\d])*\b4\b\.?0*[\s,\]\[]+[^\d\n]*-2\b"
    return next((text.place for text in work.texts if re.search(claim, text.text, re.I)), None)
