"""The verdicts on a run: its training, its log, its boundary and its test scores."""

import re
from dataclasses import replace

import numpy as np

from grader.api import (
    MADE_UP,
    Finding,
    Mistake,
    Text,
    Work,
    boundary,
    failed,
    missing,
    overlay,
    passed,
    show,
    verdict,
)

from . import learners
from .evidence import Outcome, runs
from .learners import EPOCHS, PERCEPTRON, SHORT_EPOCHS, Learner, by_epoch, scores, training_rows

SHORT_TEXT = 600  # characters; of a longer output, only the lines about scores are read
_ABOUT_SCORES = re.compile(r"acc|score|square|mse|msa|raw|quadr", re.I)


def training(work: Work, outcome: Outcome | None, right: Learner, what: str) -> Finding:
    if outcome is None:
        return missing(what)
    expected = by_epoch(runs(work).data, replace(right, order=outcome.learner.order))[0]
    finding = verdict(outcome.mistake, outcome.place, "replay" if outcome.learner.order else "exact")
    ran, settled = len(outcome.weights) - 1, np.allclose(outcome.final[:2], expected[-1])
    if not outcome.mistake and not settled and ran != SHORT_EPOCHS:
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


def epoch_log(work: Work, outcome: Outcome | None) -> Finding:
    """The errors and the weights of each epoch."""
    if outcome is None:
        return missing("the errors and weights of each epoch")
    if outcome.mistake and any(len(text.numbers) >= 3 for text in work.texts):
        return failed(outcome.mistake, outcome.place)
    weights, updates = by_epoch(runs(work).data, outcome.learner)
    first_clean = int(np.append(updates > 0, False).argmin())
    epochs = min(first_clean + 1, len(updates))
    texts = [work.shown([*weights[k + 1], updates[k]], within=5 + 3 * epochs) for k in range(epochs)]
    if all(texts):
        return passed(texts[0].place if texts[0] else None)
    return missing("the number of errors and the weights after each epoch, in the output")


def picture(work: Work, outcome: Outcome | None) -> list[Finding]:
    """The boundary of the student's own final weights, and the points by class."""
    X, y = training_rows(runs(work).data, replace(outcome.learner if outcome else PERCEPTRON, bias=False))
    normals = [np.r_[outcome.final[2:].sum(), outcome.final[:2]]] if outcome else []
    findings = boundary(work, X, y, normals)
    if outcome and outcome.mistake and outcome.mistake.slip and work.axes:  # there may be no line to draw
        return [each if each.status == "pass" else failed(outcome.mistake, outcome.place) for each in findings]
    return findings


def scoring(work: Work, outcome: Outcome | None, what: str) -> Finding:
    """Both scores of the student's own final weights."""
    if outcome is None:
        return missing(f"the test scores of {what}")
    if finding := _matching_scores(work, outcome, what):
        return finding
    unscorable = not (outcome.replayed and outcome.final.any())
    prints_scores = any(len(text.decimals) >= 2 for text in work.texts)
    if outcome.mistake and outcome.mistake.slip and unscorable and prints_scores:
        return failed(outcome.mistake, outcome.place)
    finding = _wrong_scores(work, outcome, what)
    if finding.status == "missing" and outcome is not runs(work).perceptron:
        first = scoring(work, runs(work).perceptron, "the perceptron")
        return first if first.mistake and first.mistake.slip == "scores" else finding
    return finding


def _matching_scores(work: Work, outcome: Outcome, what: str) -> Finding | None:
    """Scores on the test rows, on the rows that training left, or on another of the student's splits."""
    found = runs(work)
    everything = range(len(learners.file_rows(found.data)))
    rest = tuple(row for row in everything if row not in (outcome.learner.train or everything))
    for mistake, rows in [(None, None), (None, rest), *((learners.WRONG_SPLIT, rows) for rows in found.traces.splits)]:
        raw, mean_square = scores(found.data, outcome.final, rows)
        text = _scores_shown(work, raw, mean_square, outcome)
        typed = any(f"{value:.2f}" in work.source for value in (mean_square, 1 - mean_square))
        if text and not (mistake and typed):
            return verdict(mistake, text.place, facts={f"scores of {what}": show((raw, mean_square))})
    return None


def _scores_shown(work: Work, raw: float, mean_square: float, outcome: Outcome) -> Text | None:
    # With zero weights every row is a tie, which may be counted either way.
    raws = [[raw], [100 * raw]] if outcome.final.any() else [[]]
    forms = [[value * scale, *each] for value in (mean_square, 1 - mean_square) for each in raws for scale in (1, 100)]
    return next(filter(None, (work.shown(form, within=12) for form in forms)), None)


def _wrong_scores(work: Work, outcome: Outcome, what: str) -> Finding:
    """A score is wrong, rather than absent, if some line about scores fits none of the student's runs."""
    known = _known_numbers(work)
    for text in work.texts:
        lines = filter(_ABOUT_SCORES.search, text.text.splitlines())
        shown = Text(text.clock, text.place, text.text if len(text.text) < SHORT_TEXT else "\n".join(lines))
        fitting = {int(position) for value in known for position in shown.positions(value, 1e-5)}
        if odd := [n for k, n in enumerate(shown.numbers) if k not in fitting and n != round(n)]:
            typed = all(f"{abs(number)}" in work.source for number in odd)
            wrong = Mistake("", f"The scores shown for {what} are not those of its weights.", slip="scores")
            expected = show(list(scores(runs(work).data, outcome.final)))
            return failed(
                MADE_UP if typed else wrong, text.place, observed=show(odd), expected=expected, method="exact"
            )
    return missing(f"both test scores of {what}")


def _known_numbers(work: Work) -> list[float]:
    """Every score and weight of the student's runs, and the rate."""
    found = runs(work)
    outcomes = list(filter(None, (found.perceptron, found.logistic, found.perceptron_again, found.logistic_again)))
    own_scores = [score for each in outcomes for score in scores(found.data, each.final)]
    forms = [value for score in own_scores for value in (score, 1 - score, 100 * score)]
    weights = [weight for each in outcomes for weight in each.weights.ravel()]
    return [*forms, *weights, learners.RATE]
