"""A student's pictures inside a page. They are `data:` addresses, since the frame that shows work may load nothing."""

import base64
import io
import re
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path

from markupsafe import Markup

from grader.intake.limits import DOCUMENT_CHARACTERS
from grader.intake.pictures import REFERENCE, address_of, file_at
from grader.reports.text import MAX_MARKDOWN, markdown

SVG = "image/svg+xml"  # in an <img> it runs and loads nothing
MAX_SIDE = 2_400  # pixels
_SHOWN_BY_BROWSERS = ("PNG", "JPEG", "GIF", "WEBP")
_CONVERTED = ("BMP", "TIFF", "HEIF", "AVIF")
_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=\s]+")

Finder = Callable[[str], str | None]  # from the address in a text to one that can be shown


def picture_url(content: bytes) -> str | None:
    """None if it is no picture. Phones save HEIC, which few browsers show."""
    from PIL import Image, ImageOps
    from pillow_heif import register_heif_opener

    register_heif_opener()
    Image.init()
    try:
        formats = [name for name in _SHOWN_BY_BROWSERS + _CONVERTED if name in Image.OPEN]
        with Image.open(io.BytesIO(content), formats=formats) as picture:
            if picture.format not in _CONVERTED:
                return data_url(picture.get_format_mimetype() or "image/png", content)
            picture.thumbnail((MAX_SIDE, MAX_SIDE))
            converted = io.BytesIO()
            ImageOps.exif_transpose(picture).convert("RGB").save(converted, "JPEG", quality=90)
            return data_url("image/jpeg", converted.getvalue())
    except (OSError, ValueError, EOFError, Image.DecompressionBombError):
        return data_url(SVG, content) if b"<svg" in content[:2_000] else None


def data_url(mime: str, content: bytes) -> str:
    return f"data:{mime};base64,{base64.b64encode(content).decode()}"


def finder(beside: str, files: Mapping[str, Path]) -> Finder:
    """Each file is given once, so that a text cannot multiply it."""
    unused = dict(files)

    def find(address: str) -> str | None:
        if _DATA_URL.fullmatch(address):
            return address
        file = file_at(address, beside, files)
        return picture_url(unused.pop(file).read_bytes()) if file in unused else None

    return find


def illustrated(text: str, find: Finder) -> Markup:
    """Markdown, with the pictures that it refers to."""
    token, pictures = secrets.token_hex(8), []

    def set_aside(reference: re.Match[str]) -> str:
        if not (url := find(address_of(reference))):
            return reference[0]
        pictures.append(Markup('<img alt="{}" src="{}">').format(reference["label"] or "picture", url))
        return f"{token}x{len(pictures) - 1}x"

    text = REFERENCE.sub(set_aside, text)
    page = "".join(map(markdown, _parts(text[:DOCUMENT_CHARACTERS])))
    page += '<p class="muted">The rest is in the original.</p>' if text[DOCUMENT_CHARACTERS:] else ""
    return Markup(re.sub(rf"{token}x(\d+)x", lambda place: pictures[int(place[1])], page))


def _parts(text: str) -> list[str]:
    """Cut between paragraphs, into what is rendered whole."""
    parts, start = [], 0
    while len(text) - start > MAX_MARKDOWN:
        end = text.rfind("\n\n", start + 1, start + MAX_MARKDOWN)
        end = start + MAX_MARKDOWN if end < 0 else end
        parts.append(text[start:end])
        start = end
    return [*parts, text[start:]]
