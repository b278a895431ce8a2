"""Grading on a real dask.distributed scheduler and real workers, all on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import wait
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from grader.batch import cluster
from grader.batch.classroom import Classroom
from grader.batch.cluster import ClusterWorkers
from grader.batch.preparation import completed, outline
from grader.batch.step import Grader
from grader.errors import InputError
from grader.intake.listing import list_class
from grader.intake.model import HandIn, Student
from grader.results.store import Store
from grader.sandbox.confinement.policy import unavailable

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(unavailable() is not None, reason="workers cannot confine here")

SAMPLES = Path(__file__).parent.parent / "student_submissions" / "sgd"
# Even without a dashboard, each process serves a status page, by default on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
OWN_CHECKS = """
from assignments.sgd.checks import homework
from .parts.limits import WANTED
assert WANTED == 3
"""


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        contact = folder / "scheduler.json"
        until(lambda: contact.is_file() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def add_worker(self, threads=1):
        return self._start("worker", self.address, "--no-nanny", "--nthreads", str(threads))

    def _start(self, role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
        environment = os.environ | {"TMPDIR": str(self.folder)}
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(Cluster(tmp_path_factory.mktemp("cluster"))) as started:
        started.worker = started.add_worker(threads=2)
        with distributed.Client(started.address, set_as_default=False) as started.client:
            started.client.wait_for_workers(1, timeout=60)
            yield started


@pytest.fixture
def sgd(stand_in):
    return completed(outline("sgd", confined=True), stand_in)


def script(source):
    return HandIn(Student("s01", "s01"), {"work.py": source.encode()})


def is_running_a_submission(worker):
    """Only a run has its working directory inside a scratch folder."""
    try:
        return any("grader-run-" in child.cwd() for child in psutil.Process(worker.pid).children(recursive=True))
    except psutil.Error:
        return False


def test_a_class_gets_its_local_grades_although_a_worker_joins_late_and_is_killed(shared, sgd, grade, tmp_path):
    source, store = tmp_path / "class", Store(tmp_path / "results")
    source.mkdir()
    store.root.mkdir()
    for name in ("s01_tidy_functions.ipynb", "s04_last_minute.ipynb", "s06_typed_module.py"):
        shutil.copy(SAMPLES / name, source)
    with closing(ClusterWorkers(sgd, shared.address)) as workers:
        assert workers.size == 2
        late = shared.add_worker(threads=2)
        until(lambda: workers.size == 4)
        submit = workers.submit

        def submit_then_kill(hand_in, stored):
            future = submit(hand_in, stored)
            if hand_in.student.id.startswith("s06"):
                until(lambda: is_running_a_submission(late))
                late.kill()
            return future

        workers.submit = submit_then_kill
        Classroom(Grader(sgd), store, workers, lambda: None).grade(list_class(source))
    assert late.wait() == -9
    results = list(store.results())
    assert len(results) == 3
    for result, path in zip(results, sorted(source.iterdir()), strict=True):
        local = grade("sgd", path)
        assert result.score > 0
        assert (result.score, result.exercises) == (local.score, local.exercises)


def test_large_data_goes_only_to_a_worker_that_lacks_it(shared, grader_for, monkeypatch):
    sizes, work = [], script("import pandas as pd\nprint(pd.read_csv('train.csv').shape)")
    request = grader_for("unsupervised").request
    with closing(ClusterWorkers(request, shared.address)) as workers:
        submit = workers._executor.submit
        monkeypatch.setattr(workers._executor, "submit", lambda *task: sizes.append(len(task[-1])) or submit(*task))
        assert all(b"(1200, 785)" in workers.submit(work, None).result(60).evidence for _ in range(2))
    assert [size > len(request.data) for size in sizes] == [False, True, False]


def test_an_own_assignment_is_shipped_hidden_from_the_work_and_removed(shared, stand_in, tmp_path):
    folder = tmp_path / "my_homework"
    (folder / "parts").mkdir(parents=True)
    (folder / "parts" / "__init__.py").touch()
    (folder / "parts" / "limits.py").write_text("WANTED = 3")
    (folder / "checks.py").write_text(OWN_CHECKS)
    shutil.copy(Path(outline("sgd", confined=True).folder, "handout.md"), folder)
    request = completed(outline(str(folder), confined=True), stand_in)
    with closing(ClusterWorkers(request, shared.address)) as workers:
        shutil.rmtree(folder)
        stuck = workers.submit(script("import time\ntime.sleep(300)"), None)
        (copy,) = until(lambda: list(shared.folder.glob("grader-*/my_homework/checks.py")))
        peeking = workers.submit(script(f"open({str(copy)!r}).read()"), None)
        assert wait([stuck, peeking], 60, "FIRST_COMPLETED").done == {peeking}
    result = peeking.result().result
    assert result.assignment == "my-homework"
    assert "PermissionError" in result.errors[0].message
    until(lambda: not copy.exists() and not psutil.Process(shared.worker.pid).children(), 10)


def test_a_worker_that_cannot_confine_grades_only_when_told_to(shared, sgd, request):
    patch = "import grader.batch.workers as w, grader.sandbox.confinement.policy as p; w.unavailable = "
    shared.client.run(exec, patch + "lambda: 'no Landlock'", {})
    request.addfinalizer(lambda: shared.client.run(exec, patch + "p.unavailable", {}))
    with closing(ClusterWorkers(sgd, shared.address)) as workers, pytest.raises(InputError, match="no Landlock"):
        workers.submit(script("print(1)"), None).result(60)
    with closing(ClusterWorkers(sgd, shared.address, unconfined=True)) as workers:
        result = workers.submit(script("1 / 0"), None).result(60).result
    assert "ZeroDivisionError" in result.errors[0].message


@pytest.mark.parametrize(
    ("name", "other", "message"),
    [
        ("code_digest", lambda: "newer", "another version of descent-grader"),
        ("assignment_files", lambda _: {"rubric.toml": b""}, "copy of the sgd assignment differs"),
    ],
)
def test_a_worker_with_other_code_is_refused(shared, sgd, monkeypatch, name, other, message):
    monkeypatch.setattr(cluster, name, other)
    with closing(ClusterWorkers(sgd, shared.address)) as workers, pytest.raises(InputError, match=message):
        workers.submit(script("print(1)"), None).result(60)


def test_a_cluster_without_workers_ends_the_run(sgd, tmp_path, monkeypatch):
    with closing(Cluster(tmp_path)) as own:
        with monkeypatch.context() as quick, pytest.raises(InputError, match="has no workers: start one"):
            quick.setattr(cluster, "CONNECT_SECONDS", 1)
            ClusterWorkers(sgd, own.address)
        worker = own.add_worker()
        with closing(ClusterWorkers(sgd, own.address)) as workers:
            worker.kill()
            with monkeypatch.context() as quick, pytest.raises(InputError, match="no workers left"):
                quick.setattr(cluster, "DESERTED_SECONDS", 1)
                workers.submit(script("print(1)"), None).result(60)


def test_losing_the_scheduler_ends_the_run(sgd, tmp_path):
    with closing(Cluster(tmp_path)) as own:
        own.add_worker()
        with closing(ClusterWorkers(sgd, own.address)) as workers, pytest.raises(InputError, match="was lost"):
            future = workers.submit(script("import time\ntime.sleep(300)"), None)
            own.scheduler.kill()
            future.result(60)


@pytest.mark.parametrize("form", ["tcp://127.0.0.1:{}", "http://127.0.0.1:{}", "127.0.0.1:port"])
def test_an_unreachable_scheduler_gets_one_line(sgd, monkeypatch, form):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf, pytest.raises(InputError, match=r"\ACannot reach a Dask scheduler at .*\Z"):
        deaf.bind(("127.0.0.1", 0))
        ClusterWorkers(sgd, form.format(deaf.getsockname()[1]))


def test_the_missing_extra_is_named(sgd, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="`cluster` extra"):
        ClusterWorkers(sgd, "unused")


def test_an_oversized_assignment_is_refused_before_connecting(sgd, monkeypatch):
    monkeypatch.setattr(cluster, "MAX_ASSIGNMENT_BYTES", 100)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="can be sent to workers"):
        ClusterWorkers(sgd, "unused")
