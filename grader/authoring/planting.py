"""Mistakes planted in right work by small edits, to test that they are caught."""

from msgspec import Struct

from grader.errors import InputError
from grader.results.model import Result

LEFT_OUT = "left-out"
UNLISTED = "unlisted"


class Edit(Struct, forbid_unknown_fields=True):
    old: str
    new: str
    file: str | None = None


class Planted(Struct, forbid_unknown_fields=True):
    exercise: str
    mistake: str
    edits: list[Edit]

    def applied_to(self, files: dict[str, bytes]) -> dict[str, bytes]:
        edited = dict(files)
        for edit in self.edits:
            name = edit.file or next(iter(files))
            if edited.get(name, b"").count(edit.old.encode()) != 1:
                raise InputError(f"To plant {self.mistake}, {edit.old!r} must occur exactly once in {name}.")
            edited[name] = edited[name].replace(edit.old.encode(), edit.new.encode())
        return edited


def status_of(result: Result, exercise: str) -> str:
    return next((each.status for each in result.exercises if each.id == exercise), "absent")


def names_given(result: Result, exercise: str) -> list[str]:
    checks = [check for each in result.exercises if each.id == exercise for check in each.checks]
    return [name for check in checks if check.mistake for name in (check.mistake, *check.same_values_as)]
