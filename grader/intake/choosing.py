"""
Which of a student's programs to run. Running one too many costs only time, while leaving one out costs marks, so a
program is left out only for a reason that the report can state.
"""

from dataclasses import dataclass, field

from grader.intake.candidates import SAME_CODE, Candidate, scored_candidates
from grader.intake.code import prose_of
from grader.intake.model import Program, Skipped, Topic
from grader.intake.numbering import exercise_number, homework_number, natural_order

_TIE = 0.95  # a word or two more is no reason to prefer one version to another
_COVERS = 0.18  # of an exercise's vocabulary; code for one exercise rarely reaches this on all the others
_RELEVANT = 0.4  # of the best total
_SHARPER = 1.5  # times the focus of a longer program, which then does not replace it
_PROJECT_FILES = ("setup.py", "conftest.py", "__init__.py", "noxfile.py")


@dataclass
class Choice:
    programs: list[Program] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problem: str | None = None
    prose_only: list[Program] = field(default_factory=list)  # notebooks of answers, with nothing to run


def choose(programs: list[Program], topics: list[Topic]) -> Choice:
    if len(programs) <= 1:
        return Choice(programs)
    choice = Choice()
    candidates = _without_helpers(scored_candidates(programs, topics))
    candidates = _without_hollow(candidates, choice)
    candidates = _without_other_homeworks(candidates, choice)
    chosen = _cover(_without_copies(candidates, choice), choice)
    # A script that is imported does not run its `__main__` block that way.
    chosen += [helper for candidate in chosen for helper in candidate.helpers if helper.guarded]
    running = {candidate.file: candidate.program for candidate in chosen}
    choice.programs = [running[file] for file in sorted(running, key=natural_order)]
    if len(running) > 1:
        choice.notes.append(f"Graded together: {', '.join(program.file for program in choice.programs)}.")
    choice.skipped = [skipped for skipped in choice.skipped if skipped.file not in running]
    return choice


def _without_helpers(everything: list[Candidate]) -> list[Candidate]:
    imported = {helper for candidate in everything for helper in candidate.helpers}
    return [
        candidate
        for candidate in everything
        if candidate.path.name not in _PROJECT_FILES
        and (candidate not in imported or exercise_number(candidate.path.name) is not None)
    ] or everything


def _without_hollow(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    most = max(len(candidate.lines) + sum(len(one.lines) for one in candidate.helpers) for candidate in candidates)
    kept = []
    for candidate in candidates:
        if candidate.stem.lower() == "starter" and len(candidate.lines) < most / 2 and not candidate.helpers:
            choice.skipped.append(Skipped(candidate.file, "the starter, with the work in another file"))
        elif most and not candidate.lines and not candidate.helpers:
            choice.prose_only.append(candidate.program)
        else:
            kept.append(candidate)
    return kept


def _without_other_homeworks(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    numbers = sorted({number for candidate in candidates if (number := homework_number(candidate.file)) is not None})
    totals = {
        number: sum(_best_scores([one for one in candidates if homework_number(one.file) == number]).values())
        for number in numbers
    }
    others = {number for number, total in totals.items() if total < _TIE * max(totals.values())}
    left_out = [candidate for candidate in candidates if homework_number(candidate.file) in others]
    choice.skipped += [Skipped(candidate.file, "another homework") for candidate in left_out]
    if left_out:
        choice.notes.append(f"Not graded, as another homework: {', '.join(one.file for one in left_out)}.")
    return [candidate for candidate in candidates if candidate not in left_out]


def _without_copies(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=_fullness, reverse=True):
        if original := next((other for other in kept if _is_copy(candidate, other)), None):
            choice.skipped.append(Skipped(candidate.file, f"a copy or export of {original.file}"))
        else:
            kept.append(candidate)
    return kept


def _fullness(candidate: Candidate) -> tuple[int, ...]:
    executed = sum(cell.executed for cell in candidate.program.cells)
    return candidate.is_notebook, len(prose_of(candidate.program)), executed, -len(candidate.file)


def _is_copy(candidate: Candidate, original: Candidate) -> bool:
    if candidate.lines == original.lines:
        return [helper.lines for helper in candidate.helpers] == [helper.lines for helper in original.helpers]
    if candidate.is_notebook or not original.is_notebook or candidate.exercise != original.exercise:
        return False
    return candidate.overlap(original) >= SAME_CODE and original.total >= _TIE * candidate.total


def _cover(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    """The best match, then each program that does a part of the homework that those before it do not."""
    best = _best_scores(candidates)
    first, *rest = sorted(candidates, key=lambda candidate: candidate.total, reverse=True)
    chosen = [first]
    for candidate in rest:
        if _is_another_part(candidate, chosen, best):
            chosen.append(candidate)
            continue
        rival = max(chosen, key=lambda other: (other.exercise == candidate.exercise, candidate.overlap(other)))
        if candidate.total >= _TIE * rival.total:
            names = " and ".join(sorted([rival.file, candidate.file]))
            choice.problem = f"{names} differ but match the assignment equally well: keep only the one to grade."
        else:
            choice.skipped.append(Skipped(candidate.file, f"{rival.file} matches the assignment better"))
            choice.notes.append(f"Graded {rival.file}, which matches the assignment better than {candidate.file}.")
    return chosen


def _is_another_part(candidate: Candidate, chosen: list[Candidate], best: dict[str, float]) -> bool:
    numbers = {other.exercise for other in chosen}
    if candidate.exercise is not None and candidate.exercise not in numbers and numbers != {None}:
        return True
    if any(candidate in other.helpers for other in chosen):
        return True
    if any(_replaces(other, candidate, best) for other in chosen):
        return False
    done = _best_scores(chosen)
    leads = any(score > max(done[topic], _COVERS / 2) for topic, score in candidate.scores.items())
    return leads or candidate.exercise is not None or candidate.total >= _RELEVANT * chosen[0].total


def _replaces(chosen: Candidate, candidate: Candidate, best: dict[str, float]) -> bool:
    """Whether `chosen` does all that `candidate` does, or all that there is to do."""
    if chosen.headed and candidate.headed - chosen.headed and not candidate.line_set <= chosen.line_set:
        return False
    if chosen.shares_code_with(candidate):
        return True
    if candidate.total >= chosen.total / 2 and candidate.focus > _SHARPER * chosen.focus:
        return False
    if chosen.is_notebook and candidate.is_notebook and chosen.headed and chosen.headed == candidate.headed:
        return True
    if len(best) == 1:  # then any one of several scripts seems to do it all
        return chosen.is_notebook
    return chosen.headed == set(best) or all(chosen.scores[topic] >= max(_COVERS, _TIE * best[topic]) for topic in best)


def _best_scores(candidates: list[Candidate]) -> dict[str, float]:
    return {topic: max(candidate.scores[topic] for candidate in candidates) for topic in candidates[0].scores}
