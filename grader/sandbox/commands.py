"""Shell commands. Those that fetch are skipped, and a Python program runs in this process, where it is watched."""

import os
import re
import shlex
import subprocess
from collections.abc import Callable

from grader.evidence.records import Remark, Unseen
from grader.sandbox.recorder import clean, recorder

_FETCHES = re.compile(r"(?<![\w/.])(pip3?|conda|mamba|apt(-get)?|uv|wget|curl|kaggle|gdown|git)\s")
_PYTHON = re.compile(
    r"""(?:time +)?(?:"[^"]*python[\d.]*(?:\.exe)?"|\S*\bi?python[\d.]*(?:\.exe)?|py)(?: +-[uBO3])* +"""
)
_PLUMBING = re.compile(r"[|<>;`$&]")
_STEPS = re.compile(r"&&|\n")


def run(command: str, run_python: Callable[[list[str]], None]) -> str:
    """What it prints, apart from Python's output, which is the notebook's own."""
    steps = [step.strip() for step in _STEPS.split(command)]
    if not any(map(_python_arguments, steps)):
        return _in_shell(command)
    folder, printed = os.getcwd(), []  # noqa: PTH109
    try:
        for step in steps:
            if arguments := _python_arguments(step):
                run_python(arguments)
            elif step.startswith("cd "):
                os.chdir(step[3:].strip(" \"'"))
            else:
                printed.append(_in_shell(step))
    finally:
        os.chdir(folder)
    return "".join(printed)


def skip(command: str) -> None:
    recorder.send(Remark(f"`{clean(command, 80)}` was skipped: nothing is installed or downloaded during grading."))


def words(line: str) -> list[str]:
    return shlex.split(line.replace("\\", "/"), comments=True)


def _python_arguments(step: str) -> list[str] | None:
    if not (python := _PYTHON.match(step)) or _PLUMBING.search(step) or _FETCHES.search(step):
        return None
    try:
        arguments = words(step[python.end() :])
    except ValueError:
        return None
    if arguments[:1] == ["-m"] and len(arguments) > 1:
        arguments[:2] = [arguments[1].replace(".", "/") + ".py"]
    return arguments if arguments and arguments[0].endswith(".py") else None


def _in_shell(command: str) -> str:
    if _FETCHES.search(command):
        skip(f"!{command}")
        return ""
    if _PYTHON.search(command) and ".py" in command:
        recorder.send(Unseen(recorder.place, f"the work of `{clean(command, 80)}`, in another process"))
    return subprocess.run(command, shell=True, capture_output=True, text=True, errors="replace").stdout
