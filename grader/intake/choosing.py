"""
Which of a student's programs to run. Running one too many costs only time, while leaving one out costs marks, so a
program is left out only for a reason that the report can state.
"""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.intake.code import code_of, has_main_guard, imported_names, prose_of, working_lines
from grader.intake.kinds import split_suffix
from grader.intake.model import Program, Skipped, Topic
from grader.intake.numbering import exercise_number, homework_number, natural_order
from grader.intake.outline import exercises_with_code
from grader.intake.vocabulary import stems, task_vocabulary

_TIE = 0.95  # a word or two more is no reason to prefer one version to another
_COVERS = 0.18  # of an exercise's vocabulary; code for one exercise rarely reaches this on all the others
_RELEVANT = 0.4  # of the best total
_SHARPER = 1.5
_SAME_CODE = 0.75  # share of lines in common
_PROJECT_FILES = ("setup.py", "conftest.py", "__init__.py", "noxfile.py")


@dataclass
class Choice:
    programs: list[Program] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problem: str | None = None
    prose_only: list[Program] = field(default_factory=list)  # notebooks of answers, with nothing to run


class _Candidate:
    def __init__(self, program: Program) -> None:
        code = code_of(program)
        self.program = program
        self.file = program.file
        self.path = PurePosixPath(program.file)
        self.stem = split_suffix(self.path.name)[0]
        self.is_notebook = program.kind == "notebook"
        self.lines = working_lines(code)
        self.line_set = set(self.lines)
        self.imports = imported_names(code)
        self.guarded = has_main_guard(code)
        self.exercise = exercise_number(program.file)
        self.helpers: list[_Candidate] = []
        self.headed: set[str] = set()  # the exercises that its name or its headings put code under
        self.scores: dict[str, float] = {}

    @property
    def total(self) -> float:
        return sum(self.scores.values())

    @property
    def focus(self) -> float:
        """The score per distinct word. A long program on another subject scores well only by having many words."""
        return self.total / max(len(stems("\n".join(line for one in [self, *self.helpers] for line in one.lines))), 1)

    def uses(self, other: "_Candidate") -> bool:
        name = other.path.parent.name if other.stem == "__init__" else other.stem
        if other is self or other.path.suffix != ".py" or name not in self.imports:
            return False
        beside = self.path.parent / other.path.name  # each homework's folder may have a helpers.py of its own
        return other.path == beside or homework_number(other.file) in (None, homework_number(self.file))

    def shares_code_with(self, other: "_Candidate") -> bool:
        """Whether the shorter of the two is nearly all in the longer, as a draft is."""
        shorter = min(len(self.line_set), len(other.line_set))
        return len(self.line_set & other.line_set) >= _SAME_CODE * max(shorter, 1)

    def overlap(self, other: "_Candidate") -> float:
        return len(self.line_set & other.line_set) / max(len(self.line_set), len(other.line_set), 1)


def choose(programs: list[Program], topics: list[Topic]) -> Choice:
    if len(programs) <= 1:
        return Choice(programs)
    choice = Choice()
    everything = [_Candidate(program) for program in programs]
    for candidate in everything:
        _score(candidate, everything, topics)
    candidates = _without_helpers(everything)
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


def _score(candidate: _Candidate, everything: list[_Candidate], topics: list[Topic]) -> None:
    """Prose counts for little, since a draft may hold the whole handout and none of the work."""
    reached = [candidate]
    for user in reached:
        reached += [other for other in everything if user.uses(other) and other not in reached]
    candidate.helpers = reached[1:]
    candidate.headed = exercises_with_code(candidate.program, topics)
    vocabulary = task_vocabulary(tuple(topics))
    code = vocabulary.shares("\n".join(line for member in reached for line in member.lines))
    prose = vocabulary.shares(prose_of(candidate.program))
    candidate.scores = {topic: code[topic] + 0.02 * prose[topic] for topic in code}


def _without_helpers(everything: list[_Candidate]) -> list[_Candidate]:
    imported = {helper for candidate in everything for helper in candidate.helpers}
    return [
        candidate
        for candidate in everything
        if candidate.path.name not in _PROJECT_FILES
        and (candidate not in imported or exercise_number(candidate.path.name) is not None)
    ] or everything


def _without_hollow(candidates: list[_Candidate], choice: Choice) -> list[_Candidate]:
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


def _without_other_homeworks(candidates: list[_Candidate], choice: Choice) -> list[_Candidate]:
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


def _without_copies(candidates: list[_Candidate], choice: Choice) -> list[_Candidate]:
    kept: list[_Candidate] = []
    for candidate in sorted(candidates, key=_fullness, reverse=True):
        if original := next((other for other in kept if _is_copy(candidate, other)), None):
            choice.skipped.append(Skipped(candidate.file, f"a copy or export of {original.file}"))
        else:
            kept.append(candidate)
    return kept


def _fullness(candidate: _Candidate) -> tuple[int, ...]:
    executed = sum(cell.executed for cell in candidate.program.cells)
    return candidate.is_notebook, len(prose_of(candidate.program)), executed, -len(candidate.file)


def _is_copy(candidate: _Candidate, original: _Candidate) -> bool:
    if candidate.lines == original.lines:
        return [helper.lines for helper in candidate.helpers] == [helper.lines for helper in original.helpers]
    if candidate.is_notebook or not original.is_notebook or candidate.exercise != original.exercise:
        return False
    return candidate.overlap(original) >= _SAME_CODE and original.total >= _TIE * candidate.total


def _cover(candidates: list[_Candidate], choice: Choice) -> list[_Candidate]:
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


def _is_another_part(candidate: _Candidate, chosen: list[_Candidate], best: dict[str, float]) -> bool:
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


def _replaces(chosen: _Candidate, candidate: _Candidate, best: dict[str, float]) -> bool:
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


def _best_scores(candidates: list[_Candidate]) -> dict[str, float]:
    return {topic: max(candidate.scores[topic] for candidate in candidates) for topic in candidates[0].scores}
