"""Tells runs from what only looks like one: trial steps, totals, and copies of a run's states."""

import numpy as np

from grader.evidence.tape import Array
from grader.judge.passes import among
from grader.judge.runs import Run

FRAGMENT = 2  # steps
NEIGHBOURS = 8  # runs on either side


def sifted(found: list[Run]) -> list[Run]:
    runs = [run for run in found if not (_is_a_trial(run, found) or _is_bookkeeping(run, found))]
    for run in runs:
        if run.flaw and run.data and not run.is_explained and _has_a_right_twin(run, runs):
            run.flaw.is_sure = False
    near = (runs[max(k - NEIGHBOURS, 0) : k + NEIGHBOURS + 1] for k in range(len(runs)))
    return [run for run, others in zip(runs, near, strict=True) if run.is_explained or not _repeats(run, others)]


def _is_a_trial(run: Run, others: list[Run]) -> bool:
    """A step or two that another statement makes from a state of a longer run, as a line search does."""
    longer = (each for each in others if each.steps > 2 and each.place != run.place and each.data is run.data)
    return run.steps <= FRAGMENT and (
        bool(run.mistake and run.frame.width == 1)  # on a line, some mistake fits any two steps
        or any(_passes_through(each, run.start) for each in longer)
        or any(_forks(run, each) for each in others)
    )


def _passes_through(run: Run, point: Array) -> bool:
    return bool(among(point, run.frame.numbers, 0).all())


def _forks(run: Run, other: Run) -> bool:
    """One statement that both tries steps and takes them leaves pieces, each begun a step before the last one's end."""
    pair = sorted((run, other), key=lambda each: each.began)
    is_alike = run is not other and run.place == other.place and pair[0].steps > 1
    return (
        is_alike
        and np.array_equal(pair[0].at(pair[0].steps - 1), pair[1].start)
        and not np.array_equal(run.start, other.start)
    )


def _has_a_right_twin(run: Run, others: list[Run]) -> bool:
    """The same statement follows the method on batches of this size, so it is the data that we may have misread."""
    right = (each for each in others if each.is_explained and not (each.mistake or each.flaw))
    return any(
        each.place == run.place and (each.batch == run.batch or (each.is_full and run.is_full)) for each in right
    )


def _is_bookkeeping(run: Run, others: list[Run]) -> bool:
    """A total or a record that is kept while a run goes on is no attempt of its own."""
    hosts = (each for each in others if each.is_explained and not run.is_explained and each.data and not each.is_probe)
    return any(
        each.began < run.began < each.frame.first.moments[-1].event
        and (run.frame.width < each.frame.width or not run.is_attempt)
        and run.steps != each.steps
        for each in hosts
    )


def _repeats(run: Run, others: list[Run]) -> bool:
    """Whether it only holds states of a longer run, as a loop over epochs or a copy of the best state does."""
    ends = run.frame.states[[1, -1]]
    longer = (other.frame.states for other in others if other.steps + other.is_explained > run.steps)
    return any(all(np.isin(end, states[(states == end[-1]).any(axis=1)]).all() for end in ends) for states in longer)
