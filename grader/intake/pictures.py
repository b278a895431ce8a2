"""The pictures in a hand-in. We cannot read one, so any that is not a plot may hold an answer."""

import posixpath
import re
from collections.abc import Collection
from urllib.parse import quote, unquote

PLOT = "plot"  # the description of a document's picture that is known to be one
_SUFFIX = r"\.(?:jpe?g|png|gif|webp|hei[cf]|avif|bmp|tiff?|svg)"
_PICTURE_NAME = re.compile(rf"{_SUFFIX}$", re.I)
_ADDRESS = r"(?:[^()\n]|\([^()\n]*\))*+"
REFERENCE = re.compile(
    rf"!\[(?P<label>[^\[\]\n]*)\]\((?P<shown>{_ADDRESS})\)"
    r"|<img\b[^<>]*?\bsrc\s*=\s*(?P<quote>[\"']?)(?P<tagged>[^\"'<>]*?)(?P=quote)(?:\s[^<>]*|/)?>"
    rf"|\[[^\[\]\n]*\]\((?P<linked>[^()\n]*{_SUFFIX}>?)\)",
    re.I,
)


def is_picture(file: str) -> bool:
    return bool(_PICTURE_NAME.search(file))


def drawn_by_matplotlib(content: bytes) -> bool:
    """It signs its PNG and SVG files."""
    return b"matplotlib.org" in content[:2_000]


def photos(files: dict[str, bytes], code: str) -> list[str]:
    """The picture files, apart from the plots that the code saved."""
    saving = "\n".join(line for line in code.split("\n") if "savefig" in line or "imsave" in line)
    return [
        file
        for file, content in sorted(files.items())
        if is_picture(file) and not drawn_by_matplotlib(content) and posixpath.basename(file) not in saving
    ]


def address_of(reference: re.Match[str]) -> str:
    address = reference["shown"] or reference["tagged"] or reference["linked"] or ""
    return unquote(address.partition(' "')[0].strip(" <>"))


def file_at(address: str, beside: str, files: Collection[str]) -> str | None:
    """A link often keeps the folders of the student's own machine, so the name alone will do."""
    address = address.replace("\\", "/")
    exact = posixpath.normpath(posixpath.join(posixpath.dirname(beside), address)).lstrip("/")
    name = posixpath.basename(address).casefold()
    return exact if exact in files else next((one for one in files if posixpath.basename(one).casefold() == name), None)


def reference_to(file: str) -> str:
    label = re.sub(r"[^\w .-]", " ", posixpath.basename(file))
    return f"![{label}]({quote(file)})"


def as_markdown(text: str) -> str:
    """Every picture in Markdown's own form, without the megabytes of one that was pasted."""

    def uniform(reference: re.Match[str]) -> str:
        address = address_of(reference)
        kept = "" if address.startswith("data:") else quote(address, safe="/:")
        return f"![{reference['label'] or 'picture'}]({kept})"

    return REFERENCE.sub(uniform, text)


def holds_picture(text: str) -> bool:
    """One that is part of the text itself. A picture from the web is usually a badge or a logo."""
    return any(
        one["label"] != PLOT and (not address_of(one) or address_of(one).startswith(("data:", "attachment:")))
        for one in REFERENCE.finditer(text)
    )
