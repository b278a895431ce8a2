"""What the runner calls. The Linux-only modules are imported late, so that this one loads anywhere."""

import os
import platform
import sys
from pathlib import Path

# Processes and threads together. A default multiprocessing.Pool starts one worker for each core.
MAX_TASKS = 128 + 2 * (os.cpu_count() or 1)


def unavailable() -> str | None:
    """Why confinement cannot work on this machine, or None when it can."""
    if sys.platform != "linux":
        return "confinement needs Linux"
    if platform.libc_ver()[0] != "glibc":
        return "confinement needs a Linux distribution with the GNU C library"
    try:
        import py_landlock
        import pyseccomp  # noqa: F401
    except (ImportError, OSError, RuntimeError) as error:
        return f"confinement needs py-landlock, pyseccomp and the system's libseccomp2 ({error})"
    try:
        py_landlock.get_abi_version()  # Any version will do: seccomp covers what the older ones lack.
    except py_landlock.LandlockError as error:
        return f"confinement needs Linux 5.13 or later with Landlock enabled ({error})"

    from grader.sandbox.confinement import syscalls

    if refusal := syscalls.try_supervision():
        return f"confinement needs seccomp notifications, which this system or container withholds ({refusal})"
    return None


class Confinement:
    """Built once in the single-threaded parent, after its imports; applied in each forked child.

    Building it starts a warden process, which ends with this object or with the parent.
    """

    def __init__(self, hidden: list[Path], *, tasks: int = MAX_TASKS) -> None:
        from py_landlock import get_abi_version

        from grader.sandbox.confinement import files, kernel, multiprocess, readable, syscalls, warden

        abi = get_abi_version()
        self._files = files.FileRules(readable.readable_paths(), hidden, abi)
        self._supervised = syscalls.supervised_calls()
        self._allowed = syscalls.allowed_calls(abi)
        self._warden = warden.Warden(tasks)
        self._drop_privileges = kernel.drop_privileges
        self._adapt_multiprocessing = multiprocess.avoid_dev_shm

    def apply(self, scratch: Path, shared: str | None = None) -> None:
        """Confine this process and its descendants for good. If this raises, run no student code.

        Call it after setsid(), and before starting a thread or closing inherited descriptors. Those stay usable,
        so close the ones that the student must not have. If the parent dies first, `scratch` is deleted.
        `shared` is one more file that may be read.
        """
        if os.getsid(0) != os.getpid():
            raise RuntimeError("Only the leader of a new session can be confined: call os.setsid() first.")
        self._drop_privileges()
        self._files.enforce(scratch, shared)
        self._warden.supervise(self._supervised.install_with_listener(), scratch)
        self._allowed.install()
        self._adapt_multiprocessing()
