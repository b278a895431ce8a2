"""Serves the assignment's data file at whatever path or address the student reads it from."""

import builtins
import email.message
import glob
import io
import os
import re
import site
import sys
import urllib.request
import urllib.response
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from grader.evidence.records import DataRead
from grader.sandbox.recorder import recorder

# Colab, Kaggle, and the student's own computer.
_ELSEWHERE = re.compile(r"/(content|kaggle|Users|home|mnt|Volumes)(/|$)|[A-Za-z]:[/\\]")
_open, _stat = io.open, os.stat


class DataServer:
    """A folder on another machine appears as the folder that holds the data file."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._named_alike = re.compile(rf"{re.escape(file.stem)}[ (\d)]*{re.escape(file.suffix)}", re.I)
        self._installation = (sys.prefix, sys.base_prefix, site.getuserbase())
        self._written: set[str] = set()

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if "r" in mode:
            return _open(self._moved(file) if "+" in mode else self._to_read(file), mode, *args, **kwargs)
        self._written.add(self._text(file))
        return _open(self._moved(file), mode, *args, **kwargs)

    def reading(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return _with_path(function, lambda path: os.fspath(self._to_read(path)))

    def looking(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return _with_path(function, self._to_look_at)

    def entering(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The folder that the student worked in stands for the one that the code is in."""
        return _with_path(function, lambda path: "." if self._is_elsewhere(path) else path)

    def making(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def make(path: Any, *args: Any, **kwargs: Any) -> Any:
            return None if self._is_elsewhere(path) else function(path, *args, **kwargs)

        return make

    def globbing(self, function: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
        @wraps(function)
        def search(pathname: Any, *args: Any, **kwargs: Any) -> list[Any]:
            pattern = _name(self._text(pathname))
            wanted = pattern.endswith(self.file.suffix) and self.file.match(pattern)
            return function(pathname, *args, **kwargs) or ([str(self.file)] if wanted else [])

        return search

    def urlopen(self, url: Any, *_: Any, **__: Any) -> Any:
        content = io.BytesIO(self._download())
        return urllib.response.addinfourl(content, email.message.Message(), getattr(url, "full_url", url), 200)

    def urlretrieve(self, url: Any, filename: Any = None, *_: Any, **__: Any) -> tuple[Any, email.message.Message]:
        if filename:
            Path(filename).write_bytes(self._download())
        return filename or str(self.file), email.message.Message()

    def answer(self, adapter: Any, request: Any) -> Any:
        """In place of the transport of `requests`, so that sessions and streamed downloads work too."""
        from urllib3 import HTTPResponse

        content = self._download()
        headers = {"Content-Type": "text/plain; charset=utf-8", "Content-Length": str(len(content))}
        response = HTTPResponse(io.BytesIO(content), headers, 200, reason="OK", preload_content=False)
        return adapter.build_response(request, response)

    def _download(self) -> bytes:
        recorder.send(DataRead(recorder.tick()))
        return self.file.read_bytes()

    def _to_read(self, path: Any) -> Any:
        """A file named like the data is the data, and so is an absent one of its type: students rename it."""
        text, moved = self._text(path), self._moved(path)
        name = _name(text)
        is_renamed = (name.casefold().endswith(self.file.suffix) or "://" in text) and not _exists(moved)
        if not (is_renamed or self._named_alike.fullmatch(name)):
            return moved
        recorder.send(DataRead(recorder.tick()))
        return moved if text in self._written and _exists(moved) else str(self.file)

    def _to_look_at(self, path: Any) -> Any:
        """Only a name like the data's is said to exist. Any other may be a cache that the code has yet to write."""
        name = _name(self._text(path)).casefold()
        if name.endswith(self.file.suffix) and self.file.stem.casefold() in name and not _exists(path):
            return self.file
        if self._is_elsewhere(path) and not Path(name).suffix:
            return self.file.parent
        return self._moved(path)

    def _moved(self, path: Any) -> Any:
        return self.file.parent / _name(self._text(path)) if self._is_elsewhere(path) else path

    def _is_elsewhere(self, path: Any) -> bool:
        text = self._text(path)
        scratch = str(self.file.parents[1])
        return bool(_ELSEWHERE.match(text)) and not text.startswith(scratch) and not _exists(path)

    def _text(self, path: Any) -> str:
        """Empty for a descriptor, and for what a library looks for among its own files."""
        text = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
        return "" if text.startswith(self._installation) and "-packages" in text else text


def _with_path(function: Callable[..., Any], translate: Callable[[Any], Any]) -> Callable[..., Any]:
    @wraps(function)
    def redirected(path: Any = ".", *args: Any, **kwargs: Any) -> Any:
        return function(translate(path), *args, **kwargs)

    return redirected


def _name(path: str) -> str:
    return re.split(r"[/\\]", path.partition("?")[0] if "://" in path else path)[-1]


def _exists(path: Any) -> bool:
    try:
        return bool(_stat(path))
    except (OSError, ValueError):
        return False


def serve(file: Path) -> None:
    server = DataServer(file)
    numpy_files = sys.modules["numpy.lib._datasource"]  # NumPy's text readers find and download files themselves
    patches: list[tuple[Any, str, Any]] = [
        (builtins, "open", server.open),
        (io, "open", server.open),
        (numpy_files, "open", server.reading(numpy_files.open)),
        (urllib.request, "urlopen", server.urlopen),
        (urllib.request, "urlretrieve", server.urlretrieve),
        (glob, "glob", server.globbing(glob.glob)),
        (os, "chdir", server.entering(os.chdir)),
        (os, "mkdir", server.making(os.mkdir)),
        *((os, name, server.looking(getattr(os, name))) for name in ("stat", "access", "listdir", "scandir")),
    ]
    if globber := getattr(glob, "_StringGlobber", None):  # from Python 3.13, pathlib globs through its own reference
        patches.append((globber, "scandir", staticmethod(server.looking(globber.scandir))))
    if adapters := sys.modules.get("requests.adapters"):
        patches.append((adapters.HTTPAdapter, "send", lambda adapter, request, **_: server.answer(adapter, request)))
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
