"""Runs whose updates the tape did not follow, read back from their plotted paths."""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from grader.evidence.records import Moment
from grader.evidence.tape import Array, Chain
from grader.judge.work import Work

FIRST_STATES = 6
MIN_TAPED = 3  # states in a row


def retraced(work: Work, size: int, known: Iterable[Chain]) -> Iterator[Chain]:
    """Each plotted path of this size that is no known chain's, if its first states were computed one after another."""
    seen = {number for chain in known for number in chain.states[:FIRST_STATES].ravel().tolist()}
    found = set()  # a path may be drawn twice, and either way round
    for series in work.plotted.series:
        states = series.values
        if states.shape[1] != size or not MIN_TAPED < len(states) == series.length:
            continue
        opening = frozenset(states[:3].ravel().tolist())
        if opening <= seen or opening in found:
            continue
        is_curve = (np.diff(states[:4], axis=0) == 1).all(axis=0).any()
        if not is_curve and (moments := _moments(work, states)):
            found.add(opening)
            site = work.tape.site(moments[-1].event - 1)
            yield Chain(work.tape, [0, 0], moments, site, [np.ascontiguousarray(states)])


def _moments(work: Work, states: Array) -> list[Moment]:
    """When each state first turned up. Those of a formula or a grid all turn up at once."""
    made = [max(work.flow.first_holder(each) or 0 for each in state) for state in states[:FIRST_STATES].tolist()]
    for first in range(1, len(made) - MIN_TAPED + 1):
        events = made[first : first + MIN_TAPED]
        is_one_loop = len({work.tape.events[each] for each in events}) == 1
        if is_one_loop and all(0 < a < b for a, b in itertools.pairwise(events)):
            return [Moment(event + 1, -1, step, 1, "step") for step, event in enumerate(events, first)]
    return []
