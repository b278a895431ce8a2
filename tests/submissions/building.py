"""Answers to the `tiny` assignment, and ways to pack them and to run the command on them."""

import io
import json
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
import pytest

from grader.cli.main import main
from grader.sandbox.confinement.policy import unavailable

TINY = Path(__file__).parent / "tiny"
COMMAND = [sys.executable, "-m", "grader"]
needs_confinement = pytest.mark.skipif(unavailable() is not None, reason="confinement is unavailable here")

IMPORTS = "import numpy as np\nimport matplotlib.pyplot as plt"
EX1 = "harmonic = sum(1 / k for k in range(1, 11))\nprint(harmonic)"
EX2 = "squares = np.arange(1, 6) ** 2\nplt.plot(squares)\nplt.show()"
EX3 = "height = np.loadtxt('points.csv', delimiter=',', skiprows=1)[:, 1]\nprint(height.mean())"
ANSWER = "The terms shrink too slowly, because each doubling of their number adds at least one half to the total."


def markdown(text):
    return {"cell_type": "markdown", "metadata": {}, "source": text}


def code(source, outputs=(), count=1):
    return {"cell_type": "code", "metadata": {}, "source": source, "execution_count": count, "outputs": list(outputs)}


def notebook(*cells, minor=4, **metadata):
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    return json.dumps({"nbformat": 4, "nbformat_minor": minor, "metadata": metadata, "cells": cells}, indent=1).encode()


def cells(ex1=EX1, ex2=EX2, ex3=EX3, top=IMPORTS, word="Exercise"):
    """Each part is a cell or a list of cells. With one cell each, the exercises are the 3rd, 6th and 8th cells."""
    parts = [top, markdown(f"## {word} 1"), ex1, markdown(ANSWER), markdown(f"## {word} 2"), ex2]
    parts += [markdown(f"## {word} 3"), ex3]
    return [cell for part in parts for cell in (part if isinstance(part, list) else [part])]


def homework(**parts):
    return notebook(*cells(**parts))


def script(ex1=EX1, ex2=EX2, ex3=EX3, top=IMPORTS):
    return f"{top}\n# Exercise 1\n{ex1}\n# Exercise 2\n{ex2}\n# Exercise 3\n{ex3}\n".encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def contents(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def verdicts(result):
    return " ".join(exercise.status for exercise in result.exercises)


def messages(result):
    checks = [check.message for exercise in result.exercises for check in exercise.checks]
    return "\n".join([result.problem or "", *checks, *(error.message for error in result.errors), *result.notes])


def grader(*arguments):
    """The exit code of the command, run in this process."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(sys, "argv", ["grader", *map(str, arguments)])
        patch.delenv("GITHUB_STEP_SUMMARY", raising=False)
        main()
    return stop.value.code or 0


def start(*arguments, temporary, **environment):
    """The command as a terminal would start it, with a temporary folder of its own."""
    temporary.mkdir(exist_ok=True)
    environment = {**os.environ, "TMPDIR": str(temporary), "GITHUB_STEP_SUMMARY": "", **environment}
    environment["PATH"] += f"{os.pathsep}{temporary}"  # which every descendant inherits, and is known by
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=environment, start_new_session=True, **output)


def leftovers(temporary):
    """The files in that folder, and the processes that name it or work in it."""
    processes = [process.info for process in psutil.process_iter(["cmdline", "environ", "cwd"])]
    return [*temporary.iterdir(), *(info for info in processes if str(temporary) in str(info))]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()
