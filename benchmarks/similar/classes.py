"""The corpus's independent solutions as a class, and the same class with one copy in it."""

import random
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from benchmarks.cases import cases
from benchmarks.similar.disguises import Disguise, exercises
from grader.intake.code import working_lines


class Copy(NamedTuple):
    disguise: str
    files: dict[str, bytes]
    original: int
    replaces: int | None = None  # the student whose own work it is, apart from one exercise


def solutions(assignment: str) -> list[dict[str, bytes]]:
    return [case.files for case in cases(assignment) if not case.planted]


def written_in(assignment: str, rounds: tuple[int, ...]) -> set[int]:
    """Which of the solutions. With no rounds, all."""
    names = [case.name.partition("/")[0].removeprefix("round") for case in cases(assignment) if not case.planted]
    return {number for number, name in enumerate(names) if not rounds or int(name) in rounds}


def script_of(files: dict[str, bytes]) -> str | None:
    return next(iter(files.values())).decode() if len(files) == 1 else None


def whole_copies(works: list[dict[str, bytes]], name: str, disguise: Disguise, seed: int) -> Iterator[Copy]:
    for number, files in enumerate(works):
        if source := script_of(files):
            yield Copy(name, {"work.py": disguise(source, random.Random(f"{seed} {number}")).encode()}, number)


def partial_copies(works: list[dict[str, bytes]], name: str, disguise: Disguise, seed: int) -> Iterator[Copy]:
    """One exercise takes the place of another student's own. It gets none of its helpers, so it may well not run."""
    parts = {number: exercises(source) for number, files in enumerate(works) if (source := script_of(files))}
    for number, own in parts.items():
        chance = random.Random(f"{seed} {number}")
        imports = "".join(re.findall(r"^(?:import|from) [^(\n]*\n", "".join(own.values()), re.M))
        with suppress(SyntaxError, IndexError):  # it has no headings, or they are inside a block
            exercise = chance.choice([key for key in own if key and len(own) > 2 and working_lines(own[key])])
            host = chance.choice([other for other in parts if other != number and exercise in parts[other]])
            taken = disguise(imports + own[exercise], chance).replace("from __future__ import annotations\n", "")
            marker = "# %%\n" if "# %%" in "".join(parts[host].values()) else ""
            mixed = parts[host] | {exercise: f"{marker}{taken}\n"}
            yield Copy(name, {"work.py": "".join(mixed.values()).encode()}, number, host)
