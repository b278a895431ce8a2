"""Whether the work can be shown at the oral exam as it was saved. This is apart from its score.

Each reason says what to do. What may come from this machine, and not from the work, is no reason.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from grader.evidence.model import Evidence
from grader.evidence.records import Failure
from grader.intake.kinds import kind_of
from grader.intake.model import Cell, Program, Submission
from grader.intake.pictures import is_picture, photos
from grader.reports.wording import cell_name, count, place
from grader.results.model import Result
from grader.scoring.excuses import excuse
from grader.scoring.signposts import Signposts
from grader.similar.outputs import unproduced

_RUN_ALL = "Restart the kernel, run all cells and save."
_CLOCK = re.compile(r"\b(time|timeit|datetime)\b *(\.|import|$)|perf_counter", re.M)
_SHOWS = re.compile(r"^[ \t]*plt\.show\(", re.M)
_HIDES = re.compile(r"close\(|%%capture|clear_output")
# None of these is ever compressed: a stream's dictionary in a PDF, a name in a zip, a tag.
_PICTURES = {
    "pdf": rb"/Subtype\s*/(Image|Form)|[Mm]atplotlib",
    "docx": rb"word/(media|charts)/",
    "html": rb"<img|<svg|plotly",
    "opaque": rb"",
}


def reasons_not_ready(
    submission: Submission, evidence: Evidence, result: Result, signposts: Signposts, other_data: bool
) -> list[str]:
    """With `other_data` than the student had, other numbers are to be expected."""
    is_timed = any(_CLOCK.search(cell.source) for program in submission.programs for cell in _code_cells(program))
    outdated = {(one.file, one.cell) for one in unproduced(submission, evidence, result, other_data or is_timed)}
    reasons = []
    for program in submission.programs:
        errors = list(takewhile(_is_own, (one for one in evidence.failures if one.place.file == program.file)))
        if program.kind == "notebook":
            for problem, cells, remedy in _saved_state(program, evidence, errors, outdated):
                if cells and (first := signposts.landmark(program.file, cells[0].index)):
                    which = ", the first being" if cells[1:] else ":"
                    reasons.append(f"{count(len(cells), 'cell')} {problem}{which} {cell_name(first)}. {remedy}")
        elif errors:
            at = errors[0].origin
            where = place(at.file, None if at.file == program.file else at.cell, at.line)
            reasons.append(f"The code stops with an error at {where}. Fix it.")
    reasons += _nothing_to_show(submission, evidence)
    discussions = ((part.id, check) for part in result.exercises for check in part.checks if check.manual)
    if unanswered := [exercise for exercise, check in discussions if check.status == "missing"]:
        reasons.append(
            f"No answer was found to the discussion of {', '.join(unanswered)}. Answer under the exercise's heading."
        )
    return reasons


def _is_own(failure: Failure) -> bool:
    """A file that is absent here may be on the student's machine."""
    return failure.kind != "fault" and not excuse(failure, []) and not failure.message.startswith("FileNotFoundError")


def _saved_state(
    notebook: Program, evidence: Evidence, errors: list[Failure], outdated: set[tuple[str, int]]
) -> Iterator[tuple[str, list[Cell], str]]:
    cells = [cell for cell in _code_cells(notebook) if _has_code(cell)]
    raising = {failure.place.cell for failure in errors}
    plotting = {axes.place.cell for axes in evidence.axes if axes.place.file == notebook.file}
    working = [cell for cell in cells if cell.executed and not cell.saved_error]
    showing = [cell for cell in working if _SHOWS.search(cell.source) and not _HIDES.search(cell.source)]
    yield "never run", [cell for cell in cells if not cell.executed], "Run all cells and save."
    yield "saved with an error", [cell for cell in cells if cell.saved_error], "Fix it, run all cells and save."
    yield (
        "saved as working, but failing on a fresh run",
        [cell for cell in working if cell.index in raising],
        "Restart the kernel and run all cells to see the error. Fix it and save.",
    )
    yield (
        "saved with output that is out of date",  # what differs, and what that may mean, is for the instructor alone
        [cell for cell in working if (notebook.file, cell.index) in outdated],
        f"{_RUN_ALL} Seed whatever is random.",
    )
    if any(cell.saved_images for cell in cells):
        lost = [cell for cell in showing if cell.index in plotting and not cell.saved_images]
        yield "saved without the plot that a fresh run shows", lost, _RUN_ALL


def _nothing_to_show(submission: Submission, evidence: Evidence) -> Iterator[str]:
    """Plots are asked for only of work that draws some."""
    notebooks = [program for program in submission.programs if program.kind == "notebook"]
    kinds = {file: "pdf" if body[:4] == b"%PDF" else kind_of(file, body) for file, body in submission.files.items()}
    papers = [file for file, kind in kinds.items() if kind in _PICTURES]
    if not submission.programs and not papers and not submission.documents:
        yield "No work could be read. Hand in a notebook that opens, or a script."
    elif _holds_plots(submission, notebooks) or any(
        re.search(_PICTURES[kinds[file]], submission.files[file]) for file in papers
    ):
        return
    elif notebooks:
        if evidence.axes and all(cell.executed for one in notebooks for cell in _code_cells(one) if _has_code(cell)):
            yield (
                "No plot is saved in the notebook. Show each with plt.show(), run all cells and save, "
                "or hand in the plots' files in one folder with it."
            )
    elif evidence.axes:
        yield (
            "No plots were found with the script. Put them in one folder with it, "
            "as pictures or in a PDF, and check or hand in that folder."
        )
    elif submission.programs and not papers:
        yield "No results were found with the script. Put a PDF of them in one folder with it, and hand in that folder."


def _holds_plots(submission: Submission, notebooks: list[Program]) -> bool:
    cells = [cell for program in submission.programs for cell in _code_cells(program)]
    pictures = set(filter(is_picture, submission.files))
    code = "\n".join(cell.source for cell in cells)
    return (
        any(cell.saved_images for cell in cells)
        or any(re.search(rb"vnd\.plotly|Plotly\.newPlot", submission.files[one.file]) for one in notebooks)
        # A script's plots may come as screenshots.
        or bool(pictures - set(photos(submission.files, code)) if notebooks else pictures)
    )


def _code_cells(program: Program) -> list[Cell]:
    return [cell for cell in program.cells if cell.kind == "code"]


def _has_code(cell: Cell) -> bool:
    lines = [line.strip() for line in cell.source.splitlines()]
    return any(line and not line.startswith("#") for line in lines) and "grader.notebook" not in cell.source
