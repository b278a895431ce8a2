"""The rubric: points, tolerances and the price of noted forms, in TOML."""

import difflib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from grader.assignment.toml_files import read_toml
from grader.errors import InputError
from grader.judge.tolerance import Tolerance

TOLERANCES = ("rtol", "atol", "false_alarm")


@dataclass(frozen=True)
class Rubric:
    points: dict[str, float]  # by `exercise.check`
    notes: dict[str, float]  # points that a noted form costs, by the note's id
    tolerance: Tolerance = field(default_factory=Tolerance)

    def overridden(self, content: bytes, name: str) -> "Rubric":
        """This rubric with the file's values. Only keys that it already has are allowed."""
        tables = {"points": dict(self.points), "notes": dict(self.notes), "tolerance": {}}
        known = [f"points.{key}" for key in self.points] + [f"notes.{key}" for key in self.notes]
        known += [f"tolerance.{key}" for key in TOLERANCES]
        for key, value in _leaves(read_toml(content, name)):
            if key not in known:
                guess = difflib.get_close_matches(key, known, 1)
                raise InputError(f"{name}: unknown key `{key}`." + (f" Did you mean `{guess[0]}`?" if guess else ""))
            table, _, entry = key.partition(".")
            if type(value) not in (int, float) or not math.isfinite(value) or value < 0:
                raise InputError(f"{name}: `{key}` must be a number that is not negative, not {value!r}.")
            if table == "tolerance" and not 0 < value < 1:
                raise InputError(f"{name}: `{key}` must lie between 0 and 1, not {value!r}.")
            tables[table][entry] = float(value)
        return Rubric(tables["points"], tables["notes"], replace(self.tolerance, **tables["tolerance"]))


def _leaves(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and (value or key in ("points", "notes", "tolerance")):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
