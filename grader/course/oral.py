"""The examiner's one sheet on a student's whole term: the weakest points first, each with a question."""

from typing import NamedTuple

from grader.course.standing import Cell, Standing, WeakPoint
from grader.results.model import Course, Question

# The page's room, as term_oral.html sets it.
LINES = 58
FINDING_WIDTH = 46  # characters in a line
QUESTION_WIDTH = 78
DETAIL_LENGTH = 170


class Topic(NamedTuple):
    cell: Cell
    point: WeakPoint | None  # None for a homework with nothing wrong
    question: Question | None


def topics(standing: Standing, courses: dict[str, Course]) -> tuple[list[Topic], int]:
    """Those that fit on the page, and how many weak points do not. Every homework gets one topic at least."""
    weak = [(cell, point) for cell in standing.cells for point in cell.work.weak_points]
    weak.sort(key=lambda pair: -pair[0].part.weight * pair[1].lost / (pair[0].part.max_score or 1))
    sound = [(cell, None) for cell in standing.cells if cell.work.version and not cell.work.weak_points]
    asked: set[Question | None] = set()
    found = []
    for cell, point in [*weak, *sound]:
        question = next((one for one in _questions(point, courses[cell.part.assignment]) if one not in asked), None)
        asked.add(question)
        found.append(Topic(cell, point, question))
    firsts = {topic.cell.part.assignment: index for index, topic in reversed(list(enumerate(found)))}.values()
    room, kept = LINES - 2 * len(standing.cells), set()
    for index in dict.fromkeys([*sorted(firsts), *(index for index, topic in enumerate(found) if topic.question)]):
        room -= _height(found[index])
        if room >= 0:
            kept.add(index)
    return [found[index] for index in sorted(kept)], len(set(range(len(weak))) - kept)


def _questions(point: WeakPoint | None, course: Course) -> list[Question]:
    if point is None:
        return [question for questions in course.exercise_questions.values() for question in questions]
    own = course.mistake_questions.get(point.mistake or "")
    return [*([own] if own else []), *course.exercise_questions.get(point.exercise, [])]


def _height(topic: Topic) -> int:
    finding = 3 + (min(len(topic.point.detail), DETAIL_LENGTH) // FINDING_WIDTH if topic.point else 0)
    finding += 2 * bool(topic.point and topic.point.cause)
    texts = (topic.question.question, topic.question.answer) if topic.question else ()
    return 1 + max(finding, sum(1 + len(text) // QUESTION_WIDTH for text in texts))


def findings(not_ready: list[str]) -> str:
    """The first sentence of each reason. The rest tells the student what to do."""
    return " ".join(f"{reason.partition('. ')[0].rstrip('.')}." for reason in not_ready)
