"""The marking scheme of `gradient-descent`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from assignments.common.hints import HINTS
from assignments.common.histories import NOT_A_LOSS, aliased
from grader.api import (
    PATH,
    Array,
    Descent,
    Finding,
    Homework,
    Mistake,
    Replay,
    Run,
    Vector,
    View,
    Work,
    failed,
    followed,
    function,
    level_sets,
    missing,
    review,
    shared,
)
from reference import SOLUTIONS

from . import mistakes
from .mistakes import FUNCTIONS, is_backtracking, is_exact

LOSSES: dict[str, Any] = {
    "ex1": lambda t: (t - 3) ** 2 + 1,
    "ex2": lambda t: t**4 - 3 * t**2 + 2,
    "ex3": lambda t: (t[0] ** 2 + 25 * t[1] ** 2) / 2,
    "ex4": lambda t: (5 * t[0] ** 2 + 2 * t[1] ** 2) / 2,
    "ex5": lambda t: (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2,
}
SIZES = {"ex1": 1, "ex2": 1, "ex3": 2, "ex4": 2, "ex5": 2}
RATES = {"ex1": (0.05, 0.2, 1.0), "ex3": (0.02, 0.05, 0.1), "ex5": (1e-3, 1e-4, 1e-5)}
STARTS: dict[str, list[tuple[float, ...]]] = {
    "ex2": [(-2,), (0.5,), (2,)],
    "ex4": [(3, 3)],
    "ex5": [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)],
}
CONSTANT, BACKTRACKING, EXACT = "constant steps", "backtracking", "exact line search"
KINDS = {CONSTANT: lambda run: bool(run.rate), BACKTRACKING: is_backtracking, EXACT: is_exact}
METHODS = {"ex2": [BACKTRACKING], "ex4": [EXACT, BACKTRACKING], "ex5": [CONSTANT, BACKTRACKING]}  # from each start
NAMES = {
    r"backtr|armijo|\bbt\b": is_backtracking,
    "exa[ck]t|esatt": is_exact,
    "[ck]onst|costant|fixe|fi(ss|j)[oa]|fest": lambda run: not run.tries_steps,
}


def _losses(path: Array, run: dict[str, Any]) -> Iterator[Array]:
    """As it is, or above the lowest value of the first two functions."""
    yield from (run["loss"](path) - lowest for lowest in (0, 1, -0.25)[: 3 if path.shape[1] == 1 else 1])


LOSS = View(
    "Loss",
    _losses,
    [aliased(lambda path, run: run["loss"](path))],
    ("iteration", "loss"),
    r"loss|cost|perdita|p[eé]rdida|perte|verlust|objective|(?<![a-z])[lf]\(",
    NOT_A_LOSS,
)
NORM = View(
    "Gradient norm", lambda path, run: np.linalg.norm(run["gradient"](path), axis=-1), called=r"\bnorma?\b|nabla|∇"
)
ITERATES = replace(
    PATH, title="Iterates", axes=("iteration or first parameter", "parameter"), mistakes=[aliased(PATH.measure)]
)
ON_CURVE = View("Iterates on the curve", lambda path, run: np.c_[path, run["loss"](path)], axes=("parameter", "loss"))

homework = Homework(
    keywords={
        "ex1": ("0.05", "- 3)"),
        "ex2": ("**4", "** 4", "backtr"),
        "ex3": ("25",),
        "ex4": ("exact", "esatt"),
        "ex5": ("rosen", "400"),
    },
    hints=HINTS,
    solution=SOLUTIONS / "gradient_descent.py",
    metrics=lambda data: import_module("reference.metrics.gradient_descent").metrics(),
)
check = homework.check


@shared
def _methods(work: Work) -> dict[str, Replay]:
    def replay(name: str, size: int) -> Replay:
        @cache
        def is_likely(run: Run) -> bool:
            has_start = any(np.allclose(run.start, each) for each in STARTS.get(name, ()))
            return has_start or (name not in STARTS and bool({*RATES[name]} & {*run.passes[0].scalars}))

        method = Descent(LOSSES[name], size, searched=True, names=NAMES)
        views = [LOSS, ITERATES, NORM, ON_CURVE][: 5 - size]
        return Replay(work, method, mistakes=[*mistakes.GRADIENTS, *mistakes.SEARCHES], views=views, likely=is_likely)

    return {name: replay(name, size) for name, size in SIZES.items()}


def _wanted(work: Work, kind: str, **setting: Any) -> tuple[Replay, Finding]:
    """The runs of this exercise that are meant as one requirement, and the verdict on their steps."""
    runs, rate = _methods(work)[work.exercise or ""].where(**setting), setting.get("rate")
    own = runs.where(
        lambda run: KINDS[kind](run) and (not rate or np.isclose(run.rate or 0, rate)), "" if rate else kind
    )
    finding = followed(own)
    if not own.runs and (attempt := next(_attempts(work, kind, runs.runs, rate), None)):
        replay, run, why = attempt
        own, finding = replay.only(run), failed(why, run.place, run=run)
    if finding.mistake is mistakes.UNSURE or (finding.mistake in mistakes.SEARCHES and _is_hidden(work, finding.run)):
        finding = review(mistakes.UNSURE.advice, finding.place, run=finding.run, hides_work=True)
    return own, finding


def _is_hidden(work: Work, run: Run) -> bool:
    """States that stay finite and are in no plot may be a search's trials, which we took for its steps."""
    states = run.path[1:4]
    drawn = (mark.points[:5].ravel() for mark in work.marks)
    is_drawn = any(
        np.isclose(each[:, None], own).any(axis=0).all() for each in drawn for own in (states[:, 0], run.loss(states))
    )
    return not is_drawn and bool(np.abs(run.final).max() < 1e3)


def _wrong_rates(run: Run, kind: str, name: str) -> Mistake | None:
    """Of a run with the right gradient and no search. In ex4 and ex5 it may be meant as the other method."""
    has_trials = mistakes.held_trials(run).any()
    inexact = next((why for why, test in mistakes.EXACT.items() if test(run)), None)
    if kind == EXACT:
        return None if has_trials else inexact or (None if run.rate else mistakes.NOT_EXACT)
    if mistakes.may_be_searched(run) or has_trials:
        return mistakes.UNSURE if mistakes.may_be_searched(run) else mistakes.STEP_UNUSED
    if run.rate:
        return None if name == "ex5" or inexact else mistakes.CONSTANT_STEP
    return None if name == "ex4" else mistakes.NO_SEARCH


def _attempts(work: Work, kind: str, runs: list[Run], rate: float | None) -> Iterator[tuple[Replay, Run, Mistake]]:
    """Runs that stand where the wanted one should, each with what is wrong with it."""
    whole = _methods(work)[name := work.exercise or ""]
    for run in (
        run for run in runs if run.is_explained and kind != CONSTANT and not (is_exact(run) or run.tries_steps)
    ):
        if why := run.mistake or _wrong_rates(run, kind, name):
            yield whole, run, why
    is_defined = function(work, lambda t: LOSSES[name](t), {"t": Vector(SIZES[name])}).status == "pass"
    is_defined = is_defined or (SIZES[name] > 1 and level_sets(whole, paths=False).status == "pass")
    strays = [run for run in runs if not run.is_explained and (not rate or rate in run.passes[0].scalars)]
    scaled = next((run.mistake for run in whole.runs if run.mistake in mistakes.GRADIENTS), None)
    for run in strays[::-1] if kind == BACKTRACKING else strays:
        if work.is_here(run.place) or work.is_called_here(run.began - 1):
            why = scaled or FUNCTIONS[name][is_defined and name not in ("ex3", "ex4")]
            yield whole, run, mistakes.UNSURE if mistakes.has_right_gradient(run) else why
    other = _methods(work)[{"ex3": "ex4", "ex4": "ex3"}.get(name, name)]
    for run in (run for run in other.runs if other is not whole and run.is_explained and not (rate and whole.runs)):
        is_in_its_place = (run.start == 3).all() and (not run.rate or work.exercise_of(run.began) == name)
        if run.rate == rate if rate else is_in_its_place and run.tries_steps == (kind == BACKTRACKING):
            yield other, run, FUNCTIONS[name][0]
    yield from ((whole, run, mistakes.OTHER_START) for run in whole.runs if name == "ex4" and KINDS[kind](run))


@shared
def _judged(work: Work, name: str) -> list[tuple[str, tuple[Replay, Finding]]]:
    """Each requirement of an exercise, with its kind of step."""
    rates = [(CONSTANT, _wanted(work, CONSTANT, rate=rate)) for rate in RATES.get(name, ())]
    return rates + [(kind, _wanted(work, kind, start=at)) for kind in METHODS.get(name, ()) for at in STARTS[name]]


def _requirements(work: Work, kind: str | None = None) -> list[tuple[Replay, Finding]]:
    return [found for each, found in _judged(work, work.exercise) if kind in (None, each)]


def _has_loss(work: Work) -> bool:
    """Whether the code computed the parabola's value at the second step of a run."""
    runs = (run for run in _methods(work)["ex1"].runs if run.steps > 1 and run.rate != 1)
    return any(work.holds(run.loss(run.path[1:3]), 1e-6) for run in runs)


def _drawn(work: Work, view: View | None = None) -> list[Finding]:
    """A plot of each run that is asked for: of this view, or else over the level sets. That of a wrong run counts."""
    findings = []
    for runs, steps in _requirements(work):
        plot = followed(runs, view, plotted=True) if view else level_sets(runs, FUNCTIONS[work.exercise or ""][0])
        is_inherited = (
            steps.status in ("fail", "review")
            and plot.status != "missing"
            and plot.words is None
            and (plot.status == "pass" or not steps.run or not steps.run.is_explained or plot.run is steps.run)
        )
        if view is LOSS and plot.status == steps.status == "pass" and work.exercise == "ex1" and not _has_loss(work):
            plot = review("This is the loss less its lowest value. Does the function have its constant?", plot.place)
        findings.append(steps if is_inherited else plot)
    return findings


def _steps(kind: str) -> Any:
    return lambda work: [finding for _, finding in _requirements(work, kind)]


def _on_the_curve(work: Work) -> list[Finding]:
    def judge(finding: Finding, runs: Replay, start: float) -> Finding:
        if finding.status == "missing" and (plot := followed(runs, ITERATES, plotted=True)).status == "pass":
            for mark in (each for each in work.marks if each.axes.place == plot.place and each.length > 2):
                if mark.x[0] == start and mark.x[1] % 1 and np.ptp(np.diff(mark.y)) > 1e-9:
                    return failed("The iterates do not lie on the function's curve.", plot.place, values=mark.y)
        marks = (each for each in work.marks if each.axes.place == finding.place and each.length > 19)
        curves = [each for each in marks if (np.diff(each.x) > 0).all() and np.ptp(each.x) > 3]
        if finding.status != "pass" or any(np.isclose(c.y, LOSSES["ex2"](c.x), 1e-4).mean() > 0.5 for c in curves):
            return finding
        wrong = (failed(FUNCTIONS["ex2"][0], finding.place, values=each.y) for each in curves)
        return next(wrong, missing("the function's curve under the iterates"))

    parts = zip(_drawn(work, ON_CURVE), _requirements(work), STARTS["ex2"], strict=True)
    return [judge(finding, runs, start) for finding, (runs, _), (start,) in parts]


check("ex1", "GD at rates 0.05, 0.2 and 1", id="descent")(_steps(CONSTANT))
check("ex1", "The iterates of each run", id="iterates")(lambda work: _drawn(work, ITERATES))
check("ex1", "A loss curve for each run", id="loss-curves")(lambda work: _drawn(work, LOSS))
check("ex2", "Backtracking from -2, 0.5 and 2", id="backtracking")(_steps(BACKTRACKING))
check("ex2", "The curve with the iterates on it", id="iterates")(_on_the_curve)
check("ex3", "GD at rates 0.02, 0.05 and 0.1", id="descent")(_steps(CONSTANT))
check("ex3", "Level sets with the iterates", id="level-sets")(_drawn)
check("ex4", "Exact line search from (3, 3)", id="exact")(_steps(EXACT))
check("ex4", "Backtracking from (3, 3)", id="backtracking")(_steps(BACKTRACKING))
check("ex4", "Level sets with both paths", id="level-sets")(_drawn)
check("ex4", "Both loss curves", id="loss-curves")(lambda work: _drawn(work, LOSS))
check("ex5", "Constant steps from four starts, at three rates", id="constant")(_steps(CONSTANT))
check("ex5", "Backtracking from four starts", id="backtracking")(_steps(BACKTRACKING))
check("ex5", "Level sets with the paths", id="level-sets")(_drawn)
check("ex5", "The loss curves", id="loss-curves")(lambda work: _drawn(work, LOSS))
