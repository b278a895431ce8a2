"""Charts for a student's report: their values over the reference's."""

from typing import Any

import numpy as np

from grader.evidence.model import Array
from grader.results.model import Chart, Trace

MAX_POINTS = 80
DIGITS = 5


def trace(label: str, role: Any, points: Array, high: Array | None = None, *, markers: bool = False) -> Trace:
    """`points` has rows of (x, y). A long line keeps more of its beginning, where it changes most."""
    table = points if high is None else np.column_stack([points, high])
    table = table[(np.abs(table) < 1e100).all(axis=1)]
    if len(table) > MAX_POINTS and not markers:
        table = table[np.unique((np.linspace(0, 1, MAX_POINTS) ** 2 * (len(table) - 1)).astype(int))]
    x, y, *rest = _rounded(table[: 4 * MAX_POINTS]).T.tolist()
    return Trace(label, role, x, y, rest[0] if rest else None, markers)


def _rounded(table: Array) -> Array:
    """To a few significant digits, which keeps a result's file small."""
    magnitudes = np.floor(np.log10(np.maximum(np.abs(table), 1e-300)))
    scale = 10.0 ** np.clip(DIGITS - 1 - magnitudes, 0, 300)
    rounded: Array = np.round(table * scale) / scale
    return rounded


def overlay(title: str, axes: tuple[str, str], label: str, observed: Array, expected: Array | None) -> Chart:
    """Two curves (a value for each record) or two paths (a point for each)."""
    pairs = [(role, values) for role, values in (("reference", expected), ("student", observed)) if values is not None]
    tables = [(role, values.reshape(len(values), -1)) for role, values in pairs if len(values)]
    is_curve = all(table.shape[1] == 1 for _, table in tables)
    traces = [trace(label, role, numbered(table) if is_curve else table[:, :2]) for role, table in tables]
    heights = [height for each in traces for height in each.y]
    spans_decades = is_curve and bool(heights) and min(heights) > 0 and max(heights) > 20 * min(heights)
    return Chart(title, *axes, traces, log_y=spans_decades)


def numbered(values: Array) -> Array:
    return np.column_stack([np.arange(len(values)), values])
