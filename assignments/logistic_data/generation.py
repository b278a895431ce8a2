"""The verdicts on how the sample was generated."""

import numpy as np

from grader.api import (
    BROADCAST,
    Array,
    Finding,
    Place,
    failed,
    missing,
    passed,
    show,
    z_limit,
)

from . import mistakes
from .sample import LOGIT_TOLERANCE, TRUTH, N, Sample

MARGIN = 1.1  # on the limit of a statistical test
MIN_SPREAD = 0.9  # of each feature
MAX_RUNS = 8  # of consecutive draws tried in one block


def features(drawn: Sample) -> Finding:
    if drawn.points is None:
        return missing("200 random points in the plane")
    X, place = drawn.points
    # The Dvoretzky-Kiefer-Wolfowitz bound on how far a sample's distribution lies from the true one.
    slack = z_limit(drawn.work.tolerance, 2) / np.sqrt(4 * len(X)) * MARGIN
    ranks = (np.arange(len(X))[:, None] + 0.5) / len(X)
    uniform = X.min() >= 0 and X.max() <= 1 and np.abs(np.sort(X, axis=0) - ranks).max() < slack
    replayed = any(
        block.kind == "uniform" and np.isclose(block.values, X[0, 0]).any() for block in drawn.work.evidence.draws
    )
    if len(X) != N or not uniform or np.ptp(X, axis=0).min() < MIN_SPREAD:
        observed = f"{len(X)} points from {X.min():.3g} to {X.max():.3g}"
        return failed(mistakes.OTHER_FEATURES, place, observed=observed, expected="200 points from 0 to 1")
    return passed(place, "replay" if replayed else "statistical")


def probabilities(drawn: Sample) -> Finding:
    if drawn.points is None:
        return missing("the probabilities")
    if drawn.parameters is None:  # they may be computed row by row and never kept
        labels = bernoulli(drawn)
        return labels if labels.status != "missing" else missing("the probabilities")
    theta, place = drawn.parameters
    if np.allclose(theta, [0, *TRUTH], atol=LOGIT_TOLERANCE):
        return passed(place)
    if np.allclose(-theta, [0, *TRUTH], atol=LOGIT_TOLERANCE):
        return failed(mistakes.FLIPPED, place, observed=show(theta[1:]), expected=show(TRUTH))
    return failed(
        mistakes.OTHER_PARAMETERS, place, observed=f"intercept and weights {show(theta)}", expected="(0, 4, -2)"
    )


def bernoulli(drawn: Sample) -> Finding:
    finding = _bernoulli(drawn)
    # A grid of predictions is such a matrix too, so this only ever names a failure.
    unusable = finding.status == "missing" or finding.mistake is mistakes.THRESHOLDED
    if unusable and drawn.points and _compares_all_pairs(drawn):
        return failed(BROADCAST, drawn.points[1])
    return finding


def _compares_all_pairs(drawn: Sample) -> bool:
    uniforms = any(block.kind == "uniform" and block.values.shape[1] == N for block in drawn.work.evidence.draws)
    return uniforms and drawn.work.broadcasts(len(drawn.X))


def _bernoulli(drawn: Sample) -> Finding:
    draws = [block for block in drawn.work.evidence.draws if block.kind != "index" and block.values.size == 1]
    if drawn.labels is None:
        return failed(mistakes.ONE_DRAW, drawn.points[1]) if draws and drawn.points else missing("the labels")
    y, place = drawn.labels
    if drawn.is_threshold(y):
        plain = np.array_equal(y, drawn.p >= 0.5) and not any(b.kind == "uniform" for b in draws)
        return failed(mistakes.ONE_DRAW if draws and not plain else mistakes.THRESHOLDED, place, method="exact")
    if replayed := _by_draws(drawn, y, place):
        return replayed
    if _is_likely(drawn, y):
        return passed(place, "statistical")
    why = mistakes.FLIPPED if _is_likely(drawn, 1 - y) else mistakes.NOT_BERNOULLI
    return failed(
        why,
        place,
        method="statistical",
        observed=f"{y.mean():.0%} of class 1",
        expected=f"about {drawn.p.mean():.0%}",
    )


def _by_draws(drawn: Sample, y: Array, place: Place) -> Finding | None:
    """The verdict of the recorded draws on the labels, if they say anything."""
    n, p = len(y), drawn.p
    for block in drawn.work.evidence.draws:
        if block.kind == "binomial" and np.array_equal(block.values.ravel(), y) and len(block.parameters) == n:
            if np.allclose(block.parameters, p, atol=1e-3):
                return passed(place, "replay")
            if np.allclose(block.parameters, 1 - p, atol=1e-3):
                return failed(mistakes.FLIPPED, place, method="replay")
        for u in _runs_of(block.values, n) if block.kind == "uniform" else ():
            if np.array_equal(y, u < p) or np.array_equal(y, u > 1 - p):
                return passed(place, "replay")
            if np.array_equal(y, u >= p):
                return failed(mistakes.FLIPPED, place, method="replay")
    if drawn.drew_noise and (_drawn_otherwise(drawn, y) or _follows_noise(drawn, y)):
        return failed(mistakes.LOGIT_NOISE, place, method="replay")
    return failed(mistakes.NOT_BERNOULLI, place, method="replay") if _drawn_otherwise(drawn, y) else None


def _follows_noise(drawn: Sample, y: Array) -> bool:
    """Whether the labels lean with some normal draw, as they would not with one made for another experiment."""
    blocks = drawn.work.evidence.draws
    noises = [block.values.ravel() for block in blocks if block.kind == "normal" and block.values.size == len(y)]
    limit = z_limit(drawn.work.tolerance) / np.sqrt(len(y))
    return any(abs(np.corrcoef(y - drawn.p, noise)[0, 1]) > limit for noise in noises)


def _drawn_otherwise(drawn: Sample, y: Array) -> bool:
    """Whether the labels are exactly a draw from some other probabilities."""
    blocks = drawn.work.evidence.draws
    given = any(b.kind == "binomial" and len(b.parameters) and np.array_equal(b.values.ravel(), y) for b in blocks)
    uniforms = [u for block in blocks if block.kind == "uniform" for u in _runs_of(block.values, len(y))]
    return given or any(np.array_equal(y, u < q) for u in uniforms for q, _ in drawn.aligned() if len(set(q)) > 2)


def _is_likely(drawn: Sample, y: Array) -> bool:
    """Score tests in each direction that a mistake would push the labels, with a margin for their skew."""
    p = drawn.p
    directions = np.column_stack([np.ones(len(p)), drawn.X - 0.5, np.sign(p - 0.5), p - p.mean()])
    z = (y - p) @ directions / np.sqrt(p * (1 - p) @ directions**2)
    return bool(np.abs(z).max() < MARGIN * z_limit(drawn.work.tolerance, len(z)))


def _runs_of(values: Array, n: int) -> list[Array]:
    """Sets of n draws: consecutive ones, or every third as when each row draws its point and then its label."""
    flat = values.ravel()
    return [*flat[: len(flat) // n * n].reshape(-1, n)[:MAX_RUNS], *([flat[2::3][:n]] if len(flat) >= 3 * n else [])]
