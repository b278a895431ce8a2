"""Watches one run from outside, and ends it if it breaks a limit."""

import signal
import sys
import time
from pathlib import Path
from typing import NamedTuple

from grader.evidence.records import MAX_EVIDENCE_BYTES
from grader.runner.launcher import Launcher, RunnerFault, kill
from grader.sandbox.confinement.limits import MB, exceeded
from grader.sandbox.job import OUT_OF_MEMORY, WRITE_FAILED, Job, Limits

POLL_SECONDS = 0.25
GRACE_SECONDS = 2
START_SECONDS = 60  # for loading the libraries, where each run does so itself
MAX_STREAM_BYTES = MAX_EVIDENCE_BYTES + MB


class Ending(NamedTuple):
    cause: str  # follows "the code"
    final: bool = False  # another attempt would end the same way
    is_late: bool = False


def supervise(launcher: Launcher, job: Job) -> Ending:
    try:
        return _watch(launcher, job)
    except BaseException:
        launcher.close()  # or the next student would get this run's exit code
        raise


def _watch(launcher: Launcher, job: Job) -> Ending:
    pid, limits = launcher.start(job), job.limits
    started = progressed = time.monotonic()
    size, broken = 0, None
    while (code := launcher.wait(POLL_SECONDS)) is None:
        now, written = time.monotonic(), Path(job.evidence).stat().st_size
        if written != size or not written:
            size, progressed = written, now
        broken = broken or _overrun(limits, now - progressed, now - started) or _overuse(pid, job, written)
        if broken:
            kill(pid)
    if code == WRITE_FAILED:
        raise RunnerFault("the record of the run could not be written to the temporary folder")
    return broken or _ending(code, limits)


def _overrun(limits: Limits, silent: float, elapsed: float) -> Ending | None:
    if elapsed > limits.run_wall_seconds + START_SECONDS:
        return Ending(f"took more than {limits.run_wall_seconds:g} s in all", final=True, is_late=True)
    return _unstoppable(limits) if silent > limits.cell_wall_seconds + GRACE_SECONDS else None


def _overuse(pid: int, job: Job, written: int) -> Ending | None:
    if written > MAX_STREAM_BYTES:
        return Ending("produced more output than can be kept", final=True)
    limits = job.limits
    cause = exceeded(pid, Path(job.scratch), memory=limits.memory, disk=limits.disk, processes=limits.processes)
    return Ending(cause) if cause else None


def _ending(code: int, limits: Limits) -> Ending:
    if code == OUT_OF_MEMORY:
        return Ending(f"used more than {limits.memory / MB:,.0f} MB of memory")
    if sys.platform != "win32" and code == -signal.SIGVTALRM:
        return _unstoppable(limits)
    return Ending(f"crashed Python ({signal.strsignal(-code)})" if code < 0 else f"ended Python with exit code {code}")


def _unstoppable(limits: Limits) -> Ending:
    return Ending(f"did not stop at the time limit of {limits.cell_seconds:g} s", is_late=True)
