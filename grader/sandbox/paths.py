"""Makes the paths of the student's own machine work here, by leading each to a real file in the scratch folder."""

import builtins
import glob
import io
import os
import re
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from grader.sandbox.datafiles import DataServer, exists, file_name
from grader.sandbox.job import Job

# Colab, Kaggle, and the student's own computer.
_ELSEWHERE = re.compile(r"/(content|kaggle|Users|home|mnt|media|Volumes)(/|$)|[A-Za-z]:/")
_open, _stat, _mkdir, _scandir = io.open, os.stat, os.mkdir, os.scandir


class Paths:
    """What is saved outside the scratch folder lands in a mirror inside it. What is absent is looked for by name."""

    def __init__(self, job: Job, data: DataServer) -> None:
        self._data, scratch = data, job.scratch
        self._inside = os.path.normcase(os.path.join(scratch, ""))
        self._mirror = os.path.join(scratch, "elsewhere")
        self._by_name = {file_name(file).casefold(): os.path.join(scratch, "work", file) for file in job.handed_in}
        self._libraries = tuple(os.path.join(entry, "") for entry in sys.path if os.path.isabs(entry))
        self._made: set[str] = set()

    def to_read(self, path: Any) -> Any:
        if "://" in (text := self._text(path)):
            return self._data.download(text) or path
        found = self.to_look_at(path)
        if text and self._data.means(file_name(text)) and not _is_file(found):  # a folder has taken its name
            found = self._data.file
        if text:
            self._data.note_read(os.fspath(found), name=file_name(text))
        return found

    def to_look_at(self, path: Any) -> Any:
        if not (text := self._text(path)) or "://" in text:
            return path
        local, name = self._local(text), file_name(text)
        if exists(local) or self._provide(name, local):
            return path if local == text else local
        is_elsewhere = self._is_elsewhere(text)
        if is_elsewhere or not exists(os.path.dirname(local) or "."):
            # The code ran beside its files, wherever that was. A hand-in may also have lost its folders.
            nearby = [name if is_elsewhere else "", self._by_name.get(name.casefold(), "")]
            if (is_elsewhere or not exists(text)) and (found := next(filter(_is_file, nearby), None)):
                return found
        elif (other_case := self._by_name.get(name.casefold())) and _same_but_for_case(other_case, local):
            return other_case
        if is_elsewhere and not os.path.splitext(name)[1] and not exists(text):
            return self._data.folder
        self._data.note_absent(name, local)
        return path

    def to_write(self, path: Any) -> Any:
        text = self._text(path)
        if not text or "://" in text or (not self._is_own(text) and not self._is_elsewhere(text) and exists(text)):
            return path
        self._make_folder(os.path.dirname(local := self._local(text)))
        return path if local == text else local

    def to_list(self, path: Any) -> Any:
        """A folder of another machine holds the data. So may one that was not handed in."""
        if not (text := self._text(path)):
            return path
        local = self._local(text)
        if self._is_elsewhere(text) and not _can_list(text):
            self._provide(self._data.name, os.path.join(local, self._data.name))
            self._make_folder(local)
        elif self._is_own(text) and not exists(local) and self._data.means_folder(file_name(text)):
            self._provide(self._data.name, os.path.join(local, self._data.name))
        return local if local != text and exists(local) else path

    def to_enter(self, path: Any) -> Any:
        """The folder that the student worked in stands for the one that the code is in."""
        text = self._text(path)
        return path if not text or (self._is_own(text) and exists(text)) else "."

    def to_use(self, path: Any) -> Any:
        """For a library that goes on to read or write by itself, out of our sight."""
        text = self._text(path)
        if "://" not in text and not os.path.splitext(text)[1]:
            return path
        found = self.to_read(path)
        return os.fspath(found if exists(found) else self.to_write(path))

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if kwargs.get("opener"):
            return _open(file, mode, *args, **kwargs)
        file = self.to_read(file) if "r" in mode else self.to_write(file)
        if set(mode) & set("wa+") and self._text(file):
            self._data.unshare(os.fspath(file))
        return _open(file, mode, *args, **kwargs)

    def mkdir(self, path: Any, *args: Any, **kwargs: Any) -> None:
        target = self.to_write(path)
        if self._text(target) and (made := os.path.abspath(target)) in self._made:
            self._made.remove(made)
        else:
            _mkdir(target, *args, **kwargs)

    def _provide(self, name: str, local: str) -> bool:
        if not self._data.means(name):
            return False
        self._make_folder(os.path.dirname(local))
        self._data.provide(local)
        return True

    def _make_folder(self, folder: str) -> None:
        if folder and not exists(folder):
            self._make_folder(os.path.dirname(folder))
            with suppress(OSError):
                _mkdir(folder)
                self._made.add(os.path.abspath(folder))

    def _local(self, text: str) -> str:
        portable = text.replace("\\", "/")
        if self._is_own(text):
            return portable if os.sep == "/" and not exists(text) else text
        whole = portable if self._is_elsewhere(text) else os.path.abspath(portable).replace("\\", "/")
        return os.path.join(self._mirror, *(part for part in whole.replace(":", "").split("/") if part.strip(".")))

    def _is_own(self, text: str) -> bool:
        portable = text.replace("\\", "/")
        is_other_drive = os.sep == "/" and portable[1:3] == ":/"
        return not is_other_drive and os.path.normcase(os.path.abspath(portable) + os.sep).startswith(self._inside)

    def _is_elsewhere(self, text: str) -> bool:
        return bool(_ELSEWHERE.match(text.replace("\\", "/"))) and not self._is_own(text)

    def _text(self, path: Any) -> str:
        """Empty for a descriptor, and for what a library looks for among its own files."""
        text = os.fspath(path) if isinstance(path, str | os.PathLike) else ""
        is_a_librarys = not isinstance(text, str) or (
            f"{text}{os.sep}".startswith(self._libraries) and not self._is_own(text)
        )
        return "" if is_a_librarys else text


def _is_file(path: str) -> bool:
    return exists(path) and stat.S_ISREG(_stat(path).st_mode)


def _same_but_for_case(one: str, other: str) -> bool:
    """Windows and macOS find `Data.CSV` under any spelling."""
    return os.path.abspath(one).casefold() == os.path.abspath(other).casefold()


def _can_list(folder: str) -> bool:
    try:
        _scandir(folder).close()
    except OSError:
        return False
    return True


def _led(function: Callable[..., Any], *translations: Callable[[Any], Any]) -> Callable[..., Any]:
    @wraps(function)
    def redirected(*args: Any, **kwargs: Any) -> Any:
        if kwargs.get("dir_fd") is not None:
            return function(*args, **kwargs)
        paths = [translate(path) for translate, path in zip(translations, args, strict=False)]
        return function(*paths, *args[len(paths) :], **kwargs)

    return redirected


def install(paths: Paths) -> None:
    numpy_files = sys.modules["numpy.lib._datasource"]  # NumPy's text readers find and download files themselves
    expand, look = os.path.expanduser, paths.to_look_at
    looking = [(os, name) for name in ("stat", "access", "chmod", "utime", "remove", "unlink")]
    if sys.platform == "win32":  # where these do not go through `os.stat`
        looking += [(os.path, name) for name in ("exists", "isfile", "isdir")]
    patches: list[tuple[Any, str, Any]] = [
        (builtins, "open", paths.open),
        (io, "open", paths.open),
        (numpy_files, "open", _led(numpy_files.open, lambda path: os.fspath(paths.to_read(path)))),
        # Compiled readers, such as those of polars and Arrow, are handed a path only after this call.
        (os.path, "expanduser", lambda path: paths.to_use(expand(path))),
        (os, "chdir", _led(os.chdir, paths.to_enter)),
        (os, "mkdir", paths.mkdir),
        *((os, name, _led(getattr(os, name), paths.to_list)) for name in ("listdir", "scandir")),
        *((os, name, _led(getattr(os, name), look, paths.to_write)) for name in ("rename", "replace")),
        *((owner, name, _led(getattr(owner, name), look)) for owner, name in looking),
    ]
    if globber := getattr(glob, "_StringGlobber", None):  # from Python 3.13, pathlib globs through its own reference
        patches.append((globber, "scandir", staticmethod(_led(globber.scandir, paths.to_list))))
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
