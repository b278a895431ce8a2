"""The labelled corpus as cases to grade."""

import difflib
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.authoring.planting import LEFT_OUT, UNLISTED, Planted, names_given, status_of
from grader.intake.model import HandIn, Student
from grader.results.model import Result

CORPUS = Path(__file__).parent / "corpus"


@dataclass
class Case:
    assignment: str
    name: str
    files: dict[str, bytes]
    verdicts: dict[str, str]
    mistakes: dict[str, str]
    planted: bool = False
    reseed: int = 0
    edited: frozenset[tuple[str, int]] = frozenset()  # the file and number of each line that was planted

    @property
    def hand_in(self) -> HandIn:
        return HandIn(Student("case", self.name), self.files)

    @property
    def is_right(self) -> bool:
        return set(self.verdicts.values()) == {"pass"}

    def disagreements(self, result: Result) -> list[str]:
        """Wrong verdicts, and mistakes that were not named."""
        found = []
        for exercise, expected in self.verdicts.items():
            status, mistake = status_of(result, exercise), self.mistakes.get(exercise)
            if status != expected:
                found.append(f"{exercise} is {status}, not {expected} ({mistake or 'no mistake'})")
            elif mistake not in (None, UNLISTED, LEFT_OUT, *names_given(result, exercise)):
                found.append(f"{exercise} names {names_given(result, exercise)}, not {mistake}")
        return found


def cases(assignment: str, rounds: list[int] | None = None) -> Iterator[Case]:
    """Each solution as written, followed by each of its planted mistakes."""
    for path in sorted(CORPUS.glob(f"{assignment}/round*/*.toml")):
        if rounds and int(path.parent.name.removeprefix("round")) not in rounds:
            continue
        labels = tomllib.loads(path.read_text("utf-8"))
        name, files = f"{path.parent.name}/{path.stem}", _files(path.with_suffix(""))
        yield Case(assignment, name, files, labels["verdicts"], labels.get("mistakes", {}))
        for number, planted in enumerate(msgspec.convert(labels.get("planted", []), list[Planted])):
            verdicts = labels["verdicts"] | {planted.exercise: "missing" if planted.mistake == LEFT_OUT else "fail"}
            mistakes = {planted.exercise: planted.mistake}
            edited = planted.applied_to(files)
            yield Case(assignment, f"{name}+{number}", edited, verdicts, mistakes, True, 0, _changes(files, edited))


def case_named(assignment: str, name: str) -> Case:
    """Such as `round7/slides_in_order+3`."""
    [case] = [each for each in cases(assignment, [int(name.split("/")[0].removeprefix("round"))]) if each.name == name]
    return case


def _changes(before: dict[str, bytes], after: dict[str, bytes]) -> frozenset[tuple[str, int]]:
    """A line that was taken out counts as the two beside it."""
    found = set()
    for name in before:
        matcher = difflib.SequenceMatcher(None, before[name].splitlines(), after[name].splitlines(), autojunk=False)
        for kind, _, _, first, last in matcher.get_opcodes():
            if kind != "equal":
                found |= {(name, line) for line in range(first + (first < last), last + 1 + (first == last))}
    return frozenset(found)


def _files(stem: Path) -> dict[str, bytes]:
    if not stem.is_dir():
        return {f"{stem.name}.py": stem.with_suffix(".py").read_bytes()}
    paths = sorted(path for path in stem.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(stem).as_posix(): path.read_bytes() for path in paths}
