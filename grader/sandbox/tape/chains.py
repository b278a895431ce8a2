"""The state at every step. A step whose input is an earlier step's output continues that step's chain."""

import array
import struct
from collections.abc import Callable
from threading import get_ident
from typing import Any

import numpy as np

from grader.sandbox.snapshot import numbers

MAX_STATE = 256  # numbers
MAX_SIDE_BY_SIDE = 64  # chains that take turns at one update
MAX_STRIKES = 40  # steps in a row that continue nothing, after which an update is no longer followed
MAX_CHAINS = 2_000  # of one update, in one top-level statement

State = bytes | float | None
_FLOATS = {float, np.float64}
_PLANE = struct.Struct("dd").pack


class Chain:
    __slots__ = ("due", "has_moved", "last", "number", "paused", "room", "seen", "sent", "states", "track", "width")

    def __init__(self, track: "Track", start: State) -> None:
        self.track = track
        self.number = -1  # given when it is first sent or marked
        self.states: list[Any] = [start]  # not yet sent
        self.last = start
        self.sent = 0
        self.width = 0
        self.room = 0  # steps that need no attention
        self.due = 2  # the step after which a window opens
        self.seen = 0  # the last step that a window saw
        self.paused = 0  # the last after which something rare ran
        self.has_moved = False

    @property
    def steps(self) -> int:
        return self.sent + len(self.states) - 1

    def take(self) -> bytes:
        """The states that were not yet sent, as far as they keep their width."""
        states, self.states = self.states, []
        self.sent += len(states)
        self.width = self.width or _size(states[0])
        try:
            content = b"".join(states) if isinstance(states[0], bytes) else array.array("d", states).tobytes()
            if len(content) == self.width * len(states):
                return content
        except TypeError:
            pass
        even = states[: next((k for k, state in enumerate(states) if _size(state) != self.width), len(states))]
        self.last = None
        return b"".join(state if isinstance(state, bytes) else np.float64(state).tobytes() for state in even)


def _size(state: State) -> int:
    return len(state) if isinstance(state, bytes) else 0 if state is None else 8


def state_of(value: Any) -> State:
    kind = type(value)
    if kind in _FLOATS:
        return float(value)
    if kind is complex:
        return _PLANE(value.real, value.imag)
    if kind is list and 1 < len(value) <= MAX_STATE and type(value[0]) is float:
        try:
            return array.array("d", value).tobytes()
        except TypeError:
            pass
    if (found := numbers(value, MAX_STATE)) is None:
        return None
    return found.astype(float).tobytes() if found.ndim else float(found)


class Track:
    """One place where a value is updated. `attend` is told of each step for which its chain has no room."""

    __slots__ = (
        "_pending",
        "attend",
        "begun",
        "chain",
        "index",
        "recent",
        "site",
        "strikes",
        "takes_integers",
        "unsent",
        "windows",
    )

    def __init__(
        self, index: int, site: int, takes_integers: bool, attend: Callable[["Track", Chain | None], None]
    ) -> None:
        self.index, self.site, self.takes_integers, self.attend = index, site, takes_integers, attend
        self.chain = Chain(self, None)
        self.recent: list[Chain] = []
        self.unsent: list[Chain] = []  # no longer among the recent
        self.strikes = self.begun = self.windows = 0
        self._pending: dict[int, State] = {}

    @property
    def is_spent(self) -> bool:
        return self.strikes > MAX_STRIKES or self.begun > MAX_CHAINS

    def step(self, before: Any, after: Any) -> Any:
        """For an expression that makes the next state. Every step of every run pays for the first lines."""
        chain = self.chain
        state: State
        if chain.room > 0:
            kind = type(after)
            if kind is np.ndarray is type(before):
                if before.tobytes() == chain.last:
                    chain.room -= 1
                    chain.last = state = after.tobytes()
                    chain.states.append(state)
                    return after
            elif kind in _FLOATS and type(before) in _FLOATS and float(before) == chain.last:
                chain.room -= 1
                chain.last = state = float(after)
                chain.states.append(state)
                return after
        self._record(state_of(before), after)
        return after

    def before(self, value: Any) -> None:
        """With `after`, for a statement that changes the state."""
        if type(value) is np.ndarray and self.chain.room > 0 and (state := value.tobytes()) == self.chain.last:
            self._pending[get_ident()] = state
        elif type(value) in _FLOATS:
            self._pending[get_ident()] = float(value)
        else:
            self._pending[get_ident()] = state_of(value)

    def after(self, value: Any) -> None:
        before, chain = self._pending.pop(get_ident(), None), self.chain
        state: State = None
        if chain.room > 0 and before == chain.last:
            if type(value) is np.ndarray and value.itemsize == 8 and value.dtype.kind == "f" and value.ndim:
                state = value.tobytes()
            elif type(before) is float and type(value) in _FLOATS:
                state = float(value)
        if state is None:
            return self._record(before, value)
        chain.room -= 1
        chain.last = state
        chain.states.append(state)

    def _record(self, before: State, value: Any) -> None:
        is_count = isinstance(value, int | np.integer) and not self.takes_integers
        after = None if before is None or is_count else state_of(value)
        if after is None or _size(after) != _size(before):
            self.strikes += 1
            return self.attend(self, None)
        chain = self.chain if _same(self.chain.last, before) else self._resumed(before) or self._begun(before)
        self.chain, chain.last = chain, after
        chain.states.append(after)
        if chain.room > 0:
            chain.room -= 1
            return None
        chain.has_moved = chain.has_moved or before != after
        self.strikes = 0 if chain.steps > 1 else self.strikes + 1
        return self.attend(self, chain)

    def _resumed(self, state: State) -> Chain | None:
        return next((chain for chain in reversed(self.recent) if chain.last == state), None)

    def _begun(self, start: State) -> Chain:
        self.begun += 1
        self.recent.append(chain := Chain(self, start))
        if len(self.recent) > MAX_SIDE_BY_SIDE:
            self.unsent.append(self.recent.pop(0))
        return chain


def _same(last: State, state: State) -> bool:
    return last == state or (last != last and state != state)  # a run that has overflowed stays one run
