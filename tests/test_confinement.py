"""Every attempt here is aimed at a file, listener or process that the test made, and every load is bounded."""

import asyncio
import ctypes
import errno
import fcntl
import json
import mmap
import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from grader.sandbox.confinement import limits, readable
from grader.sandbox.confinement.limits import MB
from grader.sandbox.confinement.policy import Confinement, unavailable

if reason := unavailable():
    pytest.skip(reason, allow_module_level=True)

# Loaded ahead, as the ordinary uid may have no access to the Python installation.
import multiprocessing.pool
import multiprocessing.popen_fork
import multiprocessing.sharedctypes
import multiprocessing.synchronize
import resource

import py_landlock
import pyseccomp

from grader.sandbox.confinement import files, kernel, multiprocess, warden  # noqa: F401

ORDINARY_UID = 54321
PR_SET_DUMPABLE = 4
CHECKOUT = Path(__file__).resolve().parent.parent
FORK = multiprocessing.get_context("fork")
NEWEST_ABI = py_landlock.get_abi_version()


def start(work):
    """Forks; returns the pid and a pipe that brings work's result or traceback."""
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            os.write(writing, json.dumps({"value": work()}).encode() + b"\n")
        except BaseException:
            os.write(writing, json.dumps({"error": traceback.format_exc()}).encode() + b"\n")
        finally:
            os._exit(0)
    os.close(writing)
    return pid, os.fdopen(reading)


def result(pid, pipe):
    with pipe:
        answer = json.loads(pipe.readline())
    os.waitpid(pid, 0)
    assert "error" not in answer, answer["error"]
    return answer["value"]


def failure(action, *arguments):
    """The name of the errno that an action fails with, or None."""
    try:
        action(*arguments)
    except OSError as error:
        return errno.errorcode[error.errno]
    return None


def syscall(name, *arguments):
    kernel.checked(kernel.libc.syscall(pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name), *arguments))


def eventually(condition):
    deadline = time.monotonic() + 10
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def sleepers(count):
    """Starts up to `count` sleeping children."""
    pids = []
    with suppress(BlockingIOError):
        while len(pids) < count:
            if (pid := os.fork()) == 0:
                time.sleep(20)
                os._exit(0)
            pids.append(pid)
    return pids


class Machine:
    """A folder with a scratch folder and a secret in it, and the user who grades there."""

    def __init__(self, root, uid):
        self.root, self.uid, self.scratch = root, uid, root / "scratch"
        self.scratch.mkdir()
        self.secret = self.write("home/secret.txt")

    def write(self, name, text="secret"):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def become_user(self):
        if self.uid != os.getuid():
            for path in (self.root, *self.root.rglob("*")):
                os.chown(path, self.uid, self.uid, follow_symlinks=False)
            os.setgroups([])
            os.setgid(self.uid)
            os.setuid(self.uid)
            kernel.libc.prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)  # As after a login.

    def launch(self, confinement, student):
        def child():
            os.setsid()
            os.chdir(self.scratch)
            os.environ.update(HOME=str(self.scratch), TMPDIR=str(self.scratch))
            tempfile.tempdir = None
            signal.alarm(60)
            confinement.apply(self.scratch)
            return student()

        return start(child)

    def as_parent(self, work):
        def parent():
            self.become_user()
            return work()

        return result(*start(parent))

    def run(self, student, hidden=(), **options):
        def parent():
            confinement = Confinement(list(hidden), **options)
            pid, pipe = self.launch(confinement, student)
            try:
                return result(pid, pipe)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(pid, signal.SIGKILL)

        return self.as_parent(parent)

    def verdict(self, student, memory=4096 * MB, disk=8 * MB, processes=8):
        """What `exceeded` says once the student's code has run, while it keeps what that code returned."""

        def hold():
            _kept = student()
            os.kill(os.getpid(), signal.SIGSTOP)

        def parent():
            confinement = Confinement([])
            pid, pipe = self.launch(confinement, hold)
            assert os.WIFSTOPPED(os.waitpid(pid, os.WUNTRACED)[1]), pipe.readline()
            return limits.exceeded(pid, self.scratch, memory=memory, disk=disk, processes=processes)

        return self.as_parent(parent)


@contextmanager
def machine_of(uid):
    with tempfile.TemporaryDirectory() as root:  # pytest's own folders are closed to other users.
        yield Machine(Path(root).resolve(), uid)


@pytest.fixture(params=[0, ORDINARY_UID] if os.getuid() == 0 else [os.getuid()], ids="uid{}".format)
def machine(request):
    with machine_of(request.param) as made:
        yield made


@pytest.fixture(params=sorted({1, NEWEST_ABI}), ids="abi{}".format)
def any_abi(request, monkeypatch):
    """A kernel enforces only what a ruleset handles, so this gives the Landlock of Linux 5.13."""
    monkeypatch.setattr(py_landlock, "get_abi_version", lambda: request.param)


@pytest.fixture
def packages(machine, monkeypatch):
    """A readable tree, like site-packages."""
    library = machine.write("home/venv/library/__init__.py", "VALUE = 7").parent
    usual = readable.readable_paths()
    monkeypatch.setattr(readable, "readable_paths", lambda: [*usual, library.parent])
    monkeypatch.syspath_prepend(library.parent)
    return library.parent


def test_nothing_outside_is_read_or_written(machine, any_abi):
    def student():
        Path("link").symlink_to(machine.secret)
        return [
            failure(machine.secret.read_text),
            failure(Path("link").read_text),
            failure(os.listdir, machine.secret.parent),
            failure(machine.secret.write_text, "x"),
            failure((machine.root / "new").write_text, "x"),
            failure(machine.secret.unlink),
            failure(os.link, machine.secret, "hard"),
            failure(os.rename, machine.secret, "moved"),
            failure((CHECKOUT / "pyproject.toml").read_text),
        ]

    assert set(machine.run(student)) <= {"EACCES", "EXDEV"}
    assert machine.secret.read_text() == "secret"


def test_a_readable_file_keeps_its_contents_and_attributes(machine, packages, any_abi):
    target = packages / "library/__init__.py"

    def student():
        before = target.stat()
        failure(os.truncate, target, 0)
        failure(os.open, target, os.O_RDONLY | os.O_TRUNC)
        failure(os.open, target, os.O_ACCMODE | os.O_TRUNC)
        for handle in (target, os.open(target, os.O_RDONLY)):
            os.chmod(handle, 0o777)  # noqa: PTH101
            os.chown(handle, 1, 1)
            os.utime(handle, (0, 0))
            assert failure(os.setxattr, handle, "user.note", b"x") == "ENOTSUP"
        return target.stat().st_ctime_ns == before.st_ctime_ns

    assert machine.run(student)
    assert target.read_text() == "VALUE = 7"


def test_hidden_paths_inside_a_readable_tree(machine, packages):
    names = ["answers/__init__.py", "deep/er/class/s01.py", "checks.py", "__pycache__/checks.cpython-311.pyc"]
    secrets = [machine.write(f"home/venv/{name}") for name in names]
    neighbour = machine.write("home/venv/deep/er/open.txt", "open")
    (packages / "alias").symlink_to("answers")
    hidden = [packages / "alias", packages / "deep/er/class", packages / "checks.py", packages / "results"]

    def student():
        assert failure(__import__, "answers") == "EACCES"
        assert (__import__("library").VALUE, neighbour.read_text()) == (7, "open")
        return [failure(path.read_text) for path in [*secrets, packages / "alias/__init__.py", machine.secret]]

    assert machine.run(student, [*hidden, machine.root / "home"]) == ["EACCES"] * 6


def test_no_network(machine, any_abi):
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        local = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        local.bind(str(machine.root / "socket"))

        def student():
            left, right = socket.socketpair()
            left.send(b"x")
            assert right.recv(1) == b"x"
            return [
                failure(lambda: socket.socket().connect(tcp.getsockname())),
                failure(lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", udp.getsockname())),
                failure(lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect(local.getsockname())),
                failure(lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", local.getsockname())),
            ]

        with local:
            assert machine.run(student) == ["EPERM", "EPERM", "EPERM", "ENOSYS"]


def test_the_parent_is_out_of_reach(machine, any_abi):
    def student():
        parent = os.getppid()  # The harness's own fork.
        reading, _ = os.pipe()
        return [
            failure(os.kill, parent, 0),
            failure(syscall, "tgkill", parent, parent, 0),
            failure(lambda: signal.pidfd_send_signal(os.pidfd_open(parent), 0)),
            failure(fcntl.fcntl, reading, fcntl.F_SETOWN, parent),
            failure(resource.prlimit, parent, resource.RLIMIT_CORE, (0, 0)),
            failure(os.setpriority, os.PRIO_PROCESS, parent, 5),
            failure(os.sched_setaffinity, parent, os.sched_getaffinity(0)),
            failure(syscall, "ptrace", 0x4206, parent, 0, 0),  # PTRACE_SEIZE
            failure(syscall, "process_vm_readv", parent, 0, 0, 0, 0, 0),
            *(failure(Path(f"/proc/{parent}/{name}").read_bytes) for name in ("environ", "cmdline", "mem")),
        ]

    assert set(machine.run(student)) <= {"EPERM", "EACCES", "ENOSYS"}


def test_no_capabilities_and_no_way_out_of_the_group(machine):
    def student():
        status = Path("/proc/self/status").read_text()
        assert "CapPrm:\t0000000000000000" in status
        assert "CapEff:\t0000000000000000" in status
        assert result(*start(lambda: [failure(os.setsid), failure(os.setpgid, 0, 0)])) == ["EPERM", "EPERM"]
        return [failure(syscall, name, 0, 0, 0) for name in ("io_uring_setup", "shmget", "unshare", "clone3")]

    assert machine.run(student) == ["ENOSYS"] * 4


def test_ordinary_work_goes_on(machine, any_abi):
    def student():
        Path("a.txt").write_text("a")
        Path("out").mkdir()
        shutil.copy("a.txt", "out/b.txt")
        shutil.copytree("out", "again")
        shutil.move("a.txt", "again")
        with FORK.Pool(2) as pool, ProcessPoolExecutor(2, FORK) as executor:
            assert pool.map(abs, [-1, -2]) == list(executor.map(abs, [-1, -2])) == [1, 2]
        shared = FORK.Value("i", 0)
        worker = FORK.Process(target=setattr, args=(shared, "value", 3))
        worker.start()
        worker.join()
        (sleeper,) = sleepers(1)
        os.kill(sleeper, signal.SIGKILL)
        assert os.waitpid(sleeper, 0)[1] == signal.SIGKILL
        assert asyncio.run(asyncio.to_thread(lambda: shared.value)) == 3
        assert failure(os.listdir, "/dev/shm") == "EACCES"
        assert {subprocess.getoutput("echo a | cat | cat | wc -l") for _ in range(10)} == {"1"}
        return subprocess.getoutput("ls -l again >/dev/null && ls again").split()

    assert machine.run(student) == ["a.txt", "b.txt"]


@pytest.mark.parametrize("preloaded", ["pandas", "joblib"])
def test_the_course_libraries_work_within_the_limits(preloaded):
    def student():
        import matplotlib.pyplot as plt
        import numpy as np
        import seaborn
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import cross_val_score

        x = np.arange(20.0)
        seaborn.lineplot(x=x, y=x).set_title(r"$\theta$")
        plt.savefig("plot.png")
        subprocess.run([sys.executable, "-c", "import json"], check=True)
        return cross_val_score(LinearRegression(), x[:, None], 2 * x, cv=2, n_jobs=2).tolist()

    def parent():
        import matplotlib.pyplot as plt

        __import__(preloaded)
        plt.switch_backend("agg")
        confinement = Confinement([])
        limits.set_limits(2048 * MB, 8 * MB)
        return result(*machine.launch(confinement, student))

    with machine_of(os.getuid()) as machine:
        assert machine.as_parent(parent) == pytest.approx([1, 1])


def test_forks_and_threads_fail_at_the_task_limit(machine):
    def student():
        for _ in range(12):
            result(*start(int))  # Finished ones do not count.
        started = len(sleepers(30))
        with pytest.raises(RuntimeError):
            threading.Thread(target=int).start()
        return started

    assert machine.run(student, tasks=8) == 7


def test_nothing_survives_a_killed_parent(machine):
    def student():
        return [os.getpid(), *sleepers(3)]

    def parent():
        machine.become_user()
        confinement = Confinement([])
        (guard,) = psutil.Process().children()
        pids = result(*machine.launch(confinement, student))
        (machine.root / "pids").write_text(json.dumps([guard.pid, *pids]))
        os.kill(os.getpid(), signal.SIGKILL)

    def alive(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE

    pid, pipe = start(parent)
    with pipe:
        assert os.waitpid(pid, 0)[1] == signal.SIGKILL, pipe.readline()
    pids = json.loads((machine.root / "pids").read_text())
    assert eventually(lambda: not any(map(alive, pids)))
    assert not machine.scratch.exists()


def test_rlimits_refuse_what_is_too_large_and_admit_threads(machine):
    def limited():
        limits.set_limits(256 * MB, MB)
        barrier = threading.Barrier(9)
        for _ in range(8):
            threading.Thread(target=barrier.wait).start()
        assert len(bytes(128 * MB)) == 128 * MB
        barrier.wait()
        with pytest.raises(MemoryError):
            bytes(400 * MB)
        return failure((machine.scratch / "big").write_bytes, bytes(2 * MB))

    assert machine.as_parent(limited) == "EFBIG"


def many_files():
    for number in range(9):
        Path(str(number)).write_bytes(bytes(MB))


def deleted_file():
    descriptor = os.open("deleted", os.O_RDWR | os.O_CREAT)
    Path("deleted").unlink()
    os.write(descriptor, bytes(9 * MB))


def mapped_file():
    descriptor = os.memfd_create("mapped")
    os.write(descriptor, b"x")
    kernel.libc.mmap(None, ctypes.c_size_t(1), mmap.PROT_READ, mmap.MAP_SHARED, descriptor, ctypes.c_long(0))
    os.close(descriptor)


def main_thread_gone():
    def remain():
        eventually(lambda: psutil.Process().status() == psutil.STATUS_ZOMBIE)
        os.kill(os.getpid(), signal.SIGSTOP)

    deleted_file()
    threading.Thread(target=remain).start()
    syscall("exit", 0)


LOADS = {
    "modest": (lambda: (sleepers(3), FORK.Value("i"), Path("a").write_text("a"), Path("up").symlink_to("..")), None),
    "processes": (lambda: sleepers(10), "ran more than 8 processes at once"),
    "files": (many_files, "wrote more than 8 MB of files"),
    "deleted": (deleted_file, "wrote more than 8 MB of files"),
    "headless": (main_thread_gone, "wrote more than 8 MB of files"),
    "memfd": (lambda: os.write(os.memfd_create("m"), bytes(9 * MB)), "wrote more than 8 MB of files"),
    "mapped": (mapped_file, "kept a deleted file whose size cannot be measured"),
    "deep": (lambda: Path(*"d" * 70).mkdir(parents=True), "nested folders more than 64 deep"),
}


@pytest.mark.parametrize("load", LOADS)
def test_exceeded_names_the_broken_bound(machine, load):
    student, phrase = LOADS[load]
    assert machine.verdict(student) == phrase


def test_shared_pages_count_once(machine):
    bound = psutil.Process().memory_info().rss + 48 * MB
    assert machine.verdict(lambda: (b"x" * 32 * MB, sleepers(6)), memory=bound) is None


def test_too_much_memory(machine):
    assert machine.verdict(lambda: b"x" * (48 * MB), memory=32 * MB) == "used more than 32 MB of memory"


def test_unavailable_says_why(monkeypatch):
    def missing():
        raise py_landlock.LandlockDisabledError("disabled at boot time")

    monkeypatch.setattr(py_landlock, "get_abi_version", missing)
    assert "disabled at boot time" in unavailable()
    monkeypatch.setitem(sys.modules, "pyseccomp", None)
    assert "libseccomp2" in unavailable()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert unavailable() == "confinement needs Linux"
