"""Runs a submission to its end. After a statement kills the process, the run is made again without it."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from grader.evidence.frames import frame, unframe
from grader.evidence.records import Begin, Failure, Finished
from grader.intake.model import Program
from grader.runner.launcher import Launcher, RunnerFault, run_folder
from grader.runner.supervision import MAX_STREAM_BYTES, Ending, supervise
from grader.sandbox.confinement.limits import cut_short
from grader.sandbox.job import PROBING, Job

MAX_ATTEMPTS = 4
MIN_FREE_BYTES = 2**20
# A hand-in may hold both `a` and `a/b`, or a name that this file system refuses.
_UNPLACEABLE = (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL, errno.EILSEQ)


def run(launcher: Launcher, job: Job, files: dict[str, bytes], served: dict[str, bytes]) -> bytes:
    """The evidence stream. Each attempt adds what follows the statement that killed the one before.

    `served` has the data by its places in the scratch folder.
    """
    job = replace(job, programs=[_code_only(program) for program in job.programs], skip=[], handed_in=list(files))
    contents = {f"work/{name}": content for name, content in files.items()} | served
    links = {name: contents.pop(name) for name in served if job.shared_data}
    evidence = b""
    while True:
        try:
            stream, ending = _attempt(launcher, job, contents, list(links))
        except OSError as error:
            raise failed_write(error) from error
        if stream.endswith(frame(Finished())):
            return evidence + stream
        culprit, recorded, end = _progress(stream)
        if culprit is None:
            raise RunnerFault(f"the run ended before its first statement: it {ending.cause}")
        job.skip.append(culprit.statement)
        job.recorded = max(job.recorded, recorded)
        evidence += stream[:end]
        place = culprit.place
        if culprit.statement != PROBING:
            evidence += frame(
                Failure("timeout" if ending.is_late else "crash", place, place, f"the code {ending.cause}")
            )
        if ending.final or len(job.skip) == MAX_ATTEMPTS:
            return evidence + frame(
                Failure("abandoned", place, place, f"the code {ending.cause}; the rest was not run")
            )


def failed_write(error: OSError) -> RunnerFault:
    return RunnerFault(f"a write to the temporary folder failed ({error.strerror})")


def place_files(folder: Path, contents: dict[str, bytes]) -> None:
    for name, content in contents.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        except OSError as error:
            if error.errno not in _UNPLACEABLE:
                raise


def _code_only(program: Program) -> Program:
    return replace(program, cells=[replace(cell, saved_images=[]) for cell in program.cells if cell.kind == "code"])


def _attempt(launcher: Launcher, job: Job, contents: dict[str, bytes], links: list[str]) -> tuple[bytes, Ending]:
    with run_folder() as folder:
        scratch, evidence = folder / "scratch", folder / "evidence"
        place_files(scratch, contents)
        (scratch / "data").mkdir(parents=True, exist_ok=True)
        for name in links:
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                (scratch / name).symlink_to(str(job.shared_data))
        evidence.touch()
        ending = supervise(launcher, replace(job, scratch=str(scratch), evidence=str(evidence)))
        if shutil.disk_usage(folder.parent).free < MIN_FREE_BYTES:  # then any error may be the disk's
            raise RunnerFault(f"the disk that holds {folder.parent} is full")
        if cut_short(scratch, job.limits.disk):
            raise RunnerFault("a write was cut short by this machine's limit on the size of a file")
        with evidence.open("rb") as stream:
            return stream.read(min(evidence.stat().st_size, MAX_STREAM_BYTES)), ending


def _progress(stream: bytes) -> tuple[Begin | None, int, int]:
    """What was running, how many statements had been reached, and where the last whole record ends."""
    running, reached, whole = None, 0, 0
    for record, end in unframe(stream):
        whole = end
        if isinstance(record, Begin):
            running, reached = record, max(reached, record.statement + 1)
    return running, reached, whole
