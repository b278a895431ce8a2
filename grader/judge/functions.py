"""A ready-made verdict on a function of the student's, from its taped calls and from probes."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.records import Site
from grader.evidence.tape import Array, Tape
from grader.judge.findings import Finding, Mistake, failed, missing, review, verdict
from grader.judge.flow import Flow
from grader.judge.passes import Pass
from grader.judge.settings import choices
from grader.judge.verdicts import slip_in
from grader.judge.work import Work, shared

FIRST_CALLS = 4
MAX_PROBES = 8
MAX_EVENTS = 400  # of one call; a longer one is no formula
MAX_ROLLED = 8  # a result this short may have its bias at either end


@dataclass(eq=False)
class _Call:
    flow: Flow
    entry: int
    end: int  # the event of what it returns

    @cached_property
    def taped(self) -> Pass:
        return Pass(self.flow.tape, self.entry - len(self.flow.tape.site(self.entry).kids), self.end)

    @cached_property
    def results(self) -> list[Array]:
        """What it returned: whole, as in `return dw, db`, and in parts."""
        tape = self.flow.tape
        events = [self.end, *(self.flow.kids(self.end) if tape.site(self.end).kind == "collection" else [])]
        parts = [value.ravel() for value in map(tape.value, events) if value is not None]
        return [
            np.roll(part, shift) for part in parts for shift in ((0, 1, -1) if 1 < part.size <= MAX_ROLLED else (0,))
        ]

    def has_shapes_of(self, other: "_Call") -> bool:
        shapes = [[each.flow.tape.shape(e) for e in range(each.taped.start, each.entry)] for each in (self, other)]
        return shapes[0] == shapes[1]

    def moved_from(self, other: "_Call") -> int:
        """How many of its arguments' numbers differ."""
        pairs = (
            (self.flow.tape.value(self.taped.start + k), other.flow.tape.value(other.taped.start + k))
            for k in range(self.entry - self.taped.start)
        )
        return sum(int(np.sum(a != b)) for a, b in pairs if a is not None and b is not None and a.shape == b.shape)


def _calls_on(tape: Tape, flow: Flow, most: int) -> dict[int, list[_Call]]:
    """By function, its first calls and its last."""
    returns: dict[int, list[int]] = {}
    for number, events in flow.by_site.items():
        if tape.sites[number].returns:
            returns.setdefault(number - tape.sites[number].function, []).extend(events)
    found: dict[int, list[_Call]] = {}
    for function, ends in returns.items():
        entries, ends = flow.by_site.get(function, []), sorted(ends)
        spans = list(zip(entries, [*entries[1:], len(tape)], strict=False))
        for entry, following in (*spans[:most], *spans[most:][-1:]):
            end = next(iter(ends[bisect_left(ends, entry) :][:1]), following)
            if end < min(following, entry + MAX_EVENTS) and tape.value(end) is not None:
                found.setdefault(function, []).append(_Call(flow, entry, end))
    return found


@shared
def _calls(work: Work) -> list[tuple[Site, list[_Call], list[_Call]]]:
    own = _calls_on(work.tape, work.flow, FIRST_CALLS)
    probed = _calls_on(work.evidence.probes, Flow(work.evidence.probes), MAX_PROBES)
    return [
        (work.tape.sites[number], own.get(number, []), probed.get(number, [])) for number in sorted({*own, *probed})
    ]


def function(
    work: Work,
    reference: Callable[..., ArrayLike],
    arguments: dict[str, Any],
    *,
    mistakes: Sequence[Mistake] = (),
    names: str | None = None,
    what: str = "the function",
) -> Finding:
    """Whether one of the student's functions returns what `reference` does, where it was called and elsewhere.

    A function whose name matches `names` is taken to be meant as this one, and fails if it returns something else.
    """
    judge = _Judge(work, reference, arguments, mistakes)
    findings = []
    for site, own, probes in _calls(work):
        is_named = bool(names and re.search(names, site.name, re.I))
        if finding := judge.of_function(site, own, probes, is_named):
            findings.append(finding)
            if finding.status == "pass":
                break
    return min(findings, key=lambda each: (each.status != "pass", each.mistake is None), default=missing(what))


def _code_of(call: _Call) -> set[object]:
    tape = call.flow.tape
    return {tape.events[event] for event in range(call.entry, call.end + 1) if tape.site(event).kind == "operation"}


@dataclass
class _Judge:
    work: Work
    reference: Callable[..., Any]
    arguments: dict[str, Any]
    mistakes: Sequence[Mistake]
    _choices: dict[_Call, list[dict[str, Any]]] = field(default_factory=dict)

    def of_function(self, site: Site, own: list[_Call], probes: list[_Call], is_named: bool) -> Finding | None:
        calls = [
            call for call in own or probes if any(np.any(result) for result in call.results) and self._compared(call)
        ]
        method: Any = "exact" if own else "probe"
        for mistake in (None, *self.mistakes) if calls else ():
            agreeing = [call for call in calls[:FIRST_CALLS] if self._agrees(call, mistake)]
            # The arguments of a function that was never called are guessed, and may be in the wrong order.
            if len(agreeing) == len(calls[:FIRST_CALLS]) or (agreeing and not own):
                late = calls[FIRST_CALLS:] if is_named and own else []  # a slip may bite only once the run has moved
                if any(each.has_shapes_of(calls[0]) and not self._agrees(each, mistake) for each in late):
                    calls = late
                    break
                size = sum(np.size(value) for value in next(choices(self.arguments, agreeing[0].taped)).values())
                tried = [
                    each for each in probes if own and min(map(each.moved_from, own)) <= size and self._compared(each)
                ]
                wrong = next((each for each in tried if not self._agrees(each, mistake)), None)
                if wrong is None:
                    if mistake and mistake.slip:
                        slip_in(self.work, _code_of(agreeing[0]), mistake.slip)
                    return verdict(mistake, site.place, method, **(self._compared(agreeing[0]) if mistake else {}))
                if mistake is None and not any(self._agrees(each, m) for each in tried[:1] for m in self.mistakes):
                    return self._elsewhere(site, wrong)
        wrong = next((call for call in calls if not self._agrees(call, None)), None) if is_named else None
        if wrong is None:
            return None
        why = Mistake("", f"`{site.name}` does not return what it should.", slip=slip_in(self.work, _code_of(wrong)))
        return failed(why, site.place, method=method, **self._compared(wrong))

    def _elsewhere(self, site: Site, call: _Call) -> Finding:
        why = f"`{site.name}` is right where your code calls it, and wrong at other points."
        names = {call.flow.tape.site(event).name for event in range(call.entry, call.end + 1)}
        details = {**self._compared(call), "method": "probe"}
        is_bounded = any(name.endswith(("clip", "minimum", "min")) for name in names)
        return (
            review(f"{why} Is its bound meant?", site.place, **details)
            if is_bounded
            else failed(why, site.place, **details)
        )

    def _values(self, call: _Call, mistake: Mistake | None) -> Iterator[Array]:
        variant, changes = (mistake and mistake.variant) or self.reference, mistake.changes if mistake else {}
        if call not in self._choices:
            self._choices[call] = list(choices(self.arguments, call.taped))
        return (np.ravel(variant(**(chosen | changes))) for chosen in self._choices[call])

    def _agrees(self, call: _Call, mistake: Mistake | None) -> bool:
        return any(
            self.work.tolerance.same(each, value) for value in self._values(call, mistake) for each in call.results
        )

    def _compared(self, call: _Call) -> dict[str, Any]:
        """Its result beside the reference's, if they are of one size."""
        for value in (value for value in self._values(call, None) if np.isfinite(value).all()):
            result = next((each for each in call.results if each.size == value.size), None)
            event = call.end if call.flow is self.work.flow else None
            return {} if result is None else {"observed": result, "expected": value, "event": event}
        return {}
