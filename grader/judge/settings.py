"""Settings that the student chooses, and a method that is given as a function of them."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.findings import Mistake
from grader.judge.frames import Frame, Frames, orders
from grader.judge.passes import Pass
from grader.judge.runs import Flaw, Run
from grader.judge.work import Work

MAX_CANDIDATES = 12
MAX_CHOICES = 600
FIRST_STEPS = 3
RATE_NAMES = r"(?<![a-z])(lrs?|etas?|rates?|alphas?|gamma|step_?sizes?|passo|tasso|η|α)(?![a-z])|learn|^step$"  # noqa: RUF001


class Setting:
    def candidates(self, taped: Pass) -> list[Any]:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Setting):
    """Any number above `low`, up to `high`. Variables whose names match `names` are tried first."""

    low: float
    high: float
    names: str | None = None

    def candidates(self, taped: Pass) -> list[Any]:
        tape, events = taped.tape, range(taped.start, taped.end)
        held = [(tape.site(e), tape.values[e]) for e in events if type(tape.values[e]) is float]
        held.sort(
            key=lambda each: (not re.search(self.names or "^$^", each[0].name, re.I), each[0].kind == "operation")
        )
        return list(dict.fromkeys(value for _, value in held if self.low < value <= self.high))[:MAX_CANDIDATES]


def Rate() -> Number:
    """A learning rate."""
    return Number(1e-7, 50, RATE_NAMES)


@dataclass(frozen=True)
class Vector(Setting):
    """Any point of this size, such as a start: one array, weights with a bias, or separate numbers."""

    size: int | None = None  # or any argument of a call

    def candidates(self, taped: Pass) -> list[Any]:
        tape, events = taped.tape, range(taped.start, taped.end)
        if self.size is None:
            given = (tape.value(event) for event in events if tape.site(event).kind == "parameter")
            return [value.ravel() for value in given if value is not None][:4]
        numbers = [*taped.variables[:6], *(float(each[0]) for each in taped.vectors(1)[:3])]
        found = taped.vectors(self.size)[:MAX_CANDIDATES]
        found += [
            np.array([bias, *weights]) for weights in taped.vectors(self.size - 1)[:3] for bias in (*numbers, 0.0)
        ]
        found += map(np.array, itertools.combinations(numbers, self.size))
        shifts = [(np.arange(self.size) - shift) % self.size for shift in (0, 1, -1)[: self.size]]
        turned = (point[shift] for point in found[: 6 * MAX_CANDIDATES] for shift in shifts)
        return list({point.tobytes(): point for point in turned}.values())[: 6 * MAX_CANDIDATES]


def choices(settings: dict[str, Any], taped: Pass, start: Array | None = None) -> Iterator[dict[str, Any]]:
    """Every choice of the free settings among what a pass held. A value that is not a `Setting` is fixed."""

    def candidates(setting: Any) -> list[Any]:
        if not isinstance(setting, Setting):
            return [setting]
        own: list[Any] = [] if start is None else [start] if isinstance(setting, Vector) else start.tolist()[:1]
        fitting = [each for each in own if np.size(each) == getattr(setting, "size", len(start))]  # type: ignore[arg-type]
        return [*fitting, *setting.candidates(taped)]

    chosen = itertools.product(*map(candidates, settings.values()))
    return (dict(zip(settings, values, strict=True)) for values in itertools.islice(chosen, MAX_CHOICES))


class Simulation:
    """Finds the runs of `simulate(steps, **settings)`, which gives the start and the state after each step."""

    def __init__(
        self,
        work: Work,
        simulate: Callable[..., Array],
        mistakes: Sequence[Mistake],
        settings: dict[str, Any],
        steps: int,
    ) -> None:
        self._work, self._simulate, self._mistakes, self._settings, self._steps = (
            work,
            simulate,
            mistakes,
            settings,
            steps,
        )

    def search(self) -> None:
        """It claims no loop before other methods have looked."""

    def runs(self) -> list[Run]:
        plain = {
            name: np.ones(each.size or 1) if isinstance(each, Vector) else each for name, each in self._settings.items()
        }
        plain |= {name: each.high for name, each in plain.items() if isinstance(each, Number)}
        size, found = np.size(self._simulate(1, **plain)[0]), []
        for frames in map(Frames, self._work.groups):
            readings = [(frame, order) for frame, _ in frames.of_size(size) for order in orders(frame.width, size)][:48]
            tries = ((frame, order, mistake) for mistake in (None, *self._mistakes) for frame, order in readings)
            run = next(filter(None, itertools.starmap(self._explain, tries)), None)
            if run is None and readings and frames.group[0].steps >= FIRST_STEPS:
                found += [self._unexplained(frame, order) for frame, order in readings[:4]]
            found += [run] if run else []
        return found

    def settle(self, run: Run) -> None:
        """Runs are followed to their end as they are found."""

    def _unexplained(self, frame: Frame, order: Any) -> Run:
        """A coordinate that follows the method for a few steps shows that the loop is an attempt at it."""
        path = frame.at(np.arange(FIRST_STEPS + 1), order)
        for chosen in choices(self._settings, frame.passes[0], path[0]):
            expected = np.asarray(self._simulate(FIRST_STEPS, **chosen), float).reshape(len(path), -1)
            agrees = self._work.tolerance.close(path, expected, np.abs(expected[:2]).max())
            if (agrees[:3].all(axis=0) & (path[1] != path[0])).any() and (step := int(agrees.all(axis=1).argmin())):
                flaw = Flaw(step, "does not follow the method", path[step], expected[step])
                return Run(frame, order, flaw=flaw, is_explained=False, chosen=chosen)
        flaw = Flaw(1, "is not what the method gives for any settings in your code", is_sure=False)
        chosen = next(choices(self._settings, frame.passes[0], frame.at(0, order)), {})
        return Run(frame, order, flaw=flaw, is_explained=False, chosen=chosen)

    def _explain(self, frame: Frame, order: Any, mistake: Mistake | None) -> Run | None:
        simulate = (mistake and mistake.variant) or self._simulate
        run, best = Run(frame, order, mistake=mistake), None
        for chosen in choices(self._settings | (mistake.changes if mistake else {}), frame.passes[0], run.start):
            if self._departure(run, simulate, chosen, FIRST_STEPS) is None and np.ptp(run.path[:3], axis=0).any():
                flaw = self._departure(run, simulate, chosen, self._steps)
                best = Run(frame, order, rate=chosen.get("rate"), mistake=mistake, flaw=flaw, chosen=chosen)
                if flaw is None:
                    break
        return best

    def _departure(self, run: Run, simulate: Callable[..., Array], chosen: dict[str, Any], steps: int) -> Flaw | None:
        expected = np.asarray(simulate(min(steps, run.steps), **chosen), float)
        expected = expected.reshape(len(expected), -1)[: run.steps + 1]
        agrees = self._work.tolerance.close(run.path[: len(expected)], expected, np.abs(expected[:2]).max()).all(axis=1)
        agrees |= ~np.logical_and.accumulate(np.abs(expected).max(axis=1) < 1e100)
        step = int(agrees.argmin())
        return None if agrees.all() else Flaw(step, "does not follow the method", run.path[step], expected[step])
