"""Walks back from what is wrong to the lines that made it, the likeliest first.

A cause counts as confirmed only if its inputs are right and its result is not, or if it is itself the wrong thing.
"""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.evidence.records import Place
from grader.judge.findings import BROADCAST, Finding
from grader.judge.levels import TRANSPOSED
from grader.judge.printed import Shown
from grader.judge.runs import Run
from grader.judge.work import Work
from grader.scoring.intermediates import Intermediates
from grader.scoring.listing import Listing

MAX_SLICE = 900  # events
MAX_HINTED = 2  # lines anywhere in the work that look like a mistake's, for them to be shown
_EITHER_END = ("arguments-swapped", "gradient-sign", "update-sign")
_BLAMELESS = r"= *(\[\]|\{\}|np\.zeros\(.*\))\s*$|read_csv\(|loadtxt\("
_MOVES = re.compile(
    r"(^|\.)(append|extend|array|asarray|copy|list|tuple|float|item|ravel|flatten|tolist|zip|enumerate|items|values|len|range|print|DataFrame|Series)$"
)


@dataclass
class Trace:
    places: list[Place]
    is_confirmed: bool = False


class Tracer:
    def __init__(self, work: Work, listing: Listing, hints: dict[str, str]) -> None:
        self._hints = hints
        self._work, self._tape, self._flow, self._listing = work, work.tape, work.flow, listing

    def trace(self, finding: Finding) -> Trace:
        trace, name = self._trace(finding), finding.mistake.id if finding.mistake else ""
        trace.places = trace.places or self._just_before(finding)
        trace.places.sort(key=lambda place: self._listing.has(place, _BLAMELESS))
        hinted = [place for place in dict.fromkeys(trace.places) if self._listing.has(place, self._hints.get(name))]
        hinted = hinted or self._listing.matching(self._hints.get(name))[: MAX_HINTED + 1]
        hinted = hinted if len(hinted) <= MAX_HINTED or trace.places.count(hinted[0]) else []
        places = [*hinted[:1], *trace.places[:3], *hinted[1:3], *trace.places[3:]]
        callers = self._callers(places[:1])
        # What a function is given, or is not, may be the fault as well as what it does.
        is_shared = name in _EITHER_END or (trace.places and self._listing.has(trace.places[0], r"^\s*def "))
        return Trace(
            [*places[:6], *callers[:1], *places[6:]],
            trace.is_confirmed and places[:1] == trace.places[:1] and not is_shared,
        )

    def _trace(self, finding: Finding) -> Trace:
        run = finding.run if finding.run and not finding.run.is_probe else None
        if finding.words:
            return self._of_words(finding)
        if finding.event is not None:
            is_itself = finding.mistake is not BROADCAST and not self._tape.site(finding.event).returns
            inside = self._slice([finding.event], lambda event: self._tape.site(event).kind == "parameter")
            lines = self._lines(inside if finding.mistake is not BROADCAST else self._slice([finding.event]))
            lines += [] if is_itself or len(lines) == 1 else [self._tape.site(finding.event).place]
            return Trace(
                [self._tape.site(finding.event).place, *lines] if is_itself else lines,
                is_itself or len(set(lines)) == 1,
            )
        if finding.values is not None and (trace := self._of_values(finding, run)).places:
            return trace
        return self._of_steps(finding, run) if run and run.passes else Trace([])

    def _just_before(self, finding: Finding) -> list[Place]:
        """What was computed last before the result showed, where no value leads further back."""
        end = next((text.clock for text in self._work.texts if text.place == finding.place), 0)  # plots have one too
        return self._lines(list(range(end - 1, max(end - MAX_SLICE // 4, 0), -1)))[:6]

    def _slice(self, roots: Iterable[int], stop: Any = lambda event: False) -> list[int]:
        return list(itertools.islice(self._flow.back(roots, stop), MAX_SLICE))

    def _computes(self, event: int) -> bool:
        site = self._tape.site(event)
        if site.kind == "call":
            return not _MOVES.search(site.name) and f"{site.name}()" not in self._flow.by_name
        is_cut = site.kind == "item" and self._tape.shape(event) not in (
            (),
            *map(self._tape.shape, self._flow.kids(event)[:1]),
        )
        return (
            site.kind == "operation" or is_cut or (site.kind == "constant" and self._tape.values[event] not in (0, 1))
        )

    def _lines(self, events: list[int]) -> list[Place]:
        """Those that compute something, and then those that only pass it on."""
        ordered = sorted(events, key=lambda event: not self._computes(event))
        sites = (self._tape.site(event) for event in ordered)
        return list(dict.fromkeys(site.place for site in sites if site.kind not in ("parameter", "function", "name")))

    def _of_words(self, finding: Finding) -> Trace:
        words, tape = (finding.words or "").strip(), self._tape
        end = next((axes.clock for axes in self._work.axes if axes.place == finding.place), len(tape))
        texts = [
            (e, v)
            for e, v in enumerate(tape.values[:end])
            if type(v) is str and len(v) > 1 and (v in words or words in v)
        ]
        made = [event for event, text in texts if len(text) >= min(len(words), max(len(each) for _, each in texts))][
            -1:
        ]
        written = self._listing.lines_with(words, finding.place)
        drawn = self._drawing(finding.values, end)
        return Trace(
            [*written[:1], *self._lines(self._slice(made))[:4], *drawn, *written[1:3], *self._callers(written[:1])]
        )

    def _callers(self, places: list[Place]) -> list[Place]:
        """The calls of the function that these lines are in, the latest first."""
        functions = {
            number - site.function
            for number, site in enumerate(self._tape.sites)
            if site.place in places and (site.function or site.kind == "function")
        }
        names = {self._tape.sites[number].name for number in functions}
        return [self._tape.site(event).place for event in self._flow.calls(names.__contains__)][::-1][:2]

    def _drawing(self, values: Any, end: int) -> list[Place]:
        """The last lines that held these values before they were shown."""
        if values is None or np.size(values) < 2:
            return []
        number = float(np.ravel(values)[-1])
        held = (
            e
            for e in range(end - 1, max(end - 400, 0), -1)
            if (value := self._tape.value(e)) is not None and value.size < 1e5 and number in value
        )
        return list(dict.fromkeys(self._tape.site(event).place for event in itertools.islice(held, 4)))[:2]

    def _of_values(self, finding: Finding, run: Run | None) -> Trace:
        values = finding.values
        if isinstance(values, Shown):
            made = next(iter(self._flow.holders(values.number, values.slack / (abs(values.number) or 1))[-1:]), None)
            values = np.array([values.number])
        else:
            values = np.ravel(np.asarray(values, float))
            made = self._flow.maker(values[min(2, len(values) - 1) * bool(finding.view) :]) if len(values) else None
        if (
            0 < len(values) < 4
            and (values == values.round(6)).all()
            and (written := self._written(values, run, finding.place))
        ):
            is_setting = len(values) == 1 and bool(finding.mistake and finding.mistake.when)
            return Trace(
                [*written, *(self._of_steps(finding, run).places if run else [])], is_setting and not written[1:]
            )
        if made is None:
            return Trace([])
        drawn = self._drawing(values, next((a.clock for a in self._work.axes if a.place == finding.place), 0))
        if run and finding.view and run.method:
            trace = self._against_right_values(made, run, self._steps_near(made, run, values), None)
            return Trace([*trace.places[:5], *drawn, *trace.places[5:]], trace.is_confirmed)
        updates = {chain.site.place for chain in self._work.evidence.chains if chain.site and chain.steps > 20}
        is_of_drawing = finding.mistake is TRANSPOSED
        if is_of_drawing or (
            not finding.mistake and any(len(grid) == len(values) for axes in self._work.axes for grid in axes.grids)
        ):
            return Trace([*drawn, *self._lines(self._slice([made]))])
        lines = self._lines(
            self._slice([made], lambda event: event != made and self._tape.site(event).place in updates)
        )
        return Trace([*lines[:6], *drawn, *lines[6:]])

    def _written(self, values: Any, run: Run | None, seen: Place | None) -> list[Place]:
        """Where these numbers stand in the code: on the way to the run if they do, or else shortly before it."""
        tape, end = self._tape, run.passes[0].end if run and run.passes else len(self._tape)
        constants = [
            e
            for number, events in self._flow.by_site.items()
            if tape.sites[number].kind == "constant"
            for e in events
            if e < end
        ]
        own = [
            e
            for e in constants
            if (value := tape.value(e)) is not None and np.isin(values[values != 0], value).all() and values.any()
        ]
        used = set(self._slice([end - 1])) if run else set()
        found = [tape.site(event).place for event in sorted([e for e in own if e in used] or own, reverse=True)]
        written = (
            place
            for number in (values[0], values[0] + 1, values[0] - 1)[: 3 if values[0] > 9 else 1]
            for place in self._listing.lines_of(number)
        )
        return list(dict.fromkeys(found or (written if len(values) == 1 and values[0] not in (0, 1) else ())))[:3]

    def _steps_near(self, event: int, run: Run, values: Any) -> Any:
        """Those whose states the event may have been computed from."""
        seen = [each.steps - run.first for each in run.frame.first.moments if each.event <= event][-1:]
        epochs = np.multiply.outer([*run.epochs], np.arange(6)).ravel()
        return np.r_[np.add.outer(seen or [0], np.arange(-2, 3)).ravel(), epochs, np.arange(MAX_SLICE // 16), run.steps]

    def _of_steps(self, finding: Finding, run: Run) -> Trace:
        taped = (
            run.flaw.taped
            if run.flaw and run.flaw.taped
            else next((each for each in run.passes if each.opener == "step"), run.passes[0])
        )
        step, tape = taped.step - run.first, self._tape
        updates = {chain.site.place.line for chain in run.frame.chains if chain.site}
        roots = [
            e
            for e in range(taped.end - 1, taped.start - 1, -1)
            if tape.site(e).statement in updates or tape.site(e).place.line in updates
        ]
        roots = list({tape.site(event).place: event for event in reversed(roots[:40])}.values()) or [taped.end - 1]
        if finding.mistake and finding.mistake.when and run.is_explained:
            return self._of_habit(finding, run, roots, step)
        batch = run.batches.get(step)
        trace = self._against_right_values(roots, run, [step - 1], batch.rows if batch else None)
        is_late = run.is_explained and not run.mistake  # the first steps were right, so what differs is the suspect
        usual = {tape.site(event).place for each in run.passes[:2] for event in range(each.start, each.end)}
        rare = [
            place
            for place in self._lines(list(range(taped.end - 1, run.passes[0].start, -1))[:2_000])
            if place not in usual and place in trace.places
        ]
        places = [
            *rare[: 2 * is_late],
            *trace.places[:5],
            *self._listing.loops_around(run.place)[:1],
            *trace.places[5:],
        ]
        return Trace(places, trace.is_confirmed and not is_late)

    def _of_habit(self, finding: Finding, run: Run, roots: list[int], step: int) -> Trace:
        """The steps are right, so the fault is in what they are given: the rows, the noise or the step size."""
        known = Intermediates(run, [step - 1], [run.batches[step].rows if step in run.batches else slice(None)])
        events = self._slice(
            roots, lambda event: (value := self._tape.value(event)) is not None and known.is_state(value)
        )
        live = self._live(events, known)
        given = [event for event in events if event not in live and self._tape.site(event).kind != "constant"]
        names = (self._tape.site(event) for event in range(max(run.began - 200, 0), run.passes[0].end))
        drawn = [
            site.place
            for site in names
            if site.kind == "call" and re.search("shuffle|permut|choice|normal|rand|arange", site.name)
        ]
        lines = self._lines(given)
        loops = self._listing.loops_around(run.place)
        return Trace([*lines[:3], *drawn[-1:], run.place, *loops, *lines[3:], *self._lines(events)])

    def _live(self, events: list[int], known: Intermediates) -> set[int]:
        """Those that follow from the state."""
        live: set[int] = set()
        for event in sorted(events):
            value = self._tape.value(event)
            if not live.isdisjoint(self._flow.parents(event)) or (
                value is not None and (known.is_state(value) or (value.size > 1 and known.is_right(value)))
            ):
                live.add(event)
        return live

    def _against_right_values(self, roots: int | list[int], run: Run, steps: Any, rows: Any) -> Trace:
        """The first statement whose result is no right value, among those that reach the root through none."""
        tape, roots = self._tape, [roots] if isinstance(roots, int) else roots
        known = Intermediates(run, steps, [slice(None), *([] if rows is None else [rows])])

        def is_sound(event: int) -> bool:
            value = tape.value(event)
            return event not in roots and value is not None and (known.is_state(value) or known.is_right(value))

        events = self._slice(roots, is_sound)
        live = self._live(events, known)
        suspects = [event for event in sorted(live) if not is_sound(event)]
        by_statement: dict[Any, list[int]] = {}
        for event in suspects:
            site = tape.site(event)
            by_statement.setdefault((site.place.file, site.place.cell, site.statement), []).append(event)
        wrong, unfinished = list[int](), list[int]()
        for own in sorted(by_statement.values(), key=lambda own: own[-1]):
            if computing := [event for event in own if self._computes(event)]:
                value = tape.value(computing[-1])
                (unfinished if value is not None and known.is_unfinished(value) else wrong).append(computing[-1])
        last = [event for event in wrong if tape.site(event).statement in {tape.site(root).statement for root in roots}]
        wrong = [event for event in wrong if event not in last]
        ranked = [*wrong[:1], *unfinished[::-1], *wrong[1:], *last]
        given = self._lines([event for event in events if event not in live])
        places = list(dict.fromkeys(tape.site(event).place for event in ranked))
        return Trace(
            [*places[:5], *given[:2], *self._lines(events), *self._lines(self._slice(roots))],
            len(places) - bool(last and ranked[0] not in last) == 1 and not self._has_settings(ranked[:1], live),
        )

    def _has_settings(self, events: list[int], live: set[int]) -> bool:
        """Whether its statement also reads numbers that were set elsewhere, and may be the wrong ones."""
        statement = self._tape.site(events[0]).statement
        own = self._flow.back(
            events, lambda event: self._tape.site(event).kind == "name" or self._tape.site(event).statement != statement
        )
        values = (
            self._tape.value(event) for event in own if event not in live and self._tape.site(event).kind == "name"
        )
        return any(value is not None and 1 < value.size < 6 for value in values)
