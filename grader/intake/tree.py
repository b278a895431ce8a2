"""Folders, zips and tars as one kind of tree. Nothing is ever extracted to disk."""

import bz2
import gzip
import io
import lzma
import re
import stat
import struct
import tarfile
import threading
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from grader.errors import InputError
from grader.intake import limits

# What the standard library raises for a file that is damaged, encrypted or unreadable.
READ_ERRORS = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    OverflowError,
    zipfile.BadZipFile,
    struct.error,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
)

_DECOMPRESSORS: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    b"BZh9": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\\:\ud800-\udfff\u2028\u2029]")
_UTF8_NAME_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1
_LINK = "is a link or a special file"


@dataclass(frozen=True)
class Node:
    """A folder if it has `children`, otherwise a file."""

    name: str
    size: int = 0
    read: Callable[[], bytes] = bytes
    children: Callable[[], list["Node"]] | None = None
    packed: bool = False  # lies in an archive
    unsafe: str | None = None  # why it must not be read, as the rest of a sentence about it


@dataclass
class Allowance:
    """What is left for all of one student's archives, counting the clutter in them that is never kept."""

    entries: int = limits.ARCHIVE_ENTRIES
    tar_bytes: int = limits.HAND_IN_BYTES

    def spend(self, entries: int = 0, tar_bytes: int = 0) -> None:
        self.entries -= entries
        self.tar_bytes -= tar_bytes
        if self.entries < 0:
            raise InputError(f"Its archives have more than {limits.ARCHIVE_ENTRIES:,} entries.")
        if self.tar_bytes < 0:
            raise InputError(f"Its archives expand to more than {limits.HAND_IN_BYTES // limits.MB} MB.")


def clean_name(name: str) -> str:
    """The name in composed Unicode, as macOS does not store it, with unprintable and path characters as `%1B`."""
    return _UNWRITABLE.sub(lambda match: f"%{ord(match[0]):02X}", unicodedata.normalize("NFC", name))


def disk_node(path: Path, exclude: Path | None = None) -> Node:
    name = clean_name(path.name)
    try:
        status = path.lstat()
    except OSError as error:
        return Node(name, unsafe=f"cannot be read ({error.strerror})")
    if stat.S_ISDIR(status.st_mode):
        return Node(name, children=partial(_disk_children, path, exclude))
    if stat.S_ISREG(status.st_mode):
        return Node(name, status.st_size, path.read_bytes)
    return Node(name, unsafe=_LINK)


def _disk_children(folder: Path, exclude: Path | None) -> list[Node]:
    return [disk_node(path, exclude) for path in sorted(folder.iterdir()) if not _only_leads_to(path, exclude)]


def _only_leads_to(path: Path, target: Path | None) -> bool:
    if target is None or not target.is_relative_to(path):
        return False
    return path == target or all(_only_leads_to(child, target) for child in path.iterdir())


def zip_nodes(file: Path | io.BytesIO) -> list[Node]:
    archive = zipfile.ZipFile(file)  # stays open for as long as its nodes are alive
    lock = threading.Lock()

    def read(info: zipfile.ZipInfo) -> bytes:
        # Asking for the declared size stops the decompressor there, whatever the entry really holds.
        with lock, archive.open(info) as member:
            return member.read(info.file_size + 1)

    return _grow(
        (_zip_name(info), Node("", info.file_size, partial(read, info), packed=True, unsafe=_zip_fault(info)))
        for info in archive.infolist()
    )


def _zip_name(info: zipfile.ZipInfo) -> str:
    if not info.flag_bits & _UTF8_NAME_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without setting the flag
            return info.filename.encode("cp437").decode()
    return info.filename


def _zip_fault(info: zipfile.ZipInfo) -> str | None:
    if stat.S_ISLNK(info.external_attr >> 16):
        return _LINK
    if info.flag_bits & _ENCRYPTED_FLAG:
        return "is protected by a password"
    # zipfile puts no bound on what its other decompressors produce.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by a method other than Deflate"
    return None


def archive_nodes(content: bytes, allowance: Allowance) -> list[Node]:
    """The top level of a student's zip or tar."""
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _tar_nodes(content, allowance)
    allowance.spend(entries=content.count(b"PK\x01\x02"))  # directory records, counted before any is parsed
    return zip_nodes(io.BytesIO(content))


def _tar_nodes(content: bytes, allowance: Allowance) -> list[Node]:
    for magic, decompressor in _DECOMPRESSORS.items():
        if content.startswith(magic):
            content = decompressor(io.BytesIO(content)).read(allowance.tar_bytes + 1)
            break
    allowance.spend(tar_bytes=len(content))
    archive = tarfile.TarFile(fileobj=io.BytesIO(content))

    def read(member: tarfile.TarInfo) -> bytes:
        file = archive.extractfile(member)
        return file.read() if file else b""

    members = []
    for member in archive:
        fault = None if member.isfile() or member.isdir() else _LINK
        node = Node("", member.size, partial(read, member), packed=True, unsafe=fault)
        members.append((member.name + "/" * member.isdir(), node))
        allowance.spend(entries=1)
    return _grow(members)


def _grow(members: Iterable[tuple[str, Node]]) -> list[Node]:
    return _level([_locate(path.replace("\\", "/"), node) for path, node in members])


def _locate(path: str, node: Node) -> tuple[list[str], Node | None]:
    """The folders above a member, and the member itself unless it is a folder."""
    parts = [part for part in path.split("/") if part not in ("", ".")]
    absolute = re.match(r"/|[A-Za-z]:/", path)
    if parts and (absolute or ".." in parts):
        # It stays under the folders that it starts in, so that in a class zip only its owner is refused.
        inside = 0 if absolute else parts.index("..")
        return parts[:inside], replace(
            node, name=clean_name("/".join(parts[inside:])), unsafe="points outside its archive"
        )
    if not parts or path.endswith("/"):
        return parts, None
    return parts[:-1], replace(node, name=clean_name(parts[-1]))


def _level(members: list[tuple[list[str], Node | None]]) -> list[Node]:
    nodes = [node for folders, node in members if node and not folders]
    below = defaultdict(list)
    for folders, node in members:
        if folders:
            below[folders[0]].append((folders[1:], node))
    nodes += [Node(clean_name(name), children=partial(_level, inner), packed=True) for name, inner in below.items()]
    return sorted(nodes, key=lambda node: node.name)
