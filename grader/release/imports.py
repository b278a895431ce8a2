"""The modules that an assignment's checks import. Source is read, so imports inside functions count too."""

import ast
from collections.abc import Iterator
from pathlib import Path

from grader.assignment.catalogue import BUILT_IN, REFERENCE

_ROOTS = {root.name: root for root in (BUILT_IN, REFERENCE)}


def modules_of(folder: Path) -> list[Path]:
    """`checks.py` and all that it reaches in its own folder, in `assignments` and in `reference`."""
    reached = [folder / "checks.py"]
    for module in reached:
        reached += [path for path in dict.fromkeys(_imported_by(module)) if path not in reached]
    return reached


def _imported_by(module: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _absolute(alias.name.split("."))
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                names = [*(node.module.split(".") if node.module else []), alias.name]
                yield from _along(module.parents[node.level - 1], names) if node.level else _absolute(names)


def _absolute(names: list[str]) -> Iterator[Path]:
    if root := _ROOTS.get(names[0]):
        yield from _along(root.parent, names)


def _along(folder: Path, names: list[str]) -> Iterator[Path]:
    """Importing `a.b.c` runs each of the three, and the last may be no module but a name in one."""
    for name in names:
        candidates = [folder / name / "__init__.py", folder / f"{name}.py"]
        yield from [path for path in candidates if path.is_file()][:1]
        folder /= name
