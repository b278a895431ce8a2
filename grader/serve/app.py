"""The pages. Every address in them is relative, so they work behind a proxy under any name and path."""

import hmac
import logging
import time
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, jsonify, request
from jinja2 import ChoiceLoader, PackageLoader
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from grader.reports.pages import environment
from grader.reports.text import plain
from grader.serve.home import SECRET, new_secret
from grader.serve.homeworks import Offered
from grader.serve.queue import RETRY_SECONDS, Queue
from grader.serve.receiving import receive
from grader.serve.uploads import REPORT, RESULT, TEXT, Sender, Upload

COOKIE = "self-check"
HTML, JSON, PLAIN = "text/html", "application/json", "text/plain"
POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
PROMPT_SECONDS = 1  # an upload that is checked by then goes straight to its report
_WRONG_LINK = "This link is incomplete, or has been replaced. Ask your instructor for the class's link."

log = logging.getLogger(__name__)


def is_within(path: str, secret: str) -> bool:
    return hmac.compare_digest(path.lstrip("/").partition("/")[0].encode(errors="replace"), secret.encode())


def create_app(title: str, homeworks: list[Offered], queue: Queue, spool: Path, secret: str) -> Flask:
    app = Flask(__name__, static_url_path=f"/{secret}/static")
    app.config.update(MAX_CONTENT_LENGTH=queue.limits.body_bytes)
    pages = Pages(title, homeworks, queue, spool, secret)
    app.before_request(pages.admit)
    app.after_request(_restrict)
    app.get(f"/{secret}")(pages.add_slash)
    app.get(f"/{secret}/")(pages.home)
    for path in (f"/{secret}", f"/{secret}/"):
        app.post(path)(pages.upload)
    app.get(f"/{secret}/<id>")(pages.report)
    app.get(f"/{secret}/<id>/progress")(pages.progress)
    app.get(f"/{secret}/<id>/report.html")(pages.download)
    app.post(f"/{secret}/<id>/delete")(pages.delete)
    app.register_error_handler(HTTPException, pages.refusal)
    app.register_error_handler(Exception, pages.failure)
    return app


class Pages:
    def __init__(self, title: str, homeworks: list[Offered], queue: Queue, spool: Path, secret: str) -> None:
        self._title, self._homeworks, self._queue, self._spool, self._secret = title, homeworks, queue, spool, secret
        shared = environment()
        loaders = [PackageLoader("grader.serve"), PackageLoader("grader.reports")]
        self._templates = shared.overlay(loader=ChoiceLoader(loaders))

    def admit(self) -> None:
        if not is_within(request.path, self._secret):
            abort(404, _WRONG_LINK)
        known = request.cookies.get(COOKIE, "")
        g.browser = known if SECRET.fullmatch(known) else new_secret()

    def add_slash(self) -> Response:
        return _see(self._root())

    def home(self) -> Response:
        own = self._queue.of_browser(g.browser)[::-1]
        return Response(self._render("upload", own=own, now=time.time(), limits=self._queue.limits))

    def upload(self) -> Response:
        sender = Sender(g.browser, request.remote_addr or "")
        upload = receive(request, sender, [one.name for one in self._homeworks], self._queue, self._spool)
        if _wanted() == HTML:
            upload.ended.wait(PROMPT_SECONDS)
            return _see(self._root() + upload.id)
        has_left = request.environ.get("waitress.client_disconnected", bool)
        while not upload.ended.wait(1):
            if has_left():
                self._queue.withdraw(upload)
        reply = Response(self._stored(upload, RESULT if _wanted() == JSON else TEXT), mimetype=_wanted())
        reply.headers["Self-Check"] = "passed" if upload.outcome and upload.outcome.passed else "failed"
        reply.headers["Self-Check-Report"] = f"{upload.id}/{REPORT}"
        return reply

    def report(self, id: str) -> Response:
        upload = self._own(id)
        if not upload.outcome:
            return Response(self._render("waiting", upload=upload, progress=self._progress(upload)))
        bar = self._render("bar", upload=upload).encode()
        return Response(self._stored(upload, REPORT).replace(b"<main>", b"<main>" + bar, 1))

    def progress(self, id: str) -> Response:
        upload = self._own(id)
        return jsonify(ended=bool(upload.outcome), message=self._progress(upload))

    def download(self, id: str) -> Response:
        return Response(self._stored(self._own(id), REPORT), headers={"Content-Disposition": "attachment"})

    def delete(self, id: str) -> Response:
        self._queue.withdraw(self._own(id))
        return _see(self._root())

    def refusal(self, error: HTTPException) -> Response:
        message = self._queue.limits.too_large if error.code == 413 else error.description or error.name
        if _wanted() == HTML:
            reply = Response(self._render("refusal", message=message, admitted="browser" in g))
        else:
            reply = jsonify(error=message) if _wanted() == JSON else Response(f"{message}\n", mimetype=PLAIN)
        reply.status_code = error.code or 500
        if error.code in (429, 503):
            reply.retry_after = getattr(error, "retry_after", None) or RETRY_SECONDS
        return reply

    def failure(self, error: Exception) -> Response:
        """Flask's own log would hold the secret."""
        log.error("A request failed: %s", plain(repr(error)))
        return self.refusal(ServiceUnavailable("The server could not take this. Try again, or tell your instructor."))

    def _own(self, id: str) -> Upload:
        upload = self._queue.find(id)
        if not (upload and hmac.compare_digest(upload.sender.browser, g.browser)):
            abort(
                404,
                "There is no such report. A report opens only in the browser that uploaded the work, with cookies on, "
                f"for {self._queue.limits.keep_seconds / 3600:g} hours or until the server restarts.",
            )
        return upload

    def _stored(self, upload: Upload, name: str) -> bytes:
        if not upload.outcome:
            abort(409, "This has not been checked yet.")
        if upload.outcome.status != 200:
            abort(upload.outcome.status, upload.outcome.summary)
        return (upload.folder / name).read_bytes()

    def _progress(self, upload: Upload) -> str:
        place = self._queue.place(upload)
        if place and upload.is_long:
            return f"Your work takes long, so it will be run again. It is number {place} in the queue for long runs."
        if place:
            return f"You are number {place} in the queue."
        return (
            "Your work is still running. Long runs take a few minutes." if upload.is_long else "Your work is running."
        )

    def _root(self) -> str:
        depth = request.path.count("/")
        return f"{self._secret}/" if depth == 1 else "./" + "../" * (depth - 2)

    def _render(self, template: str, **values: Any) -> str:
        page = self._templates.get_template(f"{template}.html")
        return page.render(title=self._title, homeworks=self._homeworks, root=self._root(), **values)


def _wanted() -> str:
    """A client that takes anything is a program, if it posts."""
    offers = [JSON, PLAIN, HTML] if request.method == "POST" else [HTML, JSON, PLAIN]
    return request.accept_mimetypes.best_match(offers, offers[0])


def _see(address: str) -> Response:
    return Response(status=303, headers={"Location": address})


def _restrict(response: Response) -> Response:
    if "browser" in g and request.endpoint in ("home", "upload") and request.cookies.get(COOKIE) != g.browser:
        # Without a path, it goes back only to the link, whatever a proxy has made of that. It ends with the session.
        response.set_cookie(COOKIE, g.browser, path=None, secure=request.is_secure, httponly=True, samesite="Lax")
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["X-Robots-Tag"] = "noindex"
    response.headers["Cache-Control"] = "no-store"
    return response
