"""A run of the student's: the states that it went through, its settings, and what is wrong with it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from grader.evidence.records import Place
from grader.evidence.tape import Array
from grader.judge.descent import Descent
from grader.judge.findings import Mistake
from grader.judge.frames import Frame
from grader.judge.passes import Pass
from grader.judge.rows import Batch
from grader.judge.tables import Table

SIZE_SLACK = 0.1  # even splits make batches a little larger than asked for


@dataclass(eq=False)
class View:
    """Something measured along a run, such as its loss.

    `measure(path, settings)` gives an array with a row for each state, or several for several accepted forms.
    """

    title: str
    measure: Callable[..., Array | Iterable[Array]] = lambda path, settings: path
    mistakes: Sequence[Mistake] = ()
    axes: tuple[str, str] = ("step", "value")
    called: str | None = None  # a pattern for this quantity's name in a label
    unlike: str | None = None  # and one for an axis label that names another
    of_batches: bool = False  # it may be measured on each batch, and averaged over the epoch

    def forms(self, path: Array, settings: dict[str, Any], mistake: Mistake | None = None) -> Iterator[Array]:
        """Each with a row for each state."""
        found = ((mistake and mistake.variant) or self.measure)(path, settings, **(mistake.changes if mistake else {}))
        for form in [found] if isinstance(found, np.ndarray) else found:
            yield np.asarray(form, float).reshape(len(path), -1)


PATH = View("Path of the parameters", axes=("first parameter", "second parameter"))


@dataclass
class Flaw:
    """A step that does not follow the method."""

    step: int
    what: str
    observed: Array | float | None = None
    expected: Array | float | None = None
    is_sure: bool = True  # the state and the rows were identified, so this is a contradiction
    taped: Pass | None = None


@dataclass(eq=False)
class Run:
    frame: Frame = field(repr=False)
    columns: Any  # of the frame, in the order of the reference's coordinates
    method: Descent | None = field(default=None, repr=False)
    data: Table | None = field(default=None, repr=False)
    first: int = 0  # the steps of the frame that it spans
    last: int = 0
    rate: float | None = None
    batch: int | None = None  # rows in a step
    mistake: Mistake | None = None
    flaw: Flaw | None = None
    is_explained: bool = True  # its first steps follow the method or a mistake
    chosen: dict[str, Any] = field(default_factory=dict)  # the other settings
    batches: dict[int, Batch] = field(default_factory=dict, repr=False)  # by step, of those that were taped
    rates: Array | None = field(default=None, repr=False)  # of its first steps, in a line search
    tries_steps: bool = False  # before it makes them
    rows: Any = field(default=None, repr=False)  # of each step at batch size 1, or -1 where it is not known
    noise: Array | None = field(default=None, repr=False)  # what is left of each step's direction
    deviation: float | None = None  # of that noise
    siblings: "list[Run]" = field(default_factory=list, repr=False)  # every run of the method

    def __post_init__(self) -> None:
        self.last = self.last or self.frame.first.steps

    @property
    def steps(self) -> int:
        return self.last - self.first

    @property
    def table(self) -> Table:
        """Its data, for a method that has some."""
        assert self.data
        return self.data

    @property
    def is_attempt(self) -> bool:
        """Whether it is surely meant as the method, right or not."""
        return self.is_explained or bool(self.flaw and self.flaw.is_sure)

    @property
    def twins(self) -> "list[Run]":
        """The runs with its settings, as on other seeds. It is one of them."""
        own = self.batch, self.rate, self.steps
        return [each for each in self.siblings if (each.batch, each.rate, each.steps) == own]

    @property
    def has_bias(self) -> bool:
        return self.data is not None and len(self.columns) > self.data.features.shape[1]

    def at(self, steps: Any) -> Array:
        """The states after so many steps. A model without a bias gets a zero for one."""
        return with_bias(self.frame.at(self.first + steps, self.columns), self.data)

    @cached_property
    def path(self) -> Array:
        return self.at(np.arange(self.steps + 1))

    @cached_property
    def start(self) -> Array:
        return self.at(0)

    @cached_property
    def final(self) -> Array:
        return self.at(self.steps)

    @property
    def is_full(self) -> bool:
        return self.data is None or self.batch == self.data.n

    @property
    def epochs(self) -> set[int]:
        """How many steps an epoch may have."""
        if self.data is None or not self.batch:
            return {1}
        sizes = {self.batch, round(self.batch, -1) or 1, *map(len, self.batches.values())}
        sizes = {size for size in sizes if self.has_batch(size)}
        return {count for size in sizes for count in (self.data.n // size, -(-self.data.n // size)) if count}

    def has_batch(self, size: int | None) -> bool:
        """None stands for all the rows."""
        if size is None or self.batch is None or self.is_full:
            return self.is_full and size in (None, self.batch)
        return abs(self.batch - size) <= SIZE_SLACK * size

    @cached_property
    def passes(self) -> list[Pass]:
        return [taped for taped in self.frame.passes if self.first < taped.step <= self.last]

    @property
    def place(self) -> Place:
        assert self.frame.first.site
        return self.frame.first.site.place

    @property
    def began(self) -> int:
        """On the tape."""
        return next((each.event for each in self.frame.first.moments if each.steps > self.first), 0)

    @property
    def is_probe(self) -> bool:
        return self.frame.first.probe

    @property
    def is_retraced(self) -> bool:
        """From its plot, since no update of it was followed."""
        return bool(self.frame.first.site and self.frame.first.site.kind != "update")

    def names(self) -> dict[str, float]:
        """The numbers that its first taped step read from variables."""
        tape, events = self.frame.first.tape, [e for taped in self.passes[:1] for e in range(taped.start, taped.end)]
        named = (e for e in events if type(tape.values[e]) is float and tape.site(e).kind in ("name", "item"))
        return {tape.site(event).name: tape.values[event] for event in named}

    @cached_property
    def guards(self) -> list[float]:
        """The tiny numbers in the student's code, such as keep a logarithm from zero."""
        return sorted(each for each in self.frame.first.tape.constants if 0 < each <= 1e-4)[:4]

    def calls(self) -> set[str]:
        """The functions that its first taped step called, by their last names."""
        sites = (taped.tape.site(event) for taped in self.passes[:1] for event in range(taped.start, taped.end))
        return {site.name.rpartition(".")[2] for site in sites if site.kind == "call"}

    def settings_on(self, X: Array | None, y: Array | None) -> dict[str, Any]:
        """What a view's `measure` gets."""
        if self.method is None:
            return self.chosen
        mask = np.r_[self.has_bias or X is None, np.ones(len(self.start) - 1)]
        method = self.method
        functions = {
            "loss": partial(method.value, X=X, y=y),
            "gradient": lambda path: method.gradient(path, X, y) * mask,
        }
        return {**self.chosen, **functions, "X": X, "y": y, "run": self}

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self.settings_on(*((self.data.X, self.data.y) if self.data else (None, None)))

    def loss(self, points: Array) -> Array:
        return np.asarray(self.settings["loss"](points))

    def gradient(self, points: Array) -> Array:
        return np.asarray(self.settings["gradient"](points))

    @property
    def diverges(self) -> bool:
        """It ends at no number, or well above the loss that it began with."""
        return not self.loss(self.final) <= 2 * self.loss(self.start)


def with_bias(points: Array, data: Table | None) -> Array:
    if data is None or points.shape[-1] > data.features.shape[1]:
        return points
    return np.concatenate([np.zeros((*points.shape[:-1], 1)), points], axis=-1)
