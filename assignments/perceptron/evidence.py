"""Which form of each learner the student ran, told by the weights that their code held or printed."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from grader.api import (
    LIBRARY_FIT,
    Array,
    Mistake,
    Place,
    Text,
    Work,
    shared,
)
from reference.classification import online_path

from . import learners
from .learners import EPOCHS, LOGISTIC, PERCEPTRON, SHORT_EPOCHS, Learner, by_epoch, scores
from .traces import Traces

MIN_ROWS_TAKEN = 5
ASKED_RUNS = 4  # each learner without the extra point, then each with it
MIN_TELLING_WEIGHT = 0.1  # smaller ones could be printed by chance
_OFF_RULE = "The weights do not follow the update rule, row by row from zero."
_CUT_SHORT = "Training stops within the first epoch. An epoch is a pass over all the training rows."
_ZERO = r"(?<![\w.])0(\.0*)?(?![\w.])"
_STRICT_TEST = re.compile(rf"^[^#\n]*((<|>=)\s*{_ZERO}|{_ZERO}\s*(>(?!=)|<=))", re.M)


@dataclass
class Outcome:
    """One training run of the student's."""

    learner: Learner
    mistake: Mistake | None
    weights: Array  # before each epoch, and after the last that the student ran
    place: Place | None
    replayed: bool = True

    @property
    def final(self) -> Array:
        final: Array = self.weights[-1]
        return final

    def ends_like(self, other: "Outcome | None") -> bool:
        return other is not None and np.array_equal(self.final, other.final)


class Runs:
    def __init__(self, work: Work) -> None:
        assert work.data is not None
        self.work, self.data = work, work.data
        self.traces = Traces(work, work.data)

    @cached_property
    def perceptron(self) -> Outcome | None:
        return self._find(PERCEPTRON) or self._never_moved() or self._unlisted(0)

    @cached_property
    def logistic(self) -> Outcome | None:
        return self._find(LOGISTIC) or self._unlisted(1) or self._cut_short(LOGISTIC)

    @cached_property
    def perceptron_again(self) -> Outcome | None:
        return self._again(self.perceptron, PERCEPTRON, 2)

    @cached_property
    def logistic_again(self) -> Outcome | None:
        return self._again(self.logistic, LOGISTIC, 3)

    def _again(self, first: Outcome | None, learner: Learner, position: int) -> Outcome | None:
        """The same learner, as the student wrote it, with the extra point."""
        replayed = first if first and first.replayed else None
        base = replace(replayed.learner if replayed else learner, order=None, extra_label=-1)
        inherited = first.mistake if first else None
        appended = self.traces.appended(-1)
        if inherited and (mended := self._seen(replace(learner, extra_label=-1), None)):
            return mended
        idle = replayed and np.array_equal(by_epoch(self.data, base)[0][-1], replayed.final)
        if replayed and idle and (appended or (self.traces.names_extra_point and self._trained_twice(replayed))):
            return first  # the slip makes the extra point count for nothing
        if inherited is learners.STRICT:
            return first if appended else None
        found = self._find(base, first) if appended else self._seen(base, None)
        if found and not found.ends_like(first):
            return replace(found, mistake=found.mistake or inherited)
        if inherited and not replayed:
            return self._unlisted(position, inherited) or (first if appended else None)
        return self._point_mishandled(first, base) or self._unlisted(position, written=replayed is not None)

    def _point_mishandled(self, first: Outcome | None, base: Learner) -> Outcome | None:
        if first and self._trained_twice(first):
            mislabelled = self.traces.appended(1) and not self.traces.appended(-1)
            mistake = learners.POINT_MISLABELLED if mislabelled else learners.POINT_LEFT_OUT
            return replace(
                first, mistake=mistake, place=self.traces.loops[-1].place if self.traces.loops else first.place
            )
        forms = [replace(base, extra_label=1)] if self.traces.appended(1) else []
        forms += [replace(base, extra_point=point) for point in self.traces.other_extra_points]
        outcomes = (self._seen(form, learners.POINT_MISLABELLED) for form in forms)
        # A point that fits its class hardly moves the weights, so printed digits cannot tell such a run from the first.
        return next((each for each in outcomes if each and each.place and self.work.holds(each.final)), None)

    def _find(self, learner: Learner, other: Outcome | None = None) -> Outcome | None:
        """`other` is a run whose weights must not be mistaken for this one's."""
        forms: Iterator[tuple[Mistake | None, Learner]] = itertools.chain(
            [(None, learner)],
            ((None, each) for each in self.traces.shuffled(learner)),
            learners.variants(learner, self.traces.rates, self.traces.splits),
        )
        outcomes = (self._seen(form, mistake) for mistake, form in forms)
        return next((o for o in outcomes if o and not o.ends_like(other)), None)

    def _seen(self, learner: Learner, mistake: Mistake | None) -> Outcome | None:
        weights, _ = by_epoch(self.data, learner)
        if not weights[-1].any():
            return None
        extended = not learner.order and self.traces.runs_longer
        longer = by_epoch(self.data, learner, learners.MAX_EPOCHS)[0] if extended else weights
        for epochs in [len(weights) - 1, SHORT_EPOCHS, *range(len(longer) - 1, 0, -1)]:
            final = longer[min(epochs, len(longer) - 1)]
            if not self.work.holds(final):
                continue
            ending = self.traces.ended_at(final)
            following = longer[epochs + 1 : epochs + 2]
            if epochs == EPOCHS or ending or (epochs == SHORT_EPOCHS and not self.work.holds(following)):
                return Outcome(learner, mistake, longer[: epochs + 1], ending.place if ending else None)
        # The weights may live where they cannot be seen. Then what was printed, and not typed, must do.
        final, score = weights[-1], scores(self.data, weights[-1])[1]
        text = self.work.shown(final, within=3) if np.abs(final).min() > MIN_TELLING_WEIGHT else None
        if text and self.work.shown(score) and f"{abs(final[0]):.3f}"[:-1] not in self.work.source:
            return Outcome(learner, mistake, weights, text.place)
        return None

    def _never_moved(self) -> Outcome | None:
        """A strict test finds no error at zero. Weights that stay there while errors are counted are another slip."""
        idle = [loop for loop in self.traces.loops[:1] if not any(state.all() for state in self.traces.states(loop, 2))]
        rows = len(learners.split(self.data)[0])
        logs = (line for text in self.work.texts for line in text.text.splitlines())
        counted = any({rows, 0} <= set(map(float, re.findall(r"\d+\.?\d*", line))) for line in logs)
        if idle and idle[0].passes and not counted and _STRICT_TEST.search(self.work.source):
            learner = replace(PERCEPTRON, **learners.STRICT.changes)
            return Outcome(learner, learners.STRICT, np.zeros((2, 2)), idle[0].place)
        return None

    def _cut_short(self, learner: Learner) -> Outcome | None:
        """A loop that takes single rows for epochs, and so ends part of the way through the first."""
        path = online_path(learner.step, *learners.training_rows(self.data, learner), 1)[MIN_ROWS_TAKEN:-1]
        for loop in self.work.scopes:
            if loop.kind != "loop" or loop.probe or any(outer.counts_time for outer in loop.ancestors()):
                continue
            for state in self.traces.states(loop, 2):
                if self.work.tolerance.close(state, path).all(axis=1).any():
                    why = Mistake("", _CUT_SHORT, slip="epochs")
                    return Outcome(learner, why, np.array([0 * state, state]), loop.place, replayed=False)
        return None

    def _unlisted(self, position: int, inherited: Mistake | None = None, *, written: bool = False) -> Outcome | None:
        """A training loop that matches nothing, taken by its position among the four that the handout asks for."""
        learner, slip = (PERCEPTRON, LOGISTIC)[position % 2], f"rule {position % 2}"
        # Beside a learner that the student has written, one library fit is a comparison.
        fits = len(set(re.findall(r"^.*\.(?:partial_)?fit\(", self.work.source, re.M)))
        fitted = self.work.uses_solver and fits > (1 if written else 0)
        attempted = position < 2 or self.traces.appended(-1)
        if (
            fitted
            and attempted
            and len(self.traces.loops) < ASKED_RUNS
            and not (inherited or self.work.evidence.failures)
        ):
            why = Mistake("library-fit", LIBRARY_FIT.advice, slip=slip)
            return Outcome(learner, why, np.zeros((2, 2)), None, replayed=False)
        if position >= len(self.traces.loops):
            return None
        loop = self.traces.loops[position]
        states = [state for state in self.traces.states(loop, 2) if state.all()] or [np.zeros(2)]
        if any(
            np.allclose(state, by_epoch(self.data, replace(each, extra_label=label))[0][-1])
            for state in states
            for each in (PERCEPTRON, LOGISTIC)
            for label in (None, -1)
        ):
            return None  # it is one of the other runs, so this one was left out
        final = next((state for state in states if self.work.shown(scores(self.data, state)[1])), states[0])
        why = inherited or Mistake("", _OFF_RULE, slip=slip)
        return Outcome(learner, why, np.array([0 * final, final]), loop.place, replayed=False)

    def _trained_twice(self, first: Outcome) -> bool:
        """By where loops ended or, if none shows these weights, by how often their score is printed."""
        if endings := self.traces.endings(first.final):
            return len(endings) > 1
        output = Text(0, Place("", None, None), "".join(each.text for each in self.work.evidence.outputs))
        score = scores(self.data, first.final)[1]
        return int(np.sum(output.numbers[output.positions(score, 0).astype(int)] % 1 != 0)) > 1


@shared
def runs(work: Work) -> Runs:
    return Runs(work)
