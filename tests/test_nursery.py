"""A class's libraries are loaded once, in the nursery, whichever student first needs them."""

import pytest
from submissions.building import EX1, TINY, homework

from benchmarks.stand_ins import request_for
from grader.batch.step import Grader
from grader.intake.model import HandIn, Student
from grader.runner.interpreters import can_fork
from grader.runner.nursery import open_nursery


@pytest.mark.skipif(not can_fork(), reason="there is no nursery where runs are spawned")
def test_a_worker_takes_a_new_server_only_for_a_new_library(monkeypatch):
    with open_nursery() as nursery, Grader(request_for(str(TINY)), nursery=nursery) as grader:
        asked, server = [], nursery.server
        monkeypatch.setattr(nursery, "server", lambda *message: asked.append(message[1]) or server(*message))
        works = [homework(ex1=f"{line}\n{EX1}") for line in ("", "import tqdm", "", "import tqdm")]
        scores = [grader.grade(HandIn(Student("s", "s"), {"hw.ipynb": work})).result.score for work in works]
    assert (asked, scores) == ([[], ["tqdm"]], [3] * 4)
