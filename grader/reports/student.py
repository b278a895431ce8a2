"""A student's own report: one HTML file that works offline."""

from grader.reports.outline import sections, to_fix
from grader.reports.pages import environment
from grader.results.marks import Marks, total
from grader.results.model import Result


def student_report(result: Result, marks: Marks | None = None) -> str:
    marked = total(result, marks or Marks())
    page = environment().get_template("student.html")
    return page.render(result=result, total=marked, sections=sections(result, marked), to_fix=to_fix(marked.lines))
