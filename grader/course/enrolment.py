"""Who is in the term, and who handed in late."""

import math
import zipfile
from datetime import timedelta
from pathlib import Path

from grader.course.file import CourseFile, Homework
from grader.course.folder import Delivery, Lateness, Person
from grader.course.identities import Claim, Download, join
from grader.course.worksheets import participants
from grader.errors import InputError
from grader.export.moodle import Columns, read_worksheet
from grader.intake.lms import late_in_canvas
from grader.intake.model import Student


def enrol(course: CourseFile, students: dict[Path, list[Student]]) -> list[Person]:
    """Each gets a delivery for every homework of a download that they are in."""
    columns = Columns.of(course.columns)
    groups = {path: course.by_download()[path] for path in students}
    downloads = [_download(groups[path], own, columns) for path, own in students.items()]
    flagged = {path: _flagged_late(path, own) for path, own in students.items()}
    people = []
    for id, claims in join(downloads, course.same).items():
        person = Person(id, claims[0].name)
        for claim in claims:
            path, group = next(item for item in groups.items() if item[1][0].name in claim.download.assignments)
            for homework in group:
                person.deliveries[homework.name] = _delivery(claim, homework, group, flagged[path])
            if claim.unsure:
                person.question = f"Whose is {claim.reference}? The name is hidden or shared."
        people.append(person)
    known = {person.id.casefold() for person in people} | {row.email for one in downloads for row in one.rows}
    for homework in course.homework:
        if unknown := sorted(homework.extensions.keys() - known):
            raise InputError(f"{homework.name} has an extension for {unknown[0]}, who is in no download or worksheet.")
    _judge_teams_alike(people)
    return sorted(people, key=lambda person: (person.name.casefold(), person.id))


def worksheet_of(group: list[Homework]) -> Path | None:
    paths = {homework.worksheet for homework in group} - {None}
    if len(paths) > 1:
        raise InputError(f"{' and '.join(one.name for one in group)} share a download, so they have one worksheet.")
    return next(iter(paths), None)


def _download(group: list[Homework], students: list[Student], columns: Columns) -> Download:
    names, path = [homework.name for homework in group], worksheet_of(group)
    for homework in group:
        if homework.late_penalty and not (homework.due and path):
            raise InputError(f"The `late_penalty` of {homework.name} needs `due`, and a `worksheet` for the times.")
    if path is None:
        return Download(names, students, [])
    worksheet = read_worksheet(path, columns)
    rows = participants(worksheet, timed=any(homework.due for homework in group))
    return Download(names, students, rows, teams=worksheet.group is not None)


def _flagged_late(source: Path, students: list[Student]) -> set[str]:
    if not any(student.lms == "canvas" for student in students):
        return set()
    if source.is_dir():
        return late_in_canvas([path.name for pattern in ("*", "*/*") for path in source.glob(pattern)])
    with zipfile.ZipFile(source) as archive:
        return late_in_canvas([name.rpartition("/")[2] for name in archive.namelist()])


def _delivery(claim: Claim, homework: Homework, group: list[Homework], flagged: set[str]) -> Delivery:
    delivery = Delivery(claim.student.id)
    if homework.due is None:
        return delivery
    if claim.time:
        # A download of several homeworks has only the time of the last upload.
        due = max(one.extensions.get(str(claim.person).casefold(), one.due) for one in group if one.due)
        if (days := math.ceil((claim.time - due) / timedelta(days=1))) > 0:
            delivery.late = Lateness(days, min(days * homework.late_penalty, 100), claim.time)
    elif claim.student.lms_id in flagged:
        delivery.late = Lateness(None)
    elif homework.late_penalty:
        delivery.doubt = "the worksheet has no hand-in time: download it again"
    return delivery


def _judge_teams_alike(people: list[Person]) -> None:
    """A team has one grade, so one member's extension is everybody's."""
    teams: dict[tuple[str, str], list[Delivery]] = {}
    for person in people:
        for assignment, delivery in person.deliveries.items():
            teams.setdefault((assignment, delivery.student), []).append(delivery)
    for members in teams.values():
        least = min(members, key=lambda one: (bool(one.doubt), (one.late.days or 0) if one.late else -1))
        for member in members:
            member.late, member.doubt = least.late, least.doubt
