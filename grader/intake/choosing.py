"""
Which of a student's programs to run first. Names and words only set the order: what is left out here stays in
reserve, and `grader.batch.selection` decides by what the files do.
"""

from dataclasses import dataclass, field
from itertools import combinations, islice

from grader.intake import versions
from grader.intake.candidates import Candidate, scored_candidates
from grader.intake.code import prose_of
from grader.intake.model import Pair, Program, Skipped, Topic
from grader.intake.numbering import exercise_number, homework_number, natural_order

MAX_PAIRS = 100  # more than can be tried
_TIE = 0.95  # a word or two more is no reason to prefer one homework to another
_ON_SUBJECT = 0.09  # of an exercise's vocabulary
_RELEVANT = 0.4  # of the best total
_DRAFT = "named as a draft or a starter"
_PROJECT_FILES = ("setup.py", "conftest.py", "__init__.py", "noxfile.py")


@dataclass
class Choice:
    programs: list[Program] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    reserves: list[Program] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    prose_only: list[Program] = field(default_factory=list)  # their text counts, and they have nothing to run


def choose(programs: list[Program], topics: list[Topic]) -> Choice:
    if len(programs) <= 1:
        return Choice(programs)
    choice = Choice()
    candidates = _without_helpers(scored_candidates(programs, topics))
    chosen = _without_copies(_without_hollow(candidates, choice), choice)
    reserves: dict[Candidate, str] = {}
    for reason_against in (_as_a_draft, _as_another_homework, _as_contained, _as_another_subject):
        reserves |= {one: reason for one in chosen if (reason := reason_against(one, chosen))}
        chosen = [one for one in chosen if one not in reserves]
    pairs = ((one, other) for one, other in combinations(chosen, 2) if _may_be_versions(one, other))
    choice.pairs = [_pair(one, other) for one, other in islice(pairs, MAX_PAIRS)]
    # A script that is imported does not run its `__main__` block that way.
    chosen += [helper for one in chosen for helper in one.helpers if helper.guarded and helper.stem not in one.runs]
    running = {candidate.file: candidate.program for candidate in chosen}
    choice.programs = [running[file] for file in sorted(running, key=natural_order)]
    left_out = sorted((one for one in reserves if one.file not in running), key=lambda one: -one.total)
    choice.reserves = [one.program for one in left_out]
    choice.skipped += [Skipped(one.file, reserves[one]) for one in left_out]
    return choice


def _without_helpers(everything: list[Candidate]) -> list[Candidate]:
    imported = {helper for candidate in everything for helper in candidate.helpers}
    started = {helper for candidate in everything for helper in candidate.helpers if helper.stem in candidate.runs}
    return [
        candidate
        for candidate in everything
        if candidate.path.name not in _PROJECT_FILES
        and candidate not in started
        and (candidate not in imported or exercise_number(candidate.path.name) is not None)
    ] or everything


def _without_hollow(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    working = [candidate for candidate in candidates if candidate.lines or candidate.helpers] or candidates
    for candidate in (candidate for candidate in candidates if candidate not in working):
        if versions.is_draft(candidate.file):
            choice.skipped.append(Skipped(candidate.file, _DRAFT))
        else:
            choice.prose_only.append(candidate.program)
    return working


def _without_copies(candidates: list[Candidate], choice: Choice) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=_fullness, reverse=True):
        if original := next((other for other in kept if _is_copy(candidate, other)), None):
            choice.skipped.append(Skipped(candidate.file, f"a copy or export of {original.file}"))
            if candidate.is_notebook and prose_of(candidate.program) not in prose_of(original.program):
                choice.prose_only += [] if versions.is_draft(candidate.file) else [candidate.program]
        else:
            kept.append(candidate)
    return kept


def _fullness(candidate: Candidate) -> tuple[int, ...]:
    executed = sum(cell.executed for cell in candidate.program.cells)
    is_current = not versions.is_draft(candidate.file)
    return is_current, candidate.is_notebook, len(prose_of(candidate.program)), executed, -len(candidate.file)


def _is_copy(candidate: Candidate, original: Candidate) -> bool:
    """The same code under an unrelated name may be a classmate's."""
    is_export = candidate.is_notebook != original.is_notebook
    code = [[one.lines for one in (each, *each.helpers)] for each in (candidate, original)]
    return code[0] == code[1] and (is_export or versions.share_name(candidate.file, original.file))


def _as_a_draft(candidate: Candidate, everything: list[Candidate]) -> str | None:
    is_draft = versions.is_draft(candidate.file) and not all(versions.is_draft(one.file) for one in everything)
    return _DRAFT if is_draft else None


def _as_another_homework(candidate: Candidate, everything: list[Candidate]) -> str | None:
    if (own := homework_number(candidate.file)) is None:
        return None
    groups: dict[int | None, list[Candidate]] = {}
    for one in everything:
        groups.setdefault(homework_number(one.file), []).append(one)
    totals = {number: sum(_best_scores(group).values()) for number, group in groups.items() if number is not None}
    return "another homework" if totals[own] < _TIE * max(totals.values()) else None


def _as_contained(candidate: Candidate, everything: list[Candidate]) -> str | None:
    """An export counts as lying in its notebook, although it has more lines: it holds the text as strings."""
    for other in everything:
        if candidate.helpers or not _may_be_versions(candidate, other):
            continue
        if other.is_notebook and not candidate.is_notebook and candidate.stem == other.stem:
            if other.line_set <= candidate.line_set:
                return f"an export of {other.file}"
        elif candidate.line_set < other.line_set and (other.is_notebook or not candidate.is_notebook):
            return f"all its code is in {other.file}"
    return None


def _as_another_subject(candidate: Candidate, everything: list[Candidate]) -> str | None:
    best, scores = max(everything, key=lambda one: one.total), _best_scores(everything)
    leads = any(score >= max(scores[topic], _ON_SUBJECT) for topic, score in candidate.scores.items())
    is_relevant = leads or candidate.exercise is not None or candidate.total >= _RELEVANT * best.total
    return None if is_relevant else f"{best.file} matches the assignment better"


def _may_be_versions(one: Candidate, other: Candidate) -> bool:
    are_parts = None not in (one.exercise, other.exercise) and one.exercise != other.exercise
    return not (one is other or are_parts or one in other.helpers or other in one.helpers)


def _pair(one: Candidate, other: Candidate) -> Pair:
    names = one.file, other.file
    return Pair(
        *names,
        one.shares_code_with(other),
        one.is_edit_of(other),
        versions.share_name(*names),
        versions.final_of(*names),
    )


def _best_scores(candidates: list[Candidate]) -> dict[str, float]:
    return {topic: max(candidate.scores[topic] for candidate in candidates) for topic in candidates[0].scores}
