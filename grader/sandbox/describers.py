"""For each method of a random generator: makes the draw, and says what to record of it."""

from contextlib import suppress
from random import Random
from typing import Any

import numpy as np

from grader.sandbox.draws import Describer, Description
from grader.sandbox.states import restore, state_of

_NUMBERS = (int, float, np.number)
_POPULATIONS = ("a", "x", "population")  # what NumPy and Python call the first argument


def _plain(kind: str, **defaults: float) -> Describer:
    """A draw whose result is the evidence. `defaults` are its leading parameters."""

    def describe(method: Any, generator: Any, args: Any, kwargs: Any) -> Description:
        result = method(generator, *args, **kwargs)
        given = [
            args[k] if k < len(args) else kwargs.get(name, value) for k, (name, value) in enumerate(defaults.items())
        ]
        scalar = all(isinstance(value, _NUMBERS) for value in given)
        return result, kind, given if scalar else (), result

    return describe


def _normal(method: Any, generator: Any, args: Any, kwargs: Any) -> Description:
    """With an array of means or deviations, it is the standard draws behind the result that are kept."""
    result = method(generator, *args, **kwargs)
    mean = args[0] if args else kwargs.get("loc", 0)
    deviation = args[1] if len(args) > 1 else kwargs.get("scale", 1)
    if isinstance(mean, _NUMBERS) and isinstance(deviation, _NUMBERS):
        return result, "normal", (mean, deviation), result
    with np.errstate(all="ignore"):
        return result, "normal", (), np.nan_to_num((result - np.asarray(mean)) / np.asarray(deviation))


def _multivariate(method: Any, generator: Any, args: Any, kwargs: Any) -> Description:
    result = method(generator, *args, **kwargs)
    covariance = args[1] if len(args) > 1 else kwargs["cov"]
    return result, "normal", (0.0, abs(np.ravel(covariance)[0]) ** 0.5), result


def _binomial(method: Any, generator: Any, args: Any, kwargs: Any) -> Description:
    result = method(generator, *args, **kwargs)
    return result, "binomial", args[1] if len(args) > 1 else kwargs["p"], result


def _selection(method: Any, generator: Any, args: Any, kwargs: Any) -> Description:
    """A shuffle or a sample. From anything but row numbers, a twin draw tells which positions were picked."""
    if not args and (name := next((name for name in _POPULATIONS if name in kwargs), None)):
        kwargs = dict(kwargs)
        args = (kwargs.pop(name),)
    items: Any = args[0] if args else None
    positions = None
    if not _are_row_numbers(items) and hasattr(items, "__len__"):
        state = state_of(generator)
        with suppress(TypeError, ValueError, IndexError):
            rows = list(range(len(items))) if isinstance(generator, Random) else np.arange(len(items))
            picked = method(generator, rows, *args[1:], **kwargs)
            positions = rows if picked is None else picked
        restore(generator, state)
    result = method(generator, *args, **kwargs)
    if positions is None:
        positions = items if result is None else result
    return result, "index", (), positions


def _are_row_numbers(items: Any) -> bool:
    if isinstance(items, np.ndarray):
        return items.ndim == 1 and items.dtype.kind in "iu"
    if isinstance(items, list):
        return set(map(type, items[:2])) == {int}
    return isinstance(items, int | np.integer | range)


DESCRIBERS: dict[str, Describer] = {
    **dict.fromkeys(["shuffle", "permutation", "choice", "choices", "sample"], _selection),
    **dict.fromkeys(["randint", "integers", "randrange", "permuted"], _plain("index")),
    **dict.fromkeys(["randn", "standard_normal"], _plain("normal")),
    **dict.fromkeys(["gauss", "normalvariate"], _plain("normal", mu=0, sigma=1)),
    **dict.fromkeys(["rand", "random", "random_sample"], _plain("uniform")),
    "normal": _normal,
    "uniform": _plain("uniform", low=0, high=1),
    "multivariate_normal": _multivariate,
    "binomial": _binomial,
}
