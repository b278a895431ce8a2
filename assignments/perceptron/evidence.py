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
    Work,
    shared,
)

from . import learners
from .learners import EPOCHS, LOGISTIC, PERCEPTRON, SHORT_EPOCHS, Learner, by_epoch, scores
from .traces import Traces

ASKED_RUNS = 4  # each learner without the extra point, then each with it
MIN_TELLING_WEIGHT = 0.1  # smaller ones could be printed by chance
_OFF_RULE = "The weights do not follow the update rule, row by row from zero."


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
        return self._find(LOGISTIC) or self._unlisted(1)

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
        if replayed and appended and np.array_equal(by_epoch(self.data, base)[0][-1], replayed.final):
            return first  # the slip makes the extra point count for nothing
        if inherited is learners.STRICT:
            return first if appended else None
        found = self._find(base, first) if appended else self._seen(base, None)
        if found and not found.ends_like(first):
            return replace(found, mistake=found.mistake or inherited)
        if inherited and not replayed:
            return self._unlisted(position, inherited) or (first if appended else None)
        return self._point_mishandled(first, base) or self._unlisted(position)

    def _point_mishandled(self, first: Outcome | None, base: Learner) -> Outcome | None:
        if first and self._trained_twice(first):
            mislabelled = self.traces.appended(1) and not self.traces.appended(-1)
            mistake = learners.POINT_MISLABELLED if mislabelled else learners.POINT_LEFT_OUT
            return replace(
                first, mistake=mistake, place=self.traces.loops[-1].place if self.traces.loops else first.place
            )
        found = self._seen(replace(base, extra_label=1), learners.POINT_MISLABELLED)
        return found if found and self.traces.appended(1) and found.place else None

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
        idle = [loop for loop in self.traces.loops[:1] if not any(state.all() for state in self.traces.states(loop, 2))]
        if idle and idle[0].passes and re.search(r"(<|>=)\s*0", self.work.source):
            learner = replace(PERCEPTRON, **learners.STRICT.changes)
            return Outcome(learner, learners.STRICT, np.zeros((2, 2)), idle[0].place)
        return None

    def _unlisted(self, position: int, inherited: Mistake | None = None) -> Outcome | None:
        """A training loop that matches nothing, taken by its position among the four that the handout asks for."""
        learner, slip = (PERCEPTRON, LOGISTIC)[position % 2], f"rule {position % 2}"
        fitted = self.work.uses_solver and re.search(r"\.(partial_)?fit\(", self.work.source)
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
        printed = sum(
            len(text.positions(scores(self.data, first.final)[1], 0)) for text in self.work.texts if text.place.line
        )
        return len(self.traces.endings(first.final)) > 1 or (not self.traces.loops and printed > 2)


@shared
def runs(work: Work) -> Runs:
    return Runs(work)
