"""The comments that can be given again on one check."""

from collections import Counter
from itertools import chain
from operator import attrgetter, itemgetter
from typing import NamedTuple

from grader.review.roster import Item

KEYS = "abdefghilmnopqrstuvxyz"  # c, j, k and w are commands
MOST_WITHOUT_KEY = 20


class Reusable(NamedTuple):
    key: str | None
    comment: str
    points: float
    uses: int


def reusable_comments(same_check: list[Item], max_points: float) -> list[Reusable]:
    """Keys go by first use in the history, which only grows, so a key never comes to mean something else."""
    given = sorted(chain.from_iterable(map(attrgetter("remarks"), same_check)))
    keys = dict(zip(dict.fromkeys(map(itemgetter(1), given)), KEYS, strict=False))
    uses = Counter([item.remarks[-1][1] for item in same_check if item.line.mark and item.line.mark.comment])
    others = [remark for remark, _ in uses.most_common() if remark not in keys][:MOST_WITHOUT_KEY]
    offered = [remark for remark in keys if remark in uses] + others
    return [Reusable(keys.get(remark), remark[0], remark[1] * max_points, uses[remark]) for remark in offered]
