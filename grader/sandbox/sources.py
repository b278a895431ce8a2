"""Compiles the student's cells and modules with the watcher's hooks, and remembers where each came from."""

import ast
import builtins
import importlib.machinery
import importlib.util
import sys
import types
from functools import partial
from pathlib import Path
from typing import Any

from grader.evidence.records import Place
from grader.sandbox.snapshot import student_modules
from grader.sandbox.watching import instrumented

places: dict[str, Place] = {}  # by the file name that code was compiled with
_OWN = "own_"  # before the name of a student's module, where that is taken
_import = builtins.__import__


def compile_watched(tree: ast.Module, filename: str, flags: int = 0) -> types.CodeType:
    return compile(instrumented(tree, places[filename]), filename, "exec", flags, dont_inherit=True)


class Importer:
    """Watches the modules under `root`, and refuses the `withheld` packages unless the student has their own."""

    def __init__(self, root: Path, withheld: list[str]) -> None:
        self._root, self._withheld = root, withheld
        self._shadowed: dict[str, Path] = {}
        self._search_path = list(sys.path)
        sys.path_hooks.insert(0, self._finder)
        sys.meta_path.insert(0, self)

    def begin_program(self, path: Path) -> None:
        """Each program imports its helpers afresh, as it would in a process of its own."""
        sys.path[:] = [str(path.parent), str(self._root), *self._search_path]
        for name in student_modules - {"__main__"}:
            sys.modules.pop(name, None)
        beside = (entry for entry in path.parent.iterdir() if entry != path and entry.stem in sys.modules)
        self._shadowed = {entry.stem: source for entry in beside if (source := _source_of(entry))}
        builtins.__import__ = self._import if self._shadowed else _import

    def program_code(self, path: Path, *, afresh: bool) -> types.CodeType:
        """Of a file that the work itself runs, by a path that may be another machine's."""
        with path.open("rb") as file:
            path = Path(file.name).resolve()
        if afresh:
            self.begin_program(path)
        sys.path.insert(0, str(path.parent))
        return self._code_of(path)

    def _code_of(self, path: Path) -> types.CodeType:
        name = path.resolve().relative_to(self._root).as_posix() if self._holds(str(path)) else path.name
        places[str(path)] = Place(name, None, None)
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
        return importlib.machinery.FileFinder(folder, (self._loader, [".py"]))  # type: ignore[arg-type]

    def _loader(self, name: str, path: str) -> importlib.machinery.SourceFileLoader:
        def get_code(fullname: str) -> types.CodeType:
            student_modules.add(fullname)
            return self._code_of(Path(path))

        loader = importlib.machinery.SourceFileLoader(name, path)
        vars(loader)["get_code"] = get_code
        return loader

    def _import(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        """The work's own module wins over one that only this process has loaded, though libraries keep theirs."""
        top, dot, _ = name.partition(".")
        source = self._shadowed.get(top)
        is_own_call = sys._getframe(1).f_code.co_filename in places
        if source and is_own_call and not level and (not dot or source.name == "__init__.py"):
            if _OWN + top not in sys.modules:
                self._load(top, source)
            name = _OWN + name
        return _import(name, globals, locals, fromlist, level)

    def _load(self, name: str, source: Path) -> None:
        loader = self._loader(_OWN + name, str(source))
        spec: Any = importlib.util.spec_from_file_location(loader.name, source, loader=loader)
        module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
        if name in sys.stdlib_module_names:  # in Jupyter this one may have been loaded first, and have won
            vars(module)["__getattr__"] = partial(getattr, sys.modules[name])
        loader.exec_module(module)


def _source_of(entry: Path) -> Path | None:
    source = entry if entry.suffix == ".py" else entry / "__init__.py"
    return source if source.is_file() and entry.stem != "__main__" else None
