"""`grader new`: a small working assignment to start from."""

from pathlib import Path

from grader.assignment.catalogue import ENGINE
from grader.errors import InputError
from grader.results.store import write_atomically

SCAFFOLD = ENGINE / "scaffold"
FILES = ("handout.md", "checks.py", "rubric.toml", "starter.py", "solution.py", "planted.toml")


def scaffold(folder: Path) -> None:
    if not SCAFFOLD.is_dir():
        raise InputError("This is a student's self-check: install the full descent-grader to write an assignment.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder: name a new one.")
    for name in FILES:
        write_atomically(folder / name, (SCAFFOLD / name).read_bytes())
