"""The Markdown dialect of notebooks, without anything that loads or runs."""

import html
import re
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_FORMULA = 2_000  # characters
MAX_NESTING = 50  # MathML elements; far short of where any Python's stack runs out

# A few nested definitions expand to gigabytes.
_DEFINES_MACRO = re.compile(r"\\(?:[a-z]*(?:command|environment)|[egx]?def|let|DeclareMathOperator)(?![a-zA-Z])")
# Stars between two operands, the star of `w^*`, and names such as `__init__`.
_OPERATOR = re.compile(r"(?<=[\w)\]'|])\*{1,2}(?=[\w(\[|]|[-.]\w)|(?<=\^)\*|(?<!\w)__(?:init|main|name|call)__")
_CAPITAL = re.compile(r"[A-Z]\w*$")
# Whatever links, colours, sizes or positions is left out.
_MATH_ATTRIBUTES = {
    "accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "mathvariant",
    "movablelimits", "stretchy",
}  # fmt: skip


def build_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.disable("reference")  # one long address, cited many times, would be copied as often
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_digits=False,
        allow_blank_lines=False,
        double_inline=True,
        renderer=_formula,
    )
    parser.use(amsmath_plugin, renderer=lambda latex: _formula(latex, {"display_mode": True}))
    parser.inline.ruler.before("emphasis", "operator", _operator)
    parser.add_render_rule("image", _image_placeholder)
    return parser


def _operator(state: StateInline, silent: bool) -> bool:
    """Markdown would read `2*x*y` as 2, an italic x, and y."""
    found = _OPERATOR.match(state.src, state.pos, state.posMax)
    if not found or (found[0][0] == "*" and _closes_emphasis(state, found[0])):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _closes_emphasis(state: StateInline, stars: str) -> bool:
    """As in `**S**tochastic`."""
    last = state.delimiters[-1] if state.delimiters else None
    return bool(
        last and last.open and not last.close and last.length == len(stars) == 2 and _CAPITAL.match(state.pending)
    )


def _image_placeholder(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return f'<span class="muted">[image: {html.escape(tokens[index].content or "not shown")}]</span>'


def _formula(latex: str, options: dict[str, Any]) -> str:
    """MathML, which browsers draw with no script or download; the source itself where that cannot be made."""
    from latex2mathml.converter import convert_to_element

    source = f"<code>{html.escape(latex)}</code>"
    if len(latex) > MAX_FORMULA or _DEFINES_MACRO.search(latex):
        return source
    try:
        return _serialise(convert_to_element(latex, display="block" if options["display_mode"] else "inline"))
    except Exception:  # the converter's errors share no base class
        return source


def _serialise(element: Element, depth: int = 1) -> str:
    """The converter's own serialiser unescapes its output, which lets `\\text{<script>}` through."""
    if depth > MAX_NESTING:
        raise ValueError("the formula is nested too deeply")
    attributes = "".join(
        f' {name}="{html.escape(value)}"' for name, value in element.items() if name in _MATH_ATTRIBUTES
    )
    text = html.escape(html.unescape(element.text or ""))
    children = "".join(_serialise(child, depth + 1) for child in element)
    return f"<{element.tag}{attributes}>{text}{children}</{element.tag}>"
