"""Ranks the lines that may have caused a failed finding, by the weight of their clues.

The likeliest is called the cause only if the tape confirms it: its inputs are right and its result is not, or it is
itself the wrong thing.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from grader.evidence.records import Place
from grader.scoring.clues import Clues

WEIGHTS = Path(__file__).with_name("cause_weights.toml")
ALWAYS = "always"  # the weights to which each circumstance adds its own
MAX_LINES = 10
MIN_SHARE = 0.001  # of the suspicion, for a line to be shown
RELATED_SHARE = 0.01  # to be shown beside a cause
CAUSE_SHARE = 0.8  # for a confirmed line to be called the cause


class Trace(NamedTuple):
    places: list[Place]  # the likeliest first
    is_confirmed: bool = False


def ranked(clues: Clues, circumstances: list[str]) -> Trace:
    if not clues:
        return Trace([])
    tables = [_weights().get(name, {}) for name in (ALWAYS, *circumstances)]
    scores = np.array(
        [
            sum(table.get(name, 0) * strength for name, strength in own.items() for table in tables)
            for own in clues.values()
        ]
    )
    odds = np.exp(scores - scores.max())
    shares = dict(zip(clues, odds / odds.sum(), strict=True))
    first, *rest = sorted(shares, key=lambda place: -shares[place])[:MAX_LINES]
    is_confirmed = "confirmed" in clues[first] and shares[first] >= CAUSE_SHARE
    least = RELATED_SHARE if is_confirmed else MIN_SHARE
    return Trace([first, *(place for place in rest if shares[place] >= least)], bool(is_confirmed))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(WEIGHTS.read_text("utf-8"))
