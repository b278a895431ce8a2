"""The student's training run, and the pieces of their model."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.api import (
    BROADCAST,
    LIBRARY_FIT,
    PATH,
    Array,
    Finding,
    Mark,
    Mistake,
    Rate,
    Replay,
    Run,
    Scope,
    Search,
    Setting,
    Sighting,
    Vector,
    Work,
    distinct,
    failed,
    function,
    is_curve,
    passed,
    shared,
    vectors_in,
)
from reference.classification import sigmoid

from . import model


@dataclass(frozen=True)
class Argument(Setting):
    """Any of a call's arguments, flattened: numbers, or with `unit`, a value in [0, 1] for each point."""

    unit: bool = False

    def candidates(self, search: Search) -> Iterable[Array]:
        values = [np.ravel(value).astype(float) for value in search.scope.entry.values()]
        fitting = [v for v in values if not self.unit or (v.min() >= 0 and v.max() <= 1)]
        return [v for v in fitting if v.size == len(search.chosen.get("p", v))][:6]


class Training:
    def __init__(self, work: Work) -> None:
        self.work = work
        settings = {"start": Vector(3), "rate": Rate(model.RATE)}
        mistakes = [model.SIGMOID_SIGN, model.BIAS_LEFT_OUT, *model.GRADIENTS]
        views = [model.LOSS, PATH]
        self.replay = Replay(work, model.train, settings, mistakes=mistakes, views=views, steps=model.MAX_EPOCHS)

    @cached_property
    def runs(self) -> list[tuple[Run, int]]:
        """Each run with its number of epochs, the one that the handout asks for first."""
        found: list[tuple[Run, int]] = []
        for run in self.replay.all_runs():
            if run.mistake and any(pair[0].mistake is not run.mistake and self._reaches(*pair) for pair in found):
                break
            if counts := self._epoch_counts(run):
                found.append((run, model.EPOCHS if model.EPOCHS in counts else counts[0]))
                if self._as_asked(*found[-1]):
                    return found[-1:]
        # Two mistakes can share a loss curve and differ in the parameters.
        found = [pair for pair in found if self._reaches(*pair)] or found[:1]
        return sorted(
            found, key=lambda pair: (pair[0].scope.probe, not np.isclose(pair[0].settings["rate"], model.RATE))
        )

    def _reaches(self, run: Run, epochs: int) -> bool:
        return epochs < len(run.path) and self.work.holds(run.path[epochs], 100 * self.work.tolerance.rounding)

    @staticmethod
    def _as_asked(run: Run, epochs: int) -> bool:
        right = np.isclose(run.settings["rate"], model.RATE) and not run.settings["start"].any()
        return bool(right and epochs == model.EPOCHS and not run.mistake)

    def _epoch_counts(self, run: Run) -> list[int]:
        """By where the loop ended, or by the length of a history; a state that was printed counts too."""
        if (ending := self.replay.ending(run)) and ending < model.MAX_EPOCHS - 1:
            exact = self.work.holds(run.path[model.EPOCHS]) and self.work.shown(run.path[model.EPOCHS])
            return [model.EPOCHS if exact else ending]
        histories = [each for view in self.replay.views for each in self._sightings(run, view)]
        lengths = [each.alignment.series.length * each.alignment.stride for each in histories]
        reached = histories and self.work.holds(run.path[model.EPOCHS])
        return [model.EPOCHS] if reached or (not lengths and self.work.holds(run.path[model.EPOCHS])) else lengths

    def _sightings(self, run: Run, view: Any) -> list[Sighting]:
        found = (next(self.replay.sightings(run, view, plotted=plotted), None) for plotted in (True, False))
        return [sighting for sighting in found if sighting]

    @property
    def run(self) -> Run | None:
        return self.runs[0][0] if self.runs else None

    @cached_property
    def loss(self) -> Sighting | None:
        sightings = self._sightings(self.run, model.LOSS) if self.run else []
        return min(sightings, key=lambda sighting: sighting.view_mistake is not None, default=None)

    @cached_property
    def finals(self) -> list[Array]:
        """The parameters that the student ended with, whether or not their training can be replayed."""
        replayed = [run.path[epochs] for run, epochs in self.runs if epochs < len(run.path) and not run.scope.probe]
        if replayed:
            return replayed
        loops = [scope for scope in self.work.scopes if _runs_long(scope)]
        fits = [scope for scope in self.work.scopes if any("coef_" in name for name in scope.exit)]
        states = [
            state
            for scope in loops + fits
            for state in vectors_in({n: v for n, v in scope.exit.items() if scope.entry.get(n) is not v}, 3, row=-1)
        ]
        shown = [state for state in distinct(states) if state[1:].all() and self.work.shown(state)]
        return sorted(
            shown or distinct(states), key=lambda state: model.cross_entropy(model.forward(state), model.LABELS)
        )

    @cached_property
    def curves(self) -> list[Mark]:
        return [mark for mark in self.work.marks if mark.length > 8 and is_curve(mark) and np.ptp(mark.x) > 15]

    @cached_property
    def unexplained(self) -> Finding | None:
        """Why training that was attempted cannot be replayed."""
        loop = next((scope for scope in self.work.scopes if _runs_long(scope)), None)
        if self.work.broadcasts(8) or any(
            array.shape == (2, 8) and scope.kind != "statement" and "T" not in name
            for name, array, scope in self.work.arrays
        ):
            return failed(BROADCAST, loop.place if loop else None)
        fitted = any("coef_" in name for scope in self.work.scopes if _runs_long(scope) for name in scope.exit)
        if fitted or (self.work.uses_solver and not any(self.replay.runs())):
            return failed(Mistake("library-fit", LIBRARY_FIT.advice), loop.place if loop else None)
        why = Mistake("", "Your training does not follow gradient descent on the cross-entropy.", slip="training")
        return failed(why, loop.place, method="exact") if loop else None

    def piece(
        self, reference: Any, arguments: dict[str, Any], mistakes: list[Mistake], names: str, what: str
    ) -> Finding:
        """A piece of the model is right if the training shows it to be, or if the student's function is."""
        if self.run and self.run.mistake and self.run.mistake.id in [mistake.id for mistake in mistakes]:
            return failed(self.run.mistake, self.run.scope.place, method="exact")
        if self.run and np.isclose(self.run.settings["rate"], model.RATE):
            return passed(self.run.scope.place)
        finding = function(self.work, reference, arguments, mistakes=mistakes, names=names, what=what)
        if self.run and finding.status == "missing":  # at another rate, a steeper sigmoid would give the same curve
            return passed(self.run.scope.place)
        if finding.status == "fail" and not finding.mistake:
            finding.mistake = Mistake("", finding.message, slip="model")
        return passed(self._evaluates.place) if finding.status == "missing" and self._evaluates else finding

    @cached_property
    def _evaluates(self) -> Any:
        """A loop that held parameters together with their right probabilities or loss."""
        for scope in (scope for scope in self.work.scopes if scope.counts_time):
            for theta in vectors_in(scope.second, 3):
                p = model.forward(theta)
                if np.ptp(p) and (self.work.holds(p) or self.work.holds(model.cross_entropy(p, model.LABELS), 1e-6)):
                    return scope
        return None

    def sigmoid(self) -> Finding:
        wrong = Mistake("sigmoid-sign", model.SIGMOID_SIGN.advice, lambda z: sigmoid(-z))
        return self.piece(lambda z: sigmoid(z), {"z": Argument()}, [wrong], r"^_?(sigm|logistic$)", "the sigmoid")

    def forward(self) -> Finding:
        mistakes = [model.BIAS_LEFT_OUT, model.SIGMOID_SIGN]
        return self.piece(
            lambda theta, predict=model.forward: predict(theta),
            {"theta": Vector(3)},
            mistakes,
            "^$",
            "the forward pass",
        )

    def loss_function(self) -> Finding:
        def of_probabilities(p: Array, y: Array, loss: Any = model.cross_entropy) -> Any:
            return loss(p, y) if set(y) <= {0, 1} else np.nan

        def of_logits(p: Array, y: Array, loss: Any = model.cross_entropy) -> Any:
            return of_probabilities(sigmoid(p), y, loss)

        def of_parameters(theta: Array, loss: Any = model.cross_entropy) -> Any:
            return loss(model.forward(theta), model.LABELS)

        names = r"loss|entrop|bce|cost|perdita"
        findings = [
            function(self.work, of_logits, {"p": Argument(), "y": Argument(True)}, mistakes=model.LOSSES),
            function(
                self.work,
                of_probabilities,
                {"p": Argument(True), "y": Argument(True)},
                mistakes=model.LOSSES,
                names=names,
            ),
            function(self.work, of_parameters, {"theta": Vector(3)}, mistakes=model.LOSSES, what="the cross-entropy"),
        ]
        ranked = sorted(
            findings[::-1], key=lambda each: (each.status != "pass", each.mistake is None, each.status == "missing")
        )
        return (
            ranked[0]
            if ranked[0].status != "missing" or not self._evaluates or self.run
            else passed(self._evaluates.place)
        )


def _runs_long(scope: Scope) -> bool:
    return (scope.counts_time or scope.kind == "generator") and not scope.probe


@shared
def training(work: Work) -> Training:
    return Training(work)
