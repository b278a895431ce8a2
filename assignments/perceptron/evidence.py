"""Which form of each learner the student ran, told by the weights that their code held or printed."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from grader.api import (
    LIBRARY_FIT,
    MADE_UP,
    Array,
    Finding,
    Mistake,
    Place,
    Rate,
    Scope,
    Search,
    Text,
    Work,
    distinct,
    failed,
    missing,
    overlay,
    passed,
    shared,
    show,
    streams,
    vectors_in,
    verdict,
)

from . import learners
from .learners import EPOCHS, LOGISTIC, PERCEPTRON, Learner, by_epoch, scores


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


class Runs:
    def __init__(self, work: Work) -> None:
        assert work.data is not None
        self.work, self.data = work, work.data

    @cached_property
    def loops(self) -> list[Scope]:
        """The training loops: those that carry weights from pass to pass."""
        long = [s for s in self.work.scopes if (s.counts_time or s.kind == "generator") and not s.probe]
        nested = [s for s in long if _has_inner_loop(s) or (s.length or 0) > 500]
        outermost = [s for s in nested if not any(outer in nested for outer in s.ancestors())]
        return [loop for loop in outermost if self._states(loop, 2) or self._states(loop, 3) or loop is outermost[0]]

    @cached_property
    def _splits(self) -> list[learners.Rows]:
        """Each selection of the file's rows that the student made."""
        numbers = {np.float32(x): row for row, x in enumerate(learners.file_rows(self.data)[:, 0])}
        tables = [array.reshape(len(array), -1) for _, array, _ in self.work.arrays if 5 <= len(array) <= len(numbers)]
        columns = [column for table in tables for column in table.T[:3]]
        picks = (tuple(numbers.get(x, -1) for x in column.astype(np.float32)) for column in columns)
        return list(dict.fromkeys(rows for rows in picks if -1 not in rows))[-40:]

    @cached_property
    def perceptron(self) -> Outcome | None:
        return self._find(PERCEPTRON) or self._never_moved() or self._unlisted(0)

    @cached_property
    def logistic(self) -> Outcome | None:
        return self._find(LOGISTIC) or self._unlisted(1)

    def again(self, first: Outcome | None, learner: Learner, position: int) -> Outcome | None:
        """The same learner, as the student wrote it, with the extra point."""
        base = replace(first.learner if first and first.replayed else learner, order=None, extra_label=-1)
        inherited = first.mistake if first else None
        if inherited and (mended := self._seen(replace(learner, extra_label=-1), None)):
            return mended
        if (
            first
            and first.replayed
            and np.array_equal(by_epoch(self.data, base)[0][-1], first.final)
            and self._appended(-1)
        ):
            return first  # the slip makes the extra point count for nothing
        if (
            inherited is not learners.STRICT
            and (found := self._find(base, first) if self._appended(-1) else self._seen(base, None))
            and not (first and np.array_equal(found.final, first.final))
        ):
            return replace(found, mistake=found.mistake or inherited)
        if inherited and (inherited is learners.STRICT or not (first and first.replayed)):
            return (inherited is not learners.STRICT and self._unlisted(position, inherited)) or (
                first if self._appended(-1) else None
            )
        if first and self._trained_twice(first):
            mistake = (
                learners.POINT_MISLABELLED if self._appended(1) and not self._appended(-1) else learners.POINT_LEFT_OUT
            )
            return replace(first, mistake=mistake, place=self.loops[-1].place if self.loops else first.place)
        if (
            (found := self._seen(replace(base, extra_label=1), learners.POINT_MISLABELLED))
            and self._appended(1)
            and found.place
        ):
            return found
        return self._unlisted(position)

    def _find(self, learner: Learner, other: Outcome | None = None) -> Outcome | None:
        """`other` is a run whose weights must not be mistaken for this one's."""
        forms: Iterator[tuple[Mistake | None, Learner]] = itertools.chain(
            [(None, learner)],
            ((None, each) for each in self._shuffled(learner)),
            learners.variants(learner, self._rates, self._splits),
        )
        outcomes = (self._seen(form, mistake) for mistake, form in forms)
        return next((o for o in outcomes if o and not (other and np.array_equal(o.final, other.final))), None)

    def _seen(self, learner: Learner, mistake: Mistake | None) -> Outcome | None:
        weights, _ = by_epoch(self.data, learner)
        if not weights[-1].any():
            return None
        longer = (
            by_epoch(self.data, learner, learners.MAX_EPOCHS)[0] if not learner.order and self._runs_longer else weights
        )
        for epochs in [len(weights) - 1, 10, *range(len(longer) - 1, 0, -1)]:
            final = longer[min(epochs, len(longer) - 1)]
            if self.work.holds(final) and (
                epochs == EPOCHS or self._ended_at(final) or (epochs == 10 and not self.work.holds(longer[11:12]))
            ):
                ending = self._ended_at(final)
                return Outcome(learner, mistake, longer[: epochs + 1], ending.place if ending else None)
        # The weights may live where they cannot be seen. Then what was printed, and not typed, must do.
        final, score = weights[-1], scores(self.data, weights[-1])[1]
        text = self.work.shown(final, within=3) if np.abs(final).min() > 0.1 else None
        if text and self.work.shown(score) and f"{abs(final[0]):.3f}"[:-1] not in self.work.source:
            return Outcome(learner, mistake, weights, text.place)
        return None

    @cached_property
    def _runs_longer(self) -> bool:
        return any(EPOCHS < (loop.length or 0) <= learners.MAX_EPOCHS for loop in self.loops)

    def _ended_at(self, weights: Array) -> Scope | None:
        return next(iter(self._endings(weights)), None)

    def _endings(self, weights: Array) -> list[Scope]:
        return [
            loop
            for loop in self.loops
            if any(np.allclose(state, weights, rtol=1e-4) for state in self._states(loop, len(weights)))
        ]

    def _states(self, loop: Scope, size: int) -> list[Array]:
        if (key := ("states", size)) not in loop.memo:
            carried = {
                name: value for name, value in loop.exit.items() if name in loop.entry and value is not loop.entry[name]
            }
            loop.memo[key] = distinct(vectors_in(carried, size, row=-1))
        states: list[Array] = loop.memo[key]
        return states

    @cached_property
    def _rates(self) -> list[float]:
        found = (
            Rate().candidates(Search(self.work, scope, {}, wide=False))[:4]
            for scope in self.work.scopes
            if scope.iterates
        )
        return list(dict.fromkeys(rate for rates in found for rate in rates))[:8]

    def _shuffled(self, learner: Learner) -> Iterator[Learner]:
        n = len(learners.training_rows(self.data, learner)[1])
        scopes = [
            scope for scope in self.work.scopes if scope.iterates and not any(o.counts_time for o in scope.ancestors())
        ]
        for stream in dict.fromkeys(s for scope in scopes for s in streams(self.work).of(scope, ("index",))):
            orders = stream.tables[0][:EPOCHS].astype(int)
            if orders.shape[1] == n and orders.max() < n:
                composed = list(itertools.accumulate(orders, lambda order, draw: order[draw]))
                for epochs in (orders, composed, [orders[0]] * EPOCHS):
                    yield replace(learner, order=tuple(map(tuple, epochs)))

    def _never_moved(self) -> Outcome | None:
        idle = [loop for loop in self.loops[:1] if not any(state.all() for state in self._states(loop, 2))]
        if idle and idle[0].passes and re.search(r"(<|>=)\s*0", self.work.source):
            return Outcome(
                replace(PERCEPTRON, **learners.STRICT.changes),
                learners.STRICT,
                np.zeros((2, 2)),
                idle[0].place,
            )
        return None

    def _unlisted(self, position: int, inherited: Mistake | None = None) -> Outcome | None:
        """A training loop that matches nothing, taken by its position among the four that the handout asks for."""
        learner = (PERCEPTRON, LOGISTIC)[position % 2]
        fitted = self.work.uses_solver and re.search(r"\.(partial_)?fit\(", self.work.source)
        if (
            fitted
            and (position < 2 or self._appended(-1))
            and len(self.loops) < 4
            and not inherited
            and not self.work.evidence.failures
        ):
            why = Mistake("library-fit", LIBRARY_FIT.advice, slip=f"rule {position % 2}")
            return Outcome(learner, why, np.zeros((2, 2)), None, replayed=False)
        if position >= len(self.loops):
            return None
        loop = self.loops[position]
        states = [state for state in self._states(loop, 2) if state.all()] or [np.zeros(2)]
        if any(
            np.allclose(state, by_epoch(self.data, replace(each, extra_label=label))[0][-1])
            for state in states
            for each in (PERCEPTRON, LOGISTIC)
            for label in (None, -1)
        ):
            return None  # it is one of the other runs, so this one was left out
        final = next((state for state in states if self.work.shown(scores(self.data, state)[1])), states[0])
        why = Mistake(
            "", "The weights do not follow the update rule, row by row from zero.", slip=f"rule {position % 2}"
        )
        return Outcome(learner, inherited or why, np.array([0 * final, final]), loop.place, False)

    def _trained_twice(self, first: Outcome) -> bool:
        printed = sum(
            len(text.positions(scores(self.data, first.final)[1], 0)) for text in self.work.texts if text.place.line
        )
        return len(self._endings(first.final)) > 1 or (not self.loops and printed > 2)

    def _appended(self, label: float) -> bool:
        """Whether labels one longer than the training set end in this one."""
        n = len(learners.split(self.data)[0]) + 1
        lasts = [np.ravel(array[-1])[-1] for _, array, _ in self.work.arrays if len(array) == n]
        return any(last == label or (label == -1 and last == 0) for last in lasts)

    def training(self, outcome: Outcome | None, right: Learner, what: str) -> Finding:
        if outcome is None:
            return missing(what)
        expected = by_epoch(self.data, replace(right, order=outcome.learner.order))[0]
        finding = verdict(outcome.mistake, outcome.place, "replay" if outcome.learner.order else "exact")
        ran, settled = len(outcome.weights) - 1, np.allclose(outcome.final[:2], expected[-1])
        if not outcome.mistake and not settled and ran != 10:
            finding = failed(
                Mistake("", f"Train for {EPOCHS} epochs.", slip="epochs"), outcome.place, observed=f"{ran} epochs"
            )
        elif not outcome.mistake and outcome.learner.order:
            finding.notes.append(learners.SHUFFLED)
        if outcome.mistake:
            finding.observed, finding.expected = f"final weights {show(outcome.final)}", show(expected[-1])
        finding.chart = overlay(
            f"Weights by epoch: {what}", ("first weight", "second weight"), "weights", outcome.weights[:, :2], expected
        )
        finding.facts = {f"final weights of {what}": show(outcome.final)}
        return finding

    def scoring(self, outcome: Outcome | None, what: str) -> Finding:
        """Both scores of the student's own final weights."""
        if outcome is None:
            return missing(f"the test scores of {what}")
        train, everything = outcome.learner.train, range(len(learners.file_rows(self.data)))
        rest = tuple(row for row in everything if row not in (train or everything))
        for mistake, rows in [(None, None), (None, rest), *((learners.WRONG_SPLIT, rows) for rows in self._splits)]:
            values = scores(self.data, outcome.final, rows)
            if (text := self._scores_shown(*values, outcome)) and not (
                mistake and any(f"{value:.2f}" in self.work.source for value in (values[1], 1 - values[1]))
            ):
                return verdict(mistake, text.place, facts={f"scores of {what}": show(values)})
        raw, mean_square = scores(self.data, outcome.final)
        if (
            outcome.mistake
            and outcome.mistake.slip
            and not (outcome.replayed and outcome.final.any())
            and self._prints_scores
        ):
            return failed(outcome.mistake, outcome.place)
        finding = self._wrong_scores(raw, mean_square, what)
        if finding.status == "missing" and outcome is not self.perceptron:
            first = self.scoring(self.perceptron, "the perceptron")
            return first if first.mistake and first.mistake.slip == "scores" else finding
        return finding

    @property
    def _prints_scores(self) -> bool:
        return any(len(text.decimals) >= 2 for text in self.work.texts)

    def _scores_shown(self, raw: float, mean_square: float, outcome: Outcome) -> Text | None:
        # With zero weights every row is a tie, which may be counted either way.
        raws = [[raw], [100 * raw]] if outcome.final.any() else [[]]
        forms = [
            [value * scale, *each] for value in (mean_square, 1 - mean_square) for each in raws for scale in (1, 100)
        ]
        return next(filter(None, (self.work.shown(form, within=12) for form in forms)), None)

    def _wrong_scores(self, raw: float, mean_square: float, what: str) -> Finding:
        """A score is wrong, rather than absent, if some line about scores fits none of the student's runs."""
        outcomes = [
            self.perceptron,
            self.logistic,
            self.again(self.perceptron, PERCEPTRON, 2),
            self.again(self.logistic, LOGISTIC, 3),
        ]
        known = [
            value
            for each in outcomes
            if each
            for score in scores(self.data, each.final)
            for value in (score, 1 - score, 100 * score)
        ]
        known += [*(weight for each in outcomes if each for weight in each.weights.ravel()), learners.RATE]
        for text in self.work.texts:
            lines = [
                line for line in text.text.splitlines() if re.search(r"acc|score|square|mse|msa|raw|quadr", line, re.I)
            ]
            shown = Text(text.clock, text.place, text.text if len(text.text) < 600 else "\n".join(lines))
            fitting = {int(position) for value in known for position in shown.positions(value, 1e-5)}
            odd = [n for k, n in enumerate(shown.numbers) if k not in fitting and n != round(n)]
            if odd:
                typed = all(f"{abs(number)}" in self.work.source for number in odd)
                why = (
                    MADE_UP
                    if typed
                    else Mistake("", f"The scores shown for {what} are not those of its weights.", slip="scores")
                )
                return failed(why, text.place, observed=show(odd), expected=show([raw, mean_square]), method="exact")
        return missing(f"both test scores of {what}")

    def log(self, outcome: Outcome | None) -> Finding:
        """The errors and the weights of each epoch."""
        if outcome is None:
            return missing("the errors and weights of each epoch")
        if outcome.mistake and any(len(text.numbers) >= 3 for text in self.work.texts):
            return failed(outcome.mistake, outcome.place)
        weights, updates = by_epoch(self.data, outcome.learner)
        epochs = min(int(np.append(updates > 0, False).argmin()) + 1, len(updates))
        texts = [self.work.shown([*weights[k + 1], updates[k]], within=5 + 3 * epochs) for k in range(epochs)]
        if all(texts):
            return passed(texts[0].place if texts[0] else None)
        return missing("the number of errors and the weights after each epoch, in the output")


def _has_inner_loop(scope: Scope) -> bool:
    own = scope.kind == "generator" and scope.repeats
    return own or any(child.repeats or child.kind == "generator" for child in scope.children)


@shared
def runs(work: Work) -> Runs:
    return Runs(work)
