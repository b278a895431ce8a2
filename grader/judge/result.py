"""One student's whole result, from their submission and its evidence."""

from grader.assignment.loading import Assignment
from grader.evidence.model import Evidence
from grader.intake.code import runnable_code
from grader.intake.discussions import find_answers
from grader.intake.model import Submission
from grader.judge.blame import Blame
from grader.judge.causes import missing_packages
from grader.judge.readiness import reasons_not_ready
from grader.judge.scoring import Scorer
from grader.judge.work import Work
from grader.results.model import CheckResult, Result


def judge(
    assignment: Assignment, submission: Submission, evidence: Evidence, data: bytes | None, fault: str | None = None
) -> Result:
    """`fault` says why the grader itself could not run the work."""
    topics = assignment.topics
    fault = fault or next((failure.message for failure in evidence.failures if failure.kind == "fault"), None)
    problem = f"This was not judged, through no fault in the work: {fault}" if fault else submission.problem
    unjudged = {topic.id: problem for topic in topics} if problem else _without_data(assignment, data)
    source = "" if problem else runnable_code(submission.programs, submission.files)
    work = Work(evidence, source, data, assignment.rubric.tolerance)
    blame = Blame(evidence.failures, submission.programs, topics)
    scorer = Scorer(assignment, work, blame, unjudged)
    answers = find_answers(submission, topics)
    exercises = [scorer.exercise(topic, answers.get(topic.id)) for topic in topics]
    checks = [check for exercise in exercises for check in exercise.checks]
    unanswered = [topic.id for topic in topics if topic.question and topic.id not in answers]
    not_ready = reasons_not_ready(submission, evidence, unanswered)
    graded = [program.file for program in submission.programs]
    documents = [document.file for document in submission.documents]
    student = submission.student
    problem = problem or _awaits_a_person(checks)
    result = Result(
        assignment=assignment.name,
        title=assignment.title,
        student=student.id,
        name=student.name,
        lms=student.lms,
        lms_id=student.lms_id,
        problem=problem,
        fault=bool(fault or scorer.faults),
        exercises=exercises,
        ready=not not_ready,
        not_ready=not_ready,
        errors=blame.errors(),
        notes=[*submission.notes, *evidence.remarks],
        missing_packages=missing_packages(evidence.failures),
        graded_files=graded,
        documents=documents,
        attached_files=sorted(submission.files.keys() - {*graded, *documents, *(s.file for s in submission.skipped)}),
        skipped=submission.skipped,
    )
    result.award(assignment.rubric.points)
    return result


def _awaits_a_person(checks: list[CheckResult]) -> str | None:
    """Work whose every automatic check awaits a person has no score yet, which is not a zero."""
    automatic = [check for check in checks if not check.manual]
    return automatic[0].message if all(check.status == "review" for check in automatic) else None


def _without_data(assignment: Assignment, data: bytes | None) -> dict[str, str]:
    spec = assignment.homework.data
    if spec is None or data is not None:
        return {}
    where = f" Get it from {spec.source} and" if spec.source else " Find it and"
    return dict.fromkeys(spec.exercises, f"This cannot be judged without {spec.name}.{where} pass it with --data.")
