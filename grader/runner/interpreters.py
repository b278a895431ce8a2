"""Starts the Python processes on the student's side, with none of the user's environment."""

import os
import site
import subprocess
import sys

from platformdirs import user_cache_path

_PASSED_ON = (
    "PATH",
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "PYTHONDONTWRITEBYTECODE",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
)
_THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def can_fork() -> bool:
    return sys.platform == "linux" and os.environ.get("GRADER_START_METHOD") != "spawn"


def start(module: str, arguments: list[str], stdin: int, stdout: int) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", module, *arguments]
    return subprocess.Popen(command, stdin=stdin, stdout=stdout, env=_environment(), bufsize=0, start_new_session=True)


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
