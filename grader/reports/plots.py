"""The saved images of a notebook that are fit to put on a page."""

import base64
import io
import warnings

from markupsafe import Markup

from grader.intake.model import Image

MAX_PLOTS = 30
MAX_BYTES = 4 * 2**20  # of one image, encoded
MAX_TOTAL_BYTES = 16 * 2**20
MAX_PIXELS = 25_000_000

_SVG = "image/svg+xml"


def plot_urls(images: list[Image]) -> list[str]:
    """`data:` addresses for <img>, inside which an SVG can neither run a script nor load anything."""
    urls: list[str] = []
    room = MAX_TOTAL_BYTES
    for image in images:
        if len(urls) < MAX_PLOTS and len(image.base64) <= min(MAX_BYTES, room) and (url := _url(image)):
            urls.append(url)
            room -= len(url)
    return urls


def _url(image: Image) -> str | None:
    try:
        content = base64.b64decode(image.base64)
    except ValueError:
        return None
    mime = _SVG if image.mime == _SVG and b"<svg" in content else _bitmap_type(content)
    # Encoded afresh, it holds nothing to escape, and escaping megabytes is slow.
    return Markup(f"data:{mime};base64,{base64.b64encode(content).decode()}") if mime else None


def _bitmap_type(content: bytes) -> str | None:
    """Reads the header alone: the pixels are the browser's to decode."""
    from PIL import Image as Bitmap

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Bitmap.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as bitmap,
        ):
            return bitmap.get_format_mimetype() if bitmap.width * bitmap.height <= MAX_PIXELS else None
    except (OSError, ValueError, Bitmap.DecompressionBombError):
        return None
