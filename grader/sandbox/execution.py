"""Runs a submission's programs statement by statement. An error loses the rest of its cell and nothing else."""

import ast
import builtins
import inspect
import linecache
import os
import sys
import traceback
import types
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from grader.evidence.records import Begin, Failure, Place
from grader.intake.model import Cell, Program
from grader.sandbox import figures, plots, watching
from grader.sandbox.cells import ECHO, echo_last, statements_of
from grader.sandbox.display import display, replace_in
from grader.sandbox.failures import failure_of
from grader.sandbox.job import OUT_OF_MEMORY, Job
from grader.sandbox.late import when_imported
from grader.sandbox.output import stderr, stdout
from grader.sandbox.probes import Prober
from grader.sandbox.recorder import recorder
from grader.sandbox.sources import Importer, compile_watched, places
from grader.sandbox.timer import CellTimeout, time_limit

MAX_TIMEOUTS = 3
ATTEMPT_CLOCKS = 10**11  # sets each attempt's records after those of the attempts before it

Numbered = list[tuple[int, ast.stmt]]


class Execution:
    def __init__(self, job: Job, prober: Prober) -> None:
        self._job = job
        self._prober = prober
        self._root = Path(job.scratch, "work")
        self._importer = Importer(self._root, job.withheld)
        self._statement = 0
        self._timeouts = 0
        self._module = types.ModuleType("__main__")
        recorder.muted = job.recorded > 0
        jupyter = {"display": display, "get_ipython": self._shell, "input": _no_input}
        vars(builtins).update({ECHO: self._echo, **jupyter})
        when_imported("IPython.display", replace_in)

    def run(self, program: Program) -> None:
        path = self._root / program.file
        os.chdir(path.parent)
        self._importer.begin_program(path)
        sys.argv, sys.stdout, sys.stderr = [str(path)], stdout, stderr
        self._module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(self._module).update(watching.hooks(), __file__=str(path))
        for cell in program.cells:
            if cell.kind == "code" and self._timeouts < MAX_TIMEOUTS:
                self._run_cell(program, cell)
        self._prober.probe(vars(self._module))

    def _run_cell(self, program: Program, cell: Cell) -> None:
        is_script = program.kind == "script"
        filename = f"{program.file}[{cell.index}]"
        recorder.place = places[filename] = Place(program.file, None if is_script else cell.index, None)
        statements = self._parse(cell, filename)
        if not is_script:
            echo_last(statements, cell.source)
        numbered = list(enumerate(statements, self._statement))
        self._statement += len(statements)
        # A script has no cells, so each of its statements stands for one.
        for unit in [[pair] for pair in numbered] if is_script else [numbered]:
            if not self._run_unit(unit, filename):
                break
        figures.show()
        plots.end_statement()

    def _parse(self, cell: Cell, filename: str) -> list[ast.stmt]:
        lines = ["\n"] * (cell.first_line - 1) + cell.source.splitlines(keepends=True)
        linecache.cache[filename] = (len(cell.source), None, lines, filename)
        if "IPython" in cell.source:
            self._shell()
        try:
            return statements_of(cell.source, cell.first_line, filename, lambda s: self._shell().transform_cell(s))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self._report(error)
            return []

    def _run_unit(self, statements: Numbered, filename: str) -> bool:
        """Whether a script may go on to its next statement."""
        limits = self._job.limits
        try:
            with time_limit(limits.cell_seconds, limits.cell_wall_seconds):
                self._run_statements(statements, filename)
        except SystemExit as stop:
            if stop.code:
                self._report(stop)
            return False
        except BaseException as error:
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                _leave_if_exhausted(limits.memory)
            self._report(error)
            self._prober.probe(vars(self._module))
        return self._timeouts < MAX_TIMEOUTS

    def _run_statements(self, statements: Numbered, filename: str) -> None:
        for number, statement in statements:
            recorder.place = Place(places[filename].file, places[filename].cell, statement.lineno)
            is_skipped = number in self._job.skip
            if number >= self._job.recorded or (is_skipped and number + 1 == self._job.recorded):
                self._resume_recording()
            if is_skipped:
                return
            recorder.send(Begin(number, recorder.place))
            recorder.flush()
            self._execute(statement, filename)

    def _resume_recording(self) -> None:
        if recorder.muted:
            recorder.muted = False
            recorder.clock = ATTEMPT_CLOCKS * len(self._job.skip)

    def _execute(self, statement: ast.stmt, filename: str) -> None:
        namespace = vars(self._module)
        try:
            with watching.statement():
                code = compile_watched(ast.Module([statement], []), filename, self._future_flags())
                result = eval(code, namespace)
                if code.co_flags & inspect.CO_COROUTINE:
                    import asyncio

                    asyncio.run(result)
        finally:
            if recorder.fd is None:  # a process that the student forked has run off the end of the statement
                os._exit(0)
            with suppress(Exception):  # it may be the student's own wrapper, or a closed file
                sys.stdout.flush()
            stdout.send()
            plots.end_statement()

    def _run_file(self, arguments: list[str], namespace: dict[str, Any] | None) -> None:
        """For `%run`, in the notebook's namespace; or for `!python`, whose error does not stop the cell."""
        path, module = Path(arguments[0]), types.ModuleType("__main__") if namespace is None else self._module
        if namespace is None and not path.is_file():
            return
        vars(module).update(watching.hooks(), __file__=str(path))
        before = sys.argv, sys.path[:]
        sys.argv, sys.modules["__main__"] = arguments, module
        try:
            code = self._importer.program_code(path, afresh=namespace is None)
            exec(code, vars(module))
        except SystemExit as stop:
            if stop.code:
                self._report(stop)
        except Exception as error:
            if namespace is not None:
                raise
            self._report(error)
        finally:
            sys.argv, sys.path[:] = before
            sys.modules["__main__"] = self._module
            figures.show()

    def _future_flags(self) -> int:
        """`from __future__ import annotations` reaches the statements after it, though each is compiled alone."""
        feature = vars(self._module).get("annotations")
        return getattr(feature, "compiler_flag", 0) | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def _shell(self) -> Any:
        from grader.sandbox.shell import shell_for

        return shell_for(self._module, self._run_file)

    def _echo(self, value: Any) -> None:
        if value is not None:
            vars(self._module)["_"] = value
            display(value)

    def _report(self, error: BaseException) -> None:
        place = recorder.place
        recorder.send(failure_of(error, place, self._job))
        self._timeouts += isinstance(error, CellTimeout)
        if self._timeouts == MAX_TIMEOUTS:
            self._resume_recording()
            message = f"the code ran out of time {MAX_TIMEOUTS} times, so the rest was not run"
            recorder.send(Failure("abandoned", place, place, message))


def _leave_if_exhausted(memory: int) -> None:
    """While a variable holds all the memory, no later cell can run. The next attempt goes without it."""
    try:
        np.empty(memory // 4, np.uint8)
    except MemoryError:
        with suppress(MemoryError):
            recorder.flush()
        os._exit(OUT_OF_MEMORY)


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() has nobody to ask during grading; set the value in the code")
