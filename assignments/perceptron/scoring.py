"""The verdict on the test scores of a run."""

import re
from dataclasses import replace

import numpy as np

from grader.api import MADE_UP, Finding, Mistake, Text, Work, failed, missing, shared, show, verdict

from . import learners
from .evidence import Outcome, runs
from .learners import scores

SHORT_TEXT = 600  # characters; of a longer output, only the lines about scores are read
MAX_APART = 12  # numbers between the two scores
_ABOUT_SCORES = re.compile(r"acc|score|square|mse|msa|raw|quadr|correct", re.I)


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
    for rows in (None, rest):
        raw, mean_square = scores(found.data, outcome.final, rows)
        if text := _scores_shown(work, raw, mean_square, outcome):
            return verdict(None, text.place, facts={f"scores of {what}": show((raw, mean_square))})
    if text := _computed_score(work, learners.broadcast_score(found.data, outcome.final)):
        return failed(learners.SCORES_BROADCAST, text.place, expected=show(scores(found.data, outcome.final)))
    for rows in found.traces.splits:
        raw, mean_square = scores(found.data, outcome.final, rows)
        if (text := _computed_score(work, mean_square)) and _scores_shown(work, raw, mean_square, outcome):
            return verdict(learners.WRONG_SPLIT, text.place, facts={f"scores of {what}": show((raw, mean_square))})
    return None


def _forms(mean_square: float) -> list[float]:
    """The accuracy or the error, as a share or in percent."""
    shares = (mean_square, 1 - mean_square)
    return [*shares, *(100 * share for share in shares), round(100 * max(shares), 1)]


def _computed_score(work: Work, mean_square: float) -> Text | None:
    """Where it is shown by a number that is not whole, typed or otherwise explained, as those match by chance."""
    for text in work.texts:
        found = {int(at) for form in _forms(mean_square) for at in text.positions(form, 1e-5)}
        numbers = text.numbers[sorted(found - _explained(work, text))] if found else ()
        if any(number % 1 and not _is_typed(work, number) for number in numbers):
            return text
    return None


def _is_typed(work: Work, number: float) -> bool:
    return bool(re.search(rf"(?<![\d.]){re.escape(str(abs(number)))}0*(?!\d)", work.source))


def _scores_shown(work: Work, raw: float, mean_square: float, outcome: Outcome) -> Text | None:
    showing = [(text, form) for text in work.texts for form in _forms(mean_square) if _shows(work, text, [form])]
    for text, form in showing:
        if not outcome.final.any():  # every row is a tie, which may be counted either way
            return text
        stated = _score_lines(work, text, form)
        if any(_shows(work, stated, [form, each]) for each in (raw, 100 * raw)):
            return text
    return next((text for text, _ in showing if _raw_beside(work, text, raw)), None)


def _shows(work: Work, text: Text, values: list[float]) -> bool:
    return text.shows(values, work.tolerance.rtol, MAX_APART)


def _score_lines(work: Work, text: Text, mean_square: float) -> Text:
    """Without the whole numbers of other lines, since "epoch 1" is no accuracy. "19/20" becomes 0.95."""
    count = len(learners.split(runs(work).data)[1])
    lines = []
    for line in text.text.splitlines():
        if _ABOUT_SCORES.search(line) or _shows(work, replace(text, text=line), [mean_square]):
            lines.append(re.sub(rf"\b(\d+) ?(?:/|out of|of) ?{count}\b", lambda m: str(int(m[1]) / count), line))
        else:
            lines.append(re.sub(r"(?<![\w.])(1|100)(?![\d.]| ?%)", "-1", line))
    return replace(text, text="\n".join(lines))


def _raw_beside(work: Work, text: Text, raw: float) -> bool:
    """Whether a neighbouring cell shows the raw accuracy, and no other score that it could belong to."""
    file, cell = text.place.file, text.place.cell
    others = [form for each in _outcomes(work) for form in _forms(scores(runs(work).data, each.final)[1])]
    for beside in (cell - 2, cell - 1, cell + 1, cell + 2) if cell is not None else ():
        parts = [each.text for each in work.evidence.outputs if (each.place.file, each.place.cell) == (file, beside)]
        shown = _score_lines(work, replace(text, text="".join(parts)), np.nan)
        has_raw = any(_shows(work, shown, [each]) for each in (raw, 100 * raw))
        if has_raw and not any(_shows(work, shown, [form]) for form in others):
            return True
    return False


def _wrong_scores(work: Work, outcome: Outcome, what: str) -> Finding:
    """A score is wrong, rather than absent, if some line about scores fits none of the student's runs."""
    suspects = []
    for text in work.texts:
        lines = list(filter(_ABOUT_SCORES.search, text.text.splitlines()))
        shown = Text(text.clock, text.place, text.text if len(text.text) < SHORT_TEXT else "\n".join(lines))
        fitting = _explained(work, shown)
        if odd := [n for k, n in enumerate(shown.numbers) if k not in fitting and n != round(n)]:
            suspects.append((text.place, odd, all(_is_typed(work, number) for number in odd), bool(lines)))
    if not suspects:
        return missing(f"both test scores of {what}")
    place, odd, typed, _ = min(suspects, key=lambda suspect: (not suspect[3], not suspect[2]))
    wrong = Mistake("", f"The scores shown for {what} are not those of its weights.", slip="scores")
    expected = show(list(scores(runs(work).data, outcome.final)))
    return failed(MADE_UP if typed else wrong, place, observed=show(odd), expected=expected, method="exact")


def _outcomes(work: Work) -> list[Outcome]:
    found = runs(work)
    return list(filter(None, (found.perceptron, found.logistic, found.perceptron_again, found.logistic_again)))


def _explained(work: Work, text: Text) -> set[int]:
    return {int(position) for value in _known_numbers(work) for position in text.positions(value, 1e-5)}


@shared
def _known_numbers(work: Work) -> list[float]:
    """Every score and weight of the student's runs, and the rate."""
    outcomes = _outcomes(work)
    forms = [form for each in outcomes for score in scores(runs(work).data, each.final) for form in _forms(score)]
    weights = [weight for each in outcomes for weight in each.weights.ravel()]
    return [*forms, *weights, learners.RATE]
