"""The pieces of the student's model: the sigmoid, the forward pass and the loss."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.api import (
    Array,
    Finding,
    Mistake,
    Scope,
    Search,
    Setting,
    Vector,
    Work,
    failed,
    function,
    passed,
    shared,
    vectors_in,
)
from reference.classification import sigmoid

from . import model
from .evidence import training

MAX_ARGUMENTS = 6
SATURATED = 1e-6  # probabilities this near 0 and 1 are held by any code
_SIGMOID_NAMES = r"^_?(sigm|logistic$|\u03c3$)"
_LOSS_NAMES = r"loss|entrop|bce|cost|perdita"
_NO_NAME = "^$"


@dataclass(frozen=True)
class Argument(Setting):
    """Any of a call's arguments, flattened: numbers, or with `unit`, a value in [0, 1] for each point."""

    unit: bool = False

    def candidates(self, search: Search) -> Iterable[Array]:
        values = [np.ravel(value).astype(float) for value in search.scope.entry.values()]
        fitting = [v for v in values if not self.unit or (v.min() >= 0 and v.max() <= 1)]
        return [v for v in fitting if v.size == len(search.chosen.get("p", v))][:MAX_ARGUMENTS]


def judge_sigmoid(work: Work) -> Finding:
    wrong = [
        Mistake("sigmoid-sign", model.SIGMOID_SIGN.advice, lambda z: sigmoid(-z)),
        Mistake("sigmoid-scale", model.SIGMOID_SCALES[0].advice, lambda z: sigmoid(2 * z)),
        Mistake("sigmoid-scale", model.SIGMOID_SCALES[0].advice, lambda z: sigmoid(z / 2)),
    ]
    return _piece(work, lambda z: sigmoid(z), {"z": Argument()}, wrong, _SIGMOID_NAMES, "the sigmoid")


def judge_forward(work: Work) -> Finding:
    def reference(theta: Array, predict: Callable[[Array], Array] = model.forward) -> Array:
        return predict(theta)

    mistakes = [model.BIAS_LEFT_OUT, model.SIGMOID_SIGN, *model.SIGMOID_SCALES]
    return _piece(work, reference, {"theta": Vector(3)}, mistakes, _NO_NAME, "the forward pass")


def judge_loss_function(work: Work) -> Finding:
    """The student's function may take logits, probabilities or parameters."""
    labels = Argument(unit=True)
    of_logits = function(work, _of_logits, {"p": Argument(), "y": labels}, mistakes=model.LOSSES)
    of_probabilities = function(
        work, _of_probabilities, {"p": Argument(unit=True), "y": labels}, mistakes=model.LOSSES, names=_LOSS_NAMES
    )
    of_parameters = function(
        work, _of_parameters, {"theta": Vector(3)}, mistakes=model.LOSSES, what="the cross-entropy"
    )
    best = min(
        (of_parameters, of_probabilities, of_logits),
        key=lambda each: (each.status != "pass", each.mistake is None, each.status == "missing"),
    )
    if best.status == "missing" and (loop := _evaluating_loop(work)) and not training(work).run:
        return passed(loop.place)
    return best


def _of_probabilities(p: Array, y: Array, loss: Any = model.cross_entropy) -> Any:
    return loss(p, y) if set(y) <= {0, 1} else np.nan


def _of_logits(p: Array, y: Array, loss: Any = model.cross_entropy) -> Any:
    return _of_probabilities(sigmoid(p), y, loss)


def _of_parameters(theta: Array, loss: Any = model.cross_entropy) -> Any:
    return loss(model.forward(theta), model.LABELS)


def _piece(
    work: Work, reference: Any, arguments: dict[str, Any], mistakes: list[Mistake], names: str, what: str
) -> Finding:
    """A piece of the model is right if the training shows it to be, or if the student's function is."""
    run = training(work).run
    if run and run.mistake and run.mistake.id in [mistake.id for mistake in mistakes]:
        return failed(run.mistake, run.scope.place, method="exact")
    if run and np.isclose(run.settings["rate"], model.RATE):
        return passed(run.scope.place)
    finding = function(work, reference, arguments, mistakes=mistakes, names=names, what=what)
    if run and finding.status == "missing":  # at another rate, a steeper sigmoid would give the same curve
        return passed(run.scope.place)
    if finding.status == "fail" and not finding.mistake:
        finding.mistake = Mistake("", finding.message, slip="model")
    if finding.status == "missing" and (loop := _evaluating_loop(work)):
        return passed(loop.place)
    return finding


@shared
def _evaluating_loop(work: Work) -> Scope | None:
    """A loop that held parameters together with their right probabilities or loss."""
    for scope in (scope for scope in work.scopes if scope.counts_time):
        for theta in vectors_in(scope.second, 3):
            p = model.forward(theta)
            telling = np.ptp(p) and (p * (1 - p)).max() > SATURATED
            if telling and (work.holds(p) or work.holds(model.cross_entropy(p, model.LABELS), 1e-6)):
                return scope
    return None
