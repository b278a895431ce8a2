"""Serves the assignment's data file at whatever path or address the student reads it from."""

import builtins
import email.message
import glob
import io
import os
import re
import sys
import types
import urllib.request
import urllib.response
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from grader.evidence.records import DataRead
from grader.sandbox.recorder import recorder

_HOSTED = re.compile(r"/(content|kaggle)(/|$)")
_open, _stat = io.open, os.stat


class DataServer:
    def __init__(self, file: Path) -> None:
        self.file = file

    def serves(self, path: Any) -> bool:
        """A file named like the data, or an absent one of the same type (students rename it)."""
        if not isinstance(path, str | os.PathLike):
            return False
        name = re.split(r"[/\\]", str(path).partition("?")[0])[-1].casefold()
        if not name.endswith(self.file.suffix):
            return False
        return re.fullmatch(rf"{re.escape(self.file.stem)}[ (\d)]*\.\w+", name) is not None or (
            self.file.stem in name and not _exists(path)
        )

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if "r" in mode and "+" not in mode and (self.serves(file) or self._is_renamed(file)):
            recorder.send(DataRead(recorder.tick()))
            file = self.file
        return _open(file, mode, *args, **kwargs)

    def stat(self, path: Any, *args: Any, **kwargs: Any) -> os.stat_result:
        return _stat(self.file if self.serves(path) else self._folder(path), *args, **kwargs)

    def urlopen(self, url: Any, *_: Any, **__: Any) -> Any:
        content = io.BytesIO(self.open(self.file, "rb").read())
        return urllib.response.addinfourl(content, email.message.Message(), getattr(url, "full_url", url), 200)

    def _is_renamed(self, path: Any) -> bool:
        return isinstance(path, str | os.PathLike) and str(path).endswith(self.file.suffix) and not _exists(path)

    def _folder(self, path: Any) -> Any:
        """Colab's and Kaggle's folders hold the data file."""
        hosted = isinstance(path, str | os.PathLike) and _HOSTED.match(str(path)) and not Path(path).suffix
        return str(self.file.parent) if hosted else path

    def in_folder(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def redirected(path: Any = ".", *args: Any, **kwargs: Any) -> Any:
            return function(self._folder(path), *args, **kwargs)

        return redirected

    def globbing(self, function: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
        @wraps(function)
        def search(pathname: Any, *args: Any, **kwargs: Any) -> list[Any]:
            wanted = self.file.match(Path(pathname).name) and str(pathname).endswith(self.file.suffix)
            return function(pathname, *args, **kwargs) or ([str(self.file)] if wanted else [])

        return search


def _exists(path: Any) -> bool:
    try:
        return bool(_stat(path))
    except (OSError, ValueError):
        return False


def _module(name: str, **members: Any) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    return module


def _do_nothing(*_: Any, **__: Any) -> None:
    return None


def serve(file: Path | None) -> None:
    """Stand in for Colab, and for every way to `file` if there is one."""
    files = _module(
        "google.colab.files", download=_do_nothing, upload=lambda: {file.name: file.read_bytes()} if file else {}
    )
    drive = _module("google.colab.drive", mount=_do_nothing, flush_and_unmount=_do_nothing)
    vars(sys.modules.get("google") or _module("google"))["colab"] = _module("google.colab", drive=drive, files=files)
    if file is None:
        return
    server = DataServer(file)

    def load_dataset(*_: Any, **__: Any) -> Any:
        import pandas

        return pandas.read_csv(file)

    _module(
        "kagglehub",
        dataset_download=lambda *_, path=None, **__: str(file if path else file.parent),
        load_dataset=load_dataset,
        dataset_load=load_dataset,
        login=_do_nothing,
        KaggleDatasetAdapter=types.SimpleNamespace(PANDAS="pandas"),
    )
    # NumPy's text readers hold their own reference to `open`.
    openers = sys.modules["numpy.lib._datasource"]._file_openers
    openers._load()
    openers._file_openers[None] = server.open
    patches: list[tuple[Any, str, Any]] = [
        (builtins, "open", server.open),
        (io, "open", server.open),
        (os, "stat", server.stat),
        (urllib.request, "urlopen", server.urlopen),
        (urllib.request, "urlretrieve", lambda _, filename=None, *__: (filename or str(file), {})),
        (glob, "glob", server.globbing(glob.glob)),
        *((os, name, server.in_folder(getattr(os, name))) for name in ("listdir", "walk", "chdir")),
    ]
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
