"""Generates classes of distinct notebooks: three styles, with their own names, seeds and settings."""

import random
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode, v4

from benchmarks.speed.homework import Homework

STYLES = 3
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    trim_blocks=True,
    undefined=jinja2.StrictUndefined,
)


@dataclass(frozen=True)
class Work:
    path: Path
    mistake: str | None = None
    names: str = ""  # code that binds the student's names to those that the peers' tests use

    def for_peers(self) -> NotebookNode:
        notebook: NotebookNode = nbformat.read(self.path, 4)
        notebook.cells.append(v4.new_code_cell(self.names))
        return notebook


@dataclass(frozen=True)
class Cohort:
    homework: Homework
    folder: Path
    works: list[Work]
    data: Path | None


def generate(homework: Homework, size: int, folder: Path, data: Path) -> Cohort:
    """Every fourth student makes a mistake. A larger class begins with the same students as a smaller one."""
    folder.mkdir(parents=True)
    works = []
    for number in range(size):
        mistake = homework.mistakes[number // 4 % len(homework.mistakes)] if number % 4 == 3 else None
        notebook, names = _written(homework, number, mistake)
        for cell, saved in zip(notebook.cells, _executed(homework, number % STYLES, data).cells, strict=True):
            if cell.cell_type == "code":
                cell.update(outputs=saved.outputs, execution_count=saved.execution_count)
        works.append(Work(folder / f"s{number:04}.ipynb", mistake, names))
        nbformat.write(notebook, works[-1].path)
    return Cohort(homework, folder, works, data if homework.needs_data else None)


def gather(homework: Homework, source: Path, folder: Path, data: Path) -> Cohort:
    """The notebooks anywhere under `source`, as a class."""
    folder.mkdir(parents=True)
    found = sorted(path for path in source.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    works = [Work(Path(shutil.copy(path, folder / f"s{number:04}.ipynb"))) for number, path in enumerate(found)]
    return Cohort(homework, folder, works, data)


def _written(homework: Homework, number: int, mistake: str | None) -> tuple[NotebookNode, str]:
    rng = random.Random(number)
    text = _TEMPLATES.get_template(f"{homework.name}.jinja").render(
        student=f"s{number:04}", style=number % STYLES, seed=number, mistake=mistake, pick=lambda *of: rng.choice(of)
    )
    text, names = text.split("# %% [names]\n")
    parts = re.split(r"^# %%( \[markdown\])?\n", text, flags=re.M)
    cells = [
        (v4.new_markdown_cell if prose else v4.new_code_cell)(source.strip())
        for prose, source in zip(parts[1::2], parts[2::2], strict=True)
    ]
    return v4.new_notebook(cells=cells, metadata=KERNEL), names


@cache
def _executed(homework: Homework, style: int, data: Path) -> NotebookNode:
    """A style's students share its saved outputs. Their size matters here, and every tool computes them afresh."""
    notebook = _written(homework, style, None)[0]
    NotebookClient(notebook, resources={"metadata": {"path": str(data.parent)}}).execute(stderr=subprocess.DEVNULL)
    return notebook
