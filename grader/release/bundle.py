"""The folder that students are given."""

import json
import re
import shlex
from importlib.resources import files
from pathlib import Path

import nbformat
import tomli_w
from jinja2 import StrictUndefined, Template

from grader.assignment.loading import Assignment, load_assignment
from grader.errors import InputError
from grader.release.contents import shared_data
from grader.release.folder import replace_release
from grader.release.notebooks import fresh_notebook
from grader.release.wheel import build_wheel

_PICTURE = re.compile(r"!\[[^\]]*\]\((?:\./)?(\w[\w/-]*\.(?:png|jpe?g|gif|svg))[ )]")
_LINK = re.compile(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?/[\w.~%/-]+", re.I)  # nothing that YAML or a shell reads
WORKFLOW = ".github/workflows/self-check.yml"


def write_release(assignment: str, out: Path, rubric: Path | None, server: str | None = None) -> list[Path]:
    loaded = _load(assignment, rubric)
    contents = _handout(loaded) | _starters(loaded)
    if server is not None:
        return replace_release(out, contents | _asking(server, {loaded.name: "."}, "instructions.md", _facts(loaded)))
    wheel = build_wheel(loaded.name, [loaded], out)
    readme = _page(
        "instructions.md",
        **_facts(loaded),
        word=shlex.quote(loaded.name),
        literal=json.dumps(loaded.name, ensure_ascii=False),
        wheel=wheel.name,
    )
    contents |= {WORKFLOW: _workflow(loaded.name), "README.md": readme}
    return replace_release(out, contents | {wheel.name: wheel.content})


def write_course_release(
    title: str, rubrics: dict[str, Path | None], out: Path, server: str | None = None
) -> list[Path]:
    """A folder for each assignment, and one wheel for all. The students' course file has only their names."""
    loaded = [_load(assignment, rubric) for assignment, rubric in rubrics.items()]
    contents = {f"{one.name}/{name}": file for one in loaded for name, file in (_handout(one) | _starters(one)).items()}
    facts: dict[str, object] = {"title": title, "homeworks": list(map(_facts, loaded))}
    if server is not None:
        folders = {one.name: one.name for one in loaded}
        return replace_release(out, contents | _asking(server, folders, "course.md", facts))
    wheel = build_wheel(title[:40], loaded, out)
    contents |= {
        "course.toml": tomli_w.dumps(
            {"title": title, "homework": [{"assignment": one.name} for one in loaded]}
        ).encode(),
        WORKFLOW: _workflow("course.toml"),
        "README.md": _page("course.md", **facts, wheel=wheel.name),
    }
    return replace_release(out, contents | {wheel.name: wheel.content})


def _load(assignment: str, rubric: Path | None) -> Assignment:
    return load_assignment(assignment).with_rubric(rubric.read_bytes() if rubric else None, str(rubric))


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


def _workflow(checked: str) -> bytes:
    name = json.dumps(checked, ensure_ascii=False)
    return _resource("self-check.yml").replace("ASSIGNMENT: sgd", f"ASSIGNMENT: {name}").encode()


def _asking(server: str, folders: dict[str, str], readme: str, facts: dict[str, object]) -> dict[str, bytes]:
    """What takes the wheel's place. `folders` has the work's folder for each assignment."""
    if not _LINK.fullmatch(link := server.strip()):
        raise InputError("--server needs the link that students open, such as https://check.example.org/SECRET/.")
    link = link.rstrip("/") + "/"
    asked = [(shlex.quote(name), shlex.quote(folder)) for name, folder in folders.items()]
    return {WORKFLOW: _page("ask-server.yml", link=link, asked=asked), "README.md": _page(readme, **facts, link=link)}


def _facts(assignment: Assignment) -> dict[str, object]:
    """`data` is the file that students must fetch."""
    data = None if shared_data(assignment) else assignment.homework.data
    return {"name": assignment.name, "title": assignment.title, "data": data}


def _page(template: str, **values: object) -> bytes:
    return Template(_resource(template), undefined=StrictUndefined, trim_blocks=True).render(values).encode()


def _resource(name: str) -> str:
    return (files("grader.release") / name).read_text("utf-8")
