"""What a results folder was graded under. Its rubric is kept, and no other change passes in silence."""

from contextlib import suppress

from msgspec.structs import replace

from grader.assignment.loading import load_assignment
from grader.batch.request import Digests, Request, digest
from grader.errors import InputError
from grader.intake.model import HandIn, Student
from grader.reports import wording
from grader.results.model import Course, Settings
from grader.results.store import Store


def settings_of(request: Request, digests: Digests) -> Settings:
    return Settings(
        rubric=request.rubric,
        data=digest([request.data]) if request.data else None,
        cell_seconds=request.limits.cell_seconds,
        standard=digests.judge("", HandIn(Student("", ""), {})),
    )


def with_kept_rubric(request: Request, store: Store) -> Request:
    earlier = store.course() if store.exists() else None
    if request.rubric or not (earlier and earlier.settings and earlier.settings.rubric):
        return request
    assignment = load_assignment(request.folder)
    if assignment.name != earlier.assignment:  # refused when grading begins
        return request
    assignment.with_rubric(earlier.settings.rubric, f"The rubric kept in {store.root} (--default-rubric drops it)")
    return replace(request, rubric=earlier.settings.rubric)


def changes(store: Store, earlier: Course, now: Settings, points: dict[str, float]) -> list[str]:
    found = []
    before, old_points = earlier.settings or now, _stored_points(store, earlier) or points
    if old_points != points:
        was, becomes = (wording.points(sum(each.values())) for each in (old_points, points))
        found.append(f"The rubric's points have changed: scores were out of {was}, and are now out of {becomes}.")
    elif before.rubric != now.rubric:
        found.append("The rubric has changed since the last run.")
    if before.data != now.data:
        change = "The data file has changed" if now.data else "The last run had a data file, and this one has none"
        found.append(f"{change}: everyone was graded again.")
    if before.cell_seconds != now.cell_seconds:
        found.append(f"The time limit of a cell was {before.cell_seconds:g} s, and is now {now.cell_seconds:g} s.")
    return found


def _stored_points(store: Store, course: Course) -> dict[str, float] | None:
    for student in course.students:
        with suppress(InputError):
            if result := store.result(student):
                return result.possible
    return None
