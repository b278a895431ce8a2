"""After the checks: every label in the work is compared with what it stands by, whether or not a check looked there."""

import itertools
from collections.abc import Iterator, Mapping

import numpy as np

from grader.evidence.model import Mark
from grader.judge.audit_numbers import false_numbers
from grader.judge.claims import described, false_claims, mislabelled
from grader.judge.curves import Curves, Match
from grader.judge.facts import Fact, coordinate_facts, data_columns, sound_runs
from grader.judge.findings import Finding
from grader.judge.labels import claims_in
from grader.judge.replay import Replay
from grader.judge.runs import View
from grader.judge.sightings import measure_of, sightings
from grader.judge.vocabulary import name_of
from grader.judge.work import Work

MIN_POINTS = 6
Findings = Mapping[tuple[str, str], list[Finding]]  # by exercise and check


def audited(work: Work, found: Findings) -> dict[tuple[str, str], list[Finding]]:
    """In each exercise, the first false label takes the place of the passing finding that it bears on most."""
    found = {key: list(findings) for key, findings in found.items()}
    charged = {exercise for (exercise, _), findings in found.items() for each in findings if each.words is not None}
    said = {each.words for findings in found.values() for each in findings}
    blamed = {each.run for findings in found.values() for each in findings if each.status == "fail"}
    for false in itertools.chain(_false_lines(work), _false_parameter_lines(work), false_numbers(work)):
        exercise = None if false.words in said or false.run in blamed else _exercise_of(work, found, false)
        passing = [
            ((each.place == false.place, each.run is false.run), key, k)
            for key, findings in found.items()
            for k, each in enumerate(findings)
            if key[0] == exercise and each.status == "pass"
        ]
        if passing and exercise not in charged:
            _, key, k = max(passing, key=lambda each: each[0])
            false.facts, false.notes = found[key][k].facts, found[key][k].notes
            found[key][k] = false
            charged.add(key[0])
            said.add(false.words)
    return found


def _exercise_of(work: Work, found: Findings, false: Finding) -> str | None:
    """Of those about runs of its kind: the one that it stands under, or else about this very run, or else nearest."""
    assert false.place
    under, place = work.exercise_at(false.place), false.place
    by_exercise: dict[str, list[Finding]] = {}
    for (exercise, _), findings in found.items():
        by_exercise.setdefault(exercise, []).extend(findings)

    def rank(exercise: str) -> tuple[object, ...]:
        runs = {each.run for each in by_exercise[exercise]}
        near = (each.place for each in by_exercise[exercise] if each.place and each.place.file == place.file)
        gaps = [(abs((p.cell or 0) - (place.cell or 0)), abs((p.line or 0) - (place.line or 0))) for p in near]
        return exercise != under, false.run not in runs, runs.isdisjoint(false.run.twins), not gaps, sorted(gaps)[:1]

    about = (name for name, findings in by_exercise.items() if any(each.run in false.run.siblings for each in findings))
    return min(about, key=rank, default=None)


def _false_lines(work: Work) -> Iterator[Finding]:
    """A line may show several runs or quantities equally well, and its words must be false of them all."""
    readings: dict[Mark | None, list[tuple[Replay, Match]]] = {}
    for replay, run in sound_runs(work):
        for view in replay.views:
            for match in next(sightings(replay, run, view, plain=True), []):
                readings.setdefault(match.series.mark, []).extend([(replay, match)] * match.is_whole)
    for matches in filter(None, readings.values()):
        objections = (next((f for claim, f in false_claims(*each) if claim is None), None) for each in matches)
        sure = list(itertools.takewhile(bool, objections))
        if len(sure) == len(matches) and sure[0]:
            sure[0].run = matches[0][1].run
            yield sure[0]


def _false_parameter_lines(work: Work) -> Iterator[Finding]:
    """Legends of lines that follow one parameter of a model, or the length of its weights, through a run."""
    lines = (each for each in work.plotted.series if each.along is not None and not each.is_turned)
    labelled = [each for each in lines if each.mark and each.length >= MIN_POINTS and _name_for(each.mark)]
    curves, verdicts = Curves(labelled, work.tolerance), dict[Mark, list[Finding | None]]()
    for run in (run for _, run in sound_runs(work) if run.data and labelled):
        for fact in (None, *coordinate_facts(work, run, run.final)):
            view = View("", lambda path, _, f=fact: path[:, f.coordinate] if f else np.linalg.norm(path, axis=1))
            for match in next(curves.matches(run, view, None, measure_of(run, view)), []):
                if match.is_whole and np.ptp(match.expected) and (mark := match.series.mark):
                    verdicts.setdefault(mark, []).append(_false_legend(work, match, _name_for(mark), fact))
    yield from (findings[0] for findings in verdicts.values() if findings[0] and all(findings))


def _name_for(mark: Mark) -> str:
    """Its legend or, if it is alone, its axis label."""
    is_labelled = mark.label and not mark.label.startswith("_")
    return mark.label if is_labelled else mark.axes.y_label if len(mark.axes.marks) == 1 else ""


def _false_legend(work: Work, match: Match, words: str, fact: Fact | None) -> Finding | None:
    claim = next((claim for claim in claims_in(words, match.run) if not claim.holds_of(match.run)), None)
    name = name_of(words, (*data_columns(work.data),))
    if claim:
        finding = mislabelled(words, claim, described(match.run, claim), match)
    elif name and name.is_a_result and fact and not fact.is_called(name):
        finding = mislabelled(words, name, str(fact), match)
    else:
        return None
    finding.run = match.run
    return finding
