"""Marking a course: the term's page, with each homework's marking app beneath it."""

from pathlib import Path

from flask import Flask, Response, abort
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from grader.course.folder import term_of
from grader.course.pages import TermPages
from grader.errors import InputError
from grader.results.store import Store
from grader.review.access import Access
from grader.review.app import create_app

_POLICY = "frame-ancestors 'self'"  # these pages carry the rest of their policy themselves


def marking_app(results: Path, access: Access) -> Flask:
    """For a term's folder, for one of its homeworks, or for a results folder that is in no term."""
    folder, homework = term_of(results) or (None, None)
    if folder is None:
        return create_app(Store(results), access)
    pages = TermPages(folder)
    if homework:
        return create_app(Store(results), access, after_change=lambda _: pages.write())
    return _term_app(pages, access)


def _term_app(pages: TermPages, access: Access) -> Flask:
    term = pages.folder.term()
    if not term.finished:
        raise InputError(f"{pages.folder.root} is not up to date: run `grader course` again.")
    app = Flask(__name__, static_folder=None)
    access.guard(app)

    @app.get("/")
    def overview() -> Response:
        return _page(pages.read().index_page(served=True))

    @app.get("/oral/<person>.html")
    def oral(person: str) -> Response:
        view = pages.read()
        standing = next((one for one in view.standings if one.person.id == person), None)
        return _page(view.oral_sheet(standing or abort(404, "This course has no such student."), served=True))

    homeworks = {
        # As WSGI spells a path.
        f"/{part.assignment}".encode().decode("latin-1"): create_app(
            pages.folder.store(part.assignment), access, home=f"{access.prefix}/", after_change=lambda _: pages.write()
        )
        for part in term.parts
    }
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, dict(homeworks))  # type: ignore[method-assign]
    return app


def _page(html: str) -> Response:
    return Response(html.encode(errors="replace"), mimetype="text/html", headers={"Content-Security-Policy": _POLICY})
