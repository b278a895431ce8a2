"""The self-check as a wheel, made from the installed package: no network, no checkout, no build tool."""

import re
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel.wheelfile import WheelFile

from grader.assignment.loading import Assignment
from grader.batch.request import digest
from grader.release.contents import self_check_files
from grader.results.store import write_atomically

_WHEEL = "Wheel-Version: 1.0\nGenerator: descent-grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def build_wheel(assignment: Assignment, out_dir: Path) -> Path:
    """The engine and this assignment alone, under the rubric that `assignment` has."""
    files = dict(sorted(self_check_files(assignment).items()))
    version = _version(assignment, files)
    path = out_dir / f"descent_grader-{version}-py3-none-any.whl"
    with TemporaryDirectory() as scratch:
        with WheelFile(draft := Path(scratch, path.name), "w") as wheel:
            for name, content in files.items():
                wheel.writestr(name, content)
            for name, text in _metadata(version).items():
                wheel.writestr(f"{wheel.dist_info_path}/{name}", text)
        write_atomically(path, draft.read_bytes())
    return path


def wheels_in(folder: Path, assignment: Assignment) -> list[Path]:
    """Every release of this assignment's self-check."""
    return sorted(folder.glob(f"descent_grader-*+{_label(assignment)}.h????????-py3-none-any.whl"))


def _version(assignment: Assignment, files: dict[str, bytes]) -> str:
    """pip skips a wheel whose version is installed already, so other contents need another version."""
    contents = digest(part for name, content in files.items() for part in (name.encode(), content))
    public = distribution("descent-grader").version.partition("+")[0]
    return f"{public}+{_label(assignment)}.h{contents[:8]}"


def _label(assignment: Assignment) -> str:
    """In the normal form of a local version, which drops a number's leading zeros."""
    words = re.findall("[a-z0-9]+", assignment.name.lower()) or ["homework"]
    return ".".join(str(int(word)) if word.isdigit() else word for word in words)


def _metadata(version: str) -> dict[str, str]:
    installed = distribution("descent-grader")
    headers = (installed.read_text("METADATA") or "").partition("\n\n")[0]  # the rest is the instructor's README
    return {
        "METADATA": re.sub(r"(?m)^Version: .*", f"Version: {version}", headers) + "\n",
        "WHEEL": _WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }
