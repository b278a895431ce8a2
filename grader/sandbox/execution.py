"""Runs a submission's programs statement by statement. An error loses the rest of its cell and nothing else."""

import ast
import builtins
import importlib.machinery
import inspect
import linecache
import os
import sys
import traceback
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.evidence.records import Begin, Failure, Place
from grader.intake.model import Cell, Program
from grader.sandbox import figures
from grader.sandbox.display import display
from grader.sandbox.draws import draw_log
from grader.sandbox.instrument import WATCHER, Instrumenter, add_site
from grader.sandbox.job import Job
from grader.sandbox.output import Capture
from grader.sandbox.probes import Prober
from grader.sandbox.recorder import clean, recorder
from grader.sandbox.snapshot import student_modules
from grader.sandbox.timer import CellTimeout, time_limit
from grader.sandbox.watcher import watcher

MAX_TIMEOUTS = 3
_places: dict[str, Place] = {}  # by the file name that code was compiled with


class Execution:
    def __init__(self, job: Job, prober: Prober) -> None:
        self._job = job
        self._prober = prober
        self._root = Path(job.scratch, "work")
        self._statement = 0
        self._timeouts = 0
        self._stdout = sys.stdout = Capture(keep=True)
        sys.stderr = Capture(keep=False)
        self._module = types.ModuleType("__main__")
        vars(builtins).update({WATCHER: watcher, "display": display, "get_ipython": self._shell, "input": _no_input})
        sys.path_hooks.insert(0, self._student_importer)

    def run(self, program: Program) -> None:
        path = self._root / program.file
        os.chdir(path.parent)
        sys.path[:0] = [str(path.parent), str(self._root)]
        sys.argv = [str(path)]
        self._module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(self._module).update({WATCHER: watcher, "__file__": str(path)})
        for cell in program.cells:
            if cell.kind == "code" and self._timeouts < MAX_TIMEOUTS:
                self._run_cell(program, cell)
        self._prober.probe(vars(self._module), uncalled=True)

    def _run_cell(self, program: Program, cell: Cell) -> None:
        script = program.kind == "script"
        place = recorder.place = Place(program.file, None if script else cell.index, None)
        filename = f"{program.file}[{cell.index}]"
        source = "\n" * (cell.first_line - 1) + cell.source
        _places[filename] = place
        linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        try:
            statements = list(_top_level(self._parse(source, filename)))
        except (SyntaxError, ValueError, RecursionError) as error:
            self._report(error)
            return
        if statements and isinstance(last := statements[-1], ast.Expr) and not script:
            last.value = ast.Call(ast.Name("__grader_echo__", ast.Load()), [last.value], [])
            vars(builtins)["__grader_echo__"] = self._echo
        first, self._statement = self._statement, self._statement + len(statements)
        numbered = list(enumerate(statements, first))
        # A script has no cells, so each of its statements stands for one.
        for unit in [[pair] for pair in numbered] if script else [numbered]:
            if self._timeouts >= MAX_TIMEOUTS or not self._run_unit(unit, place, filename) and script:
                break
        figures.show()
        self._prober.probe(vars(self._module), uncalled=False)

    def _run_unit(self, statements: list[tuple[int, ast.stmt]], place: Place, filename: str) -> bool:
        """False if the student's code asked to exit."""
        limits = self._job.limits
        try:
            with time_limit(limits.cell_seconds, limits.cell_wall_seconds):
                for number, statement in statements:
                    if number in self._job.skip:
                        break
                    recorder.place = Place(place.file, place.cell, statement.lineno)
                    recorder.send(Begin(number, recorder.place))
                    recorder.flush()
                    self._execute(statement, place, filename)
        except SystemExit as stop:
            if stop.code:
                self._report(stop)
            return False
        except BaseException as error:
            self._report(error)
            del error  # its frames may hold all the memory
            self._prober.probe(vars(self._module), uncalled=True)
        return True

    def _execute(self, statement: ast.stmt, place: Place, filename: str) -> None:
        site = add_site("statement", statement, place)
        code = _compile(ast.Module([statement], []), place, filename, self._future_flags())
        namespace = vars(self._module)
        watcher.begin_statement(site)
        try:
            result = eval(code, namespace)
            if code.co_flags & inspect.CO_COROUTINE:
                import asyncio

                asyncio.run(result)
        finally:
            if recorder.fd is None:  # a process that the student forked has run off the end of the statement
                os._exit(0)
            watcher.end_statement(namespace)
            draw_log.flush()
            self._stdout.send()

    def _future_flags(self) -> int:
        """`from __future__ import annotations` reaches the statements after it, though each is compiled alone."""
        feature = vars(self._module).get("annotations")
        return getattr(feature, "compiler_flag", 0) | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def _parse(self, source: str, filename: str) -> ast.Module:
        if "IPython" in source:
            self._shell()
        try:
            return ast.parse(source, filename)
        except SyntaxError:
            return ast.parse(self._shell().transform_cell(source), filename)

    def _shell(self) -> Any:
        from grader.sandbox.shell import shell_for

        return shell_for(self._module)

    def _echo(self, value: Any) -> None:
        if value is not None:
            vars(self._module)["_"] = value
            display(value)

    def _report(self, error: BaseException) -> None:
        origin = recorder.place
        lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 1))
        for filename, line in lines:
            if filename in _places:
                origin = Place(_places[filename].file, _places[filename].cell, line)
        kind: Any = "error"
        message = clean(f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}")
        name = getattr(error, "name", None) if isinstance(error, NameError | ModuleNotFoundError) else None
        if isinstance(error, CellTimeout):
            self._timeouts += 1
            kind, message = "timeout", f"stopped at the time limit of {self._job.limits.cell_seconds:g} s"
        elif isinstance(error, ModuleNotFoundError):
            kind = "package"
        elif isinstance(error, MemoryError):
            message = "MemoryError: it used more memory than is allowed"
        recorder.send(Failure(kind, recorder.place, origin, message, name and clean(name)))

    def _student_importer(self, folder: str) -> importlib.machinery.FileFinder:
        if not Path(folder).resolve().is_relative_to(self._root):
            raise ImportError
        root = self._root

        class Loader(importlib.machinery.SourceFileLoader):
            def get_code(self, fullname: str) -> types.CodeType:
                student_modules.add(fullname)
                place = _places[self.path] = Place(Path(self.path).resolve().relative_to(root).as_posix(), None, None)
                return _compile(ast.parse(self.get_data(self.path), self.path), place, self.path, 0)

        return importlib.machinery.FileFinder(folder, (Loader, [".py"]))


def _compile(tree: ast.Module, place: Place, filename: str, flags: int) -> types.CodeType:
    watched = ast.fix_missing_locations(Instrumenter(place).visit(tree))
    return compile(watched, filename, "exec", flags, dont_inherit=True)


def _top_level(module: ast.Module) -> Iterator[ast.stmt]:
    for statement in module.body:
        guard = isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"
        yield from statement.body if guard else [statement]  # type: ignore[attr-defined]


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() has nobody to ask during grading; set the value in the code")
