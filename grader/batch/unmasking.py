"""Canvas names a student by one id during anonymous grading, and by another after it. Only the work links the two."""

from collections import defaultdict

from grader.intake.lms import ANONYMOUS
from grader.results.store import Store


def follow_unmasked(store: Store, students: list[str]) -> None:
    """Marks pass to the one student whose files are those that were marked. Identical hand-ins are left alone."""
    present = set(students)
    masked = [path.name for path in store.root.glob(f"students/canvas-{ANONYMOUS}*") if path.name not in present]
    if not any(store.marks_path(student).exists() for student in masked):
        return
    named = _by_work(store, [one for one in students if not one.startswith(f"canvas-{ANONYMOUS}")])
    for work, owners in _by_work(store, masked).items():
        if len(owners) == len(named[work]) == 1:
            store.pass_marks_on(owners[0], named[work][0])


def _by_work(store: Store, students: list[str]) -> dict[str, list[str]]:
    owners = defaultdict(list)
    for student in students:
        if status := store.status(student):
            owners[status.work_digest].append(student)
    return owners
