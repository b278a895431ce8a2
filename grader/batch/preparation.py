"""From a command's arguments to a request, with the instructor's errors raised before anything runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from grader.assignment.catalogue import locate
from grader.batch.request import Request
from grader.runner.sharing import LARGE, Shared, content_of, share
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
    request = replace(request, rubric=content, data=instructor_data(assignment, data))
    if request.data and len(request.data) > LARGE:
        from multiprocessing.reduction import ForkingPickler

        share(request.data)  # before any worker is forked
        ForkingPickler.register(Request, _packed)
    return request


def _packed(request: Request) -> tuple[Callable[..., Request], tuple[Any, ...]]:
    """To a worker on this machine, large data travels as the name of the shared file."""
    fields = asdict(request)
    if request.data and len(request.data) > LARGE:
        fields["data"] = share(request.data)
    return _unpacked, (fields,)


def _unpacked(fields: dict[str, Any]) -> Request:
    if isinstance(fields["data"], Shared):
        fields["data"] = content_of(fields["data"])
    return Request(**fields)
