"""Exercise 3: the reference descent, its settings and its mistaken variants."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.api import (
    Array,
    Mistake,
    Rate,
    Scope,
    Search,
    Vector,
    Work,
    shared,
    streams,
)
from reference import valley

from .datasets import datasets
from .valley_noise import Noise, Noises
from .valley_shapes import could_be_path

STEPS = 600
MAX_AMPLIFICATION = 1e7  # of a rounding error; beyond it a chaotic run cannot be replayed
_NUDGE = 1e-30


@dataclass(frozen=True)
class Start(Vector):
    """Only in scopes that work on no data set."""

    def candidates(self, search: Search) -> Any:
        own = (value for scope in search.scope.opening() for value in scope.entry.values())
        on_data = any(len(data) >= 50 and data.has_ones for data in datasets(search.work).among(own))
        draws_rows = streams(search.work).between(search.scope.clock, search.scope.end, ("index",))
        if (on_data or draws_rows) and not search.wide:
            return []
        # Those at which a plotted path begins come first.
        plotted = _plotted_starts(search.work)
        return sorted(super().candidates(search), key=lambda point: tuple(point) not in plotted)


@shared
def _plotted_starts(work: Work) -> set[tuple[float, ...]]:
    return {tuple(mark.points[0]) for mark in work.marks if mark.axes.grids and could_be_path(mark)}


def draws_noise(work: Work, scope: Scope) -> bool:
    """Whether the scope, or the function around it, draws from a normal distribution."""
    outer = scope.parent if scope.parent and scope.parent.kind == "call" else scope
    return bool(streams(work).between(outer.clock, outer.end, ("normal",)))


def descend(steps: int, start: Array, rate: float, noise: Noise, kick: int = 0) -> Array:
    """`kick` is the sign of noise that is added to the parameters; 0 leaves the noise in the gradient."""
    disturbance = noise.take(steps) * (-kick / rate if kick else 1)
    if steps == 1:
        return valley.noisy_descent(start, rate, disturbance)
    # An imaginary part carries the derivative by the start, which tells when rounding takes over.
    path = valley.noisy_descent(start + _NUDGE * 1j, rate, disturbance)
    drift, size = np.abs(path.imag).max(axis=1), np.abs(path.real).max(axis=1).clip(1)
    wild = np.flatnonzero(~(drift < _NUDGE * MAX_AMPLIFICATION * size))
    return np.array(path.real[: wild[0] if len(wild) else None])


_ON_PARAMETERS = "The noise is added to the parameters. It belongs in the gradient, where the step size scales it."
FROZEN = Mistake("noise-frozen", "The noise is drawn once: each step needs a new draw.", noise=Noises(("frozen",)))
VARIANTS = [
    Mistake("noise-on-parameters", _ON_PARAMETERS, kick=1, noise=Noises(("pairs", "columns"))),
    Mistake("noise-on-parameters", _ON_PARAMETERS, kick=-1, noise=Noises(("pairs", "columns"))),
    Mistake("noise-shared", "One draw serves both coordinates: each needs its own.", noise=Noises(("shared",))),
    FROZEN,
]
SETTINGS = {"start": Start(2), "rate": Rate(), "noise": Noises()}
