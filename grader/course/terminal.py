"""What `grader course` prints, and `grader check` for a course."""

import sys

import click

from grader.course.pages import View
from grader.reports.terminal import MAX_LISTED, print_result
from grader.reports.text import plain
from grader.reports.wording import count, score
from grader.results.marks import Marks, total
from grader.results.model import Result


def print_term(view: View) -> None:
    rows, folder = view.standings, view.folder.root
    lines = [f"{view.term.title}: {count(len(rows), 'student')}"]
    for column, part in enumerate(view.term.parts):
        cells = [row.cells[column] for row in rows if row.cells[column].delivery]
        waiting, late = sum(bool(cell.obstacle) for cell in cells), sum(bool(cell.lateness) for cell in cells)
        lines.append(
            f"{part.assignment}: {len(cells)} handed in, {waiting} to mark" + f", {late} late" * bool(part.due)
        )
        if similar := view.similar_work(part.assignment):
            lines.append(f"  {similar}")
    final, ready = sum(not row.provisional for row in rows), sum(row.ready for row in rows)
    lines += [f"{final} final, {len(rows) - final} provisional. {ready} ready for the exam.", *view.notes()]
    if questions := [f"{row.person.name}: {row.person.question}" for row in rows if row.person.question]:
        lines += ["", f"{count(len(questions), 'hand-in')} not joined. Say whose, under [same] in the course file:"]
        lines += questions[:MAX_LISTED] + ["The term's page lists the rest."] * bool(questions[MAX_LISTED:])
    _print([*lines, "", f"Grades: {folder / 'grades.csv'}", f"Report: {folder / 'index.html'}"])


def print_own_term(title: str, results: dict[str, Result | None]) -> None:
    lines = [f"{title}:"]
    for name, result in results.items():
        if result:
            print_result(result)
            click.echo()
            lines.append(f"  {name}: {score(total(result, Marks()))}, {'ready' if result.ready else 'not ready'}")
        else:
            lines.append(f"  {name}: not found. If you have done it, put it in a folder of that name.")
    ready = all(result and result.ready for result in results.values())
    _print([*lines, "Every homework is ready for the exam." if ready else "Not ready for the exam yet."])


def _print(lines: list[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        click.echo(" " * line.startswith(" ") * 2 + plain(line).encode(encoding, "replace").decode(encoding))
