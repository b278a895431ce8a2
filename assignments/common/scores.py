"""A classifier's confusion matrix and scores, and their named mistakes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from grader.api import Array, Finding, Mistake, Work, failed, value

TP, FP = r"true positives|true.?pos|(?<![a-z])tp\b", r"false positives|false.?pos|(?<![a-z])fp\b"
FN, TN = r"false negatives|false.?neg|(?<![a-z])fn\b", r"true negatives|true.?neg|(?<![a-z])tn\b"
ACCURACY, PRECISION, RECALL, F1 = (
    r"accuracy|(?<![a-z])acc|exact|genauig|korrekth",
    r"precision|pr[eéä][cz]",
    r"recall|(?<![a-z])rec(?![a-z])|sensit|richiamo|trefferq|exhaustiv|rappel",
    r"F1|f_?1|f-?(score|meas)",
)
COUNTS, RATIOS = (TP, FP, FN, TN), (ACCURACY, PRECISION, RECALL, F1)
ERRORS_SWAPPED = Mistake(
    "fp-fn-swapped", "The false positives and the false negatives have changed places.", slip="swapped"
)
RATIOS_SWAPPED = Mistake(
    "precision-recall-swapped",
    "Precision and recall have changed places.",
    slip="swapped",
    same_values_as=("fp-fn-swapped",),
)
F1_MEAN = Mistake("f1-mean", "F1 is the harmonic mean of precision and recall, not their plain mean.")
Outcome = tuple[Any, Any]  # whether each row is predicted to be positive, and whether it is


def scores(predicted: Any, truth: Any, keys: Sequence[str] = COUNTS + RATIOS) -> dict[str, Any]:
    tp, fp, fn, tn = (int(np.sum((predicted == said) & (truth == real))) for said in (1, 0) for real in (1, 0))
    ratios = (tp + tn) / len(truth), tp / max(tp + fp, 1), tp / max(tp + fn, 1), 2 * tp / max(2 * tp + fp + fn, 1)
    return {key: number for key, number in zip(COUNTS + RATIOS, (tp, fp, fn, tn, *ratios), strict=True) if key in keys}


def shown(
    work: Work,
    outcomes: Sequence[Outcome],
    keys: Sequence[str],
    what: str,
    wrong: Mapping[Mistake, Outcome] | None = None,
    called: str | None = None,
    others: Mapping[str, Outcome] | None = None,
) -> Finding:
    """Whether these scores are shown for one of the accepted outcomes. The rest is as for `value`."""
    findings = []
    for predicted, truth in outcomes:
        right = scores(predicted, truth, keys)
        mistakes = {ERRORS_SWAPPED if TP in keys else RATIOS_SWAPPED: scores(truth, predicted, keys)}
        mistakes |= {F1_MEAN: right | {F1: (right[PRECISION] + right[RECALL]) / 2}} if F1 in keys else {}
        mistakes |= {mistake: scores(*outcome, keys) for mistake, outcome in (wrong or {}).items()}
        rivals = {name: scores(*outcome, keys) for name, outcome in (others or {}).items()}
        findings.append(value(work, right, what, mistakes, called=called, others=rivals))
        if findings[-1].status == "pass":
            return (TP in keys and _turned_matrix(work, predicted, truth)) or findings[-1]
    return min(findings, key=lambda each: (not each.is_named, each.status != "fail"))


def _turned_matrix(work: Work, predicted: Any, truth: Any) -> Finding | None:
    """A drawn matrix whose axes are labelled the other way round."""
    counts: Array = np.reshape([*scores(predicted, truth, COUNTS).values()], (2, 2))  # a row for each prediction
    turned = None
    for axes in (axes for axes in work.axes if axes.grids and len(axes.grids[0]) == 4):
        across, up = (bool(re.search("pr[eé]d|previs", text, re.I)) for text in (axes.x_label, axes.y_label))
        drawn = axes.grids[0][:, 2].reshape(2, 2)
        drawn = drawn.T if across else drawn
        if across != up and any((each == drawn).all() for each in (counts, counts[::-1, ::-1])):
            return None
        if across != up and any((each == drawn.T).all() for each in (counts, counts[::-1, ::-1])):
            turned = axes
    why = Mistake("mislabelled", "The axes of this confusion matrix are labelled the other way round.", slip="swapped")
    return failed(why, turned.place, words=turned.x_label) if turned else None
