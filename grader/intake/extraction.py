"""
Run as a script, so that a hostile file can exhaust only this process: reads a PDF or Word file from standard input
and prints its content and page count as JSON.
"""

import io
import json
import sys
from contextlib import suppress

from grader.intake.markup import as_typed, from_html

_CAPTION = 20  # words; a page with a picture and no more text than this may be a scan


def pdf_text(content: bytes, max_pages: int) -> tuple[str, int | None]:
    from pypdf import PdfReader

    pages, texts = PdfReader(io.BytesIO(content)).pages, []
    for number, page in enumerate(pages[:max_pages], 1):
        text = page.extract_text()
        texts.append(as_typed(text))
        if len(text.split()) <= _CAPTION and page.images.keys():
            texts.append(f"![page {number}]()")
    return "\n\n".join(texts), len(pages)


def word_content(content: bytes, as_page: bool) -> tuple[str, int | None]:
    from grader.intake.word import word_html

    page = word_html(content, with_pictures=as_page)
    return page if as_page else from_html(page), None


def main() -> None:
    kind = sys.argv[1]
    memory, seconds, max_pages, max_characters = map(int, sys.argv[2:])
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses the one on memory
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    content = sys.stdin.buffer.read()
    text, pages = pdf_text(content, max_pages) if kind == "pdf" else word_content(content, kind == "docx-page")
    json.dump([text[:max_characters].encode(errors="replace").decode(), pages], sys.stdout)


if __name__ == "__main__":
    main()
