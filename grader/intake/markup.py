"""Plain text and HTML as Markdown that reads as the original did."""

import html
import re

_TAG = re.compile(r"<(/?)([A-Za-z!-][\w:-]*+)([^<>]*)>")
_FORMULA = re.compile(r"(\$\$[^$]+\$\$|\$[^$\n]+\$)")
_SYNTAX = re.compile(r"(?<=\S)\*|\*(?=\S)|(?<![^\W_])_|`|~(?=~)|\\(?=[^\w\s])|&(?=#?\w+;)|(?<=\])\(")
_BLOCKS = {"p", "div", "li", "br", "ul", "ol", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_AROUND = {"sup": ("^(", ")"), "sub": ("_(", ")"), "code": ("`", "`"), "pre": ("\n\n```\n", "\n```\n\n")}
_VERBATIM = ("pre", "code", "var")


def as_typed(text: str) -> str:
    """Headings, lists and LaTeX between dollars mean in any text what they mean in Markdown, and are kept."""
    pieces = _FORMULA.split(text)
    pieces[::2] = [_SYNTAX.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)


def from_html(page: str) -> str:
    """Tags are found by pattern, since `html.parser` takes quadratic time on malformed pages."""
    page = re.sub(r"<(script|style|title)\b.*?(?:</\1>|\Z)", "", page, flags=re.S | re.I)
    writer, position = _Writer(), 0
    for tag in _TAG.finditer(page):
        writer.text(page[position : tag.start()])
        writer.tag(tag[2].lower(), bool(tag[1]), tag[3])
        position = tag.end()
    writer.text(page[position:])
    writer.tag("table", True, "")
    text = re.sub(r"(?<=[\^_])\((\w)\)", r"\1", "".join(writer.pieces))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()


class _Writer:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._verbatim: str | None = None
        self._cells: list[int] = []  # where each cell of this row starts among the pieces
        self._ruled = False

    def text(self, source: str) -> None:
        text = html.unescape(source)
        if not self._verbatim:
            text = as_typed(re.sub(r"[ \t]+", " ", re.sub(r"\n[ \t]+", "\n", text)))
            text = text.lstrip() if not self.pieces or self.pieces[-1].endswith(("\n", "# ", "- ")) else text
        if text:
            self.pieces.append(text)

    def tag(self, name: str, closes: bool, attributes: str) -> None:
        if self._verbatim and name not in (self._verbatim, "img"):
            self.pieces += ["\n"] if name == "br" else []
            return
        if name in _VERBATIM:
            self._verbatim = None if closes else name
        if name in _AROUND:
            self.pieces.append(_AROUND[name][closes])
        elif name == "img":
            label = re.search(r'\balt="([\w ]+)"', attributes)
            self.pieces.append(f"![{label[1] if label else 'picture'}]()")
        elif name == "mark" and not closes:
            self.pieces.append("![picture]()")
        elif name in ("td", "th") and not closes:
            self._cells.append(len(self.pieces))
        elif name in ("tr", "table"):
            self._end_row()
            if name == "table":
                self._ruled = False
                self.pieces.append("\n\n")
        elif name in _BLOCKS:
            lead = "- " if name == "li" else f"{'#' * int(name[1])} " if name[0] == "h" else ""
            self.pieces.append("\n\n" + ("" if closes else lead))

    def _end_row(self) -> None:
        starts, self._cells = self._cells, []
        if len(starts) < 2:  # a box around some paragraphs
            return
        cells = ["".join(self.pieces[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]
        row = " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells)
        self.pieces[starts[0] :] = [f"| {row} |\n", "" if self._ruled else f"{'|---' * len(cells)}|\n"]
        self._ruled = True
