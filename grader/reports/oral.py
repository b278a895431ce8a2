"""The examiner's sheet on one student: one A4 page, with the plots overleaf where they do not fit on it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from grader.intake.model import Image
from grader.reports import wording
from grader.reports.outline import Section, sections, to_fix
from grader.reports.pages import environment
from grader.reports.plots import ASPECT, Plot, fit_plots
from grader.reports.text import shorten
from grader.results.marks import Line, Marks, total
from grader.results.model import Chart, Course, Question, Result

T = TypeVar("T")

# The page's room for text, as oral.html sets it.
LINES = 52
FINDING_WIDTH = 52  # characters in a line
QUESTION_WIDTH = 86
CODE_WIDTH = 36
MAX_EXERCISES = 8
ERROR_LINES = 4


class Fault(NamedTuple):
    name: str
    detail: str
    cause: str = ""  # its code, if it is confirmed


class Block(NamedTuple):
    section: Section
    faults: list[Fault]
    more_faults: int
    facts: list[str]
    questions: list[Question]


def oral_sheet(
    result: Result, course: Course, images: list[Image], marks: Marks | None = None, redrawn: Sequence[Chart] = ()
) -> str:
    marked = total(result, marks or Marks())
    plots = fit_plots(images)
    parts = sections(result, marked)
    weakest = sorted(parts, key=lambda part: -len(to_fix(part.lines)))[:MAX_EXERCISES]
    room = (LINES - ERROR_LINES * bool(result.errors)) // max(len(weakest), 1) - 1
    page = environment().get_template("oral.html")
    return page.render(
        result=result,
        total=marked,
        plots=[(plot.url, _columns(plot)) for plot in plots],
        saved=len(images),
        redrawn=redrawn,
        blocks=[_block(part, course, room) for part in parts if part in weakest],
        more_exercises=len(parts) - len(weakest),
    )


def _columns(plot: Plot) -> int:
    """Of three. A wide figure has several panels side by side."""
    return 1 if plot.aspect < 1.35 * ASPECT else 2 if plot.aspect < 2 * ASPECT else 3


def _block(section: Section, course: Course, room: int) -> Block:
    lines = to_fix(section.lines)
    facts = list(
        dict.fromkeys(f"{name}: {value}" for line in section.lines for name, value in line.check.facts.items())
    )
    facts = [shorten(fact, 2 * FINDING_WIDTH) for fact in facts]
    fault_room = room - min(len(facts), room // 3)
    faults = _fitting([_fault(line, fault_room // len(lines)) for line in lines], _fault_height, fault_room)
    more = len(lines) - len(faults)
    fact_room = room - sum(map(_fault_height, faults)) - bool(more)
    facts = _fitting(facts, lambda fact: _height(fact, FINDING_WIDTH), fact_room)
    return Block(section, faults, more, facts, _questions(section, lines, course, room))


def _fault(line: Line, room: int) -> Fault:
    check = line.check
    name = wording.mistake_name(check.mistake) if check.mistake else check.title
    name = shorten(name, FINDING_WIDTH - 10) + (" (missing)" if check.status == "missing" else "")
    values = f"Has {check.observed}; expected {check.expected}" if check.observed and check.expected else ""
    detail = (line.mark.comment if line.mark else "") or values or check.message
    cause = shorten(check.cause.code.strip(), 2 * CODE_WIDTH) if check.cause and room > 3 else ""
    room -= 1 + _height(cause, CODE_WIDTH)
    return Fault(name, shorten(detail, min(room, 3) * FINDING_WIDTH) if room > 0 else "", cause)


def _questions(section: Section, faults: list[Line], course: Course, room: int) -> list[Question]:
    """Those on the student's own mistakes come first. There is always room for one."""
    own = [course.mistake_questions.get(line.check.mistake or "") for line in faults]
    questions = list(dict.fromkeys(filter(None, own + list(course.exercise_questions.get(section.exercise.id, [])))))
    fitting = _fitting(questions, _question_height, room)
    if not questions or fitting[:1] == questions[:1]:
        return fitting
    question = shorten(questions[0].question, 2 * QUESTION_WIDTH)
    return [Question(question, shorten(questions[0].answer, max(room - 2, 1) * QUESTION_WIDTH))]


def _fitting(items: list[T], height: Callable[[T], int], room: int) -> list[T]:
    kept = []
    for item in items:
        if height(item) <= room:
            kept.append(item)
            room -= height(item)
    return kept


def _fault_height(fault: Fault) -> int:
    return 1 + _height(fault.detail, FINDING_WIDTH) + _height(fault.cause, CODE_WIDTH)


def _question_height(question: Question) -> int:
    return _height(question.question, QUESTION_WIDTH) + _height(question.answer, QUESTION_WIDTH)


def _height(text: str, width: int) -> int:
    return math.ceil(len(text) / width)
