"""Starts the processes that run student code: forked from a warm parent on Linux, spawned elsewhere."""

import os
import secrets
import select
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol, cast

import msgspec
import psutil
from platformdirs import user_cache_path

from grader.sandbox.job import Job
from grader.sandbox.scratch import remove_tree

_PASSED_ON = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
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

    def __init__(self, mode: str, hidden: tuple[str, ...]) -> None:
        self._mode = mode
        self._command = [sys.executable, "-P", "-m", "grader.sandbox.server", mode, str(_folder_prefix()), *hidden]
        self._open()  # now, so that it loads while the caller does

    def close(self) -> None:
        if not self._jobs.closed:
            with self._process, suppress(OSError):
                self._jobs.write(b"\n")

    def _open(self) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, env=_environment(), bufsize=0, start_new_session=True
        )
        self._jobs, self._answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    def _submit(self, job: Job) -> None:
        if self._process.poll() is not None:
            self.close()
            self._open()
        line = memoryview(msgspec.json.encode(job) + b"\n")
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
    """A new folder for one run. Should this process be killed, its servers know the folder by its name."""
    prefix = _folder_prefix()
    folder = Path(tempfile.mkdtemp(prefix=prefix.name, dir=prefix.parent))
    try:
        yield folder
    finally:
        remove_tree(folder)


def _folder_prefix() -> Path:
    return Path(tempfile.gettempdir()).resolve() / f"grader-run-{_TOKEN}-{os.getpid()}-"


def launcher(*, confined: bool, hidden: tuple[str, ...] = ()) -> Launcher:
    spawn = sys.platform != "linux" or os.environ.get("GRADER_START_METHOD") == "spawn"
    mode = ("spawn" if spawn else "fork") + ("-confined" if confined else "")
    # Confinement needs a parent outside it, so a confined spawned process forks once.
    return (_Spawner if mode == "spawn" else _Forker)(mode, hidden)


def kill(pid: int) -> None:
    """End a run and whatever it started."""
    with suppress(psutil.Error):
        for process in (*psutil.Process(pid).children(recursive=True), psutil.Process(pid)):
            with suppress(psutil.Error):
                process.kill()


def _environment() -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        **dict.fromkeys(_THREAD_COUNTS, "1"),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # huge pages, where the kernel offers them, make each fork cheaper
        "PYTHONUSERBASE": site.getuserbase(),
        "MPLBACKEND": "agg",
        # The user's matplotlib settings must not reach a run, and the font cache is slow to build.
        "MPLCONFIGDIR": str(user_cache_path("descent-grader") / "matplotlib"),
    }
