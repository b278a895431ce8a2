"""The arguments that a probe calls a student's function with."""

import inspect
import itertools
import re
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.job import Probe

MAX_PARAMETER_SIZE = 6  # larger arrays are data, and are left as they are
MAX_ORDERS = 6
EPSILON = 1e-4  # smaller numbers are tolerances, and are left as they are


def moved(value: Any) -> Any:
    """Another point, with no special values that a wrong formula could be right at."""
    if isinstance(value, float) and (value == 0 or abs(value) > EPSILON):
        return 0.7 * value + 0.23
    if isinstance(value, np.ndarray) and value.dtype.kind == "f" and value.size <= MAX_PARAMETER_SIZE:
        offsets = np.cos(np.arange(value.size)).reshape(value.shape)
        return (0.7 * value + 0.23 * offsets).astype(value.dtype)
    return value


def guesses(function: types.FunctionType, probe: Probe, namespace: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """For a function that was never called."""
    bound: dict[str, Any] = {}
    unknown, unused = [], dict(probe.arguments)
    for name, parameter in inspect.signature(function).parameters.items():
        pattern = next((pattern for pattern in unused if re.fullmatch(pattern, name, re.IGNORECASE)), None)
        if pattern is not None:
            bound[name] = unused.pop(pattern)
        elif parameter.default is parameter.empty and parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            if isinstance(namespace.get(name), types.FunctionType | np.random.Generator):
                bound[name] = namespace[name]
            else:
                unknown.append(name)
    arrays = [value for value in unused.values() if isinstance(value, list)]
    for values in itertools.islice(itertools.permutations(arrays, len(unknown)), MAX_ORDERS):
        arguments = bound | dict(zip(unknown, values, strict=True))
        yield {name: np.array(value) if isinstance(value, list) else value for name, value in arguments.items()}
