"""The life of the process that runs one submission."""

import contextvars
import errno
import importlib
import os
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from grader.evidence.records import Failure, Finished
from grader.sandbox import downloads, generators, hosted, parsed, paths, watching
from grader.sandbox.confinement.limits import set_limits
from grader.sandbox.confinement.policy import Confinement
from grader.sandbox.datafiles import DataServer
from grader.sandbox.execution import Execution
from grader.sandbox.job import FAILED_WRITES, PROBING, WRITE_FAILED, Job
from grader.sandbox.probes import Prober
from grader.sandbox.recorder import clean, recorder


def preload(modules: list[str]) -> None:
    for module in modules:
        with suppress(Exception):  # a broken library fails again in the cell that imports it
            importlib.import_module(module)


def run(job: Job, confinement: Confinement | None, *, fork: bool) -> NoReturn:
    """Never returns. The stream is empty if, and only if, setting up failed, which is the grader's fault."""
    scratch = Path(job.scratch)
    evidence = os.open(job.evidence, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), job.scratch))
    tempfile.tempdir = None
    os.chdir(scratch)
    set_limits(job.limits.memory, job.limits.disk)
    if confinement:
        confinement.apply(scratch, job.shared_data)
    silence = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(silence, standard)
    if fork or confinement:
        os.closerange(3, evidence)
        os.closerange(evidence + 1, 1024)
    try:
        recorder.fd = evidence
        vars(recorder)["flush"] = partial(_write_or_leave, recorder.flush)
        # NumPy looks its settings up in the context on every operation, which is quickest in an empty one.
        contextvars.Context().run(_run_programs, job, fork)
    except Exception:
        recorder.muted = False
        recorder.send(Failure("fault", recorder.place, recorder.place, clean(traceback.format_exc()[-500:])))
    finally:
        with suppress(OSError):
            recorder.send(Finished())
            recorder.flush()
        os._exit(0)


def _write_or_leave(flush: Callable[[], None]) -> None:
    """Evidence is written from inside the student's code, which must neither meet nor swallow a failed write."""
    try:
        flush()
    except OSError as error:
        if error.errno in (*FAILED_WRITES, errno.EFBIG):
            os._exit(WRITE_FAILED)
        raise


def _run_programs(job: Job, fork: bool) -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=watching.stop)
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    generators.seed_everything(job.seed, job.reseed)
    data = DataServer(job)
    leading = paths.Paths(job, data)
    paths.install(leading)
    parsed.install(job.shared_data, leading, data)
    downloads.install(data)
    hosted.install(Path(data.file) if data.name else None)
    watching.start()
    execution = Execution(job, Prober(job.probes, fork=fork, enabled=PROBING not in job.skip))
    for program in job.programs:
        execution.run(program)
    data.report()
