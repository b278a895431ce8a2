"""A starter or a worked solution as a notebook that has not been run."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from grader.intake.programs import read_program

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def fresh_notebook(path: Path) -> NotebookNode:
    """A starter that was made by emptying the solution may still hold its outputs, so none are kept."""
    content = path.read_bytes()
    program = read_program(path.name, content)  # also names what is wrong with a damaged file
    if program.kind == "notebook":
        notebook = v4.upgrade(nbformat.reads(content.decode("utf-8-sig"), as_version=4))
    else:
        makers = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}
        notebook = v4.new_notebook(
            cells=[makers[cell.kind](cell.source, id=f"cell-{cell.index}") for cell in program.cells]
        )
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    notebook.metadata = nbformat.from_dict({"kernelspec": _KERNEL})
    return notebook
