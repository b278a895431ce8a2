"""Times nbgrader and otter-grader on the same notebooks, with a few tests of the kind that courses write."""

import csv
import json
import shutil
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from benchmarks.speed.classes import KERNEL, Cohort, Work
from benchmarks.speed.measuring import WORKERS, Command, Cost, Incomplete, measure, run


def nbgrader(cohort: Cohort, scratch: Path) -> tuple[Cost, Cost]:
    """The cost of `autograde`, and of `generate_feedback` after it.

    It has no workers of its own, so each of ours is a process with its share of the class and its own gradebook.
    """
    shares = {scratch / f"course{lane}": cohort.works[lane::WORKERS] for lane in range(min(WORKERS, len(cohort.works)))}
    for course, works in shares.items():
        _set_up_course(course, cohort, works)
    autograde = measure(*(_nbgrader(course, "autograde", "homework") for course in shares), folder=scratch)
    feedback = measure(*(_nbgrader(course, "generate_feedback", "homework") for course in shares), folder=scratch)
    scores = {}
    for course in shares:
        run(_nbgrader(course, "export"), course)
        for row in csv.DictReader((course / "grades.csv").read_text().splitlines()):
            if (course / "feedback" / row["student_id"] / "homework" / "work.html").is_file():
                scores[row["student_id"]] = float(row["score"])
    _verify("nbgrader", scores, cohort.works, len(cohort.homework.tests))
    return autograde, feedback


def otter(cohort: Cohort, works: list[Work], scratch: Path) -> Cost:
    """`otter run`, its way to grade without Docker, takes one submission at a time."""
    (scratch / "tests").mkdir(parents=True)
    for number, test in enumerate(cohort.homework.tests):
        case = {"code": f">>> bool({test})\nTrue"}
        spec = {"name": f"q{number}", "points": 1, "suites": [{"type": "doctest", "cases": [case]}]}
        (scratch / "tests" / f"q{number}.py").write_text(f"OK_FORMAT = True\ntest = {spec!r}\n")
    support = [Path(shutil.copy(cohort.data, scratch)).name] if cohort.data else []
    run(["otter", "generate", "--tests-dir", "tests", "--output-path", "autograder.zip", *support], scratch)
    ids = [work.path.stem for work in works]
    for id, work in zip(ids, works, strict=True):
        _write(work.for_peers(), scratch / id / "work.ipynb")
    commands = [["otter", "run", "-a", "autograder.zip", "-o", id, f"{id}/work.ipynb"] for id in ids]
    cost = measure(*commands, folder=scratch)
    tests = {id: json.loads((scratch / id / "results.json").read_bytes()).get("tests", []) for id in ids}
    scores = {id: sum(test.get("score", 0) for test in tests[id]) for id in ids}
    _verify("otter", scores, works, len(cohort.homework.tests))
    return cost


def _nbgrader(course: Path, *arguments: str) -> Command:
    return ["nbgrader", *arguments, f"--CourseDirectory.root={course}"]


def _set_up_course(course: Path, cohort: Cohort, works: list[Work]) -> None:
    tests = [_test_cell(number, test) for number, test in enumerate(cohort.homework.tests)]
    _write(v4.new_notebook(cells=tests, metadata=KERNEL), course / "source" / "homework" / "work.ipynb")
    if cohort.data:
        shutil.copy(cohort.data, course / "source" / "homework")
    run(_nbgrader(course, "generate_assignment", "homework"), course)
    released = nbformat.read(course / "release" / "homework" / "work.ipynb", 4)
    for work in works:
        notebook = work.for_peers()
        notebook.cells += released.cells
        _write(notebook, course / "submitted" / work.path.stem / "homework" / "work.ipynb")


def _test_cell(number: int, test: str) -> NotebookNode:
    marks = {"grade": True, "grade_id": f"q{number}", "points": 1, "locked": True, "solution": False, "task": False}
    cell: NotebookNode = v4.new_code_cell(f"assert {test}", metadata={"nbgrader": {**marks, "schema_version": 3}})
    return cell


def _write(notebook: NotebookNode, path: Path) -> None:
    path.parent.mkdir(parents=True)
    nbformat.write(notebook, path)


def _verify(tool: str, scores: dict[str, float], works: list[Work], full: int) -> None:
    """Right work earns every point, and one mistake leaves some: neither happens unless the code really ran."""
    for work in works:
        score = scores.get(work.path.stem)
        if not score or (work.mistake is None and score != full):
            raise Incomplete(f"{tool} gave {work.path.stem} the score {score} of {full}")
