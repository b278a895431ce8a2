"""Who may use the app: the one browser that was given this launch's link."""

import hmac
import secrets
from dataclasses import dataclass, field
from wsgiref.types import WSGIApplication

from flask import Flask, Response, abort, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response as Reply

from grader.review.rendering import problem_page

COOKIE = "review"
LOOPBACK_HOSTS = ["127.0.0.1", "localhost"]
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
)
# For what a student wrote: no script, no form, no request, and an origin of its own.
WORK_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
PDF_POLICY = "frame-ancestors 'self'"  # browsers refuse to open their PDF viewer in a sandbox
_OPEN_THE_LINK = "Open the link that grader review printed in the terminal. It changes at each launch."


@dataclass(frozen=True)
class Access:
    """
    The token moves from the link into a cookie at once, so no page has it in its address, where a student's PDF could
    read it. Browsers send a cookie to every port of a host, so it is tied to a path that other servers cannot guess.
    """

    token: str = field(default_factory=secrets.token_urlsafe)
    form_token: str = field(default_factory=secrets.token_urlsafe)
    prefix: str = field(default_factory=lambda: f"/{secrets.token_hex(8)}")

    def link(self, port: int) -> str:
        return f"http://127.0.0.1:{port}/?token={self.token}"

    def guard(self, app: Flask) -> None:
        """Every app behind the entrance needs this."""
        _harden(app)
        app.before_request(self._admit)

    def entrance(self, inside: WSGIApplication) -> Flask:
        """What is served: it takes the link, and has `inside` under the secret path."""
        door = Flask(__name__, static_folder=None)
        _harden(door)
        door.before_request(self._enter)
        door.wsgi_app = DispatcherMiddleware(door.wsgi_app, {self.prefix: inside})  # type: ignore[method-assign]
        return door

    def _enter(self) -> Reply:
        if request.path != "/" or not _same(request.args.get("token"), self.token):
            abort(403, _OPEN_THE_LINK)
        reply = redirect(f"{self.prefix}/", 303)
        reply.set_cookie(COOKIE, self.token, path=self.prefix, httponly=True, samesite="Lax")
        return reply

    def _admit(self) -> None:
        if not _same(request.cookies.get(COOKIE), self.token):
            abort(403, _OPEN_THE_LINK)
        if request.method == "POST" and not _same(request.form.get("form_token"), self.form_token):
            abort(403, "That form did not come from this app.")


def _harden(app: Flask) -> None:
    app.config.update(TRUSTED_HOSTS=LOOPBACK_HOSTS, MAX_CONTENT_LENGTH=400_000)
    app.before_request(_refuse_other_hosts)
    app.after_request(_restrict)
    app.register_error_handler(HTTPException, lambda error: problem_page(error.description, error.code))


def _refuse_other_hosts() -> None:
    if request.routing_exception and request.routing_exception.code == 400:  # an untrusted Host header
        abort(400, "This app answers only at 127.0.0.1.")


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


def _restrict(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cache-Control"] = "no-store"
    return response
