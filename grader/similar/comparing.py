"""
Which hand-ins share more than chance would give. A trait weighs more the fewer students have it, and a pair is judged
by its best stretch of code and of prose, so that one shared exercise stands out while scattered idioms do not add up.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.similar.traits import CODE, FEATURE, PROSE, UNIT, VALUE, Traits

THRESHOLD = 20.0  # set on benchmarks/similar, for 50 students with 40 statements each
COMMON = 0.15  # a trait that is this likely in another student's work weighs nothing
IMAGINED = 20  # students who have each trait at its guessed chance: they steady the estimate in a small class
MOST_WEIGHT = 3.5
# What a trait that only one of the two has takes from a stretch, as a share of its weight. In prose, one changed word
# breaks several phrases.
UNSHARED_CODE, UNSHARED_PROSE = 1.0, 0.5
SUPPORT = 8.0  # the most that values, seeds, settings and slips add: independent work can have them all alike
PARTNERS = 10  # of one student, so that a much-copied solution does not give a square number of pairs


class Side(NamedTuple):
    """One student's part in a pair."""

    student: int
    score: float
    units: NDArray[np.intp]  # those that are shared and uncommon
    kinds: NDArray[np.uint32]  # of these units


class Match(NamedTuple):
    first: Side
    second: Side
    same_files: bool

    @property
    def score(self) -> float:
        return max(self.first.score, self.second.score)


class _Work(NamedTuple):
    traits: NDArray[np.intp]  # numbered within the class
    units: NDArray[np.intp]
    weights: NDArray[np.float64]
    kinds: NDArray[np.uint32]  # of each unit
    totals: NDArray[np.float64]  # the weight of each unit


def matches(everyone: list[Traits], given: NDArray[np.uint32]) -> list[Match]:
    """The closest first. `given` are the hashes of what students were handed."""
    if len(everyone) < 2:
        return []
    kinds = [np.frombuffer(traits.units, UNIT)["kind"] for traits in everyone]
    # More students, and longer answers, have more stretches that are alike by chance.
    statements = np.median([np.count_nonzero(own == CODE) for own in kinds])
    threshold = THRESHOLD * math.sqrt(max(statements / 40, 1)) + 4 * math.log(max(len(everyone) / 50, 1))
    features = [np.frombuffer(traits.features, FEATURE) for traits in everyone]
    hashes, numbers = np.unique(np.concatenate([own["hash"] for own in features]), return_inverse=True)
    traits = np.split(numbers, np.cumsum([len(own) for own in features])[:-1])
    distinct = [np.unique(own, return_index=True) for own in traits]
    holders = np.bincount(np.concatenate([own for own, _ in distinct]), minlength=len(hashes))
    is_given = np.isin(hashes, given)
    works = [
        _work(own, numbered, firsts, of_units, holders, is_given, len(everyone))
        for own, numbered, (_, firsts), of_units in zip(features, traits, distinct, kinds, strict=True)
    ]
    written = [
        own[work.kinds[stored["unit"]] < VALUE] for own, work, stored in zip(traits, works, features, strict=True)
    ]
    identical = _identical(everyone, [not len(own) or not is_given[own].all() for own in written])
    present = np.zeros(len(hashes), bool)
    found = [
        Match(_side(first, works, second, present), _side(second, works, first, present), (first, second) in identical)
        for first, second in sorted(identical.union(_candidates(works, holders, threshold)))
    ]
    listed = [match for match in found if match.same_files or match.score >= threshold]
    return sorted(listed, key=lambda match: (not match.same_files, -match.score))


def _work(
    features: NDArray[Any],
    traits: NDArray[np.intp],
    firsts: NDArray[np.intp],
    kinds: NDArray[np.uint32],
    holders: NDArray[np.intp],
    is_given: NDArray[np.bool],
    students: int,
) -> _Work:
    """A trait counts where the student first has it: pasting one's own cell four times proves no more."""
    features, traits = features[firsts], traits[firsts]
    others, rest = np.maximum(holders[traits] - 2, 0), students - 2
    chance = (others + IMAGINED * features["chance"]) / (rest + IMAGINED)
    weights = np.minimum(np.log(COMMON / chance), MOST_WEIGHT) * features["share"]
    kept = (weights > 0) & ~is_given[traits] & (others <= rest / 2)
    units = features["unit"][kept].astype(np.intp)
    return _Work(traits[kept], units, weights[kept], kinds, np.bincount(units, weights[kept], len(kinds)).astype(float))


def _identical(everyone: list[Traits], has_own: list[bool]) -> set[tuple[int, int]]:
    groups = defaultdict(list)
    for student, traits in enumerate(everyone):
        if traits.files and has_own[student]:
            groups[traits.files].append(student)
    return {
        (first, second)
        for group in groups.values()
        for position, first in enumerate(group)
        for second in group[position + 1 : position + 1 + PARTNERS]
    }


def _candidates(works: list[_Work], holders: NDArray[np.intp], threshold: float) -> Iterator[tuple[int, int]]:
    """No stretch can weigh more than all that a pair shares, which an index gives for everyone at once."""
    traits = np.concatenate([work.traits for work in works])
    owners = np.repeat(np.arange(len(works)), [len(work.traits) for work in works])[np.argsort(traits, kind="stable")]
    counts = np.bincount(traits, minlength=len(holders))
    starts = np.cumsum(counts) - counts
    for student, work in enumerate(works):
        lengths = counts[work.traits]
        places = np.arange(lengths.sum()) + np.repeat(starts[work.traits] - (np.cumsum(lengths) - lengths), lengths)
        shared = np.bincount(owners[places], np.repeat(work.weights, lengths), len(works))
        shared[student] = 0
        near = np.flatnonzero(shared >= threshold)
        for other in near[np.argsort(-shared[near], kind="stable")[:PARTNERS]].tolist():
            yield min(student, other), max(student, other)


def _side(student: int, works: list[_Work], other: int, present: NDArray[np.bool]) -> Side:
    work = works[student]
    present[works[other].traits] = True
    shared = np.bincount(work.units, work.weights * present[work.traits], len(work.kinds))
    present[works[other].traits] = False
    gains = shared - np.where(work.kinds == CODE, UNSHARED_CODE, UNSHARED_PROSE) * (work.totals - shared)
    prose, rest = np.searchsorted(work.kinds, [PROSE, VALUE])
    score = _best_stretch(gains[:prose]) + _best_stretch(gains[prose:rest]) + min(shared[rest:].sum() / 2, SUPPORT)
    units = np.flatnonzero(gains > 0)
    return Side(student, score, units, work.kinds[units])


def _best_stretch(gains: NDArray[np.float64]) -> float:
    running = np.cumsum(gains)
    return float((running - np.minimum(np.minimum.accumulate(running), 0)).max(initial=0))
