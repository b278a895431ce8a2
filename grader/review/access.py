"""Who may use the app: the one browser that was given this launch's link."""

import hmac
import secrets
from dataclasses import dataclass, field

from flask import Flask, Response, abort, redirect, request
from werkzeug.wrappers import Response as Reply

COOKIE = "review"
LOOPBACK_HOSTS = ["127.0.0.1", "localhost"]
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
)
# For what a student wrote: no script, no form, no request, and an origin of its own.
WORK_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
PDF_POLICY = "frame-ancestors 'self'"  # browsers refuse to open their PDF viewer in a sandbox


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
        app.config["TRUSTED_HOSTS"] = LOOPBACK_HOSTS
        app.before_request(self._admit)
        app.after_request(_restrict)

    def _admit(self) -> Reply | None:
        if request.routing_exception and request.routing_exception.code == 400:  # an untrusted Host header
            abort(400, "This app answers only at 127.0.0.1.")
        if request.path == "/" and _same(request.args.get("token"), self.token):
            reply = redirect(f"{self.prefix}/", 303)
            reply.set_cookie(COOKIE, self.token, path=self.prefix, httponly=True, samesite="Lax")
            return reply
        if not _same(request.cookies.get(COOKIE), self.token):
            abort(403, "Open the link that grader review printed in the terminal. It changes at each launch.")
        if request.method == "POST" and not _same(request.form.get("form_token"), self.form_token):
            abort(403, "That form did not come from this app.")
        return None


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


def _restrict(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", PAGE_POLICY)
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cache-Control"] = "no-store"
    return response
