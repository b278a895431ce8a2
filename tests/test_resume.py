"""However a run is stopped, the same command finishes the job."""

import errno
import os
import resource
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from submissions.building import (
    COMMAND,
    EX1,
    EX2,
    TINY,
    contents,
    eventually,
    grader,
    homework,
    leftovers,
    start,
    write,
    zipped,
)

from grader.batch import folder, step, workers
from grader.results.store import Store, exclusive
from grader.runner import interpreters

SLOW = f"import time\ntime.sleep(0.1)\n{EX1}"
CLASS = {
    "s01.ipynb": homework(ex1=SLOW),
    "s02.ipynb": homework(ex1=SLOW, ex2="plt.plot([1, 2])"),
    "s03.ipynb": b"",
    "s04.ipynb": homework(ex1=SLOW, ex2="import os\nos._exit(1)", ex3=""),
    "s05.ipynb": homework(ex1=SLOW, ex3=""),
}
SCORES = [3, 2, None, 1, 2]


@pytest.fixture
def command(tmp_path):
    return ["grade", TINY, write(tmp_path / "class", CLASS), "--out", tmp_path / "out", "--jobs", 2, "--unconfined"]


def scores(out):
    return [result.score for result in Store(out).results()]


@pytest.fixture(scope="module")
def uninterrupted(tmp_path_factory):
    root = tmp_path_factory.mktemp("whole")
    assert grader("grade", TINY, write(root / "class", CLASS), "--out", root / "out", "--unconfined") == 0
    assert scores(root / "out") == SCORES
    return (root / "out" / "grades.csv").read_bytes()


@pytest.mark.parametrize(
    ("send", "stop", "moment"),
    [
        (os.kill, signal.SIGKILL, "tmp/grader-run-*"),
        (os.killpg, signal.SIGKILL, "out/students/s0[12]/result.json"),  # either worker may lag until the end
        (os.killpg, signal.SIGINT, "out/students/s0[12]/result.json"),
    ],
)
def test_a_stopped_run_is_finished_by_the_same_command(tmp_path, command, uninterrupted, send, stop, moment):
    before = contents(tmp_path / "class")
    process = start(*command, temporary=tmp_path / "tmp")
    assert eventually(lambda: any(tmp_path.glob(moment)) or process.poll() is not None)
    send(process.pid, stop)
    _, errors = process.communicate(timeout=60)
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    assert "Traceback" not in errors
    assert eventually(lambda: not leftovers(tmp_path / "tmp"))
    assert grader(*command) == 0
    assert (tmp_path / "out" / "grades.csv").read_bytes() == uninterrupted
    assert not list(tmp_path.rglob("*.partial"))
    assert contents(tmp_path / "class") == before


def test_a_full_disk_stops_the_run_with_one_line(tmp_path, command, uninterrupted, monkeypatch, capsys):
    def no_room(path, content):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    with monkeypatch.context() as patch:
        patch.setattr(folder, "write_atomically", no_room)
        assert grader(*command) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "evidence.bin: No space left on device. Make room" in line
    assert grader(*command) == 0
    assert (tmp_path / "out" / "grades.csv").read_bytes() == uninterrupted


@pytest.mark.parametrize("limit", [2**12, 2**15])
def test_a_limit_on_file_size_ends_in_exit_2_and_leaves_no_grade_behind(tmp_path, uninterrupted, limit):
    """The lower limit stops our own pages. The higher one stops only the record of the run."""
    source = write(tmp_path / "class", {"s01.ipynb": homework(ex2=f"plt.plot(range(9999))\nplt.show()\n{EX2}")})
    command = ["grade", TINY, source, "--out", tmp_path / "out", "--unconfined"]
    stopped = subprocess.run(
        [*COMMAND, *command],
        capture_output=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert (stopped.returncode, stopped.stderr.count(b"\n")) == (2, 1)
    assert not any(scores(tmp_path / "out"))
    assert (grader(*command), scores(tmp_path / "out")) == (0, [3])


def test_a_full_temporary_disk_is_never_the_students_fault(grade, monkeypatch, tmp_path):
    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    result = grade(str(TINY), EX1)
    assert (result.score, result.fault) == (None, True)
    assert "is full" in result.problem


def test_a_second_run_into_the_same_folder_is_refused(tmp_path, command, capsys):
    with exclusive(tmp_path / "out"):
        assert grader(*command) == 2
    assert "Another run is grading into" in capsys.readouterr().err
    assert not (tmp_path / "out" / "course.json").exists()


def test_work_that_kills_its_worker_spares_the_others(tmp_path, command, monkeypatch):
    grade = workers.Grader.grade
    monkeypatch.setattr(
        workers.Grader,
        "grade",
        lambda self, work, *rest, **more: os._exit(1) if work.student.id == "s05" else grade(self, work, *rest, **more),
    )
    assert grader(*command) == 2
    assert scores(tmp_path / "out") == [*SCORES[:4], None]
    assert "no fault in the work" in Store(tmp_path / "out").result("s05").problem
    monkeypatch.undo()
    assert grader(*command) == 0
    assert scores(tmp_path / "out") == SCORES


def test_a_class_is_graded_though_the_nursery_dies(tmp_path, command, monkeypatch):
    start_python = interpreters.start

    def stillborn(module, *rest):
        process = start_python(module, *rest)
        if module.endswith("nursery"):
            process.kill()
            process.wait()
        return process

    monkeypatch.setattr(interpreters, "start", stillborn)
    assert grader(*command) == 0
    assert scores(tmp_path / "out") == SCORES


def test_a_run_holds_no_line_to_the_grader(tmp_path):
    kinds = "import os, stat\nmodes = [os.fstat(n).st_mode for n in range(99) if os.path.exists(n)]\n"
    work = homework(ex1=f"{kinds}assert modes and not any(stat.S_ISSOCK(m) or stat.S_ISFIFO(m) for m in modes)\n{EX1}")
    source = write(tmp_path / "class", {"s01.ipynb": work, "s02.ipynb": work})
    assert grader("grade", TINY, source, "--out", tmp_path / "out", "--jobs", 2, "--unconfined") == 0
    assert scores(tmp_path / "out") == [3, 3]


@pytest.mark.parametrize("source", ["class", "absent"])
def test_no_process_outlives_the_command(tmp_path, command, source):
    command[2] = tmp_path / source
    for _ in ("first", "unchanged"):
        process = start(*command, temporary=tmp_path / "tmp")
        process.communicate(timeout=60)
        assert process.returncode == (0 if source == "class" else 2)
        assert not leftovers(tmp_path / "tmp")


@pytest.fixture
def endless(tmp_path, monkeypatch):
    """The tiny assignment, with a check that never ends on work that says `forever`."""
    assignment = shutil.copytree(TINY, tmp_path / "endless")
    loop = "    while 'forever' in work.source:\n        try: sum(range(99))\n        except Exception: pass\n"
    checks = (TINY / "checks.py").read_text().replace("def harmonic(work):\n", f"def harmonic(work):\n{loop}")
    monkeypatch.setattr(step, "JUDGING_SECONDS", 0.5)
    return write(assignment, {"checks.py": checks})


def test_a_check_that_never_ends_is_our_fault_and_spares_the_class(tmp_path, endless):
    source = write(tmp_path / "class", {"s01.ipynb": homework(ex3="print('forever')"), "s02.ipynb": homework()})
    assert grader("grade", endless, source, "--out", tmp_path / "out", "--jobs", 1, "--unconfined") == 2
    assert scores(tmp_path / "out") == [None, 3]
    stopped = Store(tmp_path / "out").result("s01")
    assert stopped.fault
    assert "stopped after 0.5 s of CPU time" in stopped.problem
    assert stopped.exercises[0].checks[-1].answer


def test_a_check_is_stopped_off_the_main_thread_too(grade, endless):
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(grade, str(endless), "print('forever')").result(60)
    assert {exercise.status for exercise in result.exercises} == {"review"}


@pytest.mark.parametrize("joint", ["file/", "file_/", "file_"])
def test_a_moodle_zip_gives_the_grades_of_the_plain_folder(tmp_path, uninterrupted, joint):
    names = ["Student One", "Student One", "Student Three", "Participant", "Student Five"]
    entries = [f"{name}_{100 + k}_assignsubmission_{joint}hw.ipynb" for k, name in enumerate(names)]
    write(tmp_path, {"class.zip": zipped(dict(zip(entries, CLASS.values(), strict=True)))})
    assert grader("grade", TINY, tmp_path / "class.zip", "--out", tmp_path / "out", "--unconfined") == 0
    assert [Store(tmp_path / "out").result(f"moodle-{100 + k}").score for k in range(5)] == SCORES
