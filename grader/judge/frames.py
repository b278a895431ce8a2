"""From chains to states: which chains advance together, and which of their numbers are one point's coordinates."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.evidence.tape import Array, Chain
from grader.judge.passes import Pass, passes_of

MAX_PARTS = 12
MAX_PERMUTED = 4  # coordinates; more are taken in their order, with the bias at either end
MAX_LANES = 24
MAX_WIDTHS = 8  # of one statement's chains; with more, it follows something that grows
MIN_REST = 20  # steps
LEAD_IN = 60  # events before a chain's first step that are taken for its first pass


@dataclass(eq=False)
class Frame:
    """Some chains side by side, such as the weights and the bias."""

    chains: tuple[Chain, ...]
    company: Sequence[Chain] = ()  # all that advance with them, such as a velocity
    known: dict[Any, Any] = field(default_factory=dict, repr=False)  # what holds for every reading of it

    @cached_property
    def states(self) -> Array:
        return self.chains[0].states if len(self.chains) == 1 else np.hstack([chain.states for chain in self.chains])

    @cached_property
    def numbers(self) -> Array:
        return np.sort(self.states, axis=None)

    @cached_property
    def width(self) -> int:
        return sum(chain.width for chain in self.chains)

    @property
    def first(self) -> Chain:
        return self.chains[0]

    @cached_property
    def passes(self) -> list[Pass]:
        """A pass ends with the step of the last part. A run too short for a window was taped from its start."""
        if not (found := passes_of(self.first)):
            times = [max(self.first.moments[0].event - LEAD_IN, 0), *(each.event for each in self.first.moments[:2])]
            spans = enumerate(itertools.pairwise(times[: self.first.steps + 1]), 1)
            return [Pass(self.first.tape, *ends, step, "start") for step, ends in spans]
        for chain in self.chains[1:]:
            ends = {moment.steps: moment.event for moment in chain.moments if moment.kind in ("step", "cut")}
            for taped in found:
                if taped.opener == "step":
                    taped.start = min(max(taped.start, ends.get(taped.step - 1, 0)), taped.end)
                taped.end = max(taped.end, ends.get(taped.step, 0))
        return found

    def at(self, steps: Any, columns: Any) -> Array:
        parts = [chain.states[steps] for chain in self.chains]
        table: Array = parts[0] if len(parts) == 1 else np.concatenate(parts, axis=-1)
        return table[..., columns]


def groups_of(chains: list[Chain]) -> list[list[Chain]]:
    """Chains of one length whose first steps interleave. One that only repeats another's states is left out."""
    groups: list[list[Chain]] = []
    open_groups: dict[tuple[int, bool], list[Chain]] = {}
    widths = Counter(site for site, _ in {(id(chain.site), chain.width) for chain in chains})
    states = (
        each
        for each in chains
        if each.width <= MAX_PARTS or not (_is_reshuffled(each) or widths[id(each.site)] > MAX_WIDTHS)
    )
    for chain in (part for whole in states for part in _parts(whole)):
        group = open_groups.get((chain.steps, chain.probe))
        if group and chain.order[0] < max(group[0].order[-1], group[-1].order[0] + 2 * (chain.steps == 1)):
            if len(group) < MAX_PARTS and not any(_repeats(chain, other) for other in group):
                group.append(chain)
        else:
            groups.append([chain])
            open_groups[chain.steps, chain.probe] = groups[-1]
    return groups


def _parts(chain: Chain) -> Iterator[Chain]:
    """A run that rests, or swings between two points, may end where the next begins, and seem to go on in it."""
    states = chain.states
    repeats = chain.steps > 5 and np.allclose(states[2:5], states[:3], 1e-12, 0)
    changes: Any = np.flatnonzero(~np.isclose(states[2:], states[:-2], 1e-9, 0).all(axis=1)) if repeats else []
    end = int(changes[0]) + 1 if len(changes) else 0
    rests = (states[0] == states[1]).all()  # as a perceptron may, which then moves only now and then
    if not end or (rests and (end < MIN_REST or not np.diff(states[end : end + MIN_REST], axis=0).all())):
        yield chain
        return
    later = [replace(each, steps=each.steps - end) for each in chain.moments if each.steps >= end]
    yield Chain(
        chain.tape, chain.order, [each for each in chain.moments if each.steps <= end], chain.site, [states[: end + 1]]
    )
    yield from _parts(Chain(chain.tape, [chain.order[-1]] * 2, later, chain.site, [states[end:]])) if later else ()


def _is_reshuffled(chain: Chain) -> bool:
    return np.array_equal(*np.sort(chain.states[[0, -1]]))


def _repeats(chain: Chain, other: Chain) -> bool:
    ends = [0, 1, -1]
    return chain.width == other.width and chain.states[ends].tobytes() == other.states[ends].tobytes()


class Frames:
    """The frames of one group, the simplest first."""

    def __init__(self, group: list[Chain]) -> None:
        self.group = group

    @cached_property
    def passes(self) -> list[Pass]:
        """Of its first chain."""
        return self._all[0].passes

    @cached_property
    def _all(self) -> list[Frame]:
        group = self.group
        counts = sorted({*range(1, min(len(group), MAX_PERMUTED) + 1), len(group)})
        picks = (each for count in counts for each in itertools.combinations(range(len(group)), count))
        closest = sorted(picks, key=lambda each: (len(each), each[-1] - each[0]))
        return [Frame(tuple(group[k] for k in each), group) for each in closest]

    def of_size(self, size: int) -> Iterator[tuple[Frame, Any]]:
        """Each with the ways to read a point of this size from its columns. A wide one holds several runs."""
        yield from ((frame, orders(size, size)) for frame in self._all if frame.width == size)
        for frame in (frame for frame in self._all if frame.width > size and not frame.width % size):
            if len(frame.chains) == 1 or (len(frame.chains) == size and len({c.width for c in frame.chains}) == 1):
                yield frame, orders(frame.width, size)


@cache
def orders(width: int, size: int) -> Any:
    straight = np.arange(size)
    within = itertools.permutations(straight) if size <= MAX_PERMUTED else (straight, np.roll(straight, 1))
    grid = np.arange(width)
    lanes = {tuple(lane) for side in (grid.reshape(-1, size), grid.reshape(size, -1).T) for lane in side[:MAX_LANES]}
    return np.array([np.array(lane)[list(order)] for order in within for lane in sorted(lanes)])
