"""Untrusted text, made inert for logs and pages."""

import re
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_MARKDOWN = 20_000  # characters; about seven pages of prose

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Control characters, overrides of the writing direction, and whatever else XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_LOG_COMMAND_ANYWHERE = re.compile(r"##(?=\[|vso\[)")
_LOG_COMMAND = re.compile(rf":(?=:)|{_LOG_COMMAND_ANYWHERE.pattern}")


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", " ".join(_COLOUR_CODE.sub("", text).split()))


def plain(text: str) -> str:
    """One line that neither a terminal nor a CI log acts on. Print it as it is, not through a markup parser.

    Every `::` is parted, not only a leading one, because wrapping can bring any word to the start of a line.
    """
    return _LOG_COMMAND.sub(r"\g<0> ", one_line(text))


def plain_code(code: str) -> str:
    """As `plain`, but with its spaces and its `[::-1]`. It must follow other text on its line, and not be wrapped."""
    return _LOG_COMMAND_ANYWHERE.sub(r"\g<0> ", _UNPRINTABLE.sub("\ufffd", code.expandtabs(4)))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3].rstrip() + "..."


def markdown(text: str) -> Markup:
    """Markdown as HTML that loads and runs nothing, with LaTeX as MathML."""
    html = Markup(_parser().render(text[:MAX_MARKDOWN]))
    if len(text) > MAX_MARKDOWN:
        html += Markup('<p class="muted">Only the first {:,} characters are shown.</p>').format(MAX_MARKDOWN)
    return html


def inline_markdown(text: str) -> Markup:
    return Markup(_parser().renderInline(text[:MAX_MARKDOWN]))


@cache
def _parser() -> "MarkdownIt":
    from grader.reports.prose import build_parser  # late: the terminal needs none of it

    return build_parser()
