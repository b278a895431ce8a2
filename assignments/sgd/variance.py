"""Exercise 2: verdicts on the variance of batch gradients at one point."""

from typing import Any

import numpy as np

from grader.api import (
    BROADCAST,
    MADE_UP,
    Array,
    Chart,
    Finding,
    Scope,
    Work,
    failed,
    mean_interval,
    missing,
    passed,
    review,
    shared,
    show,
    trace,
    verdict,
)
from reference import regression

from . import line, mistakes
from .datasets import Dataset
from .descent import right_slope
from .labels import FULL
from .variance_claims import MAX_POINTS, SIZES, ZERO, Claim, is_typed
from .variance_replay import Form, Sample, VarianceReplay
from .variance_settings import (
    DRAWS,
    NEARBY_SCOPES,
    Setup,
    is_innermost,
    likely_settings,
    may_draw_all,
    moves_point,
)

SHOWN_ZERO = 1e-6  # of the largest variance: the floor that a log plot needs
BIAS_RTOL = 0.011  # dividing by 99 or by 100
SIMULATED_BATCHES = 4_000
LOW_MARGIN, HIGH_MARGIN = 0.85, 1.05
_FIRST_GRADIENT = Form(None, right_slope, lambda gradients: gradients[..., 0, -1])
_LAST_GRADIENT = Form(None, right_slope, lambda gradients: gradients[..., -1, -1])


class Experiment:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.replay = VarianceReplay(work)
        explained, self.samples = self.replay.explain()
        self.claim = explained or next(iter(self.replay.claims), None)
        self.first = next(iter(self.samples.values()), None)

    def variance(self, size: int) -> Finding:
        if size == FULL:
            return self._full_batch()
        if sample := self.samples.get(size):
            return self._replayed(size, sample)
        if self.claim is None or size not in self.claim.values:
            return missing(f"the variance at batch size {size}")
        return self._unexplained(self.claim, size)

    def _replayed(self, size: int, sample: Sample) -> Finding:
        details: dict[str, Any] = {"facts": {f"variance at batch {size}": show(sample.observed)}}
        if len(sample.batches) < DRAWS:
            return failed(
                "Too few batches are drawn.", sample.place, observed=str(len(sample.batches)), expected=str(DRAWS)
            )
        if self.first and self.first.data is sample.data and not np.allclose(sample.theta, self.first.theta):
            return failed(mistakes.POINT_MOVES, sample.place, method="replay")
        if sample.mistake:
            details |= {"observed": f"{show(sample.observed)} at batch {size}", "expected": show(sample.expected)}
        finding = verdict(sample.mistake, sample.place, "replay", **details)
        own = self.replay.training.data
        if not own or len(own) != len(sample.data) or not np.allclose(np.sort(own.y), np.sort(sample.data.y)):
            finding.notes.append(mistakes.OTHER_DATA)
        if len(sample.batches) > DRAWS:
            finding.notes.append(mistakes.MORE_DRAWS)
        return finding

    def _full_batch(self) -> Finding:
        """Zero without replacement, up to rounding and the floor that a log plot needs."""
        claim, first = self.claim, self.first
        largest_plotted = max(claim.values, default=0) if claim else 0
        n = len(first.data) if first else largest_plotted
        shown = claim.at(n, n) if claim and (n > max(SIZES) or FULL in claim.values) else None
        if claim is None or shown is None:
            ran = first and any({*SIZES, n} <= set(a.ravel()) for _, a, _ in self.work.arrays if a.size < MAX_POINTS)
            hidden = claim is None or claim.of_logarithms or claim.mark.axes.log_y  # a log plot cannot show a zero
            return passed(first.place) if first and ran and hidden else missing("the variance at batch size N")
        if not shown > SHOWN_ZERO * max(np.nan_to_num(list(claim.values.values()))):
            # Zero is what every formula gives here, so it earns nothing by itself.
            if (smaller := self.variance(SIZES[1])).status == "fail":
                return smaller
            return passed(claim.mark.axes.place)
        if first and (sample := self.replay.sample(n, claim, self.replay.all_forms, self.samples)):
            return self._replayed(n, sample)
        if first and first.mistake:
            return failed(first.mistake, first.place, method="replay")
        return self._unexplained(claim, n)

    def _unexplained(self, claim: Claim, size: int) -> Finding:
        place, shown = claim.mark.axes.place, claim.at(size, size) or 0.0
        origin = self.work.origin(claim.mark)
        until = origin.end if origin else claim.mark.axes.clock
        nearby = [scope for scope in reversed(self.work.scopes) if scope.clock < until]
        loops = [scope for scope in nearby[:120] if may_draw_all(scope)]
        if is_typed(self.work, claim):
            return failed(MADE_UP, place, observed=show(list(claim.values.values())))
        if any(self.work.broadcasts(rows) for rows in (5, 20)):
            return failed(BROADCAST, place)
        if all(abs(claim.values.get(each, 0)) < ZERO for each in SIZES):
            return failed(mistakes.SAME_BATCH, place, observed=show(shown), method="exact")
        if moving := next(filter(moves_point, loops[:4] or self._drawing(claim)), None):
            return failed(mistakes.POINT_MOVES, moving.place, method="exact")
        if (own := self.replay.unplotted.get(size)) and not own.mistake:  # the plot may average several such variances
            return self._by_statistics(claim, size, shown, [(own.data, own.theta)])
        # If the code held the first and the last of the replayed gradients, only the statistic can be at fault.
        if (drawn := self.replay.sample(size, None, [_LAST_GRADIENT], self.samples)) and not drawn.data.is_single:
            first = self.replay.sample(size, None, [_FIRST_GRADIENT], {size: drawn})
            if first and np.array_equal(first.batches, drawn.batches):
                if not np.array_equal(first.theta, drawn.theta):
                    return failed(mistakes.POINT_MOVES, drawn.place, method="replay")
                why = "Your gradients are right, but what you plot is not their variance."
                return failed(why, drawn.place, observed=show(shown), expected=show(drawn.expected), method="replay")
        if _follows_own_gradients(claim, nearby):
            slip = line.gradient(self.work).mistake or self.replay.training.optimiser(None).mistake
            if slip:
                return failed(slip, place)
        settings = [(self.first.data, self.first.theta)] if self.first else likely_settings(self.work, nearby)
        return self._by_statistics(claim, size, shown, settings)

    def _by_statistics(self, claim: Claim, size: int, shown: float, settings: list[Setup]) -> Finding:
        place, origin = claim.mark.axes.place, self.work.origin(claim.mark)
        intervals = [variance_interval(data, theta, size, self.work.tolerance) for data, theta in settings]
        fitting = any(low <= shown <= high for low, high in intervals)
        nearest = [stream for _, stream in self.replay.beginnings(claim)[:1]]
        drew = any(stream.kind == "index" and (not origin or stream.clock > origin.clock) for stream in nearest)
        if fitting and not (drew or self.samples or self.replay.unplotted):
            return passed(place, "statistical")
        if fitting or not intervals:
            return review(f"The variance at batch size {size} does not follow from your recorded draws.", place)
        low, high = intervals[0]
        why = f"The variance at batch size {size} is outside the range that 100 correct draws give."
        expected = f"{max(low, 0):.3g} to {high:.3g}"
        return failed(why, place, observed=show(shown), expected=expected, method="statistical")

    def _drawing(self, claim: Claim) -> list[Scope]:
        """The innermost scopes that draw the batches, for draws made in a comprehension."""
        scopes = [scope for scope, _ in self.replay.beginnings(claim)[:4]]
        return [scope for scope in scopes if is_innermost(scope)]

    def plot(self) -> Finding:
        if self.claim is None:
            return missing("a plot of the variance against the batch size")
        shown = [(size, value) for size, value in sorted(self.claim.values.items()) if size in SIZES]
        traces = [trace("variance", "student", np.array(shown))]
        if expected := [(size, self.samples[size].expected) for size in sorted(self.samples)]:
            traces.insert(0, trace("variance", "reference", np.array(expected)))
        return passed(self.claim.mark.axes.place, chart=Chart("Variance", "batch size", "variance", traces, True, True))


def _follows_own_gradients(claim: Claim, nearby: list[Scope]) -> bool:
    held = (value for scope in nearby[:NEARBY_SCOPES] for value in scope.exit.values())
    tables = [value.reshape(DRAWS, -1) for value in held if isinstance(value, np.ndarray) and len(value) == DRAWS]
    variances = [regression.gradient_variance(table) for table in tables]
    shown = list(claim.values.values())
    return any(each > ZERO and np.isclose(shown, each, rtol=BIAS_RTOL, atol=0).any() for each in variances)


def variance_interval(data: Dataset, theta: Array, size: int, tolerance: Any) -> tuple[float, float]:
    """For sampling with replacement, widened below for sampling without, and for the estimated mean."""
    n = len(data)
    rows = np.arange(n)[:, None] if size == 1 else np.random.default_rng(0).integers(n, size=(SIMULATED_BATCHES, size))
    deviations = regression.gradient(theta, data.X[rows], data.y[rows]) - regression.gradient(theta, data.X, data.y)
    low, high = mean_interval((deviations**2).sum(axis=1), DRAWS, tolerance)
    return LOW_MARGIN * low * (n - size) / (n - 1), HIGH_MARGIN * high


@shared
def experiment(work: Work) -> Experiment:
    return Experiment(work)
