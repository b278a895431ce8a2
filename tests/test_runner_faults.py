"""What the runner could not write or keep is never held against the work."""

import json
import resource
import subprocess

import pytest
from submissions.building import COMMAND, EX2, TINY, homework, notebook, write

from grader.evidence.reader import read_evidence
from grader.intake.model import HandIn, Student

LIMIT = 2**14
TOO_LARGE = {
    "evidence": {"hw.ipynb": homework(ex2=f"try:\n    plt.plot(range(9999))\n    plt.show()\nexcept: pass\n{EX2}")},
    "own-file": {"hw.ipynb": homework(ex2=f"with open('log', 'w') as file: file.write('x' * 99_999)\n{EX2}")},
    "hand-in": {"hw.ipynb": homework(), "picture.bin": bytes(2 * LIMIT)},
}


def graded(grader_for, work):
    return grader_for(str(TINY)).grade(HandIn(Student("s01", "s01"), {"hw.ipynb": work}))


@pytest.mark.parametrize("files", TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_write_beyond_the_machines_limit_is_our_fault(tmp_path, grader_for, monkeypatch, files):
    graded(grader_for, homework())  # the font cache must be there already
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    done = subprocess.run(
        [*COMMAND, "check", TINY, write(tmp_path, files), "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (LIMIT, LIMIT)),
    )
    result = json.loads(done.stdout)
    assert (result["fault"], result["score"], result["errors"]) == (True, None, [])


def test_a_full_disk_in_the_students_code_is_our_fault(grader_for):
    result = graded(grader_for, homework(ex2="raise OSError(28, 'No space left on device')")).result
    assert (result.fault, result.score) == (True, None)


@pytest.mark.parametrize(
    ("source", "unseen"),
    [
        ("print('x' * 1000)", []),
        ("for k in range(9999): print('x' * 99)", ["the middle of a very long printout"]),
        ("plt.plot(np.random.rand(3, 201))", ["the lines of a plot beyond its first 200"]),
        ("plt.plot([1, 2, 3])[0].get_xydata = None", ["a plot that could not be read"]),
    ],
)
def test_the_judge_is_told_what_was_not_kept(grader_for, source, unseen):
    stream = graded(grader_for, notebook("import numpy as np, matplotlib.pyplot as plt", source)).evidence
    assert [(each.place.cell, each.what) for each in read_evidence(stream).unseen] == [(1, what) for what in unseen]
