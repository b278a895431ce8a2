"""The self-check as a wheel, made from the installed package: no network, no checkout, no build tool."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wheel.wheelfile import WheelFile

from grader.assignment.loading import Assignment
from grader.batch.request import digest
from grader.release.contents import self_check_files

_WHEEL = "Wheel-Version: 1.0\nGenerator: descent-grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_SUFFIX = "-py3-none-any.whl"


class Wheel(NamedTuple):
    name: str
    content: bytes


def build_wheel(label: str, assignments: Sequence[Assignment], earlier: Path | None = None) -> Wheel:
    """
    The engine and these assignments alone, under the rubrics that they have. Each `label` is a distribution of its
    own, so pip keeps the wheels of other homeworks. One in the folder `earlier` with the same contents is reused.
    """
    files = dict(sorted(file for assignment in assignments for file in self_check_files(assignment).items()))
    project = "_".join(["descent_grader", *(re.findall("[a-z0-9]+", label.lower()) or [digest([label.encode()])[:8]])])
    contents = digest(part for name, content in files.items() for part in (name.encode(), content))[:8]
    for same in earlier.glob(f"{project}-*.h{contents}{_SUFFIX}") if earlier else []:
        return Wheel(same.name, same.read_bytes())
    # pip skips a version that is installed already, and the workflow installs wheels in the order of their names.
    public = distribution("descent-grader").version.partition("+")[0]
    version = f"{public}+{datetime.now(UTC):%Y%m%d%H%M%S}.h{contents}"
    with TemporaryDirectory() as scratch:
        with WheelFile(path := Path(scratch, f"{project}-{version}{_SUFFIX}"), "w") as wheel:
            for name, content in files.items():
                wheel.writestr(name, content)
            for name, text in _metadata(project.replace("_", "-"), version).items():
                wheel.writestr(f"{wheel.dist_info_path}/{name}", text)
        return Wheel(path.name, path.read_bytes())


def _metadata(project: str, version: str) -> dict[str, str]:
    installed = distribution("descent-grader")
    headers = (installed.read_text("METADATA") or "").partition("\n\n")[0]  # the rest is the instructor's README
    headers = re.sub(r"(?m)^(Name|Requires-Dist): descent-grader\b", rf"\1: {project}", headers)
    return {
        "METADATA": re.sub(r"(?m)^Version: .*", f"Version: {version}", headers) + "\n",
        "WHEEL": _WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }
