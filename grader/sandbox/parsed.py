"""Answers `pandas.read_csv` of the class's large file from one parse, made before the runs are forked."""

import os
import pickle
import sys
from contextlib import suppress
from functools import wraps
from typing import Any

from grader.sandbox.datafiles import DataServer
from grader.sandbox.paths import Paths

_DEFAULTS = (("sep", ","), ("delimiter", ","), ("header", 0), ("header", "infer"))
_frames: dict[str, bytes] = {}  # pickled: `copy()` would merge the columns, which changes what `.values` gives


def prepare(shared: str | None) -> None:
    if shared and shared not in _frames and (pandas := sys.modules.get("pandas")):
        _frames.clear()
        _frames[shared] = b""
        with suppress(Exception):  # it fails again in the cell that reads it
            _frames[shared] = pickle.dumps(pandas.read_csv(shared), pickle.HIGHEST_PROTOCOL)


def install(shared: str | None, paths: Paths, data: DataServer) -> None:
    if not (frame := _frames.get(shared or "")):
        return
    pandas = sys.modules["pandas"]
    read = pandas.read_csv

    @wraps(read)
    def read_csv(*args: Any, **options: Any) -> Any:
        is_plain = all(type(value) in (str, int) and (name, value) in _DEFAULTS for name, value in options.items())
        is_path = len(args) == 1 and isinstance(args[0], str | os.PathLike)
        if is_plain and is_path and len(options.keys() - {"header"}) < 2 and data.is_shared(paths.to_read(args[0])):
            return pickle.loads(frame)
        return read(*args, **options)

    vars(pandas)["read_csv"] = read_csv
