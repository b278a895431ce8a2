"""A saved figure is a blank picture of its size, for code that opens what it has just saved."""

import io
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from matplotlib import rcParams
from matplotlib.figure import Figure
from PIL import Image

MAX_SIDE = 2_000


def save(figure: Figure, target: Any, dpi: Any = None, format: str | None = None) -> None:
    dpi = dpi or rcParams["savefig.dpi"]
    width, height = (int(side + 1e-8) for side in figure.get_size_inches() * (figure.dpi if dpi == "figure" else dpi))
    if isinstance(target, str | os.PathLike) and not (format or Path(target).suffix.strip(".")):
        target = f"{os.fspath(target).rstrip('.')}.{rcParams['savefig.format']}"
    write(target, bytes(4 * width * height) if format in ("raw", "rgba") else blank((width, height)))


def write(target: Any, content: bytes) -> None:
    with suppress(TypeError, PermissionError, IsADirectoryError):  # a PdfPages or a text buffer takes no picture
        target.write(content) if hasattr(target, "write") else Path(target).write_bytes(content)


@lru_cache(maxsize=8)
def blank(size: tuple[int, int]) -> bytes:
    """A palette of one colour is read as RGBA, and is far quicker to compress."""
    picture, content = Image.new("P", (min(max(size[0], 1), MAX_SIDE), min(max(size[1], 1), MAX_SIDE))), io.BytesIO()
    picture.putpalette((255, 255, 255))
    picture.save(content, "png", bits=1, compress_level=1)
    return content.getvalue()
