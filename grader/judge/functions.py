"""A ready-made verdict on a function of the student's, from its recorded calls and probes."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Scope
from grader.judge.findings import Finding, Mistake, failed, missing, verdict
from grader.judge.printed import show
from grader.judge.settings import combinations
from grader.judge.work import Work
from grader.results.model import Method

MAX_READINGS = 400
FIRST_CALLS = 3
MAX_PROBES = 6
MAX_ROLLED = 8  # a result this short may have its bias at either end
_RETURNED = re.compile(r"return(\[[^]]*\]|\.\w+)?")  # the whole, or one item or field of it


def function(
    work: Work,
    reference: Callable[..., ArrayLike],
    arguments: dict[str, Any],
    *,
    mistakes: Sequence[Mistake] = (),
    names: str | None = None,
    what: str = "the function",
) -> Finding:
    """Whether one of the student's functions returns what `reference` does, in every recorded call and probe.

    A function whose name matches `names` is taken to be meant as this one, and fails if it returns something else.
    """
    calls: dict[tuple[Any, ...], list[Scope]] = {}
    for scope in work.scopes:
        if scope.kind == "call" and any(name.startswith("return") for name in scope.exit):
            calls.setdefault((scope.place, scope.name), []).append(scope)
    findings = [_function_finding(work, reference, arguments, mistakes, names, group) for group in calls.values()]
    ranked = sorted(filter(None, findings), key=lambda finding: (finding.status != "pass", finding.mistake is None))
    return ranked[0] if ranked else missing(what)


def _function_finding(
    work: Work,
    reference: Callable[..., ArrayLike],
    arguments: dict[str, Any],
    mistakes: Sequence[Mistake],
    names: str | None,
    calls: list[Scope],
) -> Finding | None:
    possible: list[Mistake | None] = [None, *mistakes]
    shown: dict[str, str] = {}
    matched = False
    probes = [call for call in calls[FIRST_CALLS:] if call.probe]
    for call in calls[:FIRST_CALLS] + probes[:MAX_PROBES]:
        readings = list(itertools.islice(combinations(arguments, work, call), MAX_READINGS))
        results = list(_results(call))
        right = [np.asarray(reference(**reading)) for reading in readings[:2]]
        comparable = [result for result in results if right and result.size == right[0].size]
        fitting = [m for m in possible if _returns(work, m, reference, readings, results)] if results else []
        if comparable and None not in fitting:
            shown = shown or {"observed": show(comparable[0]), "expected": show(right[-1])}
        if fitting or (comparable and not call.guessed):
            possible = fitting
            matched |= bool(fitting) and any(np.any(result) for result in results)
    method: Method = "probe" if any(call.probe for call in calls) else "exact"
    if possible and matched:
        return verdict(possible[0], calls[0].place, method, **(shown if possible[0] else {}))
    if shown and names and re.search(names, calls[0].name, re.I):
        return failed(f"`{calls[0].name}` does not return what it should.", calls[0].place, method=method, **shown)
    return None


def _returns(
    work: Work, mistake: Mistake | None, reference: Callable[..., Any], readings: list[Any], results: list[Array]
) -> bool:
    variant, changes = (mistake and mistake.variant) or reference, mistake.changes if mistake else {}
    values = (variant(**(reading | changes)) for reading in readings)
    return any(work.tolerance.same(result, value) for value in values for result in results)


def _results(call: Scope) -> Iterator[Array]:
    """What a call returned: whole, in parts, and with the parts joined as in `return dw, db`."""
    returned = {name: np.ravel(value) for name, value in call.exit.items() if _RETURNED.fullmatch(name)}
    parts = list(returned.values())
    pieces = [part for name, part in returned.items() if name != "return"]
    parts += [np.concatenate(pair) for pair in itertools.pairwise(pieces)]
    for part in parts:
        yield from (part, np.roll(part, 1), np.roll(part, -1)) if 1 < part.size <= MAX_ROLLED else (part,)
