"""Exercise 3: recognising level sets and paths in a plot."""

import numpy as np

from grader.api import (
    Array,
    Mark,
    is_curve,
)
from reference import valley

MIN_HEIGHTS = 8
MAX_EXPONENT = 50
# As shares of the range of heights:
FLAT = 1e-5
FIT = 1e-4


def could_be_path(mark: Mark) -> bool:
    fewest_points = 4 if mark.kind == "line" else 12
    return mark.kind != "level" and mark.length >= fewest_points and not (is_curve(mark) and np.ptp(mark.x) > 1)


def is_valley(grid: Array) -> bool:
    """Whether the surface is a monotone transform of the function."""
    x, y, z = grid[np.isfinite(grid).all(axis=1)].T
    heights = valley.loss(x, y)
    order = np.argsort(heights)
    rises = np.diff(z[order]) / (np.ptp(z) if len(z) else 1)
    return len(np.unique(z)) > MIN_HEIGHTS and bool((rises > -FLAT).all() or (rises < FLAT).all())


def is_table(grid: Array) -> bool:
    """Whether the cells are numbered rather than placed, as in a heat map of correlations."""
    return bool((2 * grid[:, :2] % 1 == 0).all() and grid[:, :2].min() >= -0.5)


def is_bowl(grid: Array) -> bool:
    """Whether the surface, its root or its logarithm is a quadratic."""
    x, y, z = grid[np.isfinite(grid).all(axis=1)].T
    if len(z) < MIN_HEIGHTS:
        return True
    terms = np.column_stack([x * x, x * y, y * y, x, y, np.ones_like(x)])
    exponents = z.clip(max=MAX_EXPONENT)
    for heights in (z, z * z, np.exp(exponents), 10**exponents):
        fitted = terms @ np.linalg.lstsq(terms, heights, rcond=None)[0]
        if np.allclose(fitted, heights, atol=FIT * np.ptp(heights)):
            return True
    return False
