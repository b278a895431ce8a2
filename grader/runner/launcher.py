"""Starts the processes that run student code: forked from a warm parent on Linux, spawned elsewhere."""

import os
import select
import site
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Protocol, cast

import msgspec
import psutil
from platformdirs import user_cache_path

from grader.sandbox.job import Job

_PASSED_ON = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class RunnerFault(Exception):
    """The grader could not run a submission. It is never the student's doing."""


class Launcher(Protocol):
    def start(self, job: Job) -> int:
        """Begin a run, and give the id of its process and process group."""

    def wait(self, seconds: float) -> int | None:
        """The run's exit code, or None if it is still going."""

    def close(self) -> None: ...


def launcher(*, confined: bool, hidden: tuple[str, ...] = ()) -> Launcher:
    spawn = sys.platform != "linux" or os.environ.get("GRADER_START_METHOD") == "spawn"
    mode = ("spawn" if spawn else "fork") + ("-confined" if confined else "")
    return (_Spawner if spawn else _Forker)([sys.executable, "-P", "-m", "grader.sandbox.server", mode, *hidden])


def kill(pid: int) -> None:
    """End a run and whatever it started."""
    with suppress(psutil.Error):
        for process in (*psutil.Process(pid).children(recursive=True), psutil.Process(pid)):
            with suppress(psutil.Error):
                process.kill()


def _start(command: list[str]) -> "subprocess.Popen[bytes]":
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    environment |= dict.fromkeys(_THREAD_COUNTS, "1") | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "agg"}
    # A folder of our own: the user's matplotlib settings must not reach a run, and the font cache is slow to build.
    environment["MPLCONFIGDIR"] = str(user_cache_path("descent-grader") / "matplotlib")
    environment["PYTHONUSERBASE"] = site.getuserbase()
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, bufsize=0, start_new_session=True)


def _submit(process: "subprocess.Popen[bytes]", job: Job) -> None:
    line = memoryview(msgspec.json.encode(job) + b"\n")
    try:
        while line:
            line = line[cast(IO[bytes], process.stdin).write(line) :]
    except OSError as error:
        raise RunnerFault("the process that runs submissions has stopped") from error


class _Forker:
    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._server = _start(command)  # now, so that it loads while the caller does

    def start(self, job: Job) -> int:
        if self._server.poll() is not None:
            self._server = _start(self._command)
        _submit(self._server, job)
        return self._answer()

    def wait(self, seconds: float) -> int | None:
        return self._answer() if select.select([self._server.stdout], [], [], seconds)[0] else None

    def close(self) -> None:
        # At the end of its input the server kills the current run, if there is one, and leaves.
        with self._server:
            pass

    def _answer(self) -> int:
        line = cast(IO[bytes], self._server.stdout).readline()
        if not line:
            self._server.wait()
            raise RunnerFault("the process that runs submissions has stopped")
        return int(line)


class _Spawner:
    def __init__(self, command: list[str]) -> None:
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, job: Job) -> int:
        self.close()
        self._process = _start(self._command)
        _submit(self._process, job)
        return self._process.pid

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(seconds) if self._process else 0
        return None

    def close(self) -> None:
        if self._process:
            with self._process:
                if self._process.poll() is None:
                    kill(self._process.pid)
                if hasattr(os, "killpg"):
                    with suppress(OSError):
                        os.killpg(self._process.pid, 9)
        self._process = None
