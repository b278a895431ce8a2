"""Exercise 3: the ways in which recorded normal draws become the noise of each step."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from grader.api import (
    Array,
    Number,
    Search,
    Setting,
    Stream,
    streams,
)

MAX_STREAMS = 4
MAX_WALKERS = 12
_LEVELS = Number(0, 1e3, r"sig|\u03c3|var|noise|std|sd|s2|level|rumore|scale")


@dataclass(frozen=True)
class Noise:
    """The noise of each step: recorded standard normal draws, times a deviation."""

    deviation: float = 0.0
    sources: tuple[Stream, ...] = ()
    layout: str = "pairs"  # or `columns`, or `walker`, or the mistakes `shared` and `frozen`
    # Of many walkers moved at once: this one's two places in a step's draws, and the number of those draws.
    walker: tuple[int, int, int] = (0, 1, 2)
    sign: int = 1  # noise that is subtracted is the same noise

    def take(self, steps: int) -> Array:
        return self.sign * self._unsigned(steps)

    def _unsigned(self, steps: int) -> Array:
        if not self.sources:
            return np.zeros((steps, 2))
        if self.layout == "walker":
            *places, width = self.walker
            return self.deviation * _standard(self.sources[0], steps * width).reshape(-1, width)[:steps, places]
        if self.layout == "columns":
            if len(self.sources) > 1:
                columns = [_standard(source, steps) for source in self.sources]
            else:
                columns = np.array_split(_standard(self.sources[0], 1)[: len(self.sources[0].head)], 2)
            count = min(steps, *map(len, columns))
            return self.deviation * np.column_stack([column[:count] for column in columns])
        z = self.deviation * _standard(self.sources[0], 2 * steps)
        if self.layout == "pairs":
            return z[: len(z) // 2 * 2].reshape(-1, 2)[:steps]
        return np.repeat(z[:steps, None], 2, axis=1) if self.layout == "shared" else np.resize(z[:2], (steps, 2))


def _parameters(stream: Stream) -> tuple[float, float]:
    """The mean and the deviation that the draws were asked for with."""
    given = stream.blocks[0].parameters
    return (float(given[0]), float(given[1])) if len(given) == 2 else (0.0, 1.0)


def _standard(stream: Stream, wanted: int) -> Array:
    """The first block only: a change of scale begins another run."""
    table = stream.tables[0]
    mean, deviation = _parameters(stream)
    rows = -(-wanted // table.shape[1])  # rounded up
    standard: Array = (table[:rows].ravel() - mean) / (deviation or 1)
    return standard


def _walkers(stream: Stream) -> list[tuple[int, int, int]]:
    shape = stream.blocks[0].shape[-2:]
    if len(shape) < 2 or 2 not in shape or (len(stream.tables[0]) < 5 and len(stream.blocks[0].shape) < 3):
        return []
    count = shape[0] * shape[1] // 2
    places = [(2 * k, 2 * k + 1) if shape[1] == 2 else (k, count + k) for k in range(min(count, MAX_WALKERS))]
    return [(*pair, 2 * count) for pair in places]


@dataclass(frozen=True)
class Noises(Setting):
    layouts: tuple[str, ...] = ("none", "pairs", "columns")

    def candidates(self, search: Search) -> Iterator[Noise]:
        if "none" in self.layouts:
            yield Noise()
        found = list(streams(search.work).of(search.scope, ("normal",)))[:MAX_STREAMS]
        simple = [layout for layout in self.layouts if layout not in ("none", "columns")]
        groups: list[tuple[tuple[Stream, ...], str]] = [((stream,), layout) for stream in found for layout in simple]
        if "columns" in self.layouts:
            groups += [(pair, "columns") for pair in itertools.permutations(found, 2) if len(pair[0].head) != 2]
            groups += [((stream,), "columns") for stream in found if len(stream.head) > 8]
        for sign, (sources, layout) in itertools.product((1, -1) if search.wide else (1,), groups):
            yield from (Noise(each, sources, layout, sign=sign) for each in self._deviations(search, sources[0]))
        for stream in found if "pairs" in self.layouts and search.wide else ():
            for walker, deviation in itertools.product(_walkers(stream), self._deviations(search, stream)):
                yield Noise(deviation, (stream,), "walker", walker)

    @staticmethod
    def _deviations(search: Search, stream: Stream) -> list[float]:
        _, scale = _parameters(stream)
        if scale != 1:
            return [scale] if scale else []
        return [*(root for level in _LEVELS.candidates(search) for root in (level**0.5, float(level))), 1.0]
