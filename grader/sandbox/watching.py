"""How the rest of the sandbox starts, scopes and stops the recording of what a student's code computes."""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from grader.evidence.records import Place
from grader.sandbox.draws import draw_log
from grader.sandbox.instrument import WATCHER, Instrumenter
from grader.sandbox.recorder import recorder
from grader.sandbox.sites import add_site
from grader.sandbox.watcher import watcher


def start() -> None:
    vars(builtins)[WATCHER] = watcher
    draw_log.busy = False


def stop() -> None:
    """A student's worker processes must not write into the stream."""
    recorder.fd, draw_log.busy, watcher.on, watcher.top = None, True, False, -1


def hooks() -> dict[str, Any]:
    """Globals for a student's module. A function that is sent to another process takes them along."""
    return {WATCHER: watcher}


def instrumented(tree: ast.Module, place: Place) -> ast.Module:
    return ast.fix_missing_locations(Instrumenter(place).visit(tree))


@contextmanager
def statement(node: ast.stmt, place: Place, namespace: dict[str, Any]) -> Iterator[None]:
    """Around each top-level statement."""
    watcher.begin_statement(add_site("statement", node, place))
    try:
        yield
    finally:
        if recorder.fd is not None:
            watcher.end_statement(namespace)
            flush()


def flush() -> None:
    """Hand what has been observed to the recorder."""
    draw_log.flush()
