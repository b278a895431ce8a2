"""The marking scheme of `perceptron`. Points are in rubric.toml, and the named mistakes in learners.py."""

from grader.api import DataFile, Finding, Homework, Work
from reference import SOLUTIONS

from .evidence import runs
from .learners import LOGISTIC, LOGISTIC_AGAIN, PERCEPTRON, PERCEPTRON_AGAIN, metrics
from .scoring import scoring
from .verdicts import epoch_log, picture, training

homework = Homework(
    data=DataFile("synthetic.txt", width=3, labels=(-1, 1)),
    keywords={"ex1": ("perceptron", "error"), "ex2": ("sigmoid", "logistic", "exp("), "ex3": ("-0.5", "-.5")},
    solution=SOLUTIONS / "perceptron.py",
    metrics=metrics,
)
check = homework.check


@check("ex1", "The perceptron")
def perceptron(work: Work) -> Finding:
    return training(work, runs(work).perceptron, PERCEPTRON, "the perceptron")


@check("ex1", "Errors and weights after each epoch")
def log(work: Work) -> Finding:
    return epoch_log(work, runs(work).perceptron)


@check("ex1", "Both test scores", id="scores")
def perceptron_scores(work: Work) -> Finding:
    return scoring(work, runs(work).perceptron, "the perceptron")


@check("ex1", "The points by class, with the boundary", id="boundary")
def perceptron_boundary(work: Work) -> list[Finding]:
    return picture(work, runs(work).perceptron)


@check("ex2", "Logistic regression by SGD at rate 0.8")
def logistic(work: Work) -> Finding:
    return training(work, runs(work).logistic, LOGISTIC, "logistic SGD")


@check("ex2", "Both test scores", id="scores")
def logistic_scores(work: Work) -> Finding:
    return scoring(work, runs(work).logistic, "logistic SGD")


@check("ex3", "Both learners, with the extra point")
def retraining(work: Work) -> list[Finding]:
    return [
        training(work, runs(work).perceptron_again, PERCEPTRON_AGAIN, "the perceptron with the extra point"),
        training(work, runs(work).logistic_again, LOGISTIC_AGAIN, "logistic SGD with the extra point"),
    ]


@check("ex3", "Both test scores of each", id="scores")
def scores_again(work: Work) -> list[Finding]:
    return [
        scoring(work, runs(work).perceptron_again, "the perceptron with the extra point"),
        scoring(work, runs(work).logistic_again, "logistic SGD with the extra point"),
    ]
