"""The zip from which Gradescope builds an autograder."""

import io
import json
import stat
import sys
import time
import zipfile
from importlib.resources import files
from pathlib import Path

from grader.errors import InputError

SCRIPTS = ("setup.sh", "run_autograder", "check_submission.py")
MAX_DATA_BYTES = 500_000_000


def autograder_zip(
    assignment: str, wheel: tuple[str, bytes], data: Path | None = None, rubric: bytes | None = None
) -> bytes:
    """`wheel` is the name and the content of one that holds the engine and that assignment."""
    data_files = _data_files(data) if data else {}
    settings = {"assignment": assignment, "data": data and ("data" if data.is_dir() else f"data/{data.name}")}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in SCRIPTS:
            # As text, so that a checkout with Windows line ends still gives scripts that run.
            archive.writestr(_executable(name), (files("grader.export") / "autograder" / name).read_text("utf-8"))
        archive.writestr("settings.json", json.dumps(settings))
        archive.writestr("python-version", f"{sys.version_info.major}.{sys.version_info.minor}")
        if rubric is not None:
            archive.writestr("rubric.toml", rubric)
        archive.writestr(f"wheel/{wheel[0]}", wheel[1])
        for name, path in data_files.items():
            archive.write(path, f"data/{name}")
    return content.getvalue()


def _data_files(data: Path) -> dict[str, Path]:
    root, paths = (data, sorted(data.rglob("[!.]*"))) if data.is_dir() else (data.parent, [data])
    found = {path.relative_to(root).as_posix(): path for path in paths if path.is_file()}
    if not found:
        raise InputError(f"There is no data file at {data}.")
    if sum(path.stat().st_size for path in found.values()) > MAX_DATA_BYTES:
        raise InputError(f"{data} holds more than {MAX_DATA_BYTES // 1_000_000} MB: pass only the assignment's data.")
    return found


def _executable(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, time.localtime()[:6])
    entry.create_system = 3  # Unix, or the mode is ignored
    entry.external_attr = (stat.S_IFREG | 0o755) << 16
    return entry
