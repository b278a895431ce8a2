"""Follows a failed finding back along the tape. Each lead is a list of lines, the most telling first."""

import itertools
import re
from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Literal

import numpy as np

from grader.evidence.records import Place
from grader.judge.findings import BROADCAST, Finding
from grader.judge.passes import Pass
from grader.judge.printed import Shown
from grader.judge.runs import Run
from grader.judge.work import Work
from grader.scoring.intermediates import Intermediates

# A step breaks the method, a habit is a fault in what right steps are given, and a curve is measured along a run.
Kind = Literal["step", "habit", "setting", "curve", "value", "label", "event"]

MAX_SLICE = 900  # events
MAX_LOOK_BACK = 400  # events before a run or a result
MAX_CALLERS = 4
_QUOTED = re.compile(r"(?<![\w.])-?\d+\.?\d*(e[-+]?\d+)?")
_MOVES = re.compile(
    r"(^|\.)(append|extend|array|asarray|copy|list|tuple|float|item|ravel|flatten|tolist|zip|enumerate|items|values|len|range|print|DataFrame|Series)$"
)


class Leads:
    """`confirmed` is a line whose inputs are right and whose result is not, or that is itself the wrong thing."""

    def __init__(self, work: Work, finding: Finding) -> None:
        self._work, self._tape, self._flow, self._finding = work, work.tape, work.flow, finding
        self.run: Run | None = finding.run if finding.run and not finding.run.is_probe and finding.run.passes else None
        values = finding.values.number if isinstance(finding.values, Shown) else finding.values
        self.values = np.ravel(np.asarray([] if values is None else values, float))
        self._rtol = finding.values.slack / (abs(values) or 1) if isinstance(finding.values, Shown) else 0.0
        self.kind, self.roots = self._start()
        self.moment = min(max(self.roots, default=self.shown_at), len(self._tape) - 1)
        self.distances = self._distances(self.roots)
        self.circumstances: list[str] = [self.kind] if finding.is_named else [self.kind, "unnamed"]
        self.lines: dict[str, list[Place]] = {}
        self.confirmed: Place | None = None
        self._follow()

    def _start(self) -> tuple[Kind, list[int]]:
        """The kind of fault, and the events at which it is known to be there."""
        finding, values, run = self._finding, self.values, self.run
        if finding.event is not None:
            return "event", [finding.event]
        if finding.words:
            return "label", self._made()
        if run and finding.view and len(values):
            return "curve", self._made() or self._updates(run)
        if 0 < len(values) < 4 and (values == values.round(6)).all() and not self._rtol:
            return "setting", self._updates(run) if run else []
        if run and not len(values):
            is_habit = finding.mistake and finding.mistake.when and run.is_explained
            return "habit" if is_habit else "step", self._updates(run)
        return "value", self._made()

    def _made(self) -> list[int]:
        """Where the wrong values turned up. A curve's first two are often those of other runs too."""
        if self._rtol:
            return [event for event in self._flow.holders(self.values[0], self._rtol) if event < self.shown_at][-1:]
        skipped = min(2, len(self.values) - 1) if self._finding.view else 0
        made = self._flow.maker(self.values[skipped:]) if len(self.values) else None
        return [] if made is None else [made]

    @cached_property
    def shown_at(self) -> int:
        """When the result showed. One place may show many, so its words, values and exercise tell which."""
        finding, work = self._finding, self._work
        shown: list[tuple[int, str, list[Any]]] = [
            (each.clock, each.text, []) for each in work.evidence.outputs if each.place == finding.place
        ]
        for axes in (axes for axes in work.axes if axes.place == finding.place):
            words = " ".join([axes.title, axes.x_label, axes.y_label, *(mark.label for mark in axes.marks)])
            shown.append((axes.clock, words, [mark.points for mark in axes.marks]))

        def fit(clock: int, words: str, drawn: list[Any]) -> tuple[bool, bool, bool, int]:
            has_values = any(number in points for number in self.values[-1:] for points in drawn)
            return has_values, bool(finding.words and finding.words in words), work.is_called_here(clock - 1), clock

        return max(itertools.starmap(fit, shown), default=(len(self._tape),))[-1]

    def _follow(self) -> None:
        run = self.run
        self.lines["root"] = self._places(self.roots)
        self.lines["computes"] = self._places(filter(self._computes, self._slice(self.roots)))
        self.lines["callers"] = self._callers(self.moment)
        self._of_showing()
        self._of_quoted_number()
        if run:
            self.lines["update"] = [chain.site.place for chain in run.frame.chains if chain.site]
            self.lines["starts"] = self._callers(run.passes[0].end - 1)
            self.lines["before run"] = self._places(range(run.began)[::-1][:MAX_LOOK_BACK])
        if run and self.kind in ("step", "habit", "setting"):
            self._of_steps(run)
        if self.kind == "event":
            self._of_event(self.roots[0])
        elif self.kind == "label":
            self._of_words(self._finding.words or "")
        elif self.kind == "setting":
            self._of_setting()
        elif self.kind == "curve" and run and run.method:
            self._of_curve(run)

    def _places(self, events: Iterable[int]) -> list[Place]:
        return list(dict.fromkeys(self._tape.site(event).place for event in events))

    def _slice(self, roots: Iterable[int], stop: Callable[[int], Any] = lambda event: False) -> list[int]:
        return list(itertools.islice(self._flow.back(roots, stop), MAX_SLICE))

    def _distances(self, roots: list[int]) -> dict[Place, int]:
        """How many lines each line's values passed through on their way to the roots."""
        found: dict[Place, int] = {}
        queue, seen = deque((root, 0) for root in roots), set(roots)
        while queue and len(seen) < 3 * MAX_SLICE:
            event, distance = queue.popleft()
            site = self._tape.site(event)
            if site.kind != "parameter":
                found.setdefault(site.place, distance)
            for parent in self._flow.parents(event):
                if parent not in seen:
                    seen.add(parent)
                    is_same = site.kind == "parameter" or self._tape.site(parent).place == site.place
                    (queue.appendleft if is_same else queue.append)((parent, distance + (not is_same)))
        return found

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

    def _callers(self, event: int) -> list[Place]:
        """The calls that were under way, the innermost first. A call is taped when it returns."""
        tape, found = self._tape, list[int]()
        while len(tape) and tape.site(event).function and len(found) < MAX_CALLERS:
            name = tape.sites[tape.events[event] - tape.site(event).function].name
            if (event := next((each for each in self._flow.calls(name.__eq__) if each > event), -1)) < 0:
                break
            found.append(event)
        return self._places(found)

    def _of_event(self, event: int) -> None:
        """A function's result may have gone wrong on an earlier line of it, and a broadcast has two operands."""
        site = self._tape.site(event)
        inside = self._slice([event], lambda each: self._tape.site(each).kind == "parameter")
        is_alone = not site.returns or self._places(filter(self._computes, inside)) == [site.place]
        if is_alone and self._finding.mistake is not BROADCAST:
            self.confirmed = site.place

    def _of_words(self, words: str) -> None:
        """The fullest text on the tape that went into the label, and what it was made from."""
        texts = [
            (min(len(value), len(words)), event)
            for event, value in enumerate(self._tape.values[: self.shown_at])
            if type(value) is str and len(value) > 1 and (value in words or words.strip() in value)
        ]
        self.lines["worded"] = self._places(self._slice([max(texts)[1]] if texts else []))

    def _of_showing(self) -> None:
        """The lines that ran since the figure before, and those that held the wrong values on their way."""
        end = self.shown_at
        is_plot = any(axes.place == self._finding.place for axes in self._work.axes)
        if self.kind == "value" and (is_plot or end < len(self._tape)):
            self.circumstances.append("plotted" if is_plot else "printed")
        if self.kind not in ("step", "habit", "setting"):
            start = max((axes.clock for axes in self._work.axes if axes.clock < end), default=0)
            self.lines["showing"] = self._places(range(start, end)[::-1][: 4 * MAX_LOOK_BACK])
            telling = [number for number in self.values[-3:] if round(number, 2) != number] or self.values
            self.lines["held"] = self._places(self._holding(telling[-1], self._rtol)[::-1] if len(telling) else [])

    def _holding(self, number: float, rtol: float) -> list[int]:
        values, firsts = self._tape.values, self._flow.holders(number, rtol)
        own = {(type(values[event]), values[event]) for event in firsts}  # the array 3 is not the number 3.0
        events = range(firsts[0], self.shown_at) if firsts else range(0)
        return [event for event in events if (type(values[event]), values[event]) in own]

    def _of_quoted_number(self) -> None:
        """The first lines that computed the number which the finding quotes, to the five digits that it has there."""
        if (found := _QUOTED.search(self._finding.observed or "")) and float(found[0]) not in (0, 0.5, 1, 2):
            held = self._holding(float(found[0]), 6e-5 if len(found[0]) > 5 else 1e-9)
            made = (event for event in held if self._tape.site(event).kind not in ("name", "parameter", "item"))
            self.lines["makes observed"] = self._places(made)[:4]

    def _of_setting(self) -> None:
        """It is confirmed where it stands, if that is at one place on the way to the run. A default may be meant."""
        tape, values = self._tape, self.values[self.values != 0]
        constants = (event for event in self._slice(self.roots) if tape.site(event).kind == "constant")
        own = (e for e in constants if (value := tape.value(e)) is not None and np.isin(values, value).all())
        written = self._places(own) if len(values) else []
        if len(written) == 1 and not any(site.kind == "function" and site.place in written for site in tape.sites):
            self.confirmed = written[0]

    def _of_curve(self, run: Run) -> None:
        tape, root = self._tape, self.roots[0]
        known = Intermediates(run, self._steps_near(root, run), [slice(None)])
        self._against_right_values(known)
        value = tape.value(root)
        if not self._finding.mistake:
            self.circumstances.append("late")
            self.confirmed = None
        elif self._are_states() or (value is not None and (known.is_state(value) or known.is_right(value))):
            self.circumstances.append("misdrawn")
            self.confirmed = None
        if not run.is_full:  # a curve of the whole data set has no use for an array of a batch's size
            events = self._slice([root], lambda event: tape.site(event).place == run.place)[: MAX_SLICE // 6]
            small = (e for e in events if run.batch in tape.shape(e) and run.table.n not in tape.shape(e))
            self.lines["has batch"] = [place for place in self._places(small) if place != run.place]

    def _are_states(self) -> bool:
        """Whether the curve ends at a number that some run's state ends at, so that only its drawing is wrong."""
        chains = self._work.evidence.chains
        return any(self.values[-1] in chain.states[-2:] for chain in chains if not chain.probe and chain.steps > 3)

    def _steps_near(self, event: int, run: Run) -> Any:
        """Those whose states the event may have been computed from."""
        seen = [each.steps - run.first for each in run.frame.first.moments if each.event <= event][-1:]
        epochs = np.multiply.outer([*run.epochs], np.arange(6)).ravel()
        return np.r_[np.add.outer(seen or [0], np.arange(-2, 3)).ravel(), epochs, np.arange(MAX_SLICE // 16), run.steps]

    def _updates(self, run: Run) -> list[int]:
        """The last event of each line that changes the state, in the step that is looked at."""
        taped, tape = _suspect_pass(run), self._tape
        updates = {chain.site.place.line for chain in run.frame.chains if chain.site}
        events = [
            e for e in range(taped.start, taped.end) if {tape.site(e).statement, tape.site(e).place.line} & updates
        ]
        return list({tape.site(event).place: event for event in events[-40:]}.values()) or [taped.end - 1]

    def _of_steps(self, run: Run) -> None:
        taped = _suspect_pass(run)
        step = taped.step - run.first
        batch = run.batches.get(step)
        known = Intermediates(run, [step - 1], [slice(None), *([batch.rows] if batch else [])])
        self.lines["in step"] = self._places(range(taped.start, taped.end))
        self._against_right_values(known)
        if self.kind == "step" and run.is_explained and not run.mistake:  # what differs from the right steps is suspect
            events = self._tape.events
            early = {site for each in run.passes[:2] for site in events[each.start : each.end]}
            usual = {self._tape.sites[site].place for site in early}
            since = self._places(range(run.passes[0].start, taped.end)[::-1][: 5 * MAX_LOOK_BACK])
            self.lines["rare"] = [place for place in since if place not in usual]
            self.lines["new branch"] = self._places(e for e in range(taped.start, taped.end) if events[e] not in early)
            self.circumstances.append("late")
            self.confirmed = None

    def _against_right_values(self, known: Intermediates) -> None:
        """The statements whose results are no right values, among those that reach the roots through none."""
        tape, roots = self._tape, self.roots

        def is_sound(event: int) -> bool:
            value = tape.value(event)
            return event not in roots and value is not None and (known.is_state(value) or known.is_right(value))

        events = self._slice(roots, is_sound)
        live = self._live(events, known)
        self.lines["given"] = self._places(
            e for e in events if e not in live and tape.site(e).kind not in ("name", "parameter")
        )
        self.lines["sound"] = self._places(e for e in events if self._computes(e) and is_sound(e))
        if self.kind in ("habit", "setting"):  # the steps are right, so the fault is in what they are given
            return
        results: dict[Any, int] = {}
        for event in sorted(event for event in live if self._computes(event) and not is_sound(event)):
            site = tape.site(event)
            results[site.place.file, site.place.cell, site.statement] = event
        suspects = sorted(results.values())
        unfinished = [e for e in suspects if (value := tape.value(e)) is not None and known.is_unfinished(value)]
        ends = {tape.site(root).statement for root in roots}
        last = [event for event in suspects if event not in unfinished and tape.site(event).statement in ends]
        wrong = [event for event in suspects if event not in (*unfinished, *last)]
        self.lines["wrong"], self.lines["unfinished"] = self._places(wrong), self._places(unfinished[::-1])
        ranked = [*wrong, *unfinished] or last
        if len(self._places(ranked)) == 1 and not self._has_settings(ranked[0], live):
            self.confirmed = tape.site(ranked[0]).place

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

    def _has_settings(self, event: int, live: set[int]) -> bool:
        """Whether its statement also reads numbers that were set elsewhere, and may be the wrong ones."""
        tape, statement = self._tape, self._tape.site(event).statement
        own = self._flow.back([event], lambda e: tape.site(e).kind == "name" or tape.site(e).statement != statement)
        values = (tape.value(e) for e in own if e not in live and tape.site(e).kind == "name")
        return any(value is not None and 1 < value.size < 6 for value in values)


def _suspect_pass(run: Run) -> Pass:
    if run.flaw and run.flaw.taped:
        return run.flaw.taped
    return next((each for each in run.passes if each.opener == "step"), run.passes[0])
