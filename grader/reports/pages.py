"""The template environment of every HTML page."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from grader.reports import charts, excerpts, outline, text, wording


@cache
def environment() -> Environment:
    """Shared, so that each template is compiled once. To add templates, use `.overlay(loader=ChoiceLoader(...))`."""
    pages = Environment(
        loader=PackageLoader("grader.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more at start-up than it ever saves
    )
    pages.filters.update(
        markdown=text.markdown,
        inline_markdown=text.inline_markdown,
        shorten=text.shorten,
        draw=charts.draw,
        points=wording.points,
        counted=wording.count,
        mistake_name=wording.mistake_name,
    )
    pages.globals.update(place=wording.place, standing=outline.standing, wording=wording)
    pages.globals.update(excerpts=excerpts.excerpts, block_of=excerpts.block_of)
    return pages


@cache
def prepare() -> None:
    """Load what the first pages would, for a caller that has time to spare now."""
    for name in environment().list_templates(["html"]):
        environment().get_template(name)
    text.markdown("$x$")
