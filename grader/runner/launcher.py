"""Starts the processes that run student code: forked from a warm parent on Linux, spawned elsewhere."""

import os
import secrets
import select
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol, cast

import msgspec
import psutil

from grader.runner import interpreters
from grader.runner.nursery import Nursery, Offspring
from grader.sandbox.job import Job, Ticket
from grader.sandbox.scratch import remove_tree

_TOKEN = secrets.token_hex(4)  # containers that share a temporary folder may share process ids too
_STOPPED = "the process that runs submissions has stopped"


class RunnerFault(Exception):
    """The grader could not run a submission. It is never the student's doing."""


class Launcher(Protocol):
    """Makes one run at a time."""

    def start(self, job: Job) -> int:
        """Begin a run, and give the id of its process and process group."""

    def wait(self, seconds: float) -> int | None:
        """The run's exit code, or None if it is still going."""

    def close(self) -> None:
        """End the current run, if there is one. The launcher can start again."""


class _Server:
    """The process of `grader.sandbox.server`."""

    def __init__(self, mode: str, hidden: tuple[str, ...], nursery: Nursery | None, first: Job | None) -> None:
        self._mode, self._nursery = mode, nursery
        self._arguments = [mode, str(_folder_prefix()), *hidden]
        self._loaded: set[str] = set()
        self._open(first)  # now, to load while the caller does

    def close(self) -> None:
        if not self._jobs.closed:
            with self._process, suppress(OSError):
                self._jobs.write(b"\n")

    def _open(self, job: Job | None) -> None:
        self._process: Offspring | subprocess.Popen[bytes]
        if self._nursery and job:
            self._process = self._nursery.server(self._arguments, job.imports, job.shared_data)
            self._loaded.update(job.imports)
        else:
            pipe = subprocess.PIPE
            self._process = interpreters.start("grader.sandbox.server", self._arguments, pipe, pipe)
        self._jobs, self._answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    def _submit(self, job: Job) -> None:
        if isinstance(self._process, Offspring) and not self._loaded.issuperset(job.imports):
            self.close()
            self._open(job)  # so that the nursery loads the library, once for all the workers
        if self._process.poll() is not None:
            self.close()
            self._open(None)
        line = memoryview(msgspec.json.encode(Ticket.of(job)) + b"\n")
        try:
            while line:
                line = line[self._jobs.write(line) :]
        except OSError as error:
            raise RunnerFault(_STOPPED) from error


class _Forker(_Server):
    def start(self, job: Job) -> int:
        self._submit(job)
        return self._answer()

    def wait(self, seconds: float) -> int | None:
        if not select.select([self._answers], [], [], seconds)[0]:
            return None
        code = self._answer()
        if self._mode.startswith("spawn"):
            self.close()
        return code

    def _answer(self) -> int:
        if not (line := self._answers.readline()):
            raise RunnerFault(_STOPPED)
        return int(line)


class _Spawner(_Server):
    _process: subprocess.Popen[bytes]

    def start(self, job: Job) -> int:
        self._submit(job)
        return self._process.pid

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
            self.close()
        return self._process.returncode

    def close(self) -> None:
        if self._process.poll() is None:
            kill(self._process.pid)
        if sys.platform != "win32" and not self._jobs.closed:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        super().close()


@contextmanager
def run_folder() -> Iterator[Path]:
    folder = new_folder()
    try:
        yield folder
    finally:
        remove_tree(folder)


def new_folder() -> Path:
    """Should this process be killed, its servers know the folder by its name."""
    prefix = _folder_prefix()
    return Path(tempfile.mkdtemp(prefix=prefix.name, dir=prefix.parent))


def _folder_prefix() -> Path:
    return Path(tempfile.gettempdir()).resolve() / f"grader-run-{_TOKEN}-{os.getpid()}-"


def launcher(
    *, confined: bool, hidden: tuple[str, ...] = (), nursery: Nursery | None = None, first: Job | None = None
) -> Launcher:
    """With a `nursery`, what the `first` run and later ones need is loaded there, for all the workers to share."""
    mode = ("fork" if interpreters.can_fork() else "spawn") + ("-confined" if confined else "")
    # Confinement needs a parent outside it, so a confined spawned process forks once.
    return (_Spawner if mode == "spawn" else _Forker)(mode, hidden, nursery, first)


def kill(pid: int) -> None:
    """End a run and whatever it started."""
    with suppress(psutil.Error):
        for process in (*psutil.Process(pid).children(recursive=True), psutil.Process(pid)):
            with suppress(psutil.Error):
                process.kill()
