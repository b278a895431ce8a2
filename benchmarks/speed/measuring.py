"""Wall time, CPU time and peak memory of whole commands."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

WORKERS = 2
# Reading PSS walks page tables, at a cost of 3% of the machine. So after the first seconds it is read less often.
SAMPLE_SECONDS, LATER_SAMPLE_SECONDS, FIRST_SECONDS = 0.25, 1.0, 5
THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")
SET_CHILD_SUBREAPER = 36  # of prctl

Command = Sequence[str | Path]


class Incomplete(Exception):
    """A tool did not do all of its work, so its time means nothing."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def level_the_field(scratch: Path) -> None:
    """One thread for every tool, this environment's programs, and none of the user's Jupyter settings."""
    ctypes.CDLL(None).prctl(SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # so that orphans' time and memory are counted too
    os.environ.update(dict.fromkeys(THREAD_COUNTS, "1"))
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for name in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"):
        os.environ[name] = str(scratch / name.lower())
    for name in ("MPLBACKEND", "PYTHONDONTWRITEBYTECODE"):  # our runs never see these
        os.environ.pop(name, None)


def run(command: Command, folder: Path | None = None, *, codes: tuple[int, ...] = (0,)) -> float:
    """Seconds until the command ends. Output goes to a file, since a pipe would also wait for its descendants."""
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        code = subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        seconds = time.perf_counter() - started
        if code not in codes:
            log.seek(0)
            output = log.read()[-2000:].decode(errors="replace")
            raise Incomplete(f"`{' '.join(map(str, command))}` exited with {code}:\n{output}")
    return seconds


def measure(*commands: Command, folder: Path | None = None, codes: tuple[int, ...] = (0,)) -> Cost:
    """Run the commands, `WORKERS` at a time."""
    cpu_before, started, peak = _cpu_of_descendants(), time.perf_counter(), 0
    with ThreadPoolExecutor(WORKERS) as pool:
        futures = [pool.submit(run, command, folder, codes=codes) for command in commands]
        pause = SAMPLE_SECONDS
        while wait(futures, pause).not_done:
            peak = max(peak, _memory_of_descendants())
            pause = SAMPLE_SECONDS if time.perf_counter() - started < FIRST_SECONDS else LATER_SAMPLE_SECONDS
    seconds = time.perf_counter() - started
    for future in futures:
        future.result()
    return Cost(seconds, _cpu_of_descendants() - cpu_before, peak / 2**20)


def _cpu_of_descendants() -> float:
    """Of those that have ended."""
    psutil.wait_procs(psutil.Process().children(), timeout=5)
    return os.times().children_user + os.times().children_system


def _memory_of_descendants() -> int:
    """PSS, which counts a page that processes share only once."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            try:
                total += process.memory_full_info().pss
            except psutil.AccessDenied:
                total += process.memory_info().rss  # never less than its PSS
    return total
