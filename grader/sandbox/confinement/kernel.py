"""The few kernel calls that neither Python nor the libraries offer."""

import ctypes
import os
import signal

import pyseccomp

libc = ctypes.CDLL(None, use_errno=True)

PR_SET_PDEATHSIG = 1
PR_SET_NO_NEW_PRIVS = 38
CAPABILITY_VERSION_3 = 0x20080522
SECCOMP_SET_MODE_FILTER = 1
SECCOMP_FILTER_FLAG_NEW_LISTENER = 8
BPF_INSTRUCTION_BYTES = 8

_SECCOMP = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, "seccomp")
_MEMFD_CREATE = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, "memfd_create")  # not in every build's `os`
_CapabilityHeader = ctypes.c_uint32 * 2
_CapabilitySets = ctypes.c_uint32 * 6


class _SockFprog(ctypes.Structure):
    _fields_ = (("len", ctypes.c_ushort), ("filter", ctypes.c_char_p))


class Filter:
    """A compiled seccomp filter. pyseccomp's own load() would compile it again in every child."""

    def __init__(self, rules: pyseccomp.SyscallFilter) -> None:
        with os.fdopen(checked(libc.syscall(_MEMFD_CREATE, b"filter", 0)), "w+b") as file:
            rules.export_bpf(file)
            file.seek(0)
            code = file.read()
        self._program = _SockFprog(len(code) // BPF_INSTRUCTION_BYTES, code)

    def install(self) -> None:
        self._install(0)

    def install_with_listener(self) -> int:
        """Returns the descriptor on which the filter's NOTIFY calls wait for an answer."""
        return self._install(SECCOMP_FILTER_FLAG_NEW_LISTENER)

    def _install(self, flags: int) -> int:
        _prctl(PR_SET_NO_NEW_PRIVS, 1)
        return checked(libc.syscall(_SECCOMP, SECCOMP_SET_MODE_FILTER, flags, ctypes.byref(self._program)))


def drop_privileges() -> None:
    """Give up every capability, with no way back through exec, and die with the parent."""
    _prctl(PR_SET_NO_NEW_PRIVS, 1)
    checked(libc.capset(_CapabilityHeader(CAPABILITY_VERSION_3, 0), _CapabilitySets()))
    _prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def checked(result: int) -> int:
    """The result of a C call, or its errno as an OSError."""
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def _prctl(option: int, value: int) -> None:
    checked(libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))))
