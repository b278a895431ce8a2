"""The handout's two rules, their named mistakes, and what a run did with the rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from assignments.common.logistic import cross_entropy, sigmoid
from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Array, Descent, Mistake, Note, Run

EPOCHS, SHORT_EPOCHS = 20, 10  # the shorter is accepted of logistic SGD
RATE = 0.8
EXTRA = np.array([1.0, -0.5, -1.0])


def _sign(t: Array) -> Array:
    return 2 * t - 1


def _on_error(z: Array, t: Array, update: Any = _sign) -> Array:
    return np.asarray(-update(t) * (_sign(t) * z <= 0))


PERCEPTRON = Descent(
    slope=_on_error, features=2, labels=True, names={"percep": lambda run: True, "logist": lambda run: False}
)
LOGISTIC = Descent(
    cross_entropy, features=2, labels=True, names={"percep": lambda run: False, "logist": lambda run: True}
)

_ZERO_ONE = "The perceptron's rule needs labels of -1 and 1, not 0 and 1."
_BATCH = "The weights are updated once an epoch, not after every row."
STRICT = Mistake("strict-inequality", "With a strict < no row is an error at w = 0, so the weights never move.")
ALWAYS = Mistake(
    "update-always", "The weights are updated on every row, not just on errors.", slope=lambda z, t: -_sign(t)
)
BIAS = Mistake(
    "bias-added",
    "The model has a bias, and the boundary should pass through the origin.",
    when=lambda run: run.has_bias,
)
ZERO_ONE = Mistake("zero-one-labels", _ZERO_ONE)
OF_THE_PERCEPTRON = [
    ALWAYS,
    Mistake("update-sign", "The update has the wrong sign.", slope=lambda z, t: -_on_error(z, t)),
    BIAS,
]
OF_LOGISTIC_SGD = [
    Mistake(
        "signed-labels", "The rule needs labels of 0 and 1, not -1 and 1.", slope=lambda z, t: sigmoid(z) - _sign(t)
    ),
    Mistake("update-sign", "The update has the wrong sign.", lambda step: -step.gradient, slip="logistic sign"),
    Mistake("batch-update", _BATCH, when=lambda run: run.batch != 1),
    Mistake("batch-update", _BATCH, lambda step: step.gradient * step.size),
    BIAS,
    OTHER_RATE := Mistake(
        "other-rate",
        "Logistic SGD should use the rate 0.8 throughout.",
        when=lambda run: not np.isclose(run.rate or 0, RATE) or bool(run.flaw and "rate" in run.flaw.what),
        shows=lambda run: {
            "observed": run.flaw.observed if run.flaw else run.rate,
            "expected": RATE,
            "values": run.rate,
        },
    ),
]
WRONG_SPLIT = Mistake("wrong-split", "Train on the first 80% of the rows, and score on the rest.")
POINT_LEFT_OUT = Mistake("point-left-out", "The learners are trained again without the extra point.", slip="point")
POINT_MISLABELLED = Mistake(
    "point-mislabelled", "The extra point should be (1, -0.5), with the label -1, in the last row.", slip="point"
)
OTHER_START = Mistake("", "Start from w = (0, 0).", slip="start")
OTHER_EPOCHS = Mistake("", f"Train for {EPOCHS} epochs.", slip="epochs")
SCALED = Mistake("", "The perceptron's update is y x, with no rate.", slip="rate")
ROWS_REPEATED = Mistake("", "Each row is taken many times running: an epoch takes every row once.", slip="repeats")
SHUFFLED = Note("shuffled-rows", "The rows are shuffled, where the handout takes them in order.")
SHARED = [BROADCAST, LIBRARY_FIT, MADE_UP]


@dataclass
class Visits:
    """The rows on which a run's weights moved, as rows of the file. One that is not in the file is the extra point."""

    run: Run
    steps: Any
    rows: Any
    extra: Array | None
    table: Array  # the rows that it trains on, in the file's order, each with its label of -1 or 1

    @classmethod
    def of(cls, run: Run, file: Array) -> "Visits":
        own, cut = np.c_[run.table.features, _sign(run.table.y)], int(0.8 * len(file))
        gaps = np.abs(own[:, None] - file).max(axis=2)
        places = np.where(gaps.min(axis=1) < 1e-5, gaps.argmin(axis=1), len(file))
        steps = np.flatnonzero(run.rows >= 0) if run.rows is not None else np.empty(0, int)
        rows = places[run.rows[steps]] if len(steps) else steps
        strangers = own[places == len(file)]  # many, and none appended, are rows that were transformed
        has_extra = len(strangers) and len(set(places)) > 2 and not (len(strangers) > 2 and len(own) == cut)
        extra = strangers[0] if has_extra else None
        has_come_round = not run.mistake and (np.diff(rows) < 0).any() and np.ptp(run.table.y[run.rows[steps]])
        if extra is not None and np.allclose(extra, EXTRA) and has_come_round and len(file) not in rows:
            extra = None
        # All the rows may be at hand, and a loop may still take only the first.
        is_cut = len(set(places) - {len(file)}) == len(file) and not ((cut <= rows) & (rows < len(file))).any()
        is_cut = is_cut and (run.steps % cut == 0 or any(taped.holds(cut) for taped in run.passes))
        used = np.arange(cut) if is_cut else np.unique(places[places < len(file)])
        table = np.vstack([file[used], *([] if extra is None else [extra])])
        return cls(run, steps, np.searchsorted(used, rows), extra, table)

    @property
    def epochs(self) -> Any:
        """Of each move, from 0, if the rows are taken in order."""
        return np.cumsum(np.diff(self.rows, prepend=-1) <= 0)

    def errors(self, weights: Array) -> Any:
        return self.table[:, 2] * (weights[..., 1:] @ self.table[:, :2].T + weights[..., :1]) <= 0

    def skipped_error(self) -> int | None:
        """The first move of the perceptron that is not on the next row in order that is an error."""
        errors, after = self.errors(self.run.at(self.steps)), np.r_[0, self.rows[:-1] + 1]
        ahead = (np.arange(len(self.table)) - after[:, None]) % len(self.table)
        is_wrong = np.where(errors, ahead, len(self.table)).argmin(axis=1) != self.rows
        return int(is_wrong.argmax()) if is_wrong.any() else None

    @property
    def is_shuffled(self) -> bool:
        return bool(len(self.rows) and (self.rows != self.steps % len(self.table)).mean() > 0.2)

    def departure(self) -> int | None:
        """The first step of logistic SGD, with the rows in order, that the rule does not give."""
        path, rows = self.run.path[:, 1:], self.table[np.arange(self.run.steps) % len(self.table)]
        slopes = LOGISTIC.slopes((path[:-1] * rows[:, :2]).sum(axis=1), (rows[:, 2] > 0).astype(float))
        is_wrong = np.abs(np.diff(path, axis=0) + RATE * slopes[:, None] * rows[:, :2]).max(axis=1) > 1e-3
        return int(is_wrong.argmax()) if is_wrong.any() else None

    def by_epoch(self) -> list[tuple[int, Array]]:
        """The perceptron's number of errors in each epoch that has any, and its weights after it."""
        epochs = self.epochs
        return [(int((epochs == k).sum()), self.run.at(self.steps[epochs == k][-1] + 1)[1:]) for k in np.unique(epochs)]
