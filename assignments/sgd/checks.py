"""The marking scheme of `sgd`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

from importlib import import_module

from grader.api import PATH, DataFile, Finding, Homework, Probe, Work
from reference import SOLUTIONS

from . import insurance, line, valley, variance
from .descent import LOSS, NORM
from .labels import FULL
from .metrics import metrics

_X = [(7 * k % 24) / 24 for k in range(24)]
_DESCENT = {
    r"(init\w*|start\w*|theta\w*|w\w*|param\w*)": [0.3, -0.4],
    r"lr|eta|alpha|rate|learning_rate|step_size": 0.05,
    r"\w*epochs?|\w*iter\w*|\w*steps": 5,
}
_TRAINING = {r"y\w*|target\w*|labels?": [2 * x + 1 + 0.1 * (k % 3 - 1) for k, x in enumerate(_X)], **_DESCENT}
_SIZE = r"\w*batch\w*|bs|b"

homework = Homework(
    data=DataFile(
        "insurance.csv",
        insurance.COLUMNS,
        exercises=("ex4",),
        digest="c15e729a2cc6fcaf",
        source="https://www.kaggle.com/datasets/mirichoi0218/insurance",
        # Not an import statement, which a release would follow into the students' wheel.
        stand_in=lambda: import_module("reference.datasets").insurance_stand_in(),
    ),
    probes=[
        *(Probe({r"x\w*|a|features": [[1, x] for x in _X], **_TRAINING, _SIZE: size}) for size in (1, 10, 24)),
        Probe({r"x\w*": _X, **_TRAINING, "b|bias": 0.2}),
        Probe({**_DESCENT, r"sig\w*|\w*var\w*|noise\w*": 0.25}),
    ],
    keywords={
        "ex1": ("200", "epoch", "batch"),
        "ex2": ("varian", "5, 20", "5,20"),
        "ex3": ("contour", "sigma"),
        "ex4": ("insurance", "charges", "bmi"),
    },
    solution=SOLUTIONS / "sgd.py",
    metrics=metrics,
)
check = homework.check
SIZES = (None, 1, 10, 50)  # None is GD


@check("ex1", "The data set")
def data(work: Work) -> Finding:
    return line.data_set(work)


@check("ex1", "The mean squared error")
def loss(work: Work) -> Finding:
    return line.loss(work)


@check("ex1", "The gradient")
def gradient(work: Work) -> Finding:
    return line.gradient(work)


@check("ex1", "GD, and SGD at batch sizes 1, 10 and 50")
def descent(work: Work) -> list[Finding]:
    return [line.training(work).optimiser(size) for size in SIZES]


@check("ex1", "A loss curve for each batch size")
def loss_curves(work: Work) -> list[Finding]:
    return [line.training(work).plot(LOSS, size) for size in SIZES]


@check("ex1", "A parameter path for each batch size")
def paths(work: Work) -> list[Finding]:
    return [line.training(work).plot(PATH, size) for size in SIZES]


@check("ex2", "The variance at batch sizes 1, 5, 20 and N", id="variance")
def variances(work: Work) -> list[Finding]:
    return [variance.experiment(work).variance(size) for size in (*variance.SIZES, FULL)]


@check("ex2", "The plot of variance against batch size", id="plot")
def variance_plot(work: Work) -> Finding:
    return variance.experiment(work).plot()


@check("ex3", "The function and its gradient")
def function(work: Work) -> Finding:
    return valley.definitions(work)


@check("ex3", "Noisy descent")
def noisy_descent(work: Work) -> list[Finding]:
    return valley.noisy_descent(work)


@check("ex3", "Two or more step sizes and noise levels")
def variety(work: Work) -> list[Finding]:
    return valley.variety(work)


@check("ex3", "Level sets with the paths")
def level_sets(work: Work) -> Finding:
    return valley.level_sets(work)


@check("ex4", "Standardised columns and a bias")
def preparation(work: Work) -> Finding:
    return insurance.preparation(work)


@check("ex4", "GD and SGD at rate 0.01", id="descent")
def insurance_descent(work: Work) -> list[Finding]:
    return [insurance.descent(work, size) for size in SIZES]


@check("ex4", "A loss curve for each method", id="loss-curves")
def insurance_loss_curves(work: Work) -> list[Finding]:
    return [insurance.training(work).plot(LOSS, size) for size in SIZES]


@check("ex4", "The norm of the full gradient for each method")
def gradient_norms(work: Work) -> list[Finding]:
    return [insurance.training(work).plot(NORM, size) for size in SIZES]


@check("ex4", "The final parameters of each method")
def final_parameters(work: Work) -> list[Finding]:
    return [insurance.final_parameters(work, size) for size in SIZES]
