"""The parent that runs are forked from. It starts by exec, loads the scientific stack and never reads evidence.

It reads one job per line and answers with the child's pid and then its exit code. In spawn mode there is no fork:
the process itself runs the one job.
"""

import gc
import os
import select
import shutil
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec

from grader.sandbox import generators
from grader.sandbox.job import Job


def main(mode: str, *hidden: str) -> None:
    generators.install()
    from grader.sandbox import child, figures
    from grader.sandbox.confinement.policy import Confinement

    figures.install()
    confinement = Confinement([Path(path) for path in hidden]) if mode.endswith("confined") else None
    for count, line in enumerate(sys.stdin.buffer):
        job = msgspec.json.decode(line, type=Job)
        if not mode.startswith("fork"):
            child.run(job, confinement, fork=False)
        child.preload(job.imports)
        if count == 1:  # not for a lone submission, which would wait for it
            figures.warm_up()
        gc.freeze()  # or the child's collector would copy every page of the parent
        if not (pid := os.fork()):
            try:
                os.setsid()
                child.run(job, confinement, fork=True)
            except BaseException:
                traceback.print_exc()
            os._exit(1)
        _attend(pid, job)


def _attend(pid: int, job: Job) -> None:
    """Wait for the child. Should the grader die first, leave no process or scratch file behind."""
    handle = os.pidfd_open(pid)
    with suppress(BrokenPipeError):
        os.write(1, b"%d\n" % pid)
    abandoned = 0 in select.select([0, handle], [], [])[0]
    for kill in (os.killpg, os.kill):
        with suppress(ProcessLookupError):
            kill(pid, signal.SIGKILL)
    status = os.waitpid(pid, 0)[1]
    os.close(handle)
    if abandoned:
        shutil.rmtree(Path(job.scratch).parent, ignore_errors=True)
        os._exit(0)
    os.write(1, b"%d\n" % os.waitstatus_to_exitcode(status))


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # unloading the scientific stack takes longer than a light submission
