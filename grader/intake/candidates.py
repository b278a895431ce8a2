"""A program that might be the work: what it imports, and how well it matches each exercise and the other programs."""

from difflib import SequenceMatcher
from pathlib import PurePosixPath

from grader.intake.code import code_of, has_main_guard, imported_names, prose_of, run_names, working_lines
from grader.intake.kinds import split_suffix
from grader.intake.model import Program, Topic
from grader.intake.numbering import exercise_number, homework_number
from grader.intake.vocabulary import task_vocabulary

SAME_CODE = 0.75  # share of lines in common
MAX_EDITED = 1_000  # characters


class Candidate:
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
        self.runs = run_names(code)
        self.guarded = has_main_guard(code)
        self.exercise = exercise_number(program.file)
        self.helpers: list[Candidate] = []
        self.scores: dict[str, float] = {}

    @property
    def total(self) -> float:
        return sum(self.scores.values())

    def uses(self, other: "Candidate") -> bool:
        name = other.path.parent.name if other.stem == "__init__" else other.stem
        if other is self or other.path.suffix != ".py" or name not in self.imports:
            return False
        beside = self.path.parent / other.path.name  # each homework's folder may have a helpers.py of its own
        return other.path == beside or homework_number(other.file) in (None, homework_number(self.file))

    def shares_code_with(self, other: "Candidate") -> bool:
        """Whether the shorter of the two is nearly all in the longer, as a draft is."""
        shorter = min(len(self.line_set), len(other.line_set))
        return len(self.line_set & other.line_set) >= SAME_CODE * max(shorter, 1)

    def is_edit_of(self, other: "Candidate") -> bool:
        """Whether the lines in which they differ are themselves much alike."""
        own, others = (
            "\n".join(line for line in one.lines if line not in two.line_set)
            for one, two in ((self, other), (other, self))
        )
        is_short = max(len(own), len(others)) < MAX_EDITED
        return is_short and SequenceMatcher(None, own, others, autojunk=False).ratio() >= SAME_CODE


def scored_candidates(programs: list[Program], topics: list[Topic]) -> list[Candidate]:
    everything = [Candidate(program) for program in programs]
    for candidate in everything:
        _score(candidate, everything, topics)
    return everything


def _score(candidate: Candidate, everything: list[Candidate], topics: list[Topic]) -> None:
    """Prose counts for little, since a draft may hold the whole handout and none of the work."""
    reached = [candidate]
    for user in reached:
        reached += [other for other in everything if user.uses(other) and other not in reached]
    candidate.helpers = reached[1:]
    vocabulary = task_vocabulary(tuple(topics))
    code = vocabulary.shares("\n".join(line for member in reached for line in member.lines))
    prose = vocabulary.shares(prose_of(candidate.program))
    candidate.scores = {topic: code[topic] + 0.02 * prose[topic] for topic in code}
