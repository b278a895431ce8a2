"""The labels of exercise 3, which come from a threshold."""

import re

import numpy as np

from grader.api import Array, Place, Work, shows_classes
from reference.classification import sigmoid

from .sample import Sample, as_labels, has_boundary, sample

LOGIT_LEVEL = float(sigmoid(0.5))  # the probability at which the logit is 0.5
_THRESHOLDING = re.compile(r"[<>]=?\s*0?\.5")


def thresholded(work: Work) -> list[tuple[Array, Place]]:
    """Labels that a line separates: those kept in a variable and those that were only plotted."""
    drawn = sample(work)
    if drawn.points is None:
        return []
    return _kept(work, drawn) + _plotted(work, drawn)


def repeated(work: Work) -> Place | None:
    """A last plot that stands for exercise 3, but shows the labels of exercise 1 once more."""
    drawn = sample(work)
    if drawn.labels is None or drawn.is_threshold(drawn.y) or not _THRESHOLDING.search(work.source):
        return None
    plots = [axes for axes in work.axes if shows_classes(axes, drawn.X, drawn.y)]
    if not any(map(has_boundary, plots[:-1])):
        return None
    last = plots[-1]
    return last.place if not has_boundary(last) or re.search(r"thresh|0\.5", last.title, re.I) else None


def _kept(work: Work, drawn: Sample) -> list[tuple[Array, Place]]:
    kept = [
        (y, place)
        for y, place in drawn.labellings
        if drawn.is_threshold(y) or any(shows_classes(a, drawn.X, y) for a in work.axes)
    ]
    first = drawn.y if drawn.labels else None
    return [(y, place) for y, place in kept if first is None or (np.ptp(y - first) and np.ptp(y + first))]


def _plotted(work: Work, drawn: Sample) -> list[tuple[Array, Place]]:
    expected = [as_labels(drawn.p >= level) for level in (0.5, LOGIT_LEVEL)]
    found = [(y, axes.place) for y in expected for axes in work.axes if shows_classes(axes, drawn.X, y)]
    for mark in (mark for mark in work.marks if mark.kind == "points" and 1 < len(mark.points) <= len(drawn.X)):
        first_colour = mark.points if mark.colours is None else mark.points[mark.colours == mark.colours[0]]
        gaps = np.abs(drawn.X[:, None] - first_colour).max(axis=2)
        y = as_labels(np.isin(np.arange(len(drawn.X)), gaps.argmin(axis=0)[gaps.min(axis=0) < 1e-3]))
        if 0 < y.mean() < 1 and drawn.is_threshold(y):
            found.append((y if y[drawn.p.argmax()] else 1 - y, mark.axes.place))
    return found
