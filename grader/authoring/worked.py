"""`grader reference`: the expected metrics, and the worked solution run in a real kernel."""

import base64
import os
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import nbformat
from nbformat import NotebookNode

from grader.assignment.data import instructor_data, is_altered
from grader.assignment.loading import Assignment, load_assignment
from grader.assignment.model import DataFile
from grader.authoring.deleting import HEADING
from grader.errors import InputError
from grader.intake.listing import read_hand_in
from grader.overwriting import refuse_overwriting
from grader.release.notebooks import fresh_notebook
from grader.reports.text import plain, shorten
from grader.reports.wording import count, place
from grader.results.store import write_atomically

CELL_SECONDS = 600
_NOT_RUN = "skip-execution"  # the tag that nbclient obeys


def write_reference(assignment: str, out: Path, data: Path | None) -> Iterator[str]:
    """Yields what to tell the user, as the work is done."""
    if absent := [package for package in ("nbclient", "ipykernel") if not find_spec(package)]:
        raise InputError(f"This needs {' and '.join(absent)}: install descent-grader with its [instructor] extra.")
    loaded = load_assignment(assignment)
    solution = loaded.solution()
    refuse_overwriting([out / "worked.ipynb", out / "metrics.json"], [solution, data])
    content = instructor_data(loaded, data)
    caveat = _caveat(loaded, content)
    if caveat:
        yield caveat
    yield _write_metrics(loaded, content, caveat, out / "metrics.json")
    yield from _write_notebook(_worked(solution, loaded.homework.data, content), caveat, out)


def _caveat(assignment: Assignment, content: bytes | None) -> str | None:
    spec = assignment.homework.data
    if spec is None:
        return None
    remedy = f"Get it from {spec.source} and pass it with --data." if spec.source else "Pass it with --data."
    affected = ", ".join(spec.exercises) or "the work that reads it"
    if content is None:
        return f"Left out for want of {spec.name}: the metrics, outputs and figures of {affected}. {remedy}"
    if is_altered(content, spec):
        return f"The results of {affected} come from a stand-in or altered file, not the genuine {spec.name}. {remedy}"
    return None


def _write_metrics(assignment: Assignment, content: bytes | None, caveat: str | None, path: Path) -> str:
    if assignment.homework.metrics is None:
        return f"No {path.name}: this assignment declares no metrics."
    metrics = ({"caveat": caveat} if caveat else {}) | assignment.homework.metrics(content)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(metrics, enc_hook=lambda array: array.tolist())))
    return f"Metrics: {path}"


def _worked(solution: Path, spec: DataFile | None, content: bytes | None) -> NotebookNode:
    notebook, files = fresh_notebook(solution), read_hand_in(solution).files
    if spec and content:
        files[spec.name] = content
    elif spec:
        _leave_out(notebook, spec)
    with TemporaryDirectory() as scratch:
        for name, file in files.items():
            write_atomically(Path(scratch, name), file)
        _execute(notebook, solution, scratch)
    return notebook


def _leave_out(notebook: NotebookNode, spec: DataFile) -> None:
    """Whole exercises, since their later cells could otherwise run on what an earlier one left in the same names."""
    needs_data = False
    for cell in notebook.cells:
        if cell.cell_type != "code":
            for number in HEADING.findall(cell.source):
                needs_data = f"ex{number}" in spec.exercises
        elif needs_data := needs_data or spec.name in cell.source:
            cell.metadata.setdefault("tags", []).append(_NOT_RUN)


def _execute(notebook: NotebookNode, solution: Path, folder: str) -> None:
    from jupyter_client.kernelspec import KernelSpecManager
    from nbclient import NotebookClient
    from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

    started: list[int] = []
    client = NotebookClient(
        notebook,
        timeout=CELL_SECONDS,
        record_timing=False,
        on_cell_execute=lambda cell, cell_index: started.append(cell_index),
    )
    kernel = client.create_kernel_manager()
    # With no folders to search, `python3` is this interpreter and not a kernel that the user once registered.
    kernel.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    if os.name == "posix":  # no port to open, and so no warning about one
        kernel.transport, kernel.ip = "ipc", str(Path(folder, ".kernel"))
    try:
        client.execute(cwd=folder, env=os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"})
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        cause = f"{error.ename}: {error.evalue}" if isinstance(error, CellExecutionError) else str(error)
        where = place(str(solution), started[-1] if started else None)
        raise InputError(f"The worked solution stops at {where}: {shorten(plain(cause), 300)}") from None


def _write_notebook(notebook: NotebookNode, caveat: str | None, out: Path) -> Iterator[str]:
    if caveat:
        notebook.cells.insert(0, nbformat.v4.new_markdown_cell(f"**{caveat}**"))
    write_atomically(out / "worked.ipynb", nbformat.writes(notebook))
    yield f"Worked solution: {out / 'worked.ipynb'}"
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    figures = [output["image/png"] for output in outputs if "image/png" in output]
    for earlier in out.glob("figures/figure-[0-9][0-9].png"):
        earlier.unlink()
    for number, figure in enumerate(figures, 1):
        write_atomically(out / "figures" / f"figure-{number:02}.png", base64.b64decode(figure))
    yield f"{count(len(figures), 'figure')}: {out / 'figures'}" if figures else "No figure was drawn."
