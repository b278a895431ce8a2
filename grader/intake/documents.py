"""The text of PDF, Word, Markdown and HTML files."""

import html
import json
import re
import subprocess
import sys
import time
from pathlib import Path

from grader.intake import limits
from grader.intake.kinds import Kind
from grader.intake.model import Document


def read_documents(files: list[tuple[str, Kind, bytes]]) -> list[Document]:
    """A file whose text cannot be had, such as a scan, is still a document: a person can open it."""
    deadline = time.monotonic() + limits.DOCUMENT_SECONDS
    return [_read(file, kind, content, deadline) for file, kind, content in files]


def _read(file: str, kind: Kind, content: bytes, deadline: float) -> Document:
    if kind == "opaque":
        return Document(file, "")
    if kind in ("pdf", "docx"):
        return Document(file, *_extract(kind, content, deadline - time.monotonic()))
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\0", "")
    return Document(file, (_html_text(text) if kind == "html" else text)[: limits.DOCUMENT_CHARACTERS])


def _extract(kind: Kind, content: bytes, seconds: float) -> tuple[str, int | None]:
    if seconds <= 0:
        return "", None
    bounds = (limits.DOCUMENT_MEMORY, limits.DOCUMENT_SECONDS, limits.DOCUMENT_PAGES, limits.DOCUMENT_CHARACTERS)
    # -P keeps this folder off the child's path, where `code.py` would shadow the standard library's.
    command = [sys.executable, "-P", str(Path(__file__).with_name("extraction.py")), kind, *map(str, bounds)]
    try:
        child = subprocess.run(
            command, input=content, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, timeout=seconds, check=True
        )
    except subprocess.SubprocessError:
        return "", None
    text, pages = json.loads(child.stdout)
    return text.strip(), pages


def _html_text(page: str) -> str:
    """Tags are dropped by pattern, since `html.parser` takes quadratic time on malformed pages."""
    page = re.sub(r"<(script|style|title)\b.*?(?:</\1>|\Z)", "", page, flags=re.S | re.I)
    page = re.sub(r"<h([1-6])\b[^<>]*>\s*", lambda tag: f"\n\n{'#' * int(tag[1])} ", page, flags=re.I)
    page = re.sub(r"</?(?:p|div|li|tr|br|h[1-6])\b[^<>]*>", "\n\n", page, flags=re.I)
    text = html.unescape(re.sub(r"<[/!]?[A-Za-z-][^<>]*>", "", page))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in text.split("\n"))).strip()
