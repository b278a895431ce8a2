"""The marking scheme of `sgd`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

from dataclasses import replace
from importlib import import_module

from assignments.common.hints import HINTS
from assignments.common.minibatch import at_size
from grader.api import (
    PATH,
    DataFile,
    Descent,
    Finding,
    Homework,
    Probe,
    Replay,
    Run,
    Vector,
    Work,
    failed,
    followed,
    function,
    level_sets,
    missing,
    passed,
    shared,
    table,
)
from reference import SOLUTIONS

from . import datasets, mistakes, variance
from .mistakes import LINE_PATH, LOSS, NORM, squared_error, valley

_X = [(7 * k % 24) / 24 for k in range(24)]
_DESCENT = {
    r"init\w*|start\w*|theta\w*|w\w*|param\w*": [0.3, -0.4],
    r"lr|eta|alpha|\w*rate": 0.05,
    r"\w*(epochs?|iter\w*|steps)": 8,
}
_TRAINING = {
    r"x\w*": [[1, x] for x in _X],
    r"y\w*": [2 * x + 1 + 0.1 * (k % 3 - 1) for k, x in enumerate(_X)],
    **_DESCENT,
}
homework = Homework(
    data=DataFile(
        "insurance.csv",
        datasets.COLUMNS,
        layout=("age", "sex", "bmi", "children", "smoker", "region", "charges"),
        exercises=("ex4",),
        digest="c15e729a2cc6fcaf",
        source="https://www.kaggle.com/datasets/mirichoi0218/insurance",
        # Not import statements, which a release would follow into the students' wheel.
        stand_in=lambda: import_module("reference.datasets").insurance_stand_in(),
    ),
    probes=[
        *(Probe({**_TRAINING, r"\w*batch\w*|bs|b": size}) for size in (1, 10, 24)),
        Probe({**_DESCENT, r"sig\w*|\w*var\w*": 0.25}),
    ],
    keywords={
        "ex1": ("200", "epoch", "batch"),
        "ex2": ("varian", "5, 20", "5,20"),
        "ex3": ("contour", "sigma"),
        "ex4": ("insurance", "charges", "bmi"),
    },
    hints=HINTS,
    solution=SOLUTIONS / "sgd.py",
    metrics=lambda data: import_module("reference.metrics.sgd").metrics(
        table(data, datasets.COLUMNS) if data else None
    ),
)
check = homework.check
SIZES = (None, 1, 10, 50)  # None is GD
VALLEY = Descent(valley, size=2, noisy=True)


@shared
def _methods(work: Work) -> tuple[Replay, Replay, Replay]:
    one = Descent(squared_error, features=1)
    several = Descent(squared_error, features=range(2, 12), given=datasets.standardised(work))
    return (
        Replay(work, one, mistakes=mistakes.ON_THE_LINE, views=[LOSS, LINE_PATH, NORM]),
        Replay(work, VALLEY, mistakes=mistakes.NOISES, views=[PATH, LOSS, NORM]),
        Replay(work, several, {"rate": 0.01}, mistakes=mistakes.ON_INSURANCE, views=[LOSS, NORM, PATH]),
    )


line, walks, insurance = (lambda work, k=k: _methods(work)[k] for k in range(3))
experiment = shared(lambda work: variance.experiment(work, line(work)))


@check("ex1", "The data set")
def data(work: Work) -> Finding:
    return datasets.line(work, line(work))


@check("ex1", "The mean squared error")
def loss(work: Work) -> Finding:
    is_share = any(mark.y[0] == 1 for mark in work.marks)  # which hides a wrong factor
    return followed(line(work), replace(LOSS, measure=mistakes.plain_losses) if is_share else LOSS)


@check("ex1", "The gradient")
def gradient(work: Work) -> Finding:
    findings = [followed(runs) for size in SIZES if (runs := line(work).where(batch=size)).runs] or [
        followed(line(work))
    ]
    wrong = [
        each for each in findings if each.run and (each.run.mistake in mistakes.GRADIENTS or not each.run.is_explained)
    ]
    return wrong[0] if wrong else passed(findings[0].place) if findings[0].run else findings[0]


@check("ex1", "GD, and SGD at batch sizes 1, 10 and 50")
def descent(work: Work) -> list[Finding]:
    return [at_size(line(work), size) for size in SIZES]


@check("ex1", "A loss curve for each batch size")
def loss_curves(work: Work) -> list[Finding]:
    return [at_size(line(work), size, LOSS, plotted=True) for size in SIZES]


@check("ex1", "A parameter path for each batch size")
def paths(work: Work) -> list[Finding]:
    return [at_size(line(work), size, LINE_PATH, plotted=True) for size in SIZES]


@check("ex2", "The variance at batch sizes 1, 5, 20 and N", id="variance")
def variances(work: Work) -> list[Finding]:
    return experiment(work)[0]


@check("ex2", "The plot of variance against batch size", id="plot")
def variance_plot(work: Work) -> Finding:
    return experiment(work)[1]


@check("ex3", "The function and its gradient", id="function")
def definitions(work: Work) -> Finding:
    run, sets = walks(work).best(), level_sets(walks(work), mistakes.OTHER_FUNCTION, paths=False)
    own = [
        function(work, each, {"point": Vector(2)})
        for each in (lambda point: valley(point), lambda point: VALLEY.gradient(point))
    ]
    if sets.status == "fail" and own[0].status != "pass":
        return sets
    for each, mistake in zip(own, (mistakes.OTHER_FUNCTION, mistakes.GRADIENT_TERM), strict=True):
        if each.status in ("fail", "review"):
            return replace(each, mistake=mistake) if each.status == "fail" else each
    if run and not run.is_explained and own[1].status != "pass" and run.flaw and run.flaw.is_sure:
        return failed(mistakes.GRADIENT_TERM, run.place, run=run)
    if (run and run.is_explained) or own[1].status == "pass":
        return passed(own[1].place or (run.place if run else None))
    return followed(walks(work)) if run else missing("the function and its gradient")


def _is_noisy(run: Run) -> bool:
    return run.deviation != 0


@check("ex3", "Noisy descent")
def noisy_descent(work: Work) -> list[Finding]:
    runs = list(walks(work).where(_is_noisy))
    if runs and not any(run.is_explained for run in runs) and (cause := definitions(work)).mistake:
        return [cause]
    right = [run for run in runs if not (run.mistake or run.flaw)]
    is_enough = len({run.rate for run in right}) > 1 and len({run.deviation for run in right}) > 1
    return [followed(walks(work).only(run)) for run in (right[:4] if is_enough else runs[:12])] or [
        followed(walks(work).where(_is_noisy, "noise"))
    ]


@check("ex3", "Two or more step sizes and noise levels")
def variety(work: Work) -> list[Finding]:
    runs = [run for run in walks(work).runs if not run.is_probe]
    if len(runs) > 2 and not all(run.is_explained for run in runs):
        unknown = next(each for each in [*noisy_descent(work), passed()] if each.status != "pass" or not each.run)
    else:
        unknown = None
    settings = {
        "step sizes": {run.rate for run in runs if run.rate is not None},
        "noise levels": {run.deviation for run in runs if run.deviation is not None},
    }
    return [
        passed(runs[0].place, facts={what: ", ".join(f"{each:.3g}" for each in sorted(values))})
        if len(values) > 1
        else (unknown if unknown and unknown.status != "pass" else missing(f"runs with two or more {what}"))
        for what, values in settings.items()
    ]


@check("ex3", "Level sets with the paths", id="level-sets")
def paths_on_level_sets(work: Work) -> Finding:
    return level_sets(walks(work), mistakes.OTHER_FUNCTION, varying=("rate", "deviation"))


@check("ex4", "Standardised columns and a bias")
def preparation(work: Work) -> Finding:
    return datasets.insurance(work, insurance(work))


@check("ex4", "GD and SGD at rate 0.01", id="descent")
def insurance_descent(work: Work) -> list[Finding]:
    return [at_size(insurance(work), size) for size in SIZES]


@check("ex4", "A loss curve for each method", id="loss-curves")
def insurance_loss_curves(work: Work) -> list[Finding]:
    return [at_size(insurance(work), size, LOSS, plotted=True) for size in SIZES]


@check("ex4", "The norm of the full gradient for each method")
def gradient_norms(work: Work) -> list[Finding]:
    return [at_size(insurance(work), size, NORM, plotted=True) for size in SIZES]


@check("ex4", "The final parameters of each method")
def final_parameters(work: Work) -> list[Finding]:
    return [at_size(insurance(work), size, PATH, printed=True) for size in SIZES]
