"""What only the examiner sees: model answers and questions for the oral exam."""

import msgspec

from grader.assignment.loading import Assignment
from grader.assignment.toml_files import read_optional
from grader.intake.discussions import find_answers
from grader.intake.model import HandIn, Student
from grader.intake.opening import open_submission
from grader.results.model import Course, Discussion, Question


class _Questions(msgspec.Struct, forbid_unknown_fields=True):
    exercises: dict[str, list[Question]] = {}
    mistakes: dict[str, Question] = {}


def course_of(assignment: Assignment) -> Course:
    """Without its students."""
    solution = assignment.file("solution")
    files = {solution.name: solution.read_bytes()} if solution else {}
    worked = open_submission(HandIn(Student("solution", "solution"), files), assignment.topics)
    answers = {exercise: answer.text for exercise, answer in find_answers(worked, assignment.topics).items()}
    questions = read_optional(assignment.folder / "examiner.toml", _Questions)
    return Course(
        assignment=assignment.name,
        title=assignment.title,
        students=[],
        discussions=[Discussion(t.id, t.question, answers.get(t.id, "")) for t in assignment.topics if t.question],
        exercise_questions=questions.exercises,
        mistake_questions=questions.mistakes,
    )
