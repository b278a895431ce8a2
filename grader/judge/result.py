"""One student's whole result, from their submission and its evidence."""

from grader.assignment.loading import Assignment
from grader.evidence.model import Evidence
from grader.intake.discussions import find_answers
from grader.intake.model import Submission
from grader.judge.blame import Blame, explained, missing_packages
from grader.judge.readiness import reasons_not_ready
from grader.judge.scoring import Scorer
from grader.judge.work import Work
from grader.results.model import Result, RunError

MAX_ERRORS = 20


def judge(
    assignment: Assignment, submission: Submission, evidence: Evidence, data: bytes | None, fault: str | None = None
) -> Result:
    """`fault` says why the grader itself could not run the work."""
    topics = assignment.topics
    fault = fault or next((failure.message for failure in evidence.failures if failure.kind == "fault"), None)
    problem = f"The grader failed, so a person must look: {fault}" if fault else submission.problem
    unjudged = {topic.id: problem for topic in topics} if problem else _without_data(assignment, data)
    work = Work(evidence, "" if problem else _source(submission), data, assignment.rubric.tolerance)
    scorer = Scorer(assignment, work, Blame(evidence.failures, submission.programs, topics), unjudged)
    answers = find_answers(submission, topics)
    exercises = [scorer.exercise(topic, answers.get(topic.id)) for topic in topics]
    checks = [check for exercise in exercises for check in exercise.checks]
    not_ready = reasons_not_ready(submission, evidence, [t.id for t in topics if t.question and t.id not in answers])
    graded = [program.file for program in submission.programs]
    documents = [document.file for document in submission.documents]
    student = submission.student
    # Work whose every automatic check awaits a person has no score yet, which is not a zero.
    if not problem and all(check.status == "review" for check in checks if not check.manual):
        problem = checks[0].message
    return Result(
        assignment=assignment.name,
        title=assignment.title,
        student=student.id,
        name=student.name,
        lms=student.lms,
        lms_id=student.lms_id,
        score=None if problem else round(sum(check.points for check in checks), 3),
        pending=round(sum(check.pending for check in checks), 3),
        max_score=round(sum(check.max_points for check in checks), 3),
        problem=problem,
        fault=bool(fault or scorer.faults),
        exercises=exercises,
        ready=not not_ready,
        not_ready=not_ready,
        errors=[
            RunError(failure.origin.file, failure.origin.cell, failure.origin.line, explained(failure))
            for failure in evidence.failures[:MAX_ERRORS]
        ],
        notes=[*submission.notes, *evidence.remarks],
        missing_packages=missing_packages(evidence.failures),
        graded_files=graded,
        documents=documents,
        attached_files=sorted(submission.files.keys() - {*graded, *documents, *(s.file for s in submission.skipped)}),
        skipped=submission.skipped,
    )


def _without_data(assignment: Assignment, data: bytes | None) -> dict[str, str]:
    spec = assignment.homework.data
    if spec is None or data is not None:
        return {}
    where = f" Get it from {spec.source} and" if spec.source else " Find it and"
    return dict.fromkeys(spec.exercises, f"This cannot be judged without {spec.name}.{where} pass it with --data.")


def _source(submission: Submission) -> str:
    cells = [cell.source for program in submission.programs for cell in program.cells if cell.kind == "code"]
    modules = [content.decode(errors="replace") for name, content in submission.files.items() if name.endswith(".py")]
    return "\n".join(["", *cells, *modules, ""])
