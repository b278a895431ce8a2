"""The text of PDF, Word, Markdown and HTML files, as Markdown."""

import json
import subprocess
import sys
import time
from pathlib import Path

from grader.decoding import decode
from grader.intake import limits
from grader.intake.kinds import Kind
from grader.intake.markup import from_html
from grader.intake.model import Document
from grader.intake.pictures import as_markdown


def read_documents(files: list[tuple[str, Kind, bytes]]) -> list[Document]:
    """A file whose text cannot be had, such as a scan, is still a document: a person can open it."""
    deadline = time.monotonic() + limits.DOCUMENT_SECONDS
    return [_read(file, kind, content, deadline) for file, kind, content in files]


def word_page(content: bytes) -> str:
    """A Word document as HTML with its pictures, not yet sanitised. Empty if it cannot be read."""
    return _extract("docx-page", content, limits.DOCUMENT_SECONDS, limits.HAND_IN_BYTES)[0]


def _read(file: str, kind: Kind, content: bytes, deadline: float) -> Document:
    if kind == "opaque":
        return Document(file, "")
    if kind in ("pdf", "docx"):
        return Document(file, *_extract(kind, content, deadline - time.monotonic(), limits.DOCUMENT_CHARACTERS))
    text = decode(content).replace("\r\n", "\n").replace("\0", "")
    return Document(file, (from_html(text) if kind == "html" else as_markdown(text))[: limits.DOCUMENT_CHARACTERS])


def _extract(kind: str, content: bytes, seconds: float, characters: int) -> tuple[str, int | None]:
    if seconds <= 0:
        return "", None
    bounds = (limits.DOCUMENT_MEMORY, limits.DOCUMENT_SECONDS, limits.DOCUMENT_PAGES, characters)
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
