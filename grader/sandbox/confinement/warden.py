"""A process beside the parent that decides what a fixed filter cannot, and cleans up if the parent is killed.

It sees each fork and each signal before it happens. Should it die, those calls fail.
"""

import ctypes
import errno
import fcntl
import gc
import os
import select
import shutil
import signal
import socket
import struct
import weakref
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pyseccomp

from grader.sandbox.confinement import syscalls, usage

# From linux/seccomp.h. pyseccomp can only listen to a filter that its own process loaded.
RECEIVE, REQUEST = 0xC0502100, struct.Struct("QIIiIQ6Q")
SEND, RESPONSE = 0xC0182101, struct.Struct("QqiI")
CONTINUE = 1

STARTING = {pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name) for name in syscalls.STARTING.split()}
MESSAGE_BYTES = 8192
EXIT_WAIT_MS = 1000


class Warden:
    """The parent's and the children's end of the line to the warden."""

    def __init__(self, tasks: int) -> None:
        self._line, far_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        if (pid := os.fork()) == 0:
            try:
                _detach(keep=far_end.fileno())
                _Watch(far_end, tasks).run()
            finally:
                os._exit(0)
        far_end.close()
        weakref.finalize(self, _dismiss, self._line, pid, os.getpid())

    def supervise(self, listener: int, scratch: Path) -> None:
        """In the child: hand over its listener, and keep no way to answer itself or to reach the warden."""
        socket.send_fds(self._line, [b"%d %b" % (os.getpid(), os.fsencode(scratch.absolute()))], [listener])
        os.close(listener)
        self._line.close()


@dataclass
class _Ward:
    """One submission's process group."""

    group: int
    scratch: Path
    limit: int
    tasks: int = 1  # An upper bound, since exits go unseen. Counting only at the limit keeps forks cheap.

    def refusal(self, call: int, target: int) -> int:
        """The errno for this call, or 0 to let it run."""
        if call in STARTING:
            return 0 if self._admit_task() else errno.EAGAIN
        try:
            group = -target if target < 0 else os.getpgid(target)
        except ProcessLookupError:
            return errno.ESRCH
        return 0 if group == self.group else errno.EPERM

    def _admit_task(self) -> bool:
        if self.tasks >= self.limit:
            self.tasks = usage.tasks(usage.members(self.group))
        self.tasks += 1
        return self.tasks <= self.limit


class _Watch:
    """The warden's loop, which lasts until the parent's end of the line closes."""

    def __init__(self, line: socket.socket, tasks: int) -> None:
        self._line, self._tasks = line, tasks
        self._wards: dict[int, _Ward] = {}
        self._poll = select.poll()
        self._poll.register(line, select.POLLIN)

    def run(self) -> None:
        try:
            while self._step():
                pass
        finally:
            for listener, ward in self._wards.items():
                _remove(listener, ward)

    def _step(self) -> bool:
        ready = dict(self._poll.poll())
        if self._line.fileno() in ready:
            return self._enrol()
        for listener, events in ready.items():
            if events & select.POLLIN:
                _answer(listener, self._wards[listener])
            elif events & select.POLLHUP:  # The group's last process is gone.
                self._poll.unregister(listener)
                del self._wards[listener]
                os.close(listener)
        return True

    def _enrol(self) -> bool:
        message, listeners, _, _ = socket.recv_fds(self._line, MESSAGE_BYTES, 1)
        for listener in listeners:
            group, scratch = os.fsdecode(message).split(" ", 1)
            self._wards[listener] = _Ward(int(group), Path(scratch), self._tasks)
            self._poll.register(listener, select.POLLIN)
        return bool(message)


def _answer(listener: int, ward: _Ward) -> None:
    """Only arguments passed by value are judged, so the caller cannot change them while it waits."""
    request = bytearray(REQUEST.size)
    with suppress(FileNotFoundError, InterruptedError):  # The caller was interrupted or killed meanwhile.
        fcntl.ioctl(listener, RECEIVE, request)
        ticket, _, _, call, _, _, target, *_ = REQUEST.unpack(request)
        refusal = ward.refusal(call, ctypes.c_int(target).value)
        fcntl.ioctl(listener, SEND, RESPONSE.pack(ticket, 0, -refusal, 0 if refusal else CONTINUE))


def _remove(listener: int, ward: _Ward) -> None:
    with suppress(ProcessLookupError):
        os.killpg(ward.group, signal.SIGKILL)
    gone = select.poll()
    gone.register(listener, select.POLLHUP)
    gone.poll(EXIT_WAIT_MS)
    shutil.rmtree(ward.scratch, ignore_errors=True)


def _detach(keep: int) -> None:
    """Outlive a signal to the parent's group, and hold none of its pipes or locks open."""
    os.setsid()
    gc.freeze()  # An inherited file object, once collected, would close a descriptor that has been reused.
    signal.set_wakeup_fd(-1)
    os.closerange(0, keep)
    os.closerange(keep + 1, os.sysconf("SC_OPEN_MAX"))


def _dismiss(line: socket.socket, warden: int, owner: int) -> None:
    if os.getpid() == owner:
        line.shutdown(socket.SHUT_RDWR)  # Unlike close(), this reaches the warden while forks hold copies.
        line.close()
        with suppress(ChildProcessError):
            os.waitpid(warden, 0)
