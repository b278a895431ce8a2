"""Exercise 2: the student's variances, computed again from their recorded draws."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from grader.api import (
    Array,
    Mistake,
    Place,
    Scope,
    Stream,
    Work,
)
from reference import regression

from . import line, mistakes
from .batches import Rows, leaves_rows_out, schedules
from .datasets import Dataset
from .descent import right_slope
from .variance_claims import SIZES, Claim, claim_by_value, claims
from .variance_settings import (
    DRAWS,
    Setup,
    beginnings,
    draw_counts,
    settings_in,
)

SINGLE_RTOL, DOUBLE_RTOL = 3e-6, 1e-8
HELD_RTOL = 1e-11  # against every number in the work
MIN_MATCH = 1e-10  # every formula can give zero, so zero explains nothing
MATCH_ATOL = 1e-11


class Form(NamedTuple):
    """One way, right or wrong, from batches to a variance."""

    mistake: Mistake | None
    slope: Callable[..., Array]
    statistic: Any  # from a table of gradients to their variance, as `Mistake.variant` holds it


def _unbiased_variance(gradients: Array) -> Array:
    count: int = gradients.shape[-2]
    return regression.gradient_variance(gradients) * count / (count - 1)


RIGHT_FORMS = [Form(None, right_slope, statistic) for statistic in (regression.gradient_variance, _unbiased_variance)]


@dataclass
class Sample:
    """The replayed draws that give one of the student's variances."""

    data: Dataset
    theta: Array
    mistake: Mistake | None
    observed: float
    expected: float
    batches: Rows
    place: Place


class VarianceReplay:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.claims = claims(work)
        self.training = line.training(work)
        self.beginnings = cache(partial(beginnings, work))
        self.unplotted: dict[int, Sample] = {}
        self._settings_by_scope: dict[Scope, list[Setup]] = {}

    def explain(self) -> tuple[Claim | None, dict[int, Sample]]:
        """The plotted line that the replay explains best; or, with no plot, variances that were only computed."""
        best: tuple[Claim | None, dict[int, Sample]] = (None, {})
        for forms in (RIGHT_FORMS, self.all_forms):
            for claim in self.claims:
                if len(samples := self._samples(claim, forms)) == len(SIZES):
                    return claim, samples
                best = max(best, (claim, samples), key=lambda each: len(each[1]))
        if best[0] and best[0].values.keys() & SIZES == best[1].keys():
            return best
        for forms in (RIGHT_FORMS, self.all_forms):
            samples = self._samples(None, forms)
            # Any number in the work may match by chance, but hardly three in the same way.
            if len(samples) == len(SIZES) and _are_alike(samples[5], samples[20]):
                observed = {size: sample.observed for size, sample in samples.items()}
                shown = claim_by_value(self.work, self.claims, observed)
                if shown or not self.claims:
                    return shown, samples
                self.unplotted = samples  # right values excuse no wrong plot
                break
        return best

    def _samples(self, claim: Claim | None, forms: list[Form]) -> dict[int, Sample]:
        samples: dict[int, Sample] = {}
        for size in (5, 20, 1):
            if claim and size not in claim.values:
                continue
            if sample := self.sample(size, claim, forms, samples):
                samples[size] = sample
            elif claim is None or forms is RIGHT_FORMS:  # a search with all the forms follows, and includes these
                break
        return samples

    @cached_property
    def all_forms(self) -> list[Form]:
        """The right forms, then the wrong ones; of these, first the gradient that exercise 1 got wrong."""
        inherited = [run.mistake for run in self.training.runs if run.mistake and run.mistake in mistakes.GRADIENTS]
        wrong_slopes = [
            Form(mistake, mistake.changes["slope"], right.statistic)
            for mistake in dict.fromkeys([*inherited, *mistakes.GRADIENTS])
            for right in RIGHT_FORMS
        ]
        inherited_slopes = wrong_slopes[: len(RIGHT_FORMS)] if inherited else []
        own_slopes = [right_slope, *(mistake.changes["slope"] for mistake in inherited[:1])]
        wrong_sums = [Form(mistake, slope, mistake.variant) for slope in own_slopes for mistake in mistakes.VARIANCES]
        return [*RIGHT_FORMS, *inherited_slopes, *wrong_sums, *wrong_slopes]

    def sample(self, size: int, claim: Claim | None, forms: list[Form], known: dict[int, Sample]) -> Sample | None:
        # Mistakes can agree at one size, so what explained another size is tried first.
        forms = sorted(forms, key=lambda form: all(form.mistake is not sample.mistake for sample in known.values()))
        for scope, stream, (data, thetas) in self._searches(claim, next(iter(known.values()), None)):
            for rows in _batches(scope, stream, len(data), size):
                if sample := self._match(data, thetas, rows, claim, forms, scope.place):
                    return sample
        return None

    def _searches(self, claim: Claim | None, known: Sample | None) -> Iterator[tuple[Scope, Stream, Setup]]:
        """All draws at the point that explained another size, then all draws at every point."""
        found = self.beginnings(claim)
        if claim is None and self.claims:  # values that are plotted in another form are still made near their plot
            found = list(dict.fromkeys(self.beginnings(self.claims[0]) + found))
        if known:
            yield from ((scope, stream, (known.data, known.theta[None])) for scope, stream in found)
        yield from ((scope, stream, setup) for scope, stream in found for setup in self._settings(scope))

    def _match(
        self, data: Dataset, thetas: Array, rows: Any, claim: Claim | None, forms: list[Form], place: Place
    ) -> Sample | None:
        X, y, gradients = regression.picked_rows(data.X, rows), regression.picked_rows(data.y, rows), {}
        for mistake, slope, statistic in forms:
            if slope not in gradients:
                gradients[slope] = slope(thetas[:, None], X, y, len(data))
            # A model without a bias has no gradient for it.
            for g in [gradients[slope]] if data.has_ones else [gradients[slope], gradients[slope][..., 1:]]:
                for index, value in enumerate(statistic(g).tolist()):
                    if MIN_MATCH < abs(value) < math.inf and self._is_claimed(value, claim, rows.shape[1], data):
                        right = regression.gradient(thetas[index], X, y)[:, -g.shape[-1] :]
                        expected = float(regression.gradient_variance(right))
                        if not mistake and leaves_rows_out(rows, data, self.work):
                            mistake = mistakes.ROWS_LEFT_OUT
                        return Sample(data, thetas[index], mistake, value, expected, rows, place)
        return None

    def _is_claimed(self, value: float, claim: Claim | None, size: int, data: Dataset) -> bool:
        # Thousands of points and batches are tried, so at the usual tolerance one would match by chance.
        rtol = SINGLE_RTOL if data.is_single else DOUBLE_RTOL
        if claim is None:
            return self.work.holds(value, rtol if data.is_single else HELD_RTOL)
        shown = claim.at(size, len(data))
        return shown is not None and abs(shown - value) <= rtol * value + MATCH_ATOL

    def _settings(self, scope: Scope) -> list[Setup]:
        if scope not in self._settings_by_scope:
            self._settings_by_scope[scope] = list(settings_in(self.work, scope, self.training.data))
        return self._settings_by_scope[scope]


def _are_alike(one: Sample, other: Sample) -> bool:
    return one.mistake is other.mistake and (not one.data.is_single or np.array_equal(one.theta, other.theta))


def _batches(scope: Scope, stream: Stream, n: int, size: int) -> Iterator[Any]:
    """Each reading of the draws as a table of row numbers, one whole batch to a line."""
    in_turn = [table for table in stream.tables if table.shape[1] == size]
    if len(in_turn) >= DRAWS and stream.kind == "index":  # each pass draws once for every size
        stream = Stream.of_rows(np.concatenate(in_turn))
    for schedule in schedules(stream, n, min(size or n, n)):
        for count in draw_counts(scope, stream):
            rows, _, sizes = schedule.take(count)
            if len(sizes) == count and (sizes == schedule.size).all():
                yield rows.reshape(count, -1)
