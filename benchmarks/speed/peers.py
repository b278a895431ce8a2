"""Times nbgrader and the floor on the same class."""

import csv
import shutil
import sys
from pathlib import Path

import nbformat
from nbformat import v4

from benchmarks.speed.classes import KERNEL, NOTEBOOK, Cohort, Work
from benchmarks.speed.measuring import WORKERS, Command, Cost, Incomplete, measure, run
from grader.sandbox.job import Limits

Stopped = set[str]  # the students whose code raised


def floor(cohort: Cohort, scratch: Path) -> tuple[Cost, Stopped]:
    for work in cohort.works:
        work.lay_out(scratch / work.id, cohort.data)
    cost = measure([sys.executable, "-P", Path(__file__).with_name("floor.py"), str(WORKERS), scratch])
    return cost, {path.parent.name for path in scratch.glob("*/error")}


def nbgrader(cohort: Cohort, scratch: Path) -> tuple[Cost, Stopped]:
    """`autograde` alone, without feedback pages. Its one test is empty, since no two students share their names.

    It has no workers of its own, so each of ours is a process with its share of the class and its own gradebook.
    """
    shares = {scratch / f"course{lane}": cohort.works[lane::WORKERS] for lane in range(min(WORKERS, len(cohort.works)))}
    for course, works in shares.items():
        _set_up_course(course, works, cohort.data)
    patience = f"--Execute.timeout={Limits().cell_seconds:.0f}"
    cost = measure(*(_nbgrader(course, "autograde", "homework", patience) for course in shares), folder=scratch)
    finished = set()
    for course in shares:
        run(_nbgrader(course, "export"), course)
        rows = csv.DictReader((course / "grades.csv").read_text().splitlines())
        finished |= {row["student_id"] for row in rows if float(row["score"])}
    if left := sorted({work.id for work in cohort.works} - finished):
        raise Incomplete(f"nbgrader did not reach the last cell of {', '.join(left[:5])}")
    notebooks = scratch.glob(f"*/autograded/*/homework/{NOTEBOOK}")
    return cost, {path.parts[-3] for path in notebooks if '"output_type": "error"' in path.read_text()}


def _nbgrader(course: Path, *arguments: str) -> Command:
    return ["nbgrader", *arguments, f"--CourseDirectory.root={course}"]


def _set_up_course(course: Path, works: list[Work], data: Path | None) -> None:
    marks = {"grade": True, "grade_id": "end", "points": 1, "locked": True, "solution": False, "task": False}
    test = v4.new_code_cell("assert True", metadata={"nbgrader": {**marks, "schema_version": 3}})
    (source := course / "source" / "homework").mkdir(parents=True)
    nbformat.write(v4.new_notebook(cells=[test], metadata=KERNEL), source / NOTEBOOK)
    if data:
        shutil.copy(data, source)
    run(_nbgrader(course, "generate_assignment", "homework"), course)
    released = nbformat.read(course / "release" / "homework" / NOTEBOOK, 4)
    for work in works:
        work.lay_out(course / "submitted" / work.id / "homework", None, *released.cells)
