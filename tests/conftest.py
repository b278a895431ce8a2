"""Graders are shared by the whole session, since starting one loads the scientific stack."""

import os
import textwrap
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest

from grader.batch.preparation import completed, outline
from grader.batch.step import Grader
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn, Student
from grader.sandbox.confinement.policy import unavailable
from reference.datasets import insurance_stand_in


@pytest.fixture(scope="session")
def stand_in(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "insurance.csv"
    path.write_text(insurance_stand_in())
    return path


@pytest.fixture(scope="session")
def grader_for(stand_in):
    graders = {}

    def get(assignment):
        if assignment not in graders:
            request = outline(assignment, confined=unavailable() is None)
            request = completed(request, stand_in if assignment == "sgd" else None)
            graders[assignment] = Grader(request)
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
