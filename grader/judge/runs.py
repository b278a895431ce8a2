"""A replayed run, what can be measured along it, and a history of the student's that follows it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.evidence.model import Array, Scope
from grader.evidence.records import Place
from grader.judge.findings import Mistake
from grader.judge.series import Alignment
from grader.judge.settings import Setting


@dataclass(eq=False)
class View:
    """Something measured along a run, such as its loss.

    `measure(path, settings)` gives an array with a row for each step, or several for several accepted forms.
    """

    title: str
    measure: Callable[..., Array | Iterable[Array]] = lambda path, settings: path
    mistakes: Sequence[Mistake] = ()
    axes: tuple[str, str] = ("step", "value")


PATH = View("Path of the parameters", axes=("first parameter", "second parameter"))


@dataclass(eq=False)
class Run:
    scope: Scope
    settings: dict[str, Any]
    mistake: Mistake | None
    simulate: Callable[..., Array]
    steps: int
    reference: "tuple[Callable[..., Array], dict[str, Any]]"  # the function and settings without the mistake

    @cached_property
    def path(self) -> Array:
        return np.asarray(self.simulate(self.steps, **self.settings), float)

    @cached_property
    def corrected(self) -> "Run":
        """The same run without its mistake."""
        simulate, settings = self.reference
        changed = self.mistake.changes if self.mistake else {}
        kept = {name: value for name, value in self.settings.items() if name in settings or name not in changed}
        fixed = {name: value for name, value in settings.items() if not isinstance(value, Setting)}
        return Run(self.scope, kept | fixed, None, simulate, self.steps, self.reference)

    def measured(self, view: View, mistake: Mistake | None = None) -> Iterator[Array]:
        """Each accepted form of the view. They are not kept: a search may go through tens of thousands."""
        measure = (mistake and mistake.variant) or view.measure
        forms = measure(self.path, self.settings, **(mistake.changes if mistake else {}))
        yield from [forms] if isinstance(forms, np.ndarray) else forms


@dataclass(eq=False)
class Sighting:
    run: Run
    view: View
    view_mistake: Mistake | None
    alignment: Alignment
    reference: Array  # the form of the view that the history follows

    @property
    def place(self) -> Place:
        return self.alignment.series.place


Where = Callable[[Run], bool]
