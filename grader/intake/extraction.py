"""
Run as a script, so that a hostile file can exhaust only this process: reads a PDF or Word file from standard input
and prints its text and page count as JSON.
"""

import io
import json
import sys
from contextlib import suppress


def pdf_text(content: bytes, max_pages: int) -> tuple[str, int | None]:
    from pypdf import PdfReader

    pages = PdfReader(io.BytesIO(content)).pages
    return "\n\n".join(page.extract_text() for page in pages[:max_pages]), len(pages)


def docx_text(content: bytes) -> tuple[str, int | None]:
    from docx import Document

    paragraphs = []
    for paragraph in Document(io.BytesIO(content)).element.body.xpath(".//w:p"):  # in tables and text boxes too
        pieces = paragraph.xpath(".//w:t | .//m:t | .//w:br")  # `m:t` is the text of an equation
        text = "".join("\n" if piece.tag.endswith("}br") else piece.text or "" for piece in pieces)
        style = paragraph.style or ""
        level = int(style[-1]) if style[:-1] in ("Heading", "Titolo") and style[-1].isdigit() else 0
        paragraphs.append(f"{'#' * level} {text}".strip())
    return "\n\n".join(filter(None, paragraphs)), None


def main() -> None:
    kind = sys.argv[1]
    memory, seconds, max_pages, max_characters = map(int, sys.argv[2:])
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses the one on memory
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    content = sys.stdin.buffer.read()
    text, pages = pdf_text(content, max_pages) if kind == "pdf" else docx_text(content)
    json.dump([text[:max_characters].encode(errors="replace").decode(), pages], sys.stdout)


if __name__ == "__main__":
    main()
