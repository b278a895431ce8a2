"""Decides which of a hand-in's programs count by what they do when they run."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from grader.intake.code import code_of, prose_of
from grader.intake.model import Document, Pair, Program, Skipped, Submission, Topic
from grader.intake.numbering import natural_order
from grader.intake.vocabulary import task_vocabulary
from grader.results.model import CheckResult, Result

MAX_TRIED = 12  # programs that are run by themselves, and again reserves

Trial = Callable[[list[Program]], Result]


class _Outcome(NamedTuple):
    """Of one program by itself."""

    attempted: set[str]
    passed: set[str]
    points: dict[str, float]
    answered: set[str]  # exercises that it attempts in full, and does partly right


def selected(submission: Submission, trial: Trial, topics: list[Topic]) -> Submission:
    """`topics` are the exercises that a program could earn points for."""
    submission = replace(submission, skipped=list(submission.skipped), notes=list(submission.notes))
    if submission.pairs:
        _settle_versions(submission, trial)
    if submission.reserves and not submission.problem:
        _fill_gaps(submission, trial, topics)
    if len(submission.programs) > 1 or (submission.reserves and submission.programs):
        submission.notes.append(f"Graded {', '.join(program.file for program in submission.programs)}.")
    return submission


def _settle_versions(submission: Submission, trial: Trial) -> None:
    paired = {file for pair in submission.pairs for file in (pair.first, pair.second)}
    programs = {program.file: program for program in submission.programs if program.file in paired}
    if len(programs) > MAX_TRIED:
        _ask(submission, f"There are {len(programs)} programs, and their names do not say which exercise each is for")
        return
    outcomes = {file: _outcome(trial([program])) for file, program in programs.items()}
    doubtful = []
    for pair in submission.pairs:
        if pair.first in programs and pair.second in programs and not _are_parts(pair, outcomes):
            if final := _final(pair, outcomes):
                _set_aside(submission, programs.pop(pair.second if final == pair.first else pair.first), final)
            elif pair.share_name and outcomes[pair.first].points == outcomes[pair.second].points:
                # The choice changes no verdict, and whoever marks the discussions is shown both texts.
                other, kept = sorted((programs[pair.first], programs[pair.second]), key=lambda one: len(prose_of(one)))
                _set_aside(submission, programs.pop(other.file), kept.file)
                if prose_of(other) not in prose_of(kept):
                    submission.documents = [*submission.documents, Document(other.file, prose_of(other))]
            else:
                doubtful.append({pair.first, pair.second})
    if rivals := sorted({file for pair in doubtful if pair <= programs.keys() for file in pair}, key=natural_order):
        _ask(
            submission,
            f"{', '.join(rivals[:-1])} and {rivals[-1]} answer the same exercises, and nothing tells which one counts",
        )


def _are_parts(pair: Pair, outcomes: dict[str, _Outcome]) -> bool:
    """Each does something that the other does not, or one is a small piece that adds to the other."""
    lesser, fuller = sorted((outcomes[pair.first], outcomes[pair.second]), key=lambda one: len(one.attempted))
    if pair.is_edit or (lesser.answered & fuller.answered and not pair.share_code):
        return False
    if lesser.attempted == fuller.attempted:
        return not lesser.attempted
    is_small = 2 * len(lesser.attempted & fuller.attempted) <= len(fuller.points)
    return is_small and bool(
        lesser.attempted - fuller.attempted or lesser.passed - fuller.passed or not pair.share_code
    )


def _final(pair: Pair, outcomes: dict[str, _Outcome]) -> str | None:
    """By its name, or because it carries the other's work further."""
    if pair.final or pair.is_edit:
        return pair.final
    for one, other in ((pair.first, pair.second), (pair.second, pair.first)):
        goes_further = outcomes[other].attempted < outcomes[one].attempted
        if goes_further and outcomes[other].passed <= outcomes[one].passed and (pair.share_code or pair.share_name):
            return one
    return None


def _set_aside(submission: Submission, program: Program, final: str) -> None:
    submission.programs = [other for other in submission.programs if other is not program]
    submission.reserves = [program, *submission.reserves]
    submission.skipped.append(Skipped(program.file, f"another version of {final}"))


def _ask(submission: Submission, doubt: str) -> None:
    submission.programs = []
    submission.problem = (
        f"{doubt}. Keep only the work to grade. If these are several students, give each a file or a folder at the "
        "top of the class."
    )


def _fill_gaps(submission: Submission, trial: Trial, topics: list[Topic]) -> None:
    """A reserve joins the work if it earns points for what was not found, and costs none elsewhere."""
    current = trial(submission.programs)
    for reserve in submission.reserves[:MAX_TRIED]:
        before = _checks(current)
        gaps = [
            key
            for key, check in before.items()
            if check.status in ("missing", "review") and key.partition(".")[0] in {topic.id for topic in topics}
        ]
        if not gaps:
            return
        programs = sorted([*submission.programs, reserve], key=lambda program: natural_order(program.file))
        after = _checks(result := trial(programs))
        adds = any(after[key].points > before[key].points for key in gaps)
        is_stopped = result.missing_packages != current.missing_packages and result.pending > current.pending
        may_add = is_stopped and _leads_on(reserve, submission.programs, topics) & {
            key.partition(".")[0] for key in gaps
        }
        if (adds or may_add) and all(after[key].points >= before[key].points for key in before):
            current, submission.programs = result, programs
            submission.reserves = [other for other in submission.reserves if other is not reserve]
            submission.skipped = [skipped for skipped in submission.skipped if skipped.file != reserve.file]


def _leads_on(reserve: Program, programs: list[Program], topics: list[Topic]) -> set[str]:
    """The exercises whose words it uses more than they do: all there is to go by, when a package stops it."""
    own, others = (
        task_vocabulary(tuple(topics)).scores("\n".join(map(code_of, each))) for each in ([reserve], programs)
    )
    return {exercise for exercise in own if own[exercise] > others[exercise]}


def _outcome(result: Result) -> _Outcome:
    checks = _checks(result)
    attempted = {key for key, check in checks.items() if check.status in ("pass", "fail")}
    passed = {key for key in attempted if checks[key].status == "pass"}
    answered = {key.partition(".")[0] for key in passed} - {key.partition(".")[0] for key in checks.keys() - attempted}
    return _Outcome(attempted, passed, {key: check.points for key, check in checks.items()}, answered)


def _checks(result: Result) -> dict[str, CheckResult]:
    return {f"{part.id}.{check.id}": check for part in result.exercises for check in part.checks if not check.manual}
