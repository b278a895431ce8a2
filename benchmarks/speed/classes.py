"""Classes made of the newest corpus rounds that have planted mistakes, or of real notebooks."""

import hashlib
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode, v4

from benchmarks.cases import CORPUS, Case, cases
from benchmarks.speed.measuring import WORKERS
from grader.intake.model import HandIn, Student
from grader.intake.opening import open_submission
from grader.intake.programs import read_program
from grader.runner.attempts import place_files

ROUNDS = {"sgd": 2}  # how many make a class, if more than one
PLANTED_PER_SOLUTION = 2 / 3
NOTEBOOK = "work.ipynb"
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
SAVED = Path(__file__).parents[2] / "out" / "executed"  # running the notebooks takes minutes, so it is done once

Files = dict[str, bytes]


@dataclass(frozen=True)
class Work:
    id: str
    origin: str
    files: Files

    def as_notebook(self) -> NotebookNode:
        """For the tools that run nothing else: scripts are started from one, in their running order."""
        if name := next((name for name in self.files if name.endswith(".ipynb")), None):
            return v4.new_notebook(cells=nbformat.reads(self.files[name].decode(), 4).cells, metadata=KERNEL)
        programs = open_submission(HandIn(Student(self.id, self.id), self.files), []).programs
        start = "import runpy, sys\nsys.argv = [{0!r}]\nrunpy.run_path({0!r}, run_name='__main__');"
        return v4.new_notebook(cells=[v4.new_code_cell(start.format(each.file)) for each in programs], metadata=KERNEL)

    def lay_out(self, folder: Path, data: Path | None, *more: NotebookNode) -> Path:
        """As one notebook among its other files, with the data wherever notebooks look for it."""
        notebook = self.as_notebook()
        notebook.cells += more
        others = {name: content for name, content in self.files.items() if not name.endswith(".ipynb")}
        place_files(folder, others | {NOTEBOOK: v4.writes(notebook).encode()})
        for place in (folder, folder / "data", folder.parent / "data") if data else ():
            place.mkdir(exist_ok=True)
            if data and not (place / data.name).exists():
                (place / data.name).symlink_to(data.resolve())
        return folder / NOTEBOOK


@dataclass(frozen=True)
class Cohort:
    assignment: str
    folder: Path
    works: list[Work]
    data: Path | None

    def hand_in(self) -> "Cohort":
        for work in self.works:
            place_files(self.folder / work.id, work.files)
        return self


def from_corpus(assignment: str, size: int, folder: Path, data: Path | None) -> Cohort:
    """Work in `# %%` cells is handed in as a notebook with saved outputs, and scripts as they are."""
    chosen = list(islice(cycle(_mixed(assignment)), size))
    sources = {case.name: case for case in _newest(assignment) if not case.planted}
    needed = sorted({_solution_of(case) for case in chosen})
    with ThreadPoolExecutor(WORKERS) as pool:
        saved = dict(zip(needed, pool.map(lambda name: _executed(sources[name], data), needed), strict=True))
    works = [Work(f"s{n:04}", case.name, _handed_in(case, saved[_solution_of(case)])) for n, case in enumerate(chosen)]
    return Cohort(assignment, folder, works, data).hand_in()


def from_folder(assignment: str, source: Path, folder: Path, data: Path | None) -> Cohort:
    """Each notebook in `source` is a student's, and any other file there goes with all of them."""
    shared = {path.name: path.read_bytes() for path in source.iterdir() if path.is_file() and path.suffix != ".ipynb"}
    notebooks = sorted(source.glob("*.ipynb"))
    works = [Work(f"s{n:04}", path.name, shared | {NOTEBOOK: path.read_bytes()}) for n, path in enumerate(notebooks)]
    return Cohort(assignment, folder, works, data).hand_in()


@cache
def _newest(assignment: str) -> list[Case]:
    labels = (path for path in CORPUS.glob(f"{assignment}/round*/*.toml") if b"[[planted]]" in path.read_bytes())
    counts = Counter(int(path.parent.name.removeprefix("round")) for path in labels)
    hard = [number for number, count in counts.items() if count > 1]  # a round of false labels has one solution
    return list(cases(assignment, sorted(hard)[-ROUNDS.get(assignment, 1) :]))


def _mixed(assignment: str) -> list[Case]:
    """Every solution as written, right or wrong, and for each three of them two planted mistakes, evenly spread."""
    found = _newest(assignment)
    written, planted = [case for case in found if not case.planted], [case for case in found if case.planted]
    count = round(PLANTED_PER_SOLUTION * len(written))
    groups = written, [planted[k * len(planted) // count] for k in range(count)]
    places = [(k / len(group), case) for group in groups for k, case in enumerate(group)]
    return [case for _, case in sorted(places, key=lambda pair: pair[0])]


def _solution_of(case: Case) -> str:
    return case.name.partition("+")[0]


def _notebook_of(case: Case) -> NotebookNode | None:
    if len(case.files) > 1 or (program := read_program(*next(iter(case.files.items())))).kind != "cells":
        return None
    cells = [(v4.new_code_cell if cell.kind == "code" else v4.new_markdown_cell)(cell.source) for cell in program.cells]
    return v4.new_notebook(cells=cells, metadata=KERNEL)


def _handed_in(case: Case, executed: NotebookNode | None) -> Files:
    """A planted mistake keeps its solution's outputs. Their size matters here, and every tool computes them afresh."""
    if not (executed and (notebook := _notebook_of(case))):
        return case.files
    for cell, saved in zip(notebook.cells, executed.cells, strict=False):
        if cell.cell_type == saved.cell_type == "code":
            cell.update(outputs=saved.outputs, execution_count=saved.execution_count)
    return {NOTEBOOK: v4.writes(notebook).encode()}


def _executed(case: Case, data: Path | None) -> NotebookNode | None:
    if not (notebook := _notebook_of(case)):
        return None
    path = SAVED / f"{hashlib.sha256(b''.join(case.files.values())).hexdigest()[:16]}.ipynb"
    if not path.is_file():
        with TemporaryDirectory() as scratch:
            folder = Work("s", case.name, case.files).lay_out(Path(scratch, "work"), data).parent
            client = NotebookClient(notebook, allow_errors=True, resources={"metadata": {"path": str(folder)}})
            client.execute(stderr=subprocess.DEVNULL)
        SAVED.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, path)
    return nbformat.read(path, 4)
