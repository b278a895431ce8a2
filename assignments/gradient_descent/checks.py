"""The marking scheme of `gradient-descent`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

from collections.abc import Iterator
from dataclasses import replace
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
NAMES = {
    r"backtr|armijo|\bbt\b": is_backtracking,
    "exact|esatt": is_exact,
    "const|costant|fixed|fiss[oa]": lambda run: not run.tries_steps,
}


def _losses(path: Array, run: dict[str, Any]) -> Iterator[Array]:
    """As it is, or above the lowest value of the first two functions."""
    yield from (run["loss"](path) - lowest for lowest in (0, 1, -0.25)[: 3 if path.shape[1] == 1 else 1])


LOSS = View(
    "Loss",
    _losses,
    [aliased(lambda path, run: run["loss"](path))],
    ("iteration", "loss"),
    r"loss|cost|perdita|objective|(?<![a-z])[lf]\(",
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
        def is_likely(run: Run) -> bool:
            has_start = any(np.allclose(run.start, each) for each in STARTS.get(name, ()))
            return has_start or (name not in STARTS and bool({*RATES[name]} & {*run.passes[0].scalars}))

        method, views = (
            Descent(LOSSES[name], size, searched=True, names=NAMES),
            [LOSS, ITERATES, NORM, ON_CURVE][: 5 - size],
        )
        return Replay(work, method, mistakes=[*mistakes.GRADIENTS, *mistakes.SEARCHES], views=views, likely=is_likely)

    return {name: replay(name, size) for name, size in SIZES.items()}


def _wanted(work: Work, kind: str, **setting: Any) -> tuple[Replay, Finding]:
    """The runs of this exercise that are meant as one requirement, and the verdict on their steps."""
    name = work.exercise or ""
    runs, words = (
        _methods(work)[name].where(**setting),
        {"exact": "exact line search", "constant": "constant steps"}.get(kind, kind),
    )
    has_rate = setting.get("rate")
    tests = {
        "exact": is_exact,
        "backtracking": is_backtracking,
        "constant": lambda run: run.rate and np.isclose(run.rate, has_rate or run.rate),
    }
    if (own := runs.where(tests[kind], "" if has_rate else words)).runs:
        return own, followed(own)
    for replay, run, why in _attempts(work, name, kind, runs):
        return replay.only(run), failed(why, run.place, run=run)
    return own, followed(own)


def _attempts(work: Work, name: str, kind: str, runs: Replay) -> Iterator[tuple[Replay, Run, Any]]:
    """Runs that stand where the wanted one should, each with what is wrong with it."""
    whole, rate = runs.whole, next((claim.value for claim in runs.wanted if claim.key == "rate"), None)
    for run in (
        run for run in runs.runs if run.is_explained and kind != "constant" and not (is_exact(run) or run.tries_steps)
    ):
        trials = mistakes.held_trials(run)
        if run.mistake:
            yield whole, run, run.mistake
        elif kind == "exact" and not trials.any():
            if why := next(
                (why for why, test in mistakes.EXACT.items() if test(run)), None if run.rate else mistakes.NOT_EXACT
            ):
                yield whole, run, why
        elif kind == "backtracking" and (trials.any() or not (run.rate or name == "ex4")):
            yield whole, run, mistakes.STEP_UNUSED if trials.any() else mistakes.NO_SEARCH
        elif (
            kind == "backtracking"
            and run.rate
            and name != "ex5"
            and not any(test(run) for test in mistakes.EXACT.values())
        ):
            yield whole, run, mistakes.CONSTANT_STEP
    is_defined = function(work, lambda t: LOSSES[name](t), {"t": Vector(SIZES[name])}).status == "pass"
    is_defined = is_defined or (SIZES[name] > 1 and level_sets(whole, paths=False).status == "pass")
    strays = [run for run in runs.runs if not run.is_explained and (not rate or rate in run.passes[0].scalars)]
    scaled = next((run.mistake for run in whole.runs if run.mistake in mistakes.GRADIENTS), None)
    for run in strays[::-1] if kind == "backtracking" else strays:
        if work.ran_here(run.began - 1):
            yield whole, run, scaled or FUNCTIONS[name][is_defined and name not in ("ex3", "ex4")]
    other = _methods(work)[{"ex3": "ex4", "ex4": "ex3"}.get(name, name)]
    for run in (run for run in other.runs if other is not whole and run.is_explained and not (rate and whole.runs)):
        if run.rate == rate and (rate or ((run.start == 3).all() and run.tries_steps == (kind == "backtracking"))):
            yield other, run, FUNCTIONS[name][0]
    for run in (run for run in whole.runs if name == "ex4" and (is_exact if kind == "exact" else is_backtracking)(run)):
        yield whole, run, mistakes.OTHER_START


@shared
def _judged(work: Work, name: str) -> list[tuple[str, tuple[Replay, Finding]]]:
    """Each requirement of an exercise, with its kind of step."""
    kinds = {"ex2": ["backtracking"], "ex4": ["exact", "backtracking"], "ex5": ["constant", "backtracking"]}.get(
        name, []
    )
    wanted: list[tuple[str, dict[str, Any]]] = [("constant", {"rate": rate}) for rate in RATES.get(name, ())]
    wanted += [(each, {"start": start}) for each in kinds for start in STARTS[name]]
    return [(each, _wanted(work, each, **setting)) for each, setting in wanted]


def _requirements(work: Work, kind: str | None = None) -> list[tuple[Replay, Finding]]:
    return [found for each, found in _judged(work, work.exercise) if kind in (None, each)]


def _drawn(work: Work, view: View | None = None) -> list[Finding]:
    """A plot of each run that is asked for: of this view, or else over the level sets. That of a wrong run counts."""
    findings = []
    for runs, steps in _requirements(work):
        plot = followed(runs, view, plotted=True) if view else level_sets(runs, FUNCTIONS[work.exercise or ""][0])
        is_inherited = (
            steps.status == "fail"
            and plot.status != "missing"
            and plot.words is None
            and (plot.status == "pass" or not steps.run or not steps.run.is_explained or plot.run is steps.run)
        )
        findings.append(steps if is_inherited else plot)
    return findings


def _steps(kind: str) -> Any:
    return lambda work: [finding for _, finding in _requirements(work, kind)]


def _on_the_curve(work: Work) -> list[Finding]:
    findings = _drawn(work, ON_CURVE)
    for k, finding in enumerate(findings):
        if (
            finding.status == "missing"
            and (plot := followed(_requirements(work)[k][0], ITERATES, plotted=True)).status == "pass"
        ):
            marks = (
                m
                for m in work.marks
                if m.axes.place == plot.place
                and m.x[0] == STARTS["ex2"][k][0]
                and m.x[1] % 1
                and np.ptp(np.diff(m.y)) > 1e-9
            )
            findings[k] = next(
                (failed("The iterates do not lie on the function's curve.", plot.place, values=m.y) for m in marks),
                finding,
            )
        if finding.status != "pass":
            continue
        lines = [
            m
            for m in work.marks
            if m.axes.place == finding.place and m.length > 19 and (np.diff(m.x) > 0).all() and np.ptp(m.x) > 3
        ]
        if not any(work.tolerance.same(line.y, LOSSES["ex2"](line.x)) for line in lines):
            findings[k] = (
                failed(FUNCTIONS["ex2"][0], finding.place, values=lines[0].y)
                if lines
                else missing("the function's curve under the iterates")
            )
    return findings


check("ex1", "GD at rates 0.05, 0.2 and 1", id="descent")(_steps("constant"))
check("ex1", "The iterates of each run", id="iterates")(lambda work: _drawn(work, ITERATES))
check("ex1", "A loss curve for each run", id="loss-curves")(lambda work: _drawn(work, LOSS))
check("ex2", "Backtracking from -2, 0.5 and 2", id="backtracking")(_steps("backtracking"))
check("ex2", "The curve with the iterates on it", id="iterates")(_on_the_curve)
check("ex3", "GD at rates 0.02, 0.05 and 0.1", id="descent")(_steps("constant"))
check("ex3", "Level sets with the iterates", id="level-sets")(_drawn)
check("ex4", "Exact line search from (3, 3)", id="exact")(_steps("exact"))
check("ex4", "Backtracking from (3, 3)", id="backtracking")(_steps("backtracking"))
check("ex4", "Level sets with both paths", id="level-sets")(_drawn)
check("ex4", "Both loss curves", id="loss-curves")(lambda work: _drawn(work, LOSS))
check("ex5", "Constant steps from four starts, at three rates", id="constant")(_steps("constant"))
check("ex5", "Backtracking from four starts", id="backtracking")(_steps("backtracking"))
check("ex5", "Level sets with the paths", id="level-sets")(_drawn)
check("ex5", "The loss curves", id="loss-curves")(lambda work: _drawn(work, LOSS))
