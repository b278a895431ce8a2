"""Everything that an assignment's `checks.py` imports. docs/authoring.md explains it."""

from grader.assignment.data import table
from grader.assignment.model import DataFile, Homework
from grader.evidence.model import Array
from grader.judge.claims import mislabelled, misnamed
from grader.judge.descent import Descent
from grader.judge.findings import (
    BROADCAST,
    LIBRARY_FIT,
    MADE_UP,
    Finding,
    Mistake,
    Note,
    failed,
    missing,
    passed,
    review,
)
from grader.judge.functions import function
from grader.judge.geometry import boundary
from grader.judge.histories import followed
from grader.judge.levels import level_sets
from grader.judge.replay import Replay
from grader.judge.runs import PATH, Run, View
from grader.judge.scatters import plots_of
from grader.judge.settings import Number, Rate, Vector
from grader.judge.swept import misnamed_sweep
from grader.judge.values import misnamed_numbers, value
from grader.judge.work import Work, shared
from grader.sandbox.job import Probe

__all__ = [
    "BROADCAST",
    "LIBRARY_FIT",
    "MADE_UP",
    "PATH",
    "Array",
    "DataFile",
    "Descent",
    "Finding",
    "Homework",
    "Mistake",
    "Note",
    "Number",
    "Probe",
    "Rate",
    "Replay",
    "Run",
    "Vector",
    "View",
    "Work",
    "boundary",
    "failed",
    "followed",
    "function",
    "level_sets",
    "mislabelled",
    "misnamed",
    "misnamed_numbers",
    "misnamed_sweep",
    "missing",
    "passed",
    "plots_of",
    "review",
    "shared",
    "table",
    "value",
]  # fmt: skip
