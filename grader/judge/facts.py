"""What is known of each run at its ends, so that a printed number can be told by its value."""

import csv
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from grader.evidence.model import Array
from grader.judge.labels import names_quantity
from grader.judge.replay import Replay
from grader.judge.runs import Run, View
from grader.judge.sightings import MAX_EXPLAINING, measure_of
from grader.judge.tables import Table
from grader.judge.vocabulary import BIAS, COORDINATE, LOSS, NORM, WEIGHT, Name, name_of
from grader.judge.work import Work, shared

MAX_FORMS = 3
MAX_FILE_BYTES = 500_000


@dataclass(eq=False)
class Fact:
    value: float
    kind: str  # of quantity
    run: Run
    is_final: bool  # or else it is of the start
    view: View | None = None
    coordinate: int | None = None
    feature: str | None = None  # that it is the weight of

    def is_called(self, name: Name) -> bool:
        is_kind = self.kind in name.fits or bool(self.view and names_quantity(name.words, self.view))
        is_its_feature = None in (name.feature, self.feature) or name.feature == self.feature
        is_then = self.coordinate is not None or name.when != ("initial" if self.is_final else "final")
        return is_kind and is_its_feature and is_then

    def __str__(self) -> str:
        noun = f"weight of {self.feature}" if self.feature else self.kind
        moment = "" if self.coordinate is not None else "final " if self.is_final else "initial "
        return f"{'a' if noun in (WEIGHT, COORDINATE) else 'the'} {moment}{noun}"


def sound_runs(work: Work) -> Iterator[tuple[Replay, Run]]:
    """Of the runs that the checks looked for, those whose settings we are sure of."""
    for replay in work.shared.get(Replay, ()):
        for run in vars(replay).get("runs", [])[:MAX_EXPLAINING]:
            if run.is_explained and not (run.is_probe or run.mistake or run.flaw):
                yield replay, run


def kind_of(view: View) -> str:
    return name.noun if (name := name_of(view.title)) else view.title.lower()


def facts_of(replay: Replay, run: Run) -> Iterator[Fact]:
    """A loop may measure before its last step, or its last epoch."""
    steps = np.array(sorted({0, *(max(run.steps - back, 1) for back in (0, 1, *run.epochs))}))
    measured: list[tuple[str, View | None, Array]] = [
        (kind_of(view), view, form[:, 0])
        for view in replay.views
        for form in itertools.islice(measure_of(run, view)(steps), MAX_FORMS if view.called else 0)
        if form.shape[1] == 1
    ]
    states = run.at(steps)
    if run.method and run.method.loss:
        measured += [(LOSS, None, run.loss(states)), (NORM, None, np.linalg.norm(run.gradient(states), axis=-1))]
    for kind, view, values in measured:
        yield from (Fact(value, kind, run, step > 0, view) for step, value in zip(steps, values.tolist(), strict=True))
    for state in states[1:]:
        yield from coordinate_facts(replay.work, run, state)


def coordinate_facts(work: Work, run: Run, state: Array) -> Iterator[Fact]:
    features = _named_columns(work, run.data) if run.data else {}
    for k, value in enumerate(state.tolist()):
        yield Fact(
            value, COORDINATE if run.data is None else WEIGHT if k else BIAS, run, True, None, k, features.get(k)
        )


@lru_cache(maxsize=2)
def data_columns(data: bytes | None) -> dict[str, Array]:
    """By its heading, the sorted values of each column of numbers in the served file, unless that is large."""
    found = {}
    lines = data.decode("utf-8", "replace").splitlines() if data and len(data) < MAX_FILE_BYTES else []
    for heading, *cells in zip(*filter(None, csv.reader(lines)), strict=False):
        if heading[:1].isalpha():
            try:
                found[heading] = np.sort(np.array(cells, float))
            except ValueError:
                continue
    return found


@shared
def _named_columns(work: Work, data: Table) -> dict[int, str]:
    """By coordinate, the column of the file that it weighs, however that was scaled or shuffled."""
    columns = [(heading, values) for heading, values in data_columns(work.data).items() if len(values) == data.n]
    return {
        k: heading
        for k, own in enumerate(np.sort(data.features, axis=0).T if columns else (), 1)
        for heading, values in columns
        if np.corrcoef(own, values)[0, 1] > 1 - 1e-7
    }
