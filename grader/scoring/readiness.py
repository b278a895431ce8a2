"""Whether the work can be shown at the oral exam as it was saved. This is apart from its score."""

from collections.abc import Iterator

from grader.evidence.model import Evidence
from grader.intake.model import Cell, Program, Submission
from grader.reports.wording import count, place


def reasons_not_ready(submission: Submission, evidence: Evidence, unanswered: list[str]) -> list[str]:
    notebooks = [program for program in submission.programs if program.kind == "notebook"]
    has_document = any(document.file.casefold().endswith((".pdf", ".docx")) for document in submission.documents)
    reasons = [reason for notebook in notebooks for reason in _saved_state(notebook, evidence)]
    if not has_document and not any(cell.saved_images for notebook in notebooks for cell in notebook.cells):
        no_notebook = "There is no saved output to show: bring an executed notebook, or a PDF of the results."
        reasons.append("No plot is saved in the notebook: run it and save it." if notebooks else no_notebook)
    if unanswered:
        reasons.append(f"The discussion is unanswered for {', '.join(unanswered)}.")
    return reasons


def _saved_state(notebook: Program, evidence: Evidence) -> Iterator[str]:
    cells = [cell for cell in notebook.cells if cell.kind == "code" and _has_code(cell)]
    failures = [failure for failure in evidence.failures if failure.place.file == notebook.file]
    raising = {failure.place.cell for failure in failures}
    plotting = {axes.place.cell for axes in evidence.axes if axes.place.file == notebook.file}
    # A run that lacked a package, or never reached the end, says nothing about what was saved.
    inconclusive = any(failure.kind in ("package", "abandoned", "fault") for failure in evidence.failures)
    if any(failure.kind == "package" for failure in failures):
        first_absence = next(k for k, failure in enumerate(failures) if failure.kind == "package")
        raising = {failure.place.cell for failure in failures[:first_absence]}
    saved_as_working = [cell for cell in cells if cell.executed and not cell.saved_error]
    saved_with_plot = [cell for cell in cells if cell.saved_images]
    compared = saved_with_plot if evidence.tape.statements and not inconclusive else []
    showing = [cell for cell in saved_as_working if cell.index in plotting and "show(" in cell.source]
    problems = {
        "never run": [cell for cell in cells if not cell.executed],
        "saved with an error": [cell for cell in cells if cell.saved_error],
        "saved as working, but failing on a fresh run": [cell for cell in saved_as_working if cell.index in raising],
        "saved with a plot that a fresh run does not draw": [
            cell for cell in compared if cell.index not in plotting | raising and not _redisplays(cell)
        ],
        "saved without the plot that a fresh run shows": [
            cell for cell in showing if saved_with_plot and not cell.saved_images
        ],
    }
    for problem, found in problems.items():
        if found:
            yield f"{count(len(found), 'cell')} {problem}, the first being {place(notebook.file, found[0].index)}."


def _has_code(cell: Cell) -> bool:
    lines = [line.strip() for line in cell.source.splitlines()]
    return any(line and not line.startswith("#") for line in lines) and "grader.notebook" not in cell.source


def _redisplays(cell: Cell) -> bool:
    """A picture that is merely displayed is not drawn again."""
    return "Image" in cell.source or "display(" in cell.source or cell.source.strip().isidentifier()
