"""The app's templates, on top of those that the reports share."""

from functools import cache

from flask import url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader

from grader.reports.pages import environment


def render(template: str, **values: object) -> str:
    return _templates().get_template(f"{template}.html").render(url_for=url_for, **values)


def problem_page(message: str, status: int) -> tuple[str, int]:
    """Has no link and no secret, since strangers get it too."""
    return render("problem", message=message), status


@cache
def _templates() -> Environment:
    shared = environment()
    assert shared.loader
    return shared.overlay(loader=ChoiceLoader([PackageLoader("grader.review"), shared.loader]))
