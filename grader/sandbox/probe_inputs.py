"""The arguments that a probe calls a student's function with."""

import inspect
import itertools
import re
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.job import Probe

MAX_ORDERS = 6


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
