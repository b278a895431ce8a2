"""The grader's end of `grader.sandbox.nursery`. Workers inherit it when they are forked."""

import os
import select
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from grader.runner import interpreters

CLEAN_UP_SECONDS = 10


class Offspring:
    """A server that the nursery forked, seen as far as a `Popen` is. Its answers end when it does."""

    def __init__(self, jobs: int, answers: int) -> None:
        self.stdin, self.stdout = os.fdopen(jobs, "wb", 0), os.fdopen(answers, "rb", 0)

    def poll(self) -> int | None:
        """Between runs only, when a living server is silent."""
        return 1 if self.stdout.closed or select.select([self.stdout], [], [], 0)[0] else None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.stdin.close()
        with self.stdout:
            self.stdout.read()


class Nursery:
    def __init__(self, line: socket.socket) -> None:
        self._line = line
        self.is_shared = False  # with workers, whose servers may have run folders to remove

    def server(self, arguments: list[str], imports: list[str], shared: str | None) -> Offspring:
        """Should the nursery have died, so has the server, which its launcher then starts afresh."""
        (job_source, jobs), (answers, answer_sink) = os.pipe(), os.pipe()
        with suppress(OSError):
            socket.send_fds(self._line, [msgspec.json.encode([arguments, imports, shared])], [job_source, answer_sink])
        os.close(job_source)
        os.close(answer_sink)
        return Offspring(jobs, answers)


@contextmanager
def open_nursery() -> Iterator[Nursery | None]:
    """Enter it early, so that it loads while the caller does. There is none where runs are spawned."""
    if not interpreters.can_fork():
        yield None
        return
    line, far_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    with far_end:
        process = interpreters.start("grader.sandbox.nursery", [], far_end.fileno(), subprocess.DEVNULL)
    nursery = Nursery(line)
    try:
        with line:
            yield nursery
    finally:
        with suppress(subprocess.TimeoutExpired):
            process.wait(CLEAN_UP_SECONDS if nursery.is_shared else 0)
        process.kill()
        process.wait()
