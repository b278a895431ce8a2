"""Graders are shared by the whole session, since starting one loads the scientific stack."""

import gc
import os
import re
import textwrap
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["COLUMNS"] = "100"  # messages wrap at this width, which xdist's workers would otherwise take to be 80

import pytest

from benchmarks.stand_ins import data_file, request_for
from grader.batch.memory import tune_for_judging
from grader.batch.step import Grader
from grader.batch.workers import default_jobs
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn, Student


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait: for a time limit, a server or a browser."""
    return default_jobs() + 1


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    from xdist.scheduler import LoadFileScheduling

    class Scheduling(LoadFileScheduling):
        def _split_scope(self, nodeid):
            """The claims of `grader verify` are too long a job for one worker, and are shared out by assignment."""
            claims = re.match(r".*::test_the_built_in_assignments_verify\[[\w-]+", nodeid)
            return claims[0] if claims else super()._split_scope(nodeid)

    return Scheduling(config, log) if config.getvalue("dist") == "loadfile" else None


def pytest_collection_finish():
    """This process judges as a class's worker does, and is tuned like one."""
    gc.freeze()
    tune_for_judging()


@pytest.fixture(scope="session")
def stand_in(tmp_path_factory):
    return data_file("sgd", tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def grader_for():
    graders = {}

    def get(assignment):
        if assignment not in graders:
            graders[assignment] = Grader(request_for(assignment))
        return graders[assignment]

    yield get
    for grader in graders.values():
        grader.__exit__(None, None, None)


@pytest.fixture(scope="session")
def grade(grader_for):
    """The result for a path, a hand-in, or the source of a script."""

    def run(assignment, work, **options):
        if isinstance(work, str):
            work = HandIn(Student("s01", "s01"), {"work.py": textwrap.dedent(work).encode()})
        hand_in = read_hand_in(work) if isinstance(work, Path) else work
        return grader_for(assignment).grade(hand_in, **options).result

    return run
