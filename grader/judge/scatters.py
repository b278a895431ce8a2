"""Which plots show a set of labelled points, and whether their colours and words are true of them."""

import itertools
import re
from functools import cached_property
from typing import Any

import numpy as np

from grader.evidence.model import Array, Axes, Mark
from grader.judge.claims import mislabelled
from grader.judge.findings import Finding
from grader.judge.labels import plain
from grader.judge.work import Work

POINT_SLACK = 1e-3  # as a share of the points' extent
EXACT_SLACK = 1e-6
NEIGHBOURS = np.arange(-6, 6)  # along a slanted line, among which a point is looked for
SAMPLE = 150  # points, which may stand for many more
MAX_COLOURS = 8
_PREDICTED = re.compile("pred|as |wrong|mis|err")
_CLASS = re.compile(r"^\D*?(?<![a-z])([-+]?\d)(?:\.0)?(?!\d)(?:\D*$| *\()")
_FEATURE = re.compile(r"(?:x|z|feature|pc|component\w*)[ _\[]*(\d)\]?")


class Scatters:
    def __init__(self, work: Work, points: Array) -> None:
        self._work = work
        self._points, self._scale = points, np.ptp(points, axis=0).clip(1e-12)
        self._keys = points / self._scale @ [1, np.pi]
        self._order = self._keys.argsort(kind="stable")
        marks = [mark for mark in work.marks if mark.kind == "points"]
        middles = self._rows(np.reshape([mark.points[[0, len(mark.points) // 2, -1]] for mark in marks], (-1, 2)))
        near = (mark for mark, rows in zip(marks, middles.reshape(-1, 3), strict=True) if (rows >= 0).any())
        self._drawn: dict[Axes, list[tuple[Mark, Any]]] = {}
        for mark in near:  # a few of any points may lie by chance on many others
            rows = self._rows(mark.points, EXACT_SLACK)  # then test points in the same series are not taken for ours
            if (rows >= 0).mean() > 0.3 or ((rows := self._rows(mark.points)) >= 0).mean() > 0.5:
                self._drawn.setdefault(mark.axes, []).append((mark, rows))

    @classmethod
    def of(cls, work: Work, points: Array) -> "Scatters":
        key = cls, len(points), points[:8].tobytes()
        return work.shared[key] if key in work.shared else work.shared.setdefault(key, cls(work, points))

    def _rows(self, drawn: Array, slack: float = POINT_SLACK) -> Any:
        """For each point, its row among ours, or -1. It may be rounded a little."""
        at = self._keys[self._order].searchsorted(drawn / self._scale @ [1, np.pi])
        near = self._order[(at[:, None] + NEIGHBOURS).clip(0, len(self._order) - 1)]
        gaps = np.maximum(*(np.abs(self._points[near, k] - drawn[:, k, None]) / self._scale[k] for k in (0, 1)))
        return np.where(gaps.min(axis=1) < slack, near[np.arange(len(near)), gaps.argmin(axis=1)], -1)

    @cached_property
    def _twins(self) -> Any:
        """Points that coincide are drawn as one, which may be of either class."""
        _, first, twins = np.unique(self._keys, return_index=True, return_inverse=True)
        return first[twins]

    def plots(self, labels: Array | None = None) -> list[Axes]:
        return [
            axes
            for axes in self._drawn
            if (self._are_drawn(axes) if labels is None else self._are_marked(axes, labels))
        ]

    def _are_drawn(self, axes: Axes) -> bool:
        """All but a few or, of many, a sample."""
        drawn = np.unique(np.concatenate([rows[rows >= 0] for _, rows in self._drawn[axes]]))
        return len(drawn) >= min(0.7 * len(np.unique(self._twins)), SAMPLE)

    def _are_marked(self, axes: Axes, labels: Array) -> bool:
        """Whether they are drawn, and no colour or marker series holds two classes."""
        mixed = np.isin(self._twins, self._twins[labels != labels[self._twins]])
        drawn, styles = np.zeros(len(labels), bool), 0
        for mark, rows in self._drawn[axes]:
            colours, own = np.zeros(len(rows)) if mark.colours is None else mark.colours, rows >= 0
            groups = [
                rows[own & ~mixed[rows] & (colours == each)] for each in np.unique(colours[own])[: MAX_COLOURS + 1]
            ]
            # Probabilities as colours, or rings around the errors, mark no class.
            if len(groups) <= MAX_COLOURS and all(np.ptp(labels[group]) == 0 for group in groups if len(group)):
                drawn[rows[own]] = True
                styles += len(groups)
        is_sample = drawn.sum() >= SAMPLE and len(labels) > 2 * SAMPLE and np.ptp(labels[drawn]) > 0
        return bool(drawn[self._twins].all() or is_sample) and styles > 1

    def _is_one_array(self) -> bool:
        """Features that are kept in a list each have no order."""
        held = self._work.arrays(lambda shape: len(shape) == 2 and len(self._points) in shape)
        return any(np.isin(self._points[0], each).all() for each in held)

    def false_label(self, axes: Axes, labels: Array, turned: bool) -> Finding | None:
        """A legend that names the other class, or axes that name each other's feature."""
        found = (
            (mark.label, _CLASS.search(plain(mark.label)), labels[rows[rows >= 0]]) for mark, rows in self._drawn[axes]
        )
        named = [(text, float(number[1]), own) for text, number, own in found if number]
        said = sorted({number for _, number, _ in named})
        is_coding = said == np.unique(labels).tolist() or (labels.max() == 1 and said in ([0, 1], [-1, 1]))
        for text, number, own in named if is_coding else ():
            is_other = np.ptp(own) == 0 and (number == said[-1]) != (own[0] == labels.max())
            if is_other and not _PREDICTED.search(plain(text)):
                return mislabelled(text, "one class", "the other class", axes.place, "The legend")
        for (text, _, own), (other, _, rest) in itertools.combinations(named, 2):
            is_apart = len(own) > 9 < len(rest) and not np.isin(own, rest).any()
            if text == other and is_apart and not _PREDICTED.search(plain(text)):
                return mislabelled(text, "one class", "each class under that name", axes.place, "The legend")
        across, up = (_FEATURE.fullmatch(plain(text).strip()) for text in (axes.x_label, axes.y_label))
        if across and up and across[1] != up[1] and (across[1] > up[1]) != turned and self._is_one_array():
            return mislabelled(axes.x_label, "one feature", "the other", axes.place, "The axis label")
        return None


def plots_of(work: Work, points: Array, labels: Array | None = None) -> list[Axes]:
    """Those that show these points and, with labels, mark them by class."""
    return Scatters.of(work, points).plots(labels)
