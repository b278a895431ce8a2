"""From a command's arguments to a request, with the instructor's errors raised before anything runs."""

from pathlib import Path

from msgspec.structs import replace

from grader.assignment.catalogue import locate
from grader.batch.request import Request
from grader.sandbox.job import Limits


def outline(
    assignment: str, *, confined: bool, cell_timeout: float | None = None, hide: tuple[Path, ...] = ()
) -> Request:
    """Enough of a request to start the runner, made without importing NumPy."""
    limits = Limits(cell_seconds=cell_timeout) if cell_timeout else Limits()
    hidden = tuple(str(path.resolve()) for path in hide)
    return Request(folder=str(locate(assignment)), limits=limits, confined=confined, hidden=hidden)


def completed(request: Request, data: Path | None = None, rubric: Path | None = None) -> Request:
    from grader.assignment.data import instructor_data
    from grader.assignment.loading import load_assignment

    content = rubric.read_bytes() if rubric else None
    assignment = load_assignment(request.folder).with_rubric(content, str(rubric))
    return replace(request, rubric=content, data=instructor_data(assignment, data))
