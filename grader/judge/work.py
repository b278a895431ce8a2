"""One student's work, as a check sees it."""

import re
from collections.abc import Callable, Container, Hashable, Iterator
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Axes, Evidence, Mark
from grader.evidence.records import Place
from grader.evidence.tape import Chain
from grader.judge.curves import Curves, plotted_series, stored_series
from grader.judge.flow import Flow
from grader.judge.frames import Frames, groups_of
from grader.judge.passes import Pass, among, pooled
from grader.judge.printed import Text, texts
from grader.judge.rows import RowReader
from grader.judge.sweeps import plotted_against
from grader.judge.tables import Table, Tables, distinct
from grader.judge.tolerance import Tolerance

T = TypeVar("T")
BROADCAST_LEAD = 12  # events from a broadcast to the value that it spoils
LEAD_IN = 120  # events before a value, in which the rows that it was made from are looked for
_ELSEWHERE = re.compile(r"(^|\.)(Pool|Parallel|ProcessPoolExecutor|Process|exec|n?jit)$")
_POOL, _HANDS_OUT = re.compile(r"(?<!Thread)Pool(Executor)?\("), re.compile(r"(map|map_async|apply_async|submit)$")


class Call(NamedTuple):
    name: str
    place: Place
    result: Array | None
    arguments: list[Array]  # those that are numbers
    event: int


class Work:
    def __init__(
        self,
        evidence: Evidence,
        source: str,
        data: Any,
        tolerance: Tolerance,
        exercise_at: Callable[[Place], str | None] = lambda place: None,
    ) -> None:
        self.evidence, self.tape = evidence, evidence.tape
        self.source = source
        self.data = data  # the file that was served
        self.tolerance = tolerance.for_single_precision() if evidence.single_precision else tolerance
        self.exercise_at = exercise_at
        self.exercise: str | None = None  # that is being checked
        self.shared: dict[Any, Any] = {}
        self.explained: set[Chain] = set()  # by a method, beyond doubt
        self.flow = Flow(self.tape)
        self.blocks = Tables(self.tape, evidence.chains)

    @property
    def axes(self) -> list[Axes]:
        return self.evidence.axes

    @cached_property
    def marks(self) -> list[Mark]:
        return [mark for axes in self.axes for mark in axes.marks]

    @cached_property
    def texts(self) -> list[Text]:
        return list(texts(self.evidence, self.source))

    @cached_property
    def groups(self) -> list[list[Chain]]:
        return groups_of(self.evidence.chains)

    @cached_property
    def frames(self) -> list[Frames]:
        return [Frames(group) for group in self.groups]

    @cached_property
    def plotted(self) -> Curves:
        return Curves(list(plotted_series(self.marks)), self.tolerance)

    @cached_property
    def stored(self) -> Curves:
        return Curves(list(stored_series(self.tape)), self.tolerance)

    @cached_property
    def _numbers(self) -> Array:
        ends = [chain.states[[0, -1]].ravel() for chain in self.evidence.chains if not chain.probe]
        return pooled([Pass(self.tape, 0, len(self.tape)).numbers, *ends])

    def holds(self, values: ArrayLike, rtol: float | None = None) -> bool:
        """Whether the code computed these few numbers at some point."""
        sizes = np.abs(values)
        slack = (rtol or self.tolerance.rounding) * np.maximum(sizes, 1e-3 * sizes.max())
        return bool(among(values, self._numbers, slack).all())

    def shown(self, values: ArrayLike, within: int = 16) -> Text | None:
        """The first output or plot that shows all these numbers, near each other and to the digits printed."""
        return next((text for text in self.texts if text.shows(values, self.tolerance.rtol, within)), None)

    def arrays(self, fits: Callable[[tuple[int, ...]], Any] = bool, after: int = 0) -> Iterator[Array]:
        """Each distinct array that the code held and whose shape `fits`, in order, without its dimensions of one."""
        return (self.tape.array_at(event).squeeze() for event in self.tape.shaped(fits) if event >= after)

    def columns(self, lengths: range) -> list[list[Any]]:
        """The columns of each narrow table that the code held or scattered, whichever way it lies."""
        held = self.arrays(
            lambda shape: 0 < len(shape) < 3 and max(shape) in lengths and np.prod(shape) <= 8 * max(shape)
        )
        drawn = (mark.points for mark in self.marks if mark.kind == "points" and len(mark.points) in lengths)
        return [list(each.T if len(each) > len(each.T) else each) for each in map(np.atleast_2d, [*held, *drawn])]

    def heads(self, width: int) -> Iterator[Array]:
        """The first rows of each matrix of this width that was too large to keep."""
        large = (self.tape.stored[number] for number in self.tape.firsts)
        return (
            np.frombuffer(each.head).reshape(-1, width)
            for each in large
            if len(each.head) == 24 * width and each.shape[-1] == width
        )

    def tables(self, features: Container[int], *, labels: bool = False, within: Pass | None = None) -> Iterator[Table]:
        """Each way to take so many features and a target from what the code held, the longest and earliest first."""
        if within is None:
            return (
                each for group in self.blocks.longest_first() for each in self.blocks.tables(group, features, labels)
            )
        blocks = filter(None, map(self.blocks.block, within.most_read))
        return self.blocks.tables(sorted(blocks, key=lambda block: -len(block[0].values)), features, labels)

    def tables_by_length(self, features: Container[int], *, labels: bool, shortest: int) -> Iterator[Iterator[Table]]:
        """The same without repeats, each length by itself, so that the rest of one can be skipped."""
        return (distinct(self.blocks.tables(group, features, labels)) for group in self.blocks.longest_first(shortest))

    def around(self, values: ArrayLike, events: int = LEAD_IN) -> Pass:
        """What the code held just before it first had these values."""
        made = self.flow.maker(values)
        if np.size(values) == 1 and round(number := float(np.ravel(values)[0]), 6) == number != 0:  # it may be rounded
            made = next(iter(self.flow.holders(number, 0.5e-4 / abs(number))), made)
        return Pass(self.tape, max((made or 0) - events, 0), 0 if made is None else made + 1)

    def behind(self, place: Place | None) -> Pass:
        """What the code held in the statement that printed at this place, and just before it."""
        end = max((text.clock for text in self.texts if text.place == place), default=0)
        begun = max((event for event, _ in self.tape.statements if event < end), default=0)
        return Pass(self.tape, max(begun - LEAD_IN, 0), end)

    def rows_before(self, values: ArrayLike, table: Table) -> Iterator[Any]:
        """The batches of this table that the code touched just before it first had these values."""
        return (batch.rows for batch in _reader(self, table).batches(self.around(values)))

    def plotted_against(self, settings: ArrayLike) -> Iterator[tuple[Mark, dict[Any, float]]]:
        """Each plot that gives a height to these settings, with the height of every setting that it has."""
        return plotted_against(
            self.marks, np.asarray(settings, float), self.arrays(lambda shape: len(shape) == 1 and shape[0] < 40)
        )

    def calls(self, names: str, behind: ArrayLike | None = None) -> list[Call]:
        """Of the functions whose names match: all that were taped, or those that went into some values."""
        tape, events = self.tape, self.flow.calls(re.compile(names).search)
        if behind is not None:
            made = self.flow.maker(behind)
            events = sorted(set(events).intersection(self.flow.back([] if made is None else [made])), reverse=True)
        given = ([value for value in map(tape.value, self.flow.kids(event)) if value is not None] for event in events)
        return [
            Call(tape.site(e).name, tape.site(e).place, tape.value(e), each, e)
            for e, each in zip(events, given, strict=True)
        ]

    def ends(self, size: int) -> list[Array]:
        """The last state of each loop that updates so many numbers, by whatever rule."""
        frames = (frame for each in self.frames if not each.group[0].probe for frame, _ in each.of_size(size))
        return [frame.at(-1, slice(None)) for frame in frames if frame.width == size]

    def place_of(self, values: ArrayLike) -> Place | None:
        """Where these values first turned up."""
        made = self.flow.maker(values)
        return None if made is None else self.tape.site(made).place

    def is_here(self, place: Place | None) -> bool:
        """Whether it may belong to the exercise that is being checked."""
        return place is None or self.exercise is None or self.exercise_at(place) in (None, self.exercise)

    def exercise_of(self, event: int) -> str | None:
        """That of the top-level statement in which it happened, where a heading tells."""
        place = self.tape.statement_at(event)
        return self.exercise_at(place) if place else None

    def is_called_here(self, event: int) -> bool:
        """By the top-level statement in which it happened."""
        return self.is_here(self.tape.statement_at(event))

    def ran_here(self, event: int) -> bool:
        """By where it is written, or by the statement that called it."""
        return self.is_here(self.tape.site(event).place) or self.is_called_here(event)

    def is_typed(self, number: float) -> bool:
        """Whether it stands in the source."""
        digits = repr(abs(float(number)))
        return digits in self.source and bool(re.search(rf"(?<![\d.]){re.escape(digits)}0*(?!\d)", self.source))

    @cached_property
    def out_of_sight(self) -> Place | None:
        """Where the code hands work to another process or a compiler, so that its steps are not on the tape."""
        compiled = [site.place for site in self.tape.sites if site.kind == "compiled"]
        calls = self.flow.calls(_ELSEWHERE.search)
        calls += self.flow.calls(_HANDS_OUT.search) if _POOL.search(self.source) else []
        return next(iter([*compiled, *(self.tape.site(event).place for event in calls)]), None)

    def is_from_broadcast(self, event: int) -> bool:
        return bool(self.broadcast(max(event - BROADCAST_LEAD, 0), event))

    @cached_property
    def _squares(self) -> set[int]:
        shapes = enumerate(each.shape for each in self.tape.stored)
        return {number for number, shape in shapes if len(shape) == 2 and shape[0] == shape[1] > 4}

    def broadcast(self, start: int = 0, end: int | None = None) -> int | None:
        """An operation that turned a row of n values and a column of n into an n by n matrix."""
        tape, squares = self.tape, self._squares
        for event, value in enumerate(tape.values[start:end] if squares else (), start):
            if type(value) is int and value in squares and tape.site(event).kind == "operation":
                n = tape.shape(event)[0]
                if {tape.shape(kid) for kid in self.flow.kids(event)} >= {(n,), (n, 1)}:
                    return event
        return None


def shared(function: Callable[..., T]) -> Callable[..., T]:
    """Compute something once for all the checks of one submission, for each value of any further arguments."""

    @wraps(function)
    def once(work: Work, *arguments: Hashable) -> T:
        if (key := (function, *arguments)) not in work.shared:
            work.shared[key] = function(work, *arguments)
        result: T = work.shared[key]
        return result

    return once


@shared
def _reader(work: Work, table: Table) -> RowReader:
    return RowReader(table)
