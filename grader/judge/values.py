"""A ready-made verdict on numbers that the student must show."""

import numpy as np
from numpy.typing import ArrayLike

from grader.judge.findings import Finding, Mistake, missing, review, verdict
from grader.judge.printed import show
from grader.judge.work import Work


def value(work: Work, expected: ArrayLike, what: str, mistakes: dict[Mistake, ArrayLike] | None = None) -> Finding:
    """Whether the student shows these numbers, or those of a mistake."""
    for mistake, numbers in [(None, expected), *(mistakes or {}).items()]:
        if text := work.shown(numbers):
            return verdict(mistake, text.place, observed=show(numbers), expected=show(expected))
    if work.holds(expected):
        return missing(f"{what} in the output (your code computes it, so print it)")
    if any(len(text.decimals) >= np.size(expected) for text in work.texts):
        return review(f"None of the numbers shown is {what}.", expected=show(expected))
    return missing(what)
