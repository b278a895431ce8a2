"""`grader verify`: work whose verdict is known is graded as a student's would be."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec
import nbformat

from grader.assignment.loading import Assignment, load_assignment
from grader.assignment.toml_files import read_optional
from grader.authoring.deleting import Sections
from grader.authoring.planting import LEFT_OUT, UNLISTED, Planted, names_given, status_of
from grader.batch.preparation import completed, outline
from grader.batch.workers import LocalWorkers, default_jobs
from grader.errors import InputError
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn, Student
from grader.intake.tables import read_table
from grader.reports.text import plain, shorten
from grader.reports.wording import count, place
from grader.results.model import CheckResult, Result
from grader.sandbox.confinement.policy import unavailable

MAX_LINE = 600


@dataclass(frozen=True)
class Claim:
    """What must hold of the result of some work, on each seed. `objection` says why it does not."""

    text: str
    hand_in: HandIn
    objection: Callable[[Result], str | None]
    seeds: int = 1


class _PlantedFile(msgspec.Struct, forbid_unknown_fields=True):
    planted: list[Planted] = []


def verify_assignment(assignment: str, data: Path | None, seeds: int) -> Iterator[tuple[bool, str]]:
    """Yields each claim and whether it holds, as the work is done."""
    request = completed(outline(assignment, confined=unavailable() is None), data)
    loaded = load_assignment(request.folder)
    claims = claims_about(loaded, seeds)
    if (spec := loaded.homework.data) and request.data is None:
        if spec.stand_in is None:
            raise InputError(f"The worked solution needs {spec.name}: pass it with --data.")
        request = msgspec.structs.replace(request, data=read_table(spec.stand_in().encode(), spec.name, spec.columns))
        yield True, f"A generated stand-in is served as {spec.name}. To verify on the genuine file, pass --data."
    yield from ((True, remark) for remark in _remarks(loaded))
    for mistake in unplanted(loaded):
        yield False, f"`{mistake}` is declared, but no entry of {loaded.folder / 'planted.toml'} plants it."
    with closing(LocalWorkers(request, default_jobs())) as workers:
        runs = [[workers.submit(claim.hand_in, None, seed) for seed in range(claim.seeds)] for claim in claims]
        for claim in claims:
            yield outcome(claim, [run.result().result for run in runs.pop(0)])


def claims_about(assignment: Assignment, seeds: int) -> list[Claim]:
    solution = _editable(assignment.solution())
    claims = [Claim(f"The worked solution gets full automatic marks on {count(seeds, 'seed')}", solution, _lost, seeds)]
    if any(topic.question for topic in assignment.topics):
        claims.append(Claim("The worked solution answers each discussion", solution, _unanswered))
    if starter := assignment.file("starter"):
        claims.append(Claim("The starter scores nothing", read_hand_in(starter), _earned))
    claims.append(Claim("An empty notebook scores nothing", _empty_notebook(), _earned))
    claims += _deletion_claims(assignment, solution)
    return claims + [_planted_claim(planted, solution) for planted in _planted_in(assignment)]


def unplanted(assignment: Assignment) -> list[str]:
    declared = {mistake.id for mistake in assignment.mistakes if mistake.id}
    return sorted(declared - {planted.mistake for planted in _planted_in(assignment)})


def outcome(claim: Claim, results: list[Result]) -> tuple[bool, str]:
    objections = [_fault(result) or claim.objection(result) for result in results]
    failing = [seed for seed, objection in enumerate(objections) if objection]
    if not failing:
        return True, plain(f"{claim.text}.")
    where = f" on {count(len(failing), 'seed')}, first on seed {failing[0]}" if len(results) > 1 else ""
    return False, shorten(plain(f"{claim.text}: not so{where}. {objections[failing[0]]}"), MAX_LINE)


def _remarks(assignment: Assignment) -> Iterator[str]:
    """What cannot be verified, and may not be what the author meant."""
    if not any(topic.question for topic in assignment.topics):
        yield "The handout has no discussion, so no written answer is marked. To ask for one, add `### Discussion`."
    headed = Sections(assignment.solution()).exercises
    for exercise in _checked(assignment):
        if exercise not in headed:
            heading = f"## Exercise {exercise.removeprefix('ex')}"
            yield f"Deleting {exercise} is not tried: the worked solution has no code under a heading `{heading}`."


def _editable(solution: Path) -> HandIn:
    """The solution comes first, as the file that edits apply to, and has the line ends of a TOML string."""
    hand_in = read_hand_in(solution)
    others = {name: content for name, content in hand_in.files.items() if name != solution.name}
    return HandIn(hand_in.student, {solution.name: solution.read_bytes().replace(b"\r\n", b"\n")} | others)


def _empty_notebook() -> HandIn:
    """With one statement, since the checks are not even called on work that has no code."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("pass")])
    return HandIn(Student("empty", "empty"), {"empty.ipynb": nbformat.writes(notebook).encode()})


def _checked(assignment: Assignment) -> list[str]:
    return list(dict.fromkeys(check.exercise for check in assignment.homework.checks))


def _deletion_claims(assignment: Assignment, solution: HandIn) -> Iterator[Claim]:
    path = assignment.solution()
    sections, others = Sections(path), {name: file for name, file in solution.files.items() if name != path.name}
    for exercise in (each for each in _checked(assignment) if each in sections.exercises):
        hand_in = HandIn(solution.student, {f"{path.stem}.ipynb": sections.without(exercise)} | others)
        text = f"Deleting {exercise} from the solution makes it missing, and no independent exercise"
        yield Claim(text, hand_in, partial(_misplaced_absence, exercise, sections.building_on(exercise)))


def _planted_in(assignment: Assignment) -> list[Planted]:
    path = assignment.folder / "planted.toml"
    entries = read_optional(path, _PlantedFile)
    exercises = [topic.id for topic in assignment.topics]
    for planted in entries.planted:
        if planted.exercise not in exercises:
            known = ", ".join(exercises)
            raise InputError(f"{path}: `{planted.mistake}` is planted in `{planted.exercise}`, not one of {known}.")
    return entries.planted


def _planted_claim(planted: Planted, solution: HandIn) -> Claim:
    unnamed = {UNLISTED: "A mistake that is on no list is caught", LEFT_OUT: "Work that is left out is missed"}
    text = unnamed.get(planted.mistake, f"`{planted.mistake}` is caught, named and charged")
    hand_in = HandIn(solution.student, planted.applied_to(solution.files))
    return Claim(f"{text} in {planted.exercise}", hand_in, partial(_uncaught, planted))


def _checks(result: Result, *, manual: bool = False) -> dict[str, CheckResult]:
    return {f"{each.id}.{c.id}": c for each in result.exercises for c in each.checks if c.manual == manual}


def _described(name: str, check: CheckResult) -> str:
    status = f"{check.status} ({check.mistake})" if check.mistake else check.status
    return f"{name}: {status}, {check.points:g} of {check.max_points:g}. {check.message}".strip()


def _fault(result: Result) -> str | None:
    """A check that raises sends its points to review, which would pass for scoring nothing."""
    if not result.fault:
        return None
    reviewed = {name: check for name, check in _checks(result).items() if check.status == "review"}
    raised = (f"{name}: {check.message}" for name, check in reviewed.items() if "failed on this check" in check.message)
    return next(raised, result.problem or "The grader failed.")


def _lost(result: Result) -> str | None:
    if result.errors:
        error = result.errors[0]
        return f"It stops at {place(error.file, error.cell, error.line)}: {error.message}"
    short = {name: c for name, c in _checks(result).items() if c.status != "pass" or c.cost > 0}
    return " ".join(" ".join([_described(name, check), *check.notes]) for name, check in short.items()) or None


def _unanswered(result: Result) -> str | None:
    names = [name for name, check in _checks(result, manual=True).items() if not check.answer]
    return f"No answer was found for {', '.join(names)}." if names else None


def _earned(result: Result) -> str | None:
    return " ".join(_described(name, check) for name, check in _checks(result).items() if check.points) or None


def _uncaught(planted: Planted, result: Result) -> str | None:
    checks = {name: check for name, check in _checks(result).items() if name.startswith(f"{planted.exercise}.")}
    named = planted.mistake in (LEFT_OUT, UNLISTED, *names_given(result, planted.exercise))
    charged = any(check.points < check.max_points for check in checks.values() if check.status != "pass")
    status = status_of(result, planted.exercise)
    if named and charged and status == ("missing" if planted.mistake == LEFT_OUT else "fail"):
        return None
    # If this exercise passes, the points may have been lost in another.
    candidates = _checks(result) if status == "pass" else checks
    lost = [_described(name, check) for name, check in candidates.items() if check.status != "pass"]
    return " ".join(lost) or "Every check passes."


def _misplaced_absence(deleted: str, dependent: list[str], result: Result) -> str | None:
    judged = (each for each in result.exercises if each.id not in dependent)
    wrong = [each for each in judged if (each.status == "missing") != (each.id == deleted)]
    checks = ((each, check) for each in wrong for check in each.checks if not check.manual)
    telling = (_described(f"{each.id}.{check.id}", check) for each, check in checks if check.status == each.status)
    return " ".join(telling) or None
