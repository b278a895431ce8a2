"""Runs a submission to its end. A statement that kills the process is reported, and the run is made again without it."""

import re
import signal
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from grader.evidence.frames import frame, unframe
from grader.evidence.records import MAX_EVIDENCE_BYTES, Begin, Failure, Finished
from grader.intake.model import Program
from grader.runner.launcher import Launcher, RunnerFault, kill
from grader.sandbox.confinement.limits import exceeded
from grader.sandbox.job import Job

MAX_ATTEMPTS = 4
POLL_SECONDS = 0.25
GRACE_SECONDS = 2
# Slow to import and harmless to share, so loaded in the parent the first time that a submission mentions them.
_PRELOADED = {
    "pandas": ["pandas", "pandas.io.formats.string"],
    "scipy": ["scipy.special"],
    r"scipy.*optimize": ["scipy.optimize"],
    r"scipy.*stats": ["scipy.stats"],
    "sklearn": ["sklearn.linear_model", "sklearn.preprocessing", "sklearn.metrics", "sklearn.model_selection"],
    "seaborn": ["seaborn"],
    "statsmodels": ["statsmodels.api"],
    "tqdm": ["tqdm"],
    r"IPython|^\s*[%!]": ["grader.sandbox.shell"],
}


def run(launcher: Launcher, job: Job, files: dict[str, bytes], data: bytes | None) -> bytes:
    """The evidence stream. The job's folders are filled in here."""
    code = b"\n".join([cell.source.encode(errors="replace") for program in job.programs for cell in program.cells])
    code += b"\n".join(content for name, content in files.items() if name.endswith(".py"))
    imports = [name for hint, names in _PRELOADED.items() if re.search(hint.encode(), code, re.M) for name in names]
    job = replace(job, programs=[_code_only(program) for program in job.programs], imports=imports, skip=[])
    crashes = b""
    for _ in range(MAX_ATTEMPTS):
        stream, cause = _attempt(launcher, job, files, data)
        if stream.endswith(frame(Finished())):
            break
        begun, end = None, 0
        for record, end in unframe(stream):  # noqa: B007
            begun = record if isinstance(record, Begin) else begun
        stream = stream[:end]
        if begun is None:
            raise RunnerFault(f"the run ended before its first statement: it {cause}")
        crashes += frame(Failure("crash", begun.place, begun.place, f"the code {cause}"))
        job.skip.append(begun.statement)
    return crashes + stream


def _code_only(program: Program) -> Program:
    return replace(program, cells=[replace(cell, saved_images=[]) for cell in program.cells if cell.kind == "code"])


def _attempt(launcher: Launcher, job: Job, files: dict[str, bytes], data: bytes | None) -> tuple[bytes, str]:
    with tempfile.TemporaryDirectory(prefix="grader-run-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        scratch, evidence = folder / "scratch", folder / "evidence"
        contents = {f"work/{path}": content for path, content in files.items()}
        if job.data_name and data is not None:
            # Beside the code too, where a listing of the folder will find it.
            contents |= dict.fromkeys((f"data/{job.data_name}", f"work/{job.data_name}"), data)
        for path, content in contents.items():
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(content)
        evidence.touch()
        pid = launcher.start(replace(job, scratch=str(scratch), evidence=str(evidence)))
        try:
            cause = _supervise(launcher, pid, job, scratch, evidence)
        except BaseException:
            kill(pid)
            raise
        with evidence.open("rb") as stream:
            return stream.read(min(evidence.stat().st_size, MAX_EVIDENCE_BYTES + 2**20)), cause


def _supervise(launcher: Launcher, pid: int, job: Job, scratch: Path, evidence: Path) -> str:
    """Wait for the run, and say how it ended in words that follow "the code"."""
    limits = job.limits
    started = progressed = time.monotonic()
    size, broken = 0, None
    while (code := launcher.wait(POLL_SECONDS)) is None:
        now, written = time.monotonic(), evidence.stat().st_size
        if written != size or not written:
            size, progressed = written, now
        if now - progressed > limits.cell_wall_seconds + GRACE_SECONDS or now - started > limits.run_wall_seconds + 60:
            broken = f"did not stop at the time limit of {limits.cell_seconds:g} s"
        elif written > MAX_EVIDENCE_BYTES + 2**20:
            broken = "produced more output than can be kept"
        broken = broken or exceeded(pid, scratch, memory=limits.memory, disk=limits.disk, processes=limits.processes)
        if broken:
            kill(pid)
    if broken:
        return broken
    return f"crashed Python ({signal.strsignal(-code)})" if code < 0 else f"ended Python with exit code {code}"
