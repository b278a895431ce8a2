"""The verdicts on a run: its training, its log and its boundary."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from grader.api import (
    Array,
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
from .learners import EPOCHS, LOGISTIC, PERCEPTRON, SHORT_EPOCHS, Learner, by_epoch, training_rows


def training(work: Work, outcome: Outcome | None, right: Learner, what: str) -> Finding:
    if outcome is None:
        return missing(what)
    expected = by_epoch(runs(work).data, replace(right, order=outcome.learner.order))[0]
    finding = verdict(outcome.mistake, outcome.place, "replay" if outcome.learner.order else "exact")
    ran = len(outcome.weights) - 1
    if not outcome.mistake and not _ran_its_course(work, outcome):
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


def _ran_its_course(work: Work, outcome: Outcome) -> bool:
    """For all its epochs, or until no row moves the weights."""
    learner, ran = outcome.learner, len(outcome.weights) - 1
    if ran == EPOCHS or (ran == SHORT_EPOCHS and learner.step is LOGISTIC.step):
        return True
    rows = zip(*training_rows(runs(work).data, learner), strict=True)
    return all(np.array_equal(learner.step(outcome.final, x, label), outcome.final) for x, label in rows)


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
    if all(map(work.shown, weights[1 : epochs + 1])) and (listed := _listing(work, updates[:epochs])):
        return passed(listed.place)
    return missing("the number of errors and the weights after each epoch, in the output")


def _listing(work: Work, counts: Array) -> Text | None:
    """The output that has these counts one after the other."""
    windows = (
        (text, sliding_window_view(text.numbers, len(counts)))
        for text in work.texts
        if len(text.numbers) >= len(counts)
    )
    return next((text for text, numbers in windows if (numbers == counts).all(axis=1).any()), None)


def picture(work: Work, outcome: Outcome | None) -> list[Finding]:
    """The boundary of the student's own final weights, and the points by class."""
    X, y = training_rows(runs(work).data, replace(outcome.learner if outcome else PERCEPTRON, bias=False))
    normals = [np.r_[outcome.final[2:].sum(), outcome.final[:2]]] if outcome else []
    findings = boundary(work, X, y, normals)
    if outcome and outcome.mistake and outcome.mistake.slip and work.axes:  # there may be no line to draw
        return [each if each.status == "pass" else failed(outcome.mistake, outcome.place) for each in findings]
    return findings
