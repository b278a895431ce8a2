"""The pages of the marking app."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from flask import Flask, Response, abort, redirect, request, send_file, url_for
from werkzeug.wrappers import Response as Reply

from grader.errors import InputError
from grader.intake.discussions import POINTER
from grader.intake.kinds import kind_of
from grader.reports.outline import sections
from grader.reports.overview import unclaimed_marks
from grader.reports.student import student_report
from grader.results.store import Store
from grader.review import work
from grader.review.access import PDF_POLICY, WORK_POLICY, Access
from grader.review.comments import reusable_comments
from grader.review.marking import SAVING, Recorder, needs_reason, read_mark, version_seen
from grader.review.pictures import finder, illustrated
from grader.review.rendering import problem_page, render
from grader.review.roster import Class, Item, Roster, Row
from grader.review.similar import SimilarPages
from grader.similar.listing import SimilarWork, stored_similar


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
    roster = Roster(store)
    pages = Pages(roster, access.form_token, Recorder(roster, after_change), home)
    app.get("/")(pages.overview)
    app.post("/unclaimed")(pages.move)
    app.get("/students/<student>")(pages.student)
    app.get("/students/<student>/<exercise>/<check>")(pages.check)
    app.post("/students/<student>/<exercise>/<check>")(pages.save)
    similar = SimilarPages(roster, pages.render)
    app.get("/similar")(similar.similar)
    app.get("/similar/<first>/<second>")(similar.pair)
    app.get("/reports/<student>")(pages.report)
    app.get("/work/<student>/<path:file>")(pages.work)
    app.get("/originals/<student>/<path:file>")(pages.original)
    app.register_error_handler(InputError, lambda error: pages.unavailable(str(error), 409))
    app.register_error_handler(OSError, lambda error: pages.unavailable(str(error), 500))
    return app


class Pages:
    def __init__(self, roster: Roster, form_token: str, recorder: Recorder, home: str | None) -> None:
        self._store, self._roster, self._recorder = roster.store, roster, recorder
        # A draft outlives this launch, so it is filed under the folder and not under the address.
        drafts = hashlib.sha256(bytes(roster.store.root.resolve())).hexdigest()[:16]
        self._common = {"home": home, "recorder": recorder, "form_token": form_token, "drafts": drafts}

    def overview(self) -> str:
        everyone = self._roster.read(also=self._store.course().students)
        return self.render(
            "overview",
            course=everyone.course,
            rows=everyone.rows,
            unreadable=[summary for summary in everyone.summaries if not summary.has_report],
            unclaimed=unclaimed_marks(self._store, everyone.course),
            discussions=everyone.discussions(),
            checks=everyone.undecided(),
            similar=self._similar(),
        )

    def move(self) -> Reply:
        former = request.form.get("former")
        with SAVING:
            if not former or former not in [row.student for row in unclaimed_marks(self._store, self._store.course())]:
                abort(404, "No such marks are left to move.")
            row = self._row(request.form.get("student", ""))
            self._recorder.move(former, row)
        return redirect(url_for("student", student=row.result.student), 303)

    def student(self, student: str) -> str:
        row = self._row(student)
        files = work.viewable_files(self._store, row.result)
        spot = work.Spot(next(iter(files))) if files else None
        return self.render("one_student", row=row, sections=sections(row.result, row.total), files=files, spot=spot)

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
        everyone = self._roster.read()
        return redirect(url_for("check", **item.key) if mark.points is None else _address_after(item, everyone), 303)

    def report(self, student: str) -> Response:
        row = self._row(student)
        return _inert(student_report(row.result, row.marks))

    def work(self, student: str, file: str) -> Response:
        files = self._files(student, holding=file)
        content = files[file].read_bytes()
        kind = kind_of(file, content)
        if content.startswith(b"%PDF") or kind == "pdf":
            return Response(content, mimetype="application/pdf", headers={"Content-Security-Policy": PDF_POLICY})
        return _inert(render("work", file=file, content=work.as_html(file, kind, content, files)))

    def original(self, student: str, file: str) -> Response:
        path = self._files(student, holding=file)[file]
        name = "".join(filter(str.isprintable, path.name))
        reply = send_file(path.resolve(), "application/octet-stream", True, name, etag=False)
        reply.headers["Content-Security-Policy"] = WORK_POLICY
        return reply

    def unavailable(self, message: str, status: int) -> tuple[str, int]:
        """A mark that could not be taken comes back in a form that sends it again."""
        if request.endpoint == "save":
            return self.render("unsaved", message=message, typed=request.form, key=request.view_args), status
        return problem_page(message, status)

    def _check_page(self, item: Item, refusal: str | None = None) -> str:
        everyone, check = self._roster.read(also=[item.row.result.student]), item.line.check
        queue = everyone.queue_of(item)
        files = work.viewable_files(self._store, item.row.result)
        answer = illustrated(check.answer or "", finder(check.file or "", files))
        is_whole = answer and "[image: " not in answer and ("<img" in answer or POINTER not in answer)
        return self.render(
            "check",
            course=everyone.course,
            item=item,
            answer=answer,
            queue=queue,
            position=queue.position(item),
            comments=reusable_comments(everyone.across(item.id), check.max_points),
            files=files,
            spot=work.spot_of(item, files),
            show_work=not is_whole,
            needs_reason=needs_reason(item),
            seen=version_seen(item),
            refusal=refusal,
            typed=request.form,
        )

    def _similar(self) -> SimilarWork:
        with suppress(InputError):  # its own page names the damage
            return stored_similar(self._store)
        return SimilarWork()

    def _row(self, student: str) -> Row:
        if student not in self._store.course().students:
            abort(404, "This class has no such student.")
        if (result := self._store.result(student)) is None:
            raise InputError("This student has no result at the moment. Let grading finish, then try again.")
        return self._roster.row(result)

    def _item(self, student: str, exercise: str, check: str) -> Item:
        return self._row(student).items.get((exercise, check)) or abort(404, "This assignment has no such check.")

    def _files(self, student: str, holding: str) -> Mapping[str, Path]:
        files = work.viewable_files(self._store, self._row(student).result)
        return files if holding in files else abort(404, "The student's work has no such file.")

    def render(self, template: str, **values: object) -> str:
        return render(template, **self._common, **values)


def _address_after(item: Item, everyone: Class) -> str:
    if not item.queued:
        return url_for("student", student=item.row.result.student, _anchor=item.line.exercise)
    following = everyone.queue_of(item).next_open(item)
    return url_for("check", **following.key) if following else url_for("overview")


def _inert(html: str) -> Response:
    return Response(
        html.encode(errors="replace"), mimetype="text/html", headers={"Content-Security-Policy": WORK_POLICY}
    )
