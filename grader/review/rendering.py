"""The app's templates, on top of those that the reports share."""

from contextlib import suppress
from functools import cache

from flask import request, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader
from werkzeug.exceptions import HTTPException

from grader.reports.pages import environment


def render(template: str, **values: object) -> str:
    return _templates().get_template(f"{template}.html").render(url_for=url_for, **values)


def problem_page(message: str, status: int) -> tuple[str, int]:
    """Has no link and no secret, since strangers get it too."""
    typed = None
    with suppress(HTTPException):  # a form too large to read
        typed = request.form if "comment" in request.form else None
    return render("problem", message=message, typed=typed), status


@cache
def _templates() -> Environment:
    shared = environment()
    assert shared.loader
    return shared.overlay(loader=ChoiceLoader([PackageLoader("grader.review"), shared.loader]))
