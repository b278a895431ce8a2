"""The folder that students are given."""

import json
import re
import shlex
from importlib.resources import files
from pathlib import Path

import nbformat
from jinja2 import StrictUndefined, Template

from grader.assignment.loading import Assignment, load_assignment
from grader.release.contents import shared_data
from grader.release.folder import replace_release
from grader.release.notebooks import fresh_notebook
from grader.release.wheel import Wheel, build_wheel

_PICTURE = re.compile(r"!\[[^\]]*\]\((?:\./)?(\w[\w/-]*\.(?:png|jpe?g|gif|svg))[ )]")


def write_release(assignment: str, out: Path, rubric: Path | None) -> list[Path]:
    loaded = load_assignment(assignment).with_rubric(rubric.read_bytes() if rubric else None, str(rubric))
    wheel = build_wheel(loaded.name, [loaded], out)
    contents = _handout(loaded) | _starters(loaded) | {".github/workflows/self-check.yml": _workflow(loaded)}
    return replace_release(out, contents | {"README.md": _instructions(loaded, wheel), wheel.name: wheel.content})


def _handout(assignment: Assignment) -> dict[str, bytes]:
    """With its pictures and its data."""
    handout = assignment.folder / "handout.md"
    pictures = [assignment.folder / name for name in _PICTURE.findall(handout.read_text("utf-8-sig"))]
    paths = [handout, *filter(Path.is_file, pictures), *shared_data(assignment)]
    return {path.relative_to(assignment.folder).as_posix(): path.read_bytes() for path in paths}


def _starters(assignment: Assignment) -> dict[str, bytes]:
    if (starter := assignment.file("starter")) is None:
        return {}
    return {starter.name: starter.read_bytes()} | {"starter.ipynb": nbformat.writes(fresh_notebook(starter)).encode()}


def _workflow(assignment: Assignment) -> bytes:
    name = json.dumps(assignment.name, ensure_ascii=False)
    return _resource("self-check.yml").replace("ASSIGNMENT: sgd", f"ASSIGNMENT: {name}").encode()


def _instructions(assignment: Assignment, wheel: Wheel) -> bytes:
    page = Template(_resource("instructions.md"), undefined=StrictUndefined, trim_blocks=True)
    return page.render(
        title=assignment.title,
        word=shlex.quote(assignment.name),
        literal=json.dumps(assignment.name, ensure_ascii=False),
        wheel=wheel.name,
        data=None if shared_data(assignment) else assignment.homework.data,
    ).encode()


def _resource(name: str) -> str:
    return (files("grader.release") / name).read_text("utf-8")
