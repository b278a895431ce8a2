"""Decides which passes to tape, and sends the tape.

A statement is taped the first few times that it runs. After that it is taped only inside a window, which opens early
in each run, at thinning steps after that, in a loop's last pass, and when a statement runs that rarely does.
"""

import itertools
import sys
import threading
import types
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.evidence.records import Moment, Site, Steps, Stretch, Unseen
from grader.sandbox.recorder import clean, recorder
from grader.sandbox.tape.chains import MAX_CHAINS, Chain, Track
from grader.sandbox.tape.store import Store

ALLOWANCE = 12  # taped runs of a statement outside windows, in one top-level statement
RUNS_PER_STEP = 260  # of one statement in one taped step: a batch of 64 rows, a coordinate at a time
FIRST_STEPS, LATER_STEPS = 3, 1  # that a window lasts
THINNING = 1.5  # from the step of one window to that of the next
FIRST_DUE = 16
EVENTS_PER_GAP_STEP = 25  # a costly window makes the gap longer
MAX_WINDOW_EVENTS = 16_000
COSTLY = 1_500  # events, after which a window is not soon opened for a rare statement
RAREST = 4  # runs of a statement that get a window all the same: it may begin another run
MANY_CHAINS = 4
MAX_WINDOWS = 600  # that one update opens in one top-level statement
MAX_EVENTS = 600_000
MAX_STATE_BYTES = 144 * 2**20
MIN_LOOP = 4  # passes, for a loop's last to get a window
MAX_WORDS = 200
SAME = {}.get  # type: ignore[var-annotated]  # SAME(False, x) is x, at the speed of C
_INERT = {types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type, type(None), slice}
_NUMBERS = {float, bool, np.float64, np.float32, np.int64, np.int32, np.bool_}


class Halt(BaseException):
    """Ends a probe that has reached a function which may change something."""


class _Thread:
    """What one thread has taped, and its open window."""

    def __init__(self) -> None:
        self.events: list[Any] = []  # site, value and identity of each, end to end
        self.moments: list[Moment] = []
        self.window = 0
        self.began = 0
        self.waiting: dict[Chain, int] = {}  # the window closes when each has reached this step
        self.entered: dict[Chain, int] = {}  # the first step of each in the window
        self.runs: dict[int, int] = {}
        self.repeated: Counter[int] = Counter()
        self.is_cut = False


class _Local(threading.local):
    def __init__(self, threads: list[_Thread]) -> None:
        self.thread = _Thread()
        threads.append(self.thread)


class _Steps(list[Any]):
    def __reduce__(self) -> tuple[Any, ...]:
        return defaultdict, (_same,)


def _same() -> Any:
    return SAME


class _Flags(list[Any]):
    def __reduce__(self) -> tuple[Any, ...]:
        return defaultdict, (int,)


class Tape:
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.gates: list[int] = []  # by statement: whether to ask `enter`
        self.followed = _Flags()  # by update: its track, or 0
        self.steps = _Steps()  # by update: what an expression's value passes through
        self.is_recording = False
        self.on_call: Any = None
        self.called_code: set[types.CodeType] = set()
        self._allowance: list[int] = []
        self._tracks: list[Track] = []
        self._live: dict[Track, None] = {}  # those that have made a step in this top-level statement
        self._store = Store()
        self._loops: dict[int, int] = {}  # how often each has begun outside a window
        self._threads: list[_Thread] = []
        self._local = _Local(self._threads)
        self._windows = itertools.count(1)
        self._chains = itertools.count()
        self._open = self._sent_sites = self._events = self._state_bytes = 0

    def __reduce__(self) -> tuple[Any, ...]:
        """In another process, such as a joblib worker, the hooks do nothing."""
        return Tape, ()

    def add_site(self, site: Site) -> int:
        if site.kind == "call" and site.name.endswith(("svd", "svds")):
            self._store.decomposed.update(len(self.sites) - back for back in site.kids)
        self.sites.append(site)
        return len(self.sites) - 1

    def add_statement(self) -> int:
        self._allowance.append(ALLOWANCE * self.is_recording)
        self.gates.append(ALLOWANCE)
        return len(self.gates) - 1

    def add_update(self, site: int, takes_integers: bool) -> int:
        self._tracks.append(track := Track(len(self._tracks), site, takes_integers, self._attend))
        self.followed.append(0)
        self.steps.append(SAME)
        self._follow(track, self.is_recording)
        return track.index

    def renew(self, *, recording: bool) -> None:
        """Before each top-level statement."""
        self.is_recording = recording
        is_full = self._events > MAX_EVENTS or recorder.crowded
        if is_full and recording:
            recorder.send(Unseen(recorder.place, "what this code computed, since the record was full"))
        self.gates[:] = self._allowance = [ALLOWANCE * (recording and not is_full)] * len(self.gates)
        self._store.renew()
        self._loops.clear()
        self._open = 0
        for thread in self._threads:
            thread.window = 0
        for track in self._tracks if not recording or not any(self.followed) else self._live:
            track.strikes = track.begun = track.windows = 0
            self._follow(track, recording)
            for chain in track.recent:
                chain.room = 0
        self._live = {}

    def _follow(self, track: Track, on: bool) -> None:
        self.followed[track.index], self.steps[track.index] = (track, track.step) if on else (0, SAME)

    def enter(self, statement: int) -> bool:
        """Whether this run of a statement is taped."""
        thread = self._local.thread
        if not thread.window:
            if statement >= len(self._allowance) or not self._allowance[statement]:
                return False
            self._allowance[statement] -= 1
            self.gates[statement] = self._allowance[statement] or self._open
            self._look_again(thread, is_rarest=self._allowance[statement] >= ALLOWANCE - RAREST)
            return True
        thread.runs[statement] = runs = thread.runs.get(statement, 0) + 1
        if thread.window > 0 and self._allowance[statement]:
            self._allowance[statement] -= 1
        if runs > RUNS_PER_STEP or len(thread.events) - thread.began > 3 * MAX_WINDOW_EVENTS:
            thread.is_cut = True
            self.gates[statement] = self._open > 1
            return False
        return True

    def value(self, site: int, value: Any) -> Any:
        kind = type(value)
        kept: Any
        if kind in _NUMBERS:
            kept = float(value)
        elif kind is int:
            kept = float(value) if -1e15 < value < 1e15 else None
        elif kind is str:
            kept = clean(value, MAX_WORDS)
        else:
            kept = None if kind in _INERT else self._store.keep(site, value, self.sites[site].kind == "operation")
        self._local.thread.events += (site, kept, id(value))
        return value

    def called(self, site: int, *arguments: Any) -> None:
        """A function has begun. Its parameters are the sites before its own."""
        self.called_code.add((frame := sys._getframe(1)).f_code)
        if self.on_call:
            self.on_call(site, frame)
        for parameter, argument in enumerate(arguments, site - len(arguments)):
            self.value(parameter, argument)
        self.value(site, None)

    def over(self, loop: int, items: Any) -> Any:
        """A loop's first pass is taped, and its last gets a window, since no later one would see a late slip."""
        if not self._local.thread.window and self._loops.get(loop, 0) < ALLOWANCE:
            self._loops[loop] = self._loops.get(loop, 0) + 1
            self._allow_one_more()
        if type(items) is not range or len(items[:MIN_LOOP]) < MIN_LOOP:
            return items
        return itertools.chain(items[:-1], self._last_pass(items[-1]))

    def _allow_one_more(self) -> None:
        self._allowance = [left or 1 for left in self._allowance]
        self.gates[:] = self._allowance

    def _last_pass(self, item: int) -> Iterator[int]:
        if not (thread := self._local.thread).window:
            self._look_again(thread, "last")
        yield item

    def _look_again(self, thread: _Thread, why: Any = "pause", *, is_rarest: bool = False) -> None:
        """Something rare is happening between two steps: the next may begin an epoch, or another run."""
        for track in list(self._live):
            chain = track.chain
            is_new = chain.steps > max(chain.seen if why == "last" else 0, chain.seen if is_rarest else chain.paused)
            if is_new and chain.seen and track.windows < MAX_WINDOWS:
                chain.paused = chain.steps
                self._open_window(thread, chain)
                self._note(thread, chain, why)

    def _attend(self, track: Track, chain: Chain | None) -> None:
        self._live[track] = None
        if track.is_spent:
            self._follow(track, False)
            if track.begun > MAX_CHAINS and min(each.steps for each in track.recent[:-1]) > 2:
                recorder.send(Unseen(self.sites[track.site].place, f"the runs after the first {MAX_CHAINS:,}"))
        if chain is None:
            return
        thread, steps = self._local.thread, chain.steps
        if steps >= chain.due:
            chain.due = _next_due(steps) if chain.seen else 2 * steps
            if chain.has_moved and track.windows < MAX_WINDOWS and not (thread.window and chain.seen):
                self._open_window(thread, chain)
        if thread.window or steps <= 2:
            self._note(thread, chain, "cut" if thread.is_cut else "step")
        if thread.window:
            self._advance_window(thread, chain)
        chain.room = 0 if self._open else chain.due - steps - 1

    def _open_window(self, thread: _Thread, chain: Chain) -> None:
        """A run's first window takes the place of any that an ended run left open. That of a total does not."""
        track, is_first = chain.track, not chain.seen
        may_be_total = track.begun > MANY_CHAINS and any(other.track is not track for other in thread.waiting)
        if self._events + len(thread.events) // 3 > MAX_EVENTS or (thread.window and is_first and may_be_total):
            return
        if not thread.window or is_first:
            thread.began, thread.is_cut = len(thread.events), False
            thread.waiting, thread.entered, thread.runs, thread.repeated = {}, {}, {}, Counter()
        if not thread.window:
            thread.window, self._open = next(self._windows), self._open + 1
            for other in list(self._live):
                for each in other.recent:
                    each.room = 0
                if other is not track and other.chain.seen:  # another part of the same state
                    self._note(thread, other.chain, "other")
        if is_first and track.begun <= 2 * ALLOWANCE:  # how its epochs end, and what is done with it
            self._allow_one_more()
        self.gates[:] = [1] * len(self.gates)
        track.windows += 1
        thread.waiting[chain] = chain.steps + (FIRST_STEPS if is_first else LATER_STEPS)
        chain.seen = chain.steps

    def _advance_window(self, thread: _Thread, chain: Chain) -> None:
        """It closes when the chains that it was opened for have stepped, or an older and faster one has run on."""
        steps, events = chain.steps, (len(thread.events) - thread.began) // 3
        entered = thread.entered.setdefault(chain, steps)
        if chain.seen:
            gap = events // EVENTS_PER_GAP_STEP
            chain.due = max(chain.due, _next_due(steps + gap))
            chain.paused = max(chain.paused, steps - 1 + (events > COSTLY) * steps // 2)
        if chain.seen and entered == steps and chain not in thread.waiting:  # a later part of the same state
            for other, end in list(thread.waiting.items()):
                if other.steps == steps:
                    thread.waiting[chain] = end
        if chain in thread.waiting:
            thread.repeated.update(thread.runs.keys())
            thread.runs.clear()
            if steps >= thread.waiting[chain] or thread.is_cut:
                del thread.waiting[chain]
        has_run_on = steps > entered + (FIRST_STEPS if entered > 2 else RUNS_PER_STEP)
        if not thread.waiting or events > MAX_WINDOW_EVENTS or has_run_on:
            self._close_window(thread)

    def _close_window(self, thread: _Thread) -> None:
        for statement, runs in thread.repeated.items():
            self._allowance[statement] *= runs < 2
        thread.window, thread.is_cut, thread.waiting = 0, False, {}
        self._open -= 1
        if not self._open:
            self.gates[:] = self._allowance

    def _note(self, thread: _Thread, chain: Chain, kind: Any) -> None:
        if chain.number < 0:
            chain.number = next(self._chains)
        if chain.seen and kind != "other":
            chain.seen = chain.steps
        thread.moments.append(Moment(len(thread.events) // 3, chain.number, chain.steps, thread.window, kind))

    def aside(self) -> tuple[Any, ...]:
        """Tape all that follows apart from the student's own work, until `resume` is given the answer."""
        saved = self._local.thread, list(self.gates), list(self.followed), list(self.steps)
        self._local.thread = thread = _Thread()
        thread.window = -1
        self.gates[:] = [1] * len(self.gates)
        self.followed[:], self.steps[:] = [0] * len(self.steps), [SAME] * len(self.steps)
        return saved

    def resume(self, saved: tuple[Any, ...]) -> None:
        self._send(self._local.thread, probe=True)
        self._local.thread, self.gates[:], self.followed[:], self.steps[:] = saved

    def flush(self) -> None:
        for thread in self._threads:
            self._send(thread, recorder.probing)
        for track in list(self._live):
            for chain in (*track.unsent, *track.recent):
                if chain.states and chain.number >= 0 and (chain.steps > 1 or track.begun <= 2 * ALLOWANCE):
                    self._send_steps(chain)
            track.unsent.clear()

    def _send(self, thread: _Thread, probe: bool) -> None:
        if not (thread.events or thread.moments):
            return
        (events, moments), store = (thread.events, thread.moments), self._store
        thread.events, thread.moments, thread.began = [], [], thread.began - len(events)
        self._events += len(events) // 3
        sites, arrays = self.sites[self._sent_sites :], store.fresh
        news = self._sent_sites, sites, store.count - len(arrays), arrays
        self._sent_sites, store.fresh = len(self.sites), []
        recorder.send(Stretch(probe, *news, events[::3], events[1::3], events[2::3], moments))

    def _send_steps(self, chain: Chain) -> None:
        first, content = chain.sent, chain.take()
        self._state_bytes += len(content)
        if self._state_bytes > MAX_STATE_BYTES:
            self._state_bytes -= len(content)
            recorder.send(Unseen(self.sites[chain.track.site].place, "a run, since the record was full"))
        elif content:
            recorder.send(Steps(chain.number, chain.track.site, first, chain.width // 8, content))


def _next_due(steps: int) -> int:
    """One schedule serves all chains, so that the parts of a state share their windows."""
    due = FIRST_DUE
    while due <= steps:
        due = int(due * THINNING)
    return due


tape = Tape()
