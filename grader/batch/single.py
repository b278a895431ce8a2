"""Checks one's own work: confined where that is possible, and allowed where it is not."""

from contextlib import closing
from pathlib import Path

from grader.batch.preparation import completed, outline
from grader.batch.request import work_digest
from grader.errors import InputError
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn
from grader.results.model import Result
from grader.runner.launcher import launcher
from grader.sandbox.confinement.policy import unavailable


def check_one(
    assignment: str,
    work: Path | HandIn,
    *,
    data: Path | None = None,
    rubric: Path | None = None,
    cell_timeout: float | None = None,
    hide: tuple[Path, ...] = (),
) -> Result:
    request = outline(assignment, confined=unavailable() is None, cell_timeout=cell_timeout, hide=hide)
    # The runner loads matplotlib while this process loads the judge.
    with closing(launcher(confined=request.confined, hidden=request.unreadable)) as started:
        from grader.batch.step import Grader

        hand_in = read_hand_in(work) if isinstance(work, Path) else work
        if data is None and isinstance(work, Path):
            hand_in.files = _nearby_data(work, request.folder) | hand_in.files
        result = Grader(completed(request, data, rubric), started).grade(hand_in, in_class=False).result
    if result.problem and not (result.fault or result.graded_files or result.documents) and _is_no_work(work):
        raise InputError(result.problem)
    result.work_digest = work_digest(hand_in)
    return result


def _is_no_work(work: Path | HandIn) -> bool:
    """A damaged notebook gets a result that names the cause. Any other file was given by mistake."""
    return isinstance(work, Path) and work.is_file() and work.suffix.casefold() not in (".ipynb", ".py", ".zip")


def _nearby_data(work: Path, folder: str) -> dict[str, bytes]:
    """A student's copy of the data often lies in `../data/`, outside what they hand in."""
    from grader.assignment.loading import load_assignment

    spec = load_assignment(folder).homework.data
    home = work.resolve() if work.is_dir() else work.resolve().parent
    paths = [near / spec.name for near in (home, home / "data", home.parent / "data")] if spec and spec.digest else []
    return {path.name: path.read_bytes() for path in reversed(paths) if path.is_file()}
