"""The seccomp filters. Whatever is not listed fails with ENOSYS, calls that later kernels add included."""

import errno
import fcntl
import os
import signal
import socket
import stat
import termios
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, NOTIFY, Arg, SyscallFilter

from grader.sandbox.confinement.kernel import Filter

# Landlock decides on the paths; the rest of these act on the caller or on what it already holds.
ORDINARY = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile copy_file_range
    close dup dup2 dup3 pipe pipe2 creat ftruncate fsync fdatasync flock fadvise64 memfd_create
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir rmdir unlink unlinkat rename renameat renameat2
    link linkat symlink symlinkat mknod mknodat
    brk mmap munmap mremap mprotect msync madvise mincore membarrier mbind get_mempolicy set_mempolicy
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    eventfd eventfd2 signalfd signalfd4 timerfd_create timerfd_settime timerfd_gettime
    sendto recvfrom recvmsg shutdown getsockname getpeername getsockopt
    rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause
    alarm getitimer setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete
    time times gettimeofday clock_gettime clock_getres clock_nanosleep nanosleep restart_syscall
    futex set_robust_list set_tid_address rseq arch_prctl execve exit exit_group wait4 waitid pidfd_open
    getpid getppid gettid getpgid getpgrp getsid getuid geteuid getresuid getgid getegid getresgid getgroups capget
    getrlimit setrlimit getrusage getpriority getcpu getrandom sysinfo uname
    sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min
"""
# The warden answers these two groups: they start a task, or act on the process that their first argument names.
STARTING = "fork vfork clone"
TARGETED = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo prlimit64 sched_setaffinity"

FIXED_ANSWERS = {
    # Landlock does not guard these and seccomp cannot see their path. Success with no effect keeps shutil.copy working.
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat": 0,
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr": errno.ENOTSUP,
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr": errno.ENOTSUP,
    "fallocate": errno.ENOTSUP,  # It could take the whole disk between two polls.
    "socket connect bind listen setsid setpgid ptrace process_vm_readv process_vm_writev": errno.EPERM,
}

# Left out: commands that direct signals (F_SETOWN, FIOSETOWN), take leases or set a file's flags.
FCNTL_COMMANDS = "F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL F_GETLK F_SETLK F_SETLKW F_GETPIPE_SZ"
IOCTL_COMMANDS = "TCGETS TIOCGWINSZ TIOCGPGRP FIONREAD FIONBIO FIOCLEX FIONCLEX"
# Left out: PR_SET_DUMPABLE, which would hide a process's files and memory from the limits.
PRCTL_OPTIONS = {"SET_PDEATHSIG": 1, "GET_PDEATHSIG": 2, "SET_NAME": 15, "GET_NAME": 16, "CAPBSET_READ": 23}

CLONE_FILES, CLONE_PARENT, CLONE_THREAD, CLONE_NAMESPACES = 0x400, 0x8000, 0x10000, 0x7E020000
CLOSE_RANGE_UNSHARE = 2
SOCKET_TYPE_BITS = 0xF
ABI_WITH_TRUNCATE = 3


def allowed_calls(abi: int) -> Filter:
    rules = SyscallFilter(ERRNO(errno.ENOSYS))
    rules.set_attr(pyseccomp.Attr.ACT_BADARCH, pyseccomp.KILL_PROCESS)
    for name in f"{ORDINARY} {TARGETED} fork vfork".split():
        rules.add_rule(ALLOW, name)
    for name, *conditions in (*_conditional_calls(), *_opening_calls(abi)):
        rules.add_rule(ALLOW, name, *conditions)
    for names, answer in FIXED_ANSWERS.items():
        for name in names.split():
            rules.add_rule(ERRNO(answer), name)
    return Filter(rules)


def supervised_calls() -> Filter:
    """A filter of its own, because handing its listener over takes sendmsg, which the other one forbids."""
    rules = SyscallFilter(ALLOW)
    for name in STARTING.split():
        rules.add_rule(NOTIFY, name)
    for name in TARGETED.split():
        rules.add_rule(NOTIFY, name, Arg(0, NE, 0))  # Zero means the caller, or its group.
    return Filter(rules)


def try_supervision() -> str | None:
    """Why a filter with a listener cannot be installed. A filter binds one thread, so a throwaway one tries."""
    try:
        with ThreadPoolExecutor(1) as thread:
            os.close(thread.submit(supervised_calls().install_with_listener).result())
    except OSError as error:
        return error.strerror
    return None


def _conditional_calls() -> Iterator[tuple]:
    yield from (("fcntl", _int_is(1, getattr(fcntl, name))) for name in FCNTL_COMMANDS.split())
    yield from (("ioctl", _int_is(1, getattr(termios, name))) for name in IOCTL_COMMANDS.split())
    yield from (("prctl", _int_is(0, option)) for option in PRCTL_OPTIONS.values())
    yield "setpriority", _int_is(0, os.PRIO_PROCESS), _int_is(1, 0)
    # A SIGCHLD handler would interrupt a fork that waits for the warden, and /bin/sh would drop its pipeline.
    yield "rt_sigaction", Arg(0, NE, signal.SIGCHLD)
    yield "rt_sigaction", Arg(1, EQ, 0)
    # One end of a datagram pair could still send to any named socket.
    yield "socketpair", _int_is(0, socket.AF_UNIX), Arg(1, MASKED_EQ, SOCKET_TYPE_BITS, socket.SOCK_STREAM)
    # Folders stay open to their owner, who has to measure and remove them.
    yield "mkdir", Arg(1, MASKED_EQ, stat.S_IRWXU, stat.S_IRWXU)
    yield "mkdirat", Arg(2, MASKED_EQ, stat.S_IRWXU, stat.S_IRWXU)
    yield "umask", Arg(0, MASKED_EQ, stat.S_IRWXU, 0)
    # Threads keep their process's descriptors, which is where the limits look for deleted files.
    checked_flags = CLONE_NAMESPACES | CLONE_PARENT | CLONE_THREAD | CLONE_FILES
    yield "clone", Arg(0, MASKED_EQ, checked_flags, 0)
    yield "clone", Arg(0, MASKED_EQ, checked_flags, CLONE_THREAD | CLONE_FILES)
    yield "close_range", Arg(2, MASKED_EQ, CLOSE_RANGE_UNSHARE, 0)


def _opening_calls(abi: int) -> Iterator[tuple]:
    """Before ABI 3, Landlock lets a file be emptied by name, or by opening it read-only with O_TRUNC."""
    if abi >= ABI_WITH_TRUNCATE:
        yield from (("open",), ("openat",), ("truncate",))
        return
    for name, flags in (("open", 1), ("openat", 2)):
        yield name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0)
        yield name, Arg(flags, MASKED_EQ, os.O_ACCMODE, os.O_WRONLY)
        yield name, Arg(flags, MASKED_EQ, os.O_ACCMODE, os.O_RDWR)


def _int_is(position: int, value: int) -> Arg:
    """The kernel reads only the low half of an int argument."""
    return Arg(position, MASKED_EQ, 0xFFFFFFFF, value)
