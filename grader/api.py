"""Everything that an assignment's `checks.py` imports. docs/authoring.md explains it."""

from grader.assignment.data import table
from grader.assignment.model import DataFile, Homework
from grader.evidence.model import Array, Axes, Mark, Scope, Values
from grader.evidence.records import Place
from grader.judge.charts import numbered, overlay, trace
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
    verdict,
)
from grader.judge.functions import function
from grader.judge.geometry import boundary, shows_classes, straight_lines
from grader.judge.histories import departed, faked, followed, is_curve, sighted
from grader.judge.printed import Text, show
from grader.judge.replay import Replay, everywhere
from grader.judge.runs import PATH, Run, Sighting, View
from grader.judge.sampling import Band, mean_interval, variance_fits, z_limit
from grader.judge.settings import (
    Number,
    Rate,
    Search,
    Setting,
    Vector,
    combinations,
    distinct,
    numbers_in_view,
    starting_points,
    vectors_in,
)
from grader.judge.streams import Stream, streams
from grader.judge.values import value
from grader.judge.work import Work, shared
from grader.results.model import Chart
from grader.sandbox.job import Probe

__all__ = [
    "BROADCAST",
    "LIBRARY_FIT",
    "MADE_UP",
    "PATH",
    "Array",
    "Axes",
    "Band",
    "Chart",
    "DataFile",
    "Finding",
    "Homework",
    "Mark",
    "Mistake",
    "Note",
    "Number",
    "Place",
    "Probe",
    "Rate",
    "Replay",
    "Run",
    "Scope",
    "Search",
    "Setting",
    "Sighting",
    "Stream",
    "Text",
    "Values",
    "Vector",
    "View",
    "Work",
    "boundary",
    "combinations",
    "departed",
    "distinct",
    "everywhere",
    "failed",
    "faked",
    "followed",
    "function",
    "is_curve",
    "mean_interval",
    "missing",
    "numbered",
    "numbers_in_view",
    "overlay",
    "passed",
    "review",
    "shared",
    "show",
    "shows_classes",
    "sighted",
    "starting_points",
    "straight_lines",
    "streams",
    "table",
    "trace",
    "value",
    "variance_fits",
    "vectors_in",
    "verdict",
    "z_limit",
]
