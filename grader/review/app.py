"""The pages of the marking app."""

from collections.abc import Callable

from flask import Flask, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as Reply

from grader.errors import InputError
from grader.intake.kinds import kind_of
from grader.reports.outline import sections
from grader.reports.student import student_report
from grader.results.store import Store
from grader.review import roster, work
from grader.review.access import PDF_POLICY, WORK_POLICY, Access
from grader.review.marking import SAVING, Recorder, needs_reason, read_mark, version_seen
from grader.review.rendering import problem_page, render
from grader.review.roster import Item, Roster, Row


def create_app(
    store: Store, access: Access, *, home: str | None = None, after_change: Callable[[str], None] | None = None
) -> Flask:
    """
    Works under any path behind `access.entrance`. `home` is the address of a page above this app's first.
    `after_change` gets a student's id once their new mark is in every file of `store`.
    """
    store.course()  # refuses a folder with no results
    app = Flask(__name__)
    access.guard(app)
    pages = Pages(store, access.form_token, Recorder(store, after_change), home)
    app.get("/")(pages.overview)
    app.get("/students/<student>")(pages.student)
    app.get("/students/<student>/<exercise>/<check>")(pages.check)
    app.post("/students/<student>/<exercise>/<check>")(pages.save)
    app.get("/reports/<student>")(pages.report)
    app.get("/work/<student>/<path:file>")(pages.work)
    for kind in (InputError, OSError):
        app.register_error_handler(kind, lambda error: problem_page(str(error), 500))
    return app


class Pages:
    def __init__(self, store: Store, form_token: str, recorder: Recorder, home: str | None) -> None:
        self._store, self._form_token, self._recorder, self._home = store, form_token, recorder, home
        self._roster = Roster(store)

    def overview(self) -> str:
        rows = self._roster.rows()
        return self._render("overview", rows=rows, discussions=roster.discussions(rows), checks=roster.undecided(rows))

    def student(self, student: str) -> str:
        row = self._row(student)
        files = work.viewable_files(self._store, row.result)
        return self._render("one_student", row=row, sections=sections(row.result, row.total), files=files)

    def check(self, student: str, exercise: str, check: str) -> str:
        return self._check_page(self._item(student, exercise, check))

    def save(self, student: str, exercise: str, check: str) -> Reply | tuple[str, int]:
        with SAVING:
            item = self._item(student, exercise, check)
            try:
                mark = read_mark(request.form, item)
                self._recorder.record(item, mark)
            except InputError as error:
                return self._check_page(item, refusal=str(error)), 422
            except OSError as error:
                return self._check_page(item, refusal=f"Not saved: {error.strerror}."), 500
        return redirect(url_for(".check", **item.key) if mark.points is None else self._address_after(item), 303)

    def report(self, student: str) -> Response:
        row = self._row(student)
        return _inert(student_report(row.result, row.marks))

    def work(self, student: str, file: str) -> Response:
        path = work.viewable_files(self._store, self._row(student).result).get(file)
        if path is None:
            abort(404, "The student's work has no such file.")
        content = path.read_bytes()
        kind = kind_of(file, content)
        if kind == "pdf":
            return Response(content, mimetype="application/pdf", headers={"Content-Security-Policy": PDF_POLICY})
        return _inert(render("work", file=file, content=work.as_html(file, kind, content)))

    def _check_page(self, item: Item, refusal: str | None = None) -> str:
        rows = self._roster.rows()
        same_check = roster.across_class(rows, item.line.exercise, item.line.check.id)
        queue = roster.queue_of(item, rows)
        return self._render(
            "check",
            item=item,
            queue=queue,
            position=roster.position_in(queue, item),
            comments=list(zip(roster.COMMENT_KEYS, roster.reusable_comments(same_check), strict=False)),
            files=work.viewable_files(self._store, item.row.result),
            needs_reason=needs_reason(item),
            seen=version_seen(item),
            form_token=self._form_token,
            refusal=refusal,
            typed=request.form,
        )

    def _address_after(self, item: Item) -> str:
        if not roster.is_queued(item):
            return url_for(".student", student=item.row.result.student, _anchor=item.line.exercise)
        following = roster.next_open(roster.queue_of(item, self._roster.rows()), item)
        return url_for(".check", **following.key) if following else url_for(".overview")

    def _row(self, student: str) -> Row:
        result = self._store.result(student) if student in self._store.course().students else None
        if result is None:
            abort(404, "This class has no result for that student.")
        return self._roster.row(result)

    def _item(self, student: str, exercise: str, check: str) -> Item:
        row = self._row(student)
        line = row.line(exercise, check)
        if line is None:
            abort(404, "This assignment has no such check.")
        return Item(row, line)

    def _render(self, template: str, **values: object) -> str:
        return render(template, course=self._store.course(), home=self._home, recorder=self._recorder, **values)


def _inert(html: str) -> Response:
    return Response(
        html.encode(errors="replace"), mimetype="text/html", headers={"Content-Security-Policy": WORK_POLICY}
    )
