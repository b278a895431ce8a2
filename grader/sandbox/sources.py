"""Compiles the student's cells and modules with the watcher's hooks, and remembers where each came from."""

import ast
import importlib.machinery
import sys
import types
from pathlib import Path
from typing import Any

from grader.evidence.records import Place
from grader.sandbox.snapshot import student_modules
from grader.sandbox.watching import instrumented

places: dict[str, Place] = {}  # by the file name that code was compiled with


def compile_watched(tree: ast.Module, filename: str, flags: int = 0) -> types.CodeType:
    return compile(instrumented(tree, places[filename]), filename, "exec", flags, dont_inherit=True)


class Importer:
    """Watches the modules under `root`, and refuses the `withheld` packages unless the student has their own."""

    def __init__(self, root: Path, withheld: list[str]) -> None:
        self._root, self._withheld = root, withheld
        self._search_path = list(sys.path)
        sys.path_hooks.insert(0, self._finder)
        sys.meta_path.insert(0, self)

    def begin_program(self, path: Path) -> None:
        """Each program imports its helpers afresh, as it would in a process of its own."""
        sys.path[:] = [str(path.parent), str(self._root), *self._search_path]
        for name in student_modules - {"__main__"}:
            sys.modules.pop(name, None)

    def code_of(self, path: Path) -> types.CodeType:
        places[str(path)] = Place(path.resolve().relative_to(self._root).as_posix(), None, None)
        return compile_watched(ast.parse(path.read_bytes(), str(path)), str(path))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        if name not in self._withheld:
            return None
        own = importlib.machinery.PathFinder.find_spec(name, [entry for entry in sys.path if self._holds(entry)])
        if own is None:
            raise ImportError(f"`{name}` is part of the grader, and a submission cannot import it")
        return own

    def _holds(self, folder: str) -> bool:
        return Path(folder).resolve().is_relative_to(self._root)

    def _finder(self, folder: str) -> importlib.machinery.FileFinder:
        if not self._holds(folder):
            raise ImportError
        code_of = self.code_of

        class Loader(importlib.machinery.SourceFileLoader):
            def get_code(self, fullname: str) -> types.CodeType:
                student_modules.add(fullname)
                return code_of(Path(self.path))

        return importlib.machinery.FileFinder(folder, (Loader, [".py"]))
