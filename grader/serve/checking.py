"""What runs in a worker. Uploads are unpacked and reports are made here, so that the pages never wait for either."""

import gc
from contextlib import ExitStack, redirect_stdout
from functools import cache
from pathlib import Path

from grader.batch.request import Request, work_digest
from grader.batch.step import Grader
from grader.errors import InputError
from grader.intake.gathering import gather
from grader.intake.ids import safe_id
from grader.intake.kinds import split_suffix
from grader.intake.model import HandIn, Student
from grader.intake.tree import Node
from grader.reports import pages, wording
from grader.reports.student import student_report
from grader.reports.terminal import print_result
from grader.results.marks import Marks, total
from grader.results.model import Result
from grader.results.store import to_json
from grader.runner.nursery import Nursery, open_nursery
from grader.serve.uploads import REPORT, RESULT, TEXT, WORK, Outcome

_REHEARSAL = b"import pandas, scipy.special\nimport matplotlib.pyplot as plt\nplt.plot([1.0, 2.0])\n"
_for_life = ExitStack()  # a nursery ends by itself when its worker does


def warm_up(request: Request) -> None:
    _nursery()
    pages.prepare()
    result = _result(request, HandIn(Student("rehearsal", "rehearsal"), {"rehearsal.py": _REHEARSAL}))
    if result.fault and result.score is None:
        raise InputError(f"Work cannot be run here: {(result.problem or '').partition(': ')[2]}")
    gc.collect()
    gc.freeze()


def check_upload(request: Request, folder: Path, names: list[str]) -> Outcome:
    result = _result(request, _hand_in(folder / WORK, names))
    (folder / RESULT).write_bytes(to_json(result))
    (folder / REPORT).write_text(student_report(result), "utf-8", errors="replace")
    with (folder / TEXT).open("w", encoding="utf-8") as text, redirect_stdout(text):
        print_result(result)
    gc.collect()  # evidence is a web of cycles around large arrays
    size = sum((folder / name).stat().st_size for name in (RESULT, REPORT, TEXT))
    return Outcome(wording.score(total(result, Marks())), passed=result.passed and not result.fault, size=size)


def _hand_in(folder: Path, names: list[str]) -> HandIn:
    """As `grader check` reads one file, or a folder of several."""
    paths = [folder / str(number) for number in range(len(names))]
    files = [Node(name, path.stat().st_size, path.read_bytes) for name, path in zip(names, paths, strict=True)]
    if len(files) > 1:
        return gather(Student(WORK, WORK), [Node(WORK, children=lambda: sorted(files, key=lambda file: file.name))])
    name = split_suffix(names[0])[0]
    return gather(Student(safe_id(name), name), files)


def _result(request: Request, hand_in: HandIn) -> Result:
    """Each upload has a grader of its own: a run could find earlier students' code in the memory of a shared parent."""
    with Grader(request, nursery=_nursery()) as grader:
        result = grader.grade(hand_in, in_class=False).result
    result.work_digest = work_digest(hand_in)
    return result


@cache
def _nursery() -> Nursery | None:
    return _for_life.enter_context(open_nursery())
