"""A classifier's confusion matrix and scores, and their named mistakes."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from grader.api import Array, Finding, Mistake, Work, mislabelled, missing, passed, review, shared, value

from .findings import best, charged_once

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
    tp, fp, fn, tn = (
        int(np.count_nonzero((predicted == said) & (truth == real))) for said in (1, 0) for real in (1, 0)
    )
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
    *,
    is_seen: bool = True,
    elsewhere: Sequence[Outcome] = (),
    classes: tuple[float, float] = (0, 1),
) -> Finding:
    """Whether these scores are shown for one of the accepted outcomes. The rest is as for `value`.

    Other numbers are wrong only if they are tied to these predictions. `is_seen` says that the code applied the model.
    Results `elsewhere` are of other rows, and contradict nothing. `classes` names the negative and the positive one.
    """
    findings, unnamed = [], {f"$^{k}": scores(*outcome, keys) for k, outcome in enumerate(elsewhere)}
    for predicted, truth in outcomes:
        right = scores(predicted, truth, keys)
        mistakes = {ERRORS_SWAPPED if TP in keys else RATIOS_SWAPPED: scores(truth, predicted, keys)}
        mistakes |= {F1_MEAN: right | {F1: (right[PRECISION] + right[RECALL]) / 2}} if F1 in keys else {}
        mistakes |= {mistake: scores(*outcome, keys) for mistake, outcome in (wrong or {}).items()}
        rivals = {name: scores(*outcome, keys) for name, outcome in (others or {}).items()}
        findings.append(value(work, right, what, mistakes, called=called, others=rivals | unnamed))
        is_own = all(sorted(right.values()) != sorted(each.values()) for each in rivals.values())
        if (
            findings[-1].status == "missing"
            and TP in keys
            and is_own
            and (text := _matrix(work, (predicted, truth), 3))
        ):
            findings[-1] = passed(text.place)  # four counts in a row need no names, however small
        lone = [unit * number for number in right.values() for unit in (1, 100) if len(keys) == 1]
        if findings[-1].status != "pass" and (text := next(filter(None, map(work.shown, lone)), None)):
            findings[-1] = passed(text.place)  # one number equals too many others for its words to be held against it
        if findings[-1].status == "pass":
            return (TP in keys and _false_axes(work, predicted, truth, classes)) or findings[-1]
    finding = best(findings, missing(what))
    if finding.words and not re.search("|".join([called or "$^", *(others or ())]), finding.words, re.I):
        return charged_once(finding, "swapped")
    if finding.status != "fail" or finding.words or (finding.is_named and len(keys) > 1):  # one may fit by chance
        return finding
    is_tied = any(_matrix(work, each) for each in (others or {}).values()) or _are_behind(work, finding, outcomes)
    if any(_matrix(work, each) for each in outcomes) or (is_seen and is_tied):
        return finding
    why = f"The predictions behind these numbers were not found. Are they {what}?"
    return review(why, finding.place, hides_work=True)


def _matrix(work: Work, outcome: Outcome, within: int = 8) -> Any:
    """The output with its four counts, which tells that the work scores these rows. Two numbers tell nothing."""
    counts = [*scores(*outcome, COUNTS).values()]
    return work.shown(counts, within) if len({*counts}) > 2 else None


def _are_behind(work: Work, finding: Finding, outcomes: Sequence[Outcome]) -> bool:
    """Whether the code held the predictions, in any coding, just before it showed the numbers."""
    return any((said == said[0]).tobytes() in _patterns(work, finding.place) for said, _ in outcomes)


@shared
def _patterns(work: Work, place: Any) -> set[bytes]:
    return {(each == each.flat[0]).tobytes() for each in work.behind(place).arrays}


def _false_axes(work: Work, predicted: Any, truth: Any, classes: tuple[float, float]) -> Finding | None:
    """A matrix that is only drawn with its axes, or its classes, named the other way round."""
    counts: Array = np.reshape([*scores(predicted, truth, COUNTS).values()], (2, 2))[::-1, ::-1]  # a row a prediction
    false = None
    for axes in (axes for axes in work.axes if axes.grids and len(axes.grids[0]) == 4):
        across, up = (bool(re.search("pr[eé]d|previs|vorher", text, re.I)) for text in (axes.x_label, axes.y_label))
        ticks = tuple(float(number) for _, text in axes.ticks for number in re.findall(r"\d+", text))
        drawn = axes.grids[0][:, 2].reshape(2, 2)
        fits = [
            (across == up or is_turned == across) and ticks != classes[::-order]
            for is_turned, order in itertools.product((False, True), (1, -1))
            if np.array_equal((drawn.T if is_turned else drawn)[::order, ::order], counts)
        ]
        if any(fits):
            return None
        false = axes if fits else false
    if not false:
        return None
    words = " ".join([false.x_label, *(text for _, text in false.ticks)])
    finding = mislabelled(words, "one layout of the matrix", "another", false.place, "The axis")
    return charged_once(replace(finding, words=false.x_label), "swapped")
