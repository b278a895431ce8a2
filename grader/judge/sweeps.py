"""Reads a plot of some result against a setting, such as an error against a rank, on whatever scales."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from grader.evidence.model import Array, Mark

MAX_POINTS, MAX_SCATTERED = 600, 60
UNNAMED = 200.0  # stands for a tick that has a word, such as "N", and so for the largest setting


def plotted_against(
    marks: list[Mark], settings: Array, held: Iterable[Array]
) -> Iterator[tuple[Mark, dict[Any, float]]]:
    """One setting may be absent. Points that are only numbered belong to a list that the code `held`.

    With no settings, they are whatever the x axis has.
    """
    wanted = set(settings.tolist())
    lists = [each for each in (held if wanted else ()) if wanted.issubset(each.tolist())]
    for mark in (
        mark for mark in marks if mark.kind != "level" and (len(settings) or 3) - 1 <= mark.length <= MAX_POINTS
    ):
        if mark.kind == "points" and mark.length > MAX_SCATTERED and (np.diff(mark.x) <= 0).any():
            continue
        ticks = {
            round(at, 6): float((re.findall(r"\d[\d.]*(?:e-?\d+)?", text) or [UNNAMED])[-1])
            for at, text in mark.axes.ticks
        }
        for x, y in (mark.points.T, mark.points.T[::-1])[: 2 if len(settings) else 1]:
            is_numbered = not ticks and x[0] in (0, 1) and np.allclose(np.diff(x), 1)
            named = [np.array([ticks.get(round(at, 6), np.nan) for at in x])] if ticks else []
            named += [each for each in lists if is_numbered and len(each) == len(x)]
            for keys in (*named, x, 10**x, np.exp(x), 2**x, 1 / x):
                count = (np.abs(keys[:, None] - settings) <= 1e-3 * np.abs(settings)).any(axis=0).sum()
                if count >= len(settings) - (len(x) <= len(settings)) and np.isfinite(keys).all():
                    rounded = [
                        round(key) if abs(key - round(key)) <= 1e-3 * key else float(f"{key:.6g}") for key in keys
                    ]
                    is_logarithm = y.min() < 0 or re.search(r"\b(log|ln)", mark.axes.y_label, re.I)
                    for heights in (y, 10**y, np.exp(y)) if is_logarithm else (y,):
                        yield mark, dict(zip(rounded, heights.tolist(), strict=True))
                    break
