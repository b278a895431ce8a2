"""One student's whole result, from their submission and its evidence."""

from functools import cache

from msgspec.structs import replace

from grader.assignment.data import instructor_data, is_altered
from grader.assignment.loading import Assignment
from grader.evidence.model import Evidence
from grader.intake.code import runnable_code
from grader.intake.discussions import Answer, find_answers
from grader.intake.model import Submission, Topic
from grader.intake.stray_prose import with_prose_brought_out
from grader.judge.findings import Finding, review
from grader.judge.work import Work
from grader.results.model import CheckResult, ExerciseResult, Result
from grader.scoring.blame import Blame
from grader.scoring.listing import Listing
from grader.scoring.points import SEVERITY, Scorer
from grader.scoring.readiness import reasons_not_ready
from grader.scoring.signposts import Signposts


def judge(
    assignment: Assignment, submission: Submission, evidence: Evidence, data: bytes | None, fault: str | None = None
) -> Result:
    """`fault` says why the grader itself could not run the work."""
    topics = assignment.topics
    fault = fault or next((failure.message for failure in evidence.failures if failure.kind == "fault"), None)
    problem = f"This was not judged, through no fault in the work: {fault}" if fault else submission.problem
    unjudged = {topic.id: problem for topic in topics} if problem else without_data(assignment, data)
    source = "" if problem else runnable_code(submission.programs, submission.files)
    blame = Blame(evidence.failures, submission.programs, topics)
    work = Work(evidence, source, data, assignment.rubric.tolerance, cache(blame.exercise_at))
    listing = Listing(submission)
    scorer = Scorer(assignment, work, blame, listing, unjudged)
    answers = _answers(submission, evidence, topics)
    exercises = [scorer.exercise(topic, answers.get(topic.id)) for topic in topics]
    substituted = _substitution(assignment, evidence)
    for exercise in exercises:
        if cause := blame.for_failure(exercise.id) or substituted.get(exercise.id):
            _allow_for(exercise, cause)
    checks = [check for exercise in exercises for check in exercise.checks]
    signposts = Signposts(submission.programs, listing)
    for check in checks:
        signposts.add_to(check)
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
        ready=False,
        errors=[signposts.located(error) for error in blame.errors()],
        notes=[
            *submission.notes,
            *evidence.remarks,
            *scorer.notes,
            *{finding.message for finding in substituted.values()},
        ],
        missing_packages=blame.to_install(),
        graded_files=graded,
        documents=documents,
        attached_files=sorted(submission.files.keys() - {*graded, *documents, *(s.file for s in submission.skipped)}),
        skipped=submission.skipped,
    )
    other_data = bool(evidence.substituted) or _is_other_data(assignment, submission, data)
    result.not_ready = reasons_not_ready(submission, evidence, result, signposts, other_data)
    result.ready = not result.not_ready
    result.award(assignment.rubric.points)
    return result


def _answers(submission: Submission, evidence: Evidence, topics: list[Topic]) -> dict[str, Answer]:
    answers = find_answers(submission, topics)
    if all(topic.id in answers for topic in topics if topic.question):
        return answers
    rejected = [failure.place for failure in evidence.failures if failure.place.line is None]
    programs = [
        with_prose_brought_out(program, {place.cell for place in rejected if place.file == program.file})
        for program in submission.programs
    ]
    if programs == submission.programs:
        return answers
    return find_answers(replace(submission, programs=programs), topics) | answers


def _is_other_data(assignment: Assignment, submission: Submission, data: bytes | None) -> bool:
    """Whether the student may have run their work on other values."""
    if not (data and (spec := assignment.homework.data)):
        return False
    copies = (content for file, content in submission.files.items() if file.rpartition("/")[2] == spec.name)
    if any(copy != data and copy.splitlines() != data.splitlines() for copy in copies):
        return True
    return is_altered(data, spec) if spec.digest else data != instructor_data(assignment, None)


def _substitution(assignment: Assignment, evidence: Evidence) -> dict[str, Finding]:
    """By exercise, the doubt that the work was written for other data than it was served."""
    if not (evidence.substituted and (spec := assignment.homework.data)):
        return {}
    asked = ", ".join(f"its own {name}" if name == spec.name else name for name in sorted(evidence.substituted)[:5])
    doubt = review(f"The work reads {asked}, and the assignment's {spec.name} was served in its place.")
    return dict.fromkeys(spec.exercises or [topic.id for topic in assignment.topics], doubt)


def _allow_for(exercise: ExerciseResult, cause: Finding) -> None:
    """A check that fell short names this cause first. If the cause may be ours, a person decides."""
    automatic = [check for check in exercise.checks if not check.manual]
    for check in automatic:
        if check.status in ("fail", "missing"):
            check.status, check.mistake, check.same_values_as = cause.status, None, []
            if check.seen:  # right lines give wrong values when they are cut short or given other data
                check.file, check.cell, check.line = check.seen.file, check.seen.cell, check.seen.line
            check.lines, check.is_cause = [], False
            if cause.message not in check.message:
                check.message = f"{cause.message.rstrip('.')}. As it ran here: {check.message}"
    exercise.status = min((check.status for check in automatic), key=SEVERITY.index, default="pass")


def _awaits_a_person(checks: list[CheckResult]) -> str | None:
    """Work whose every automatic check awaits a person has no score yet, which is not a zero."""
    automatic = [check for check in checks if not check.manual]
    return automatic[0].message if all(check.status == "review" for check in automatic) else None


def without_data(assignment: Assignment, data: bytes | None) -> dict[str, str]:
    spec = assignment.homework.data
    if spec is None or data is not None:
        return {}
    where = f" Get it from {spec.source} and" if spec.source else " Find it and"
    return dict.fromkeys(spec.exercises, f"This cannot be judged without {spec.name}.{where} pass it with --data.")
