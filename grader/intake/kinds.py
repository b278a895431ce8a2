"""What a file is, going by its content where a name can mislead."""

import re
from typing import Literal

from grader.intake.tree import Node

Kind = Literal["notebook", "script", "pdf", "docx", "text", "html", "opaque", "other"]

_ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.(gz|bz2|xz))$", re.I)
_SUFFIX = re.compile(r"(?<=.)\.((ipynb|py)\.(txt|json)|tar\.(gz|bz2|xz)|7z|[a-z][a-z0-9]{0,6})$", re.I)
_IMPORT = re.compile(rb"^(import [\w.]+( as \w+|(, ?[\w.]+)*)|from [\w.]+ import .+?)[ \t\r]*$", re.M)
_NOTEBOOK_KEY = re.compile(rb'"(cells|worksheets)"\s*:\s*\[')
_MATPLOTLIB_PDF = b"%PDF-1.4\n%\xac\xdc \xab\xba\n"
_BY_SUFFIX: dict[str, Kind] = {
    ".ipynb": "notebook",
    ".ipynb.txt": "notebook",
    ".py": "script",
    ".py.txt": "script",
    ".pdf": "pdf",
    ".docx": "docx",
    ".md": "text",
    ".markdown": "text",
    ".tex": "text",
    ".html": "html",
    ".htm": "html",
    ".doc": "opaque",  # a person can read these, and we cannot
    ".odt": "opaque",
    ".rtf": "opaque",
    ".pages": "opaque",
}
_CLUTTER_FOLDER = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|site-packages|venv|.*\.(egg|dist)-info", re.I | re.S
)
_CLUTTER_FILE = re.compile(
    r"\._.*|\.(?!.*\.(ipynb|py|zip|pdf)$).*|~\$.*|.*(~|\.pyc|\.whl|-checkpoint\.(ipynb|py))|thumbs\.db|desktop\.ini",
    re.I,
)


def split_suffix(name: str) -> tuple[str, str]:
    """The stem, and the suffix in lower case. `.ipynb.txt` and `.tar.gz` are one suffix."""
    match = _SUFFIX.search(name)
    return (name[: match.start()], match[0].lower()) if match else (name, "")


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE.search(name))


def kind_by_name(name: str) -> Kind:
    return _BY_SUFFIX.get(split_suffix(name)[1], "other")


def kind_of(name: str, content: bytes) -> Kind:
    named = kind_by_name(name)
    start = content[:100].removeprefix(b"\xef\xbb\xbf").lstrip()
    if start.startswith(b"%PDF"):
        return "other" if content.startswith(_MATPLOTLIB_PDF) else "pdf"
    if start.startswith(b"{") and _NOTEBOOK_KEY.search(content) and (b'"cell_type"' in content or b'"nbf' in content):
        return "notebook"
    suffix = split_suffix(name)[1]
    if (named == "notebook" or suffix in ("", ".txt")) and _is_python(content[:20_000]):
        return "script"
    return "text" if suffix == ".txt" and _is_prose(content[:2_000]) else named


def _is_python(start: bytes) -> bool:
    return bool(_IMPORT.search(start.removeprefix(b"\xef\xbb\xbf"))) and not start.lstrip().startswith((b"{", b"<"))


def _is_prose(start: bytes) -> bool:
    return bool(re.search(rb"(?:\b[A-Za-z]+,? ){5}", start))


def clutter(node: Node) -> str | None:
    """Why this file or folder is no part of anybody's work, if it is not."""
    if node.children is None:
        return "system or editor file" if _CLUTTER_FILE.fullmatch(node.name) and "/" not in node.name else None
    if _CLUTTER_FOLDER.fullmatch(node.name):
        return "system or tool folder"
    names = {child.name for child in node.children()}
    if names & {"pyvenv.cfg", "conda-meta"} and not any(name.lower().endswith((".ipynb", ".py")) for name in names):
        return "Python environment"
    return "results of an earlier run" if {"course.json", "students"} <= names else None
