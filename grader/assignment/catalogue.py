"""Where assignments are. Cheap to import."""

from pathlib import Path

from grader.errors import InputError

ENGINE = Path(__file__).resolve().parents[1]
BUILT_IN = ENGINE.parent / "assignments"
REFERENCE = ENGINE.parent / "reference"


def name_of(folder: Path) -> str:
    return folder.name.replace("_", "-")


def built_in() -> dict[str, Path]:
    return {name_of(checks.parent): checks.parent for checks in sorted(BUILT_IN.glob("*/checks.py"))}


def locate(name_or_path: str) -> Path:
    if folder := built_in().get(name_or_path):
        return folder
    if Path(name_or_path, "checks.py").is_file():
        return Path(name_or_path).resolve()
    raise InputError(
        f"No such assignment: {name_or_path}. Give one of {', '.join(built_in())}, or a folder with a checks.py."
    )
