"""A classifier's confusion matrix and scores, and their named mistakes."""

import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from grader.api import (
    Array,
    Finding,
    Mistake,
    Work,
    mislabelled,
    misnamed_sweep,
    missing,
    passed,
    review,
    shared,
    value,
)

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
_PREDICTED = re.compile("pr[eé]d|previs|vorher", re.I)
_ACTUAL = re.compile(r"\b(tru[et]|actual|r[eé][ae]l|ver[oadi]|vrai|wahr|tats)", re.I)
_HEADED = re.compile(  # a heading, perhaps the name of a data frame's index, and two rows
    r"^(?P<words>.{1,100})\n(?P<rows>(?:[^\d\n]{1,40}\n)?.{0,30}?)"
    r"[ |]+(?P<a>\d+)[ |]+(?P<b>\d+)[ |]*\n.{0,30}?[ |]+(?P<c>\d+)[ |]+(?P<d>\d+)[ |]*$",
    re.M,
)
_CAPTIONED = re.compile(
    r"(?P<words>\b(?:rows?|zeilen?|righ?[ae]|filas?|lignes?)\W{1,4}(?:are |is |the )*(?P<rows>\w+))[^[\d]{0,80}"
    r"\[\[ *(?P<a>\d+),? +(?P<b>\d+)\],?\s*\[ *(?P<c>\d+),? +(?P<d>\d+)\]\]",
    re.I,
)


class _Square(NamedTuple):
    """A two by two table, and what its words say of its layout."""

    cells: Array
    words: str
    place: Any
    is_turned: bool | None  # its columns are the predictions
    classes: str = ""
    is_headed: bool = False  # its rows and its columns are printed with names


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
    names = "|".join([called or "$^", *(others or ())])
    for predicted, truth in outcomes:
        right = scores(predicted, truth, keys)
        mistakes = {ERRORS_SWAPPED if TP in keys else RATIOS_SWAPPED: scores(truth, predicted, keys)}
        mistakes |= {F1_MEAN: right | {F1: (right[PRECISION] + right[RECALL]) / 2}} if F1 in keys else {}
        mistakes |= {mistake: scores(*outcome, keys) for mistake, outcome in (wrong or {}).items()}
        rivals = {name: scores(*outcome, keys) for name, outcome in (others or {}).items()}
        findings.append(value(work, right, what, mistakes, called=called, others=rivals | unnamed))
        is_own = all(sorted(right.values()) != sorted(each.values()) for each in rivals.values())
        # A row called "true negative" may be that of a class, in a table whose words `_false_axes` reads together.
        is_table = any(sorted(each.cells.flat) == sorted(right.values()) for each in _squares(work) if each.is_headed)
        is_table = is_table and not re.search(names, findings[-1].words or " ", re.I)
        if (
            (findings[-1].status == "missing" or is_table)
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
    if finding.words and not re.search(names, finding.words, re.I):
        return charged_once(finding, "swapped")
    if finding.status != "fail" or finding.words or (finding.is_named and len(keys) > 1):  # one may fit by chance
        return finding
    is_tied = any(_matrix(work, each) for each in (others or {}).values()) or _are_behind(work, finding, outcomes)
    if any(_matrix(work, each) for each in outcomes) or (is_seen and is_tied):
        return finding
    why = f"The predictions behind these numbers were not found. Are they {what}?"
    return review(why, finding.place, hides_work=True)


def false_curves(work: Work, at: Callable[[float], Outcome]) -> Finding | None:
    """Scores that are plotted against the threshold under each other's names."""

    @cache
    def ratios(threshold: float) -> dict[str, Any]:
        return scores(*at(threshold), RATIOS)

    results = {f"the {key.partition('|')[0]}": (key, lambda x, key=key: ratios(x)[key]) for key in RATIOS}
    return misnamed_sweep(work, results)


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
    """A matrix that is only shown with its axes, or its classes, named the other way round."""
    counts: Array = np.reshape([*scores(predicted, truth, COUNTS).values()], (2, 2))[::-1, ::-1]  # a row a prediction
    false = None
    for square in _squares(work):
        ticks = tuple(map(float, re.findall(r"\d+", square.classes)))
        fits = [
            square.is_turned in (None, is_turned) and ticks != classes[::-order]
            for is_turned, order in itertools.product((False, True), (1, -1))
            if np.array_equal((square.cells.T if is_turned else square.cells)[::order, ::order], counts)
        ]
        if any(fits):
            return None
        false = square if fits else false
    if not false:
        return None
    finding = mislabelled(f"{false.words} {false.classes}", "one layout of the matrix", "another", false.place)
    return charged_once(replace(finding, words=false.words), "swapped")


@shared
def _squares(work: Work) -> list[_Square]:
    """Drawn ones, and printed ones of which the words say plainly what the rows are."""
    found = []
    for axes in (axes for axes in work.axes if axes.grids and len(axes.grids[0]) == 4):
        across, up = (bool(_PREDICTED.search(text)) for text in (axes.x_label, axes.y_label))
        cells, classes = axes.grids[0][:, 2].reshape(2, 2), " ".join(text for _, text in axes.ticks)
        found.append(_Square(cells, axes.x_label, axes.place, None if across == up else across, classes))
    for text, pattern in itertools.product(work.texts, (_HEADED, _CAPTIONED)):
        for table in pattern.finditer(text.text[-20_000:]):
            rows, columns = _kind(table["rows"]), _kind(table["words"]) if pattern is _HEADED else None
            if rows is not None and (pattern is _CAPTIONED or columns is (not rows)):
                cells = np.array(table.group("a", "b", "c", "d"), float).reshape(2, 2)
                found.append(_Square(cells, table["words"].strip(), text.place, not rows, "", pattern is _HEADED))
    return found


def _kind(words: str) -> bool | None:
    """Whether they name the predictions or the truth, unless it is both or neither."""
    is_predicted = bool(_PREDICTED.search(words))
    return None if is_predicted == bool(_ACTUAL.search(words)) else is_predicted
