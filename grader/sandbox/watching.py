"""How the rest of the sandbox starts, scopes and stops the recording of what a student's code computes."""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from grader.evidence.records import Place
from grader.sandbox.recorder import recorder
from grader.sandbox.tape.instrument import HOOKS, Instrumenter
from grader.sandbox.tape.purity import Repeater
from grader.sandbox.tape.recording import tape


def start() -> None:
    vars(builtins).update(HOOKS)
    tape.on_call, recorder.catch_up = Repeater(), flush


def stop() -> None:
    """A student's worker processes must not write into the stream."""
    recorder.fd = None
    tape.renew(recording=False)


def hooks() -> dict[str, Any]:
    """Globals for a student's module. A function that is sent to another process takes them along."""
    return HOOKS


def instrumented(tree: ast.Module, place: Place) -> ast.Module:
    return Instrumenter(place).module(tree)


@contextmanager
def statement() -> Iterator[None]:
    """Around each top-level statement."""
    tape.renew(recording=recorder.fd is not None and not recorder.muted)
    try:
        yield
    finally:
        flush()


def flush() -> None:
    """Hand what has been observed to the recorder."""
    if recorder.fd is not None and not recorder.muted:
        tape.flush()
