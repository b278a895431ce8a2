"""Puts the assignment's data file wherever the work means it, and notes what else the work asked for in vain."""

import gzip
import os
import re
import zipfile
from io import FileIO
from typing import Any
from urllib.parse import unquote

from grader.evidence.records import DataRead, Wanted
from grader.sandbox.job import Job, names_data
from grader.sandbox.recorder import clean, recorder

MAX_WANTED = 100
_PACKED = (".zip", ".gz")
_stat, _unlink = os.stat, os.unlink


class DataServer:
    """An absent file is the data if it is named like it, or if the job says so after a run that never found it."""

    def __init__(self, job: Job) -> None:
        self.name = job.data_name or ""
        self.folder = os.path.join(job.scratch, "data")
        self.file = os.path.join(self.folder, self.name)
        self._scratch, self._shared, self._stands_for = job.scratch, job.shared_data, job.stands_for
        self._suffix = os.path.splitext(self.name)[1].casefold()
        self._own = {name for name in map(file_name, job.handed_in) if name.casefold().endswith(self._suffix)}
        self._absent: dict[str, str] = {}  # where each name was looked for
        self._found = False

    def means(self, name: str) -> bool:
        return bool(self.name) and (name in self._stands_for or names_data(name, self.name))

    def means_folder(self, name: str) -> bool:
        self._want(f"{name}/", "")
        return f"{name}/" in self._stands_for and self._note(f"{name}/")

    def download(self, url: str) -> str | None:
        """The file that holds what this address would give."""
        name = file_name(url)
        suffix = os.path.splitext(name)[1].casefold()
        if not (self.means(name) or url in self._stands_for):
            if suffix in (self._suffix, *_PACKED) or not suffix[1:].isalpha():
                self._want(url, "")
            return None
        self._note(url if url in self._stands_for else name)
        target = os.path.join(self._scratch, "download" + (suffix if suffix in _PACKED else self._suffix))
        self.provide(target)
        return target

    def provide(self, target: str) -> None:
        if exists(target):
            return
        suffix = os.path.splitext(target)[1].casefold()
        if self._shared and suffix not in _PACKED:
            os.symlink(self._shared, target)
            return
        content = _content(self._shared or self.file)
        with FileIO(target, "w") as file:
            if suffix == ".zip":
                with zipfile.ZipFile(file, "w") as archive:
                    archive.writestr(zipfile.ZipInfo(self.name), content)
            else:
                _write(file, gzip.compress(content, 0, mtime=0) if suffix == ".gz" else content)

    def is_shared(self, path: str) -> bool:
        return bool(self._shared) and os.path.islink(path) and os.readlink(path) == self._shared

    def unshare(self, path: str) -> None:
        """Before the work writes to what is only a link to the class's file."""
        if self.is_shared(path):
            content = _content(path)
            _unlink(path)
            with FileIO(path, "w") as file:
                _write(file, content)

    def note_read(self, path: str, name: str) -> None:
        if self.means(name):
            self._note(name)
        elif name in self._own and exists(path):  # its own copy, under another name
            self._found = True

    def note_absent(self, name: str, local: str) -> None:
        if name.casefold().endswith((self._suffix, *_PACKED)):
            self._want(name, os.path.abspath(local))

    def report(self) -> None:
        """A file that the work went on to write is a cache or a result."""
        if not self._found and (names := [name for name, local in self._absent.items() if not exists(local)]):
            recorder.send(Wanted([clean(name) for name in names]))

    def _want(self, name: str, local: str) -> None:
        if self.name and len(self._absent) < MAX_WANTED and not recorder.probing:
            self._absent.setdefault(name, local)

    def _note(self, name: str) -> bool:
        self._found = True
        recorder.send(DataRead(recorder.tick(), clean(name) if name in self._stands_for else None))
        return True


def file_name(path: str) -> str:
    address = unquote(re.split("[?#]", path)[0]) if "://" in path else path
    return re.split(r"[/\\]", address.rstrip("/\\"))[-1]


def exists(path: Any) -> bool:
    try:
        return bool(_stat(path))
    except (OSError, ValueError):
        return False


def _content(path: str) -> bytes:
    with FileIO(path) as file:
        return file.readall()


def _write(file: FileIO, content: bytes) -> None:
    rest = memoryview(content)
    while rest:
        rest = rest[file.write(rest) :]
