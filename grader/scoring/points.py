"""Runs an assignment's checks on one student's work and turns the findings into points."""

import traceback
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from grader.assignment.loading import DISCUSSION, Assignment
from grader.assignment.model import Check
from grader.evidence.records import Place
from grader.intake.discussions import Answer
from grader.intake.model import Topic
from grader.judge.audit import audited
from grader.judge.findings import MADE_UP, NOT_FOUND, Finding, Note, review
from grader.judge.work import Work
from grader.results.model import Chart, CheckResult, CodeLine, ExerciseResult, Method, Status
from grader.scoring.blame import Blame
from grader.scoring.cause import ranked
from grader.scoring.clues import Inquiry
from grader.scoring.leads import Leads
from grader.scoring.listing import Listing

MIN_CURVE = 5  # points
MAX_QUESTIONS = 2
SEVERITY: tuple[Status, ...] = ("fail", "missing", "review", "pass")
WEAKEST_FIRST: tuple[Method, ...] = ("statistical", "probe", "replay", "exact")


class Scorer:
    """`unjudged` gives the reason for each exercise that a person must mark instead."""

    def __init__(
        self, assignment: Assignment, work: Work, blame: Blame, listing: Listing, unjudged: dict[str, str]
    ) -> None:
        self._listing = listing
        self._assignment, self._work, self._blame, self._unjudged = assignment, work, blame, unjudged
        self._charged: dict[str, str] = {}  # the check that paid for each slip or note
        self.faults: list[str] = []
        self.notes: list[str] = []

    def exercise(self, topic: Topic, answer: Answer | None) -> ExerciseResult:
        checks = [check for check in self._assignment.homework.checks if check.exercise == topic.id]
        found = [self._found[check.exercise, check.id] for check in checks]
        self._work.exercise = topic.id
        everything = [finding for findings in found for finding in findings]
        doubt = next((finding for finding in everything if finding.hides_work), None)
        if any(finding.status == "missing" for finding in everything):
            untouched = all(finding.status == "missing" for finding in everything)
            if (
                stopped := self._blame.for_absence(topic.id, untouched=untouched)
                or doubt
                or self._unseen(untouched)
                or self._unread(everything)
            ):
                found = [[stopped if each.status == "missing" else each for each in findings] for findings in found]
        if doubt:
            found = [[doubt if _may_follow_from(each, doubt) else each for each in findings] for findings in found]
        results = [self._result(check, findings) for check, findings in zip(checks, found, strict=True)]
        status: Status = min((result.status for result in results), key=SEVERITY.index, default="pass")
        if topic.question:
            results.append(self._discussion(topic, answer))
        return ExerciseResult(topic.id, topic.title, status, results)

    @cached_property
    def _found(self) -> dict[tuple[str, str], list[Finding]]:
        checks = self._assignment.homework.checks
        in_order = (check for topic in self._assignment.topics for check in checks if check.exercise == topic.id)
        found = {(check.exercise, check.id): self._findings(check) for check in in_order}
        self._work.exercise = None
        try:
            with np.errstate(all="ignore"):
                return audited(self._work, found)
        except Exception as error:  # the checks' verdicts stand, and the instructor is told
            self._note_fault(error)
            self.notes.append(f"The grader failed while it read the labels, so some are unchecked ({self.faults[-1]}).")
            return found

    def _note_fault(self, error: Exception) -> None:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        self.faults.append(f"{type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}: {error}")

    def _unread(self, findings: list[Finding]) -> Finding | None:
        """An exercise is not mostly absent while it may own curves that no check could read."""
        work, exercise = self._work, self._work.exercise or ""
        if sum(each.status == "missing" for each in findings) * 3 < len(findings) * 2:
            return None
        read = {each.place for found in self._found.values() for each in found}
        homes = (exercise, None) if self._blame.is_attempted(exercise) else (exercise,)
        curves = (mark.axes.place for mark in work.marks if mark.kind == "line" and mark.length > MIN_CURVE)
        place = next((each for each in curves if each not in read and work.exercise_at(each) in homes), None)
        return (
            review("The grader could not tie this plot to a computation. Is the work there?", place) if place else None
        )

    def _unseen(self, untouched: bool) -> Finding | None:
        """What seems absent may have been done out of our sight."""
        work = self._work
        if unseen := next((each for each in work.evidence.unseen if work.is_here(each.place) or not untouched), None):
            return review(f"The grader could not see {unseen.what}. Is the work there?", unseen.place)
        if work.out_of_sight and (not untouched or self._blame.is_attempted(work.exercise or "")):
            why = "Part of this work runs in another process or as compiled code, where its steps cannot be seen."
            return review(f"{why} Is it right?", work.out_of_sight)
        return None

    def _findings(self, check: Check) -> list[Finding]:
        self._work.exercise = check.exercise
        if check.exercise in self._unjudged:
            return [review(self._unjudged[check.exercise])]
        try:
            with np.errstate(all="ignore"):
                found = check.function(self._work)
                findings = [found] if isinstance(found, Finding) else list(found)
            if not findings:
                raise ValueError("the check gave no finding")
            if not all(isinstance(each, Finding) and isinstance(each.place, Place | None) for each in findings):
                raise TypeError("a check must return findings, whose places come from the work")
        except Exception as error:
            self._note_fault(error)
            return [review(f"The grader failed on this check, so a person must mark it ({self.faults[-1]}).")]
        return findings

    def _result(self, check: Check, findings: list[Finding]) -> CheckResult:
        name = f"{check.exercise}, “{check.title}”"
        findings = [self._followed_through(finding, name) for finding in findings]
        worst = min(findings, key=_gravity)
        notes = list(dict.fromkeys(note for finding in findings for note in finding.notes))
        costs = [self._cost(note, name) for note in notes]
        methods = [finding.method for finding in ([worst] if worst.status != "pass" else findings) if finding.method]
        lines, is_cause = self._traced(worst) if worst.status == "fail" else ([], False)
        place = lines[0] if lines else worst.place
        return CheckResult(
            id=check.id,
            title=check.title,
            status=worst.status,
            share=sum(finding.status == "pass" for finding in findings) / len(findings),
            cost=sum(costs),
            file=place.file if place else None,
            cell=place.cell if place else None,
            line=place.line if place else None,
            lines=sorted(lines, key=lambda each: (each.file, each.cell or 0, each.line)),
            is_cause=is_cause,
            seen=self._listing.line(worst.place) if lines else None,
            mistake=(worst.mistake.id or None) if worst.mistake else None,
            same_values_as=list(worst.mistake.same_values_as) if worst.mistake else [],
            message=_message(worst, findings),
            observed=worst.observed,
            expected=worst.expected,
            method=min(methods, key=WEAKEST_FIRST.index, default=None),
            notes=[
                note.text + (f" It costs {cost:g}." if cost else "") for note, cost in zip(notes, costs, strict=True)
            ],
            charts=_merged([finding.chart for finding in findings if finding.chart]),
            facts={key: text for finding in findings for key, text in finding.facts.items()},
        )

    def _traced(self, finding: Finding) -> tuple[list[CodeLine], bool]:
        """The likeliest line first, and whether it is confirmed. Failing to find any changes no verdict."""
        if any(each.origin is finding.place for each in self._work.evidence.failures):
            return [], False  # an error names its own line
        try:
            with np.errstate(all="ignore"):
                leads = Leads(self._work, finding)
                trace = ranked(self._inquiry.clues(finding, leads), leads.circumstances)
        except (ValueError, LookupError, TypeError, RecursionError):
            return [], False
        return list(filter(None, map(self._listing.line, trace.places))), trace.is_confirmed

    @cached_property
    def _inquiry(self) -> Inquiry:
        passed = [each for findings in self._found.values() for each in findings if each.status == "pass"]
        return Inquiry(self._work, self._listing, self._assignment.homework.hints, passed)

    def _followed_through(self, finding: Finding, check: str) -> Finding:
        """A slip costs once: work that is right but for a slip already charged passes."""
        if finding.status != "fail" or not finding.mistake or not finding.mistake.slip:
            return finding
        payer = self._charged.setdefault(finding.mistake.slip, check)
        if payer == check:
            return finding
        note = Note(
            "", f"This has the slip that was charged in {payer}, and is not charged again. Fix any copy of it too."
        )
        notes = [*finding.notes, note]
        return replace(
            finding, status="pass", message="", mistake=None, observed=None, expected=None, chart=None, notes=notes
        )

    def _cost(self, note: Note, check: str) -> float:
        first = self._charged.setdefault(f"note {note.id}", check) == check
        return self._assignment.rubric.notes.get(note.id, 0.0) if first else 0.0

    def _discussion(self, topic: Topic, answer: Answer | None) -> CheckResult:
        for_a_person = answer or (topic.id in self._unjudged and not self._work.source)
        return CheckResult(
            id=DISCUSSION,
            title="Discussion",
            manual=True,
            status="review" if for_a_person else "missing",
            file=answer.file if answer else None,
            cell=answer.cell if answer else None,
            message="A person marks this." if for_a_person else "No answer to the discussion questions was found.",
            answer=answer.text if answer else None,
        )


def _may_follow_from(finding: Finding, doubt: Finding) -> bool:
    """A fault that was not found in a run that we understood."""
    run = finding.run
    is_own = bool(run and run.is_attempt) or (finding.is_named and not run)
    is_a_strange_plot = finding.view is not None and not finding.is_named  # which may show the hidden work
    return finding.status == "fail" and (is_a_strange_plot or (doubt.run is not None and not is_own))


def _message(worst: Finding, findings: list[Finding]) -> str:
    """Each named mistake once, other faults only if none is named, and all that is absent in one sentence."""
    named = [each.message for each in [worst, *findings] if each.status == "fail" and each.is_named]
    faults = named or [each.message for each in [worst, *findings] if each.status == "fail"][:1]
    doubts = [each.message for each in findings if each.status == "review"][:MAX_QUESTIONS]
    absent = [each.message.removeprefix(NOT_FOUND).removesuffix(".") for each in findings if each.status == "missing"]
    kinds = {text.partition(" with ")[0] for text in absent}
    settings = list(dict.fromkeys(text.partition(" with ")[2] for text in absent))
    if len(settings) > MAX_QUESTIONS and len(kinds) == 1:
        absent = [f"{kinds.pop()} with each of these: {'; '.join(settings)}"]
    ending = [f"{NOT_FOUND}{'; '.join(dict.fromkeys(absent))}."] if absent else []
    return " ".join(dict.fromkeys([*faults, *doubts, *ending]))


def _gravity(finding: Finding) -> tuple[int, bool, bool]:
    """Lowest for the finding that tells the student most: a named slip explains more than "made up" does."""
    named = finding.mistake if finding.is_named else None
    return SEVERITY.index(finding.status), named is None, named is MADE_UP


def _merged(charts: list[Chart]) -> list[Chart]:
    by_title: dict[str, Chart] = {}
    for chart in charts:
        merged = by_title.setdefault(chart.title, Chart(chart.title, chart.x_label, chart.y_label, [], chart.log_x))
        merged.traces += [trace for trace in chart.traces if trace.x]
        merged.log_y |= chart.log_y
    for chart in by_title.values():
        chart.log_y &= all(height > 0 for trace in chart.traces if trace.role != "band" for height in trace.y)
    return [chart for chart in by_title.values() if chart.traces]
