"""What the work computed, and what its notebooks show that a fresh run does not produce."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING
from zlib import crc32

import msgspec

from grader.intake.code import runnable_code
from grader.intake.model import Cell, Program, Submission
from grader.results.model import Result

if TYPE_CHECKING:
    from grader.evidence.model import Evidence

MAX_VALUES = 60  # of each sort
MAX_PRINTED = 20_000  # characters of one cell's output, at each end
MAX_CELLS = 10  # listed for one student

_DECIMAL = re.compile(r"(?<![\w.])(\d{1,30}\.\d{1,30})(?:e([-+]?\d{1,2})(?!\d))?")
_WORD = re.compile(r"[^\W\d_]{3,}")
_TIMED = re.compile(r"\btime\b|timeit|perf_counter|datetime|tqdm|^[ \t]*[%!](?!matplotlib)|__version__|download", re.M)
_RANDOM = re.compile(r"random|\.sample\(|shuffle|train_test_split|\btorch\b|\.rvs\(")
_SEEDED = re.compile(r"(seed|default_rng|RandomState|Random)\( *[^ )]|random_state *=")
_UNSEEDED = re.compile(r"(seed|default_rng|RandomState|Random)\( *(None *)?\)|seed *= *None")
_MAY_DRAW = re.compile(r"\w\(|^[ \t]*[\w.\[\]]+[ \t]*$|^[ \t]*[%!]", re.M)
_ABRIDGED = re.compile(r"^\[\d+ rows x \d+ columns\]", re.M)  # pandas shows more of a table in Jupyter than here
_OF_THE_LIBRARY = {"float", "array", "dtype", "tensor", "int", "object"}  # how values print differs between versions


class Unproduced(msgspec.Struct):
    file: str
    cell: int
    saved: str
    fresh: str


class _Output(msgspec.Struct):
    name: str = ""
    text: str | list[str] = ""


class _Cell(msgspec.Struct):
    outputs: list[_Output] = []


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def computed_values(programs: list[Program], evidence: "Evidence") -> list[str]:
    """The end of each plotted curve, the last long numbers that each statement printed, and each saved picture."""
    curves = [mark.y for axes in evidence.axes for mark in axes.marks if mark.kind != "level" and len(mark.points) > 2]
    plotted = [f"{y[len(y) // 2]:.6g} {y[-1]:.6g}" for y in curves[:MAX_VALUES]]
    numbers = [number for output in evidence.outputs for number, _ in _DECIMAL.findall(output.text[-200:])]
    printed = [f"{float(number):.4g}" for number in numbers if len(number.replace(".", "").strip("0")) >= 4]
    images = [image for program in programs for cell in program.cells for image in cell.saved_images]
    saved = [str(crc32(image.base64.encode())) for image in images[:MAX_VALUES]]
    return list(dict.fromkeys(plotted + printed[-MAX_VALUES:] + saved))


def unproduced(submission: Submission, evidence: "Evidence", result: Result, other_data: bool) -> list[Unproduced]:
    """A run that went wrong says nothing about what was saved, and nor do other numbers from unseeded code."""
    notebooks = [program for program in submission.programs if program.kind == "notebook"]
    if not notebooks or result.errors or result.fault or result.missing_packages:
        return []
    code = runnable_code(submission.programs, submission.files)
    is_fixed = not _RANDOM.search(code) or bool(_SEEDED.search(code) and not _UNSEEDED.search(code))
    repeats = is_fixed and not other_data
    fresh: dict[tuple[str, int | None], list[str]] = defaultdict(list)
    for output in evidence.outputs:
        fresh[output.place.file, output.place.cell].append(output.text)
    found = []
    for notebook in notebooks:
        for cell, saved in _saved_text(notebook, submission.files[notebook.file]):
            now = "".join(fresh[notebook.file, cell.index])
            if cell.saved_images and not _MAY_DRAW.search(re.sub(r"#.*|\bprint\(", "", cell.source)):
                found.append(Unproduced(notebook.file, cell.index, "A plot", "This cell's code draws nothing"))
            elif saved != now and not _TIMED.search(cell.source) and (pair := _difference(saved, now, repeats)):
                found.append(Unproduced(notebook.file, cell.index, pair[0][:200], pair[1][:200]))
    return found[:MAX_CELLS]


def _saved_text(notebook: Program, content: bytes) -> Iterator[tuple[Cell, str]]:
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        stored = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Notebook).cells
        for cell, saved in zip(notebook.cells, stored, strict=False):
            if saved.outputs:
                yield cell, "".join("".join(output.text) for output in saved.outputs if output.name == "stdout")


def _difference(saved: str, fresh: str, repeats: bool) -> tuple[str, str] | None:
    """The last saved line with a result that the fresh run has not, and what that run prints in its place."""
    if max(len(saved), len(fresh)) > MAX_PRINTED or _ABRIDGED.search(fresh):  # it is on record only in part
        return None
    words = {*_WORD.findall(fresh), *_OF_THE_LIBRARY}
    values = sorted(value for value, _ in _numbers(fresh))
    lines, others = saved.rstrip().split("\n"), fresh.rstrip().split("\n")
    for back, line in enumerate(reversed(lines), 1):
        numbers = _numbers(line)
        is_foreign = not words.issuperset(_WORD.findall(line)) and (repeats or words.isdisjoint(_WORD.findall(line)))
        if numbers and (is_foreign or (repeats and not all(_is_among(values, *number) for number in numbers))):
            return line.strip(), others[-min(back, len(others))].strip() or "Nothing is printed"
    return None


def _numbers(text: str) -> list[tuple[float, float]]:
    """Each with the size of its last digit."""
    return [
        (float(f"{digits}e{power or 0}"), 10.0 ** (int(power or 0) - len(digits.partition(".")[2])))
        for digits, power in _DECIMAL.findall(text)
    ]


def _is_among(values: list[float], number: float, digit: float) -> bool:
    slack = max(1.5 * digit, 1e-3 * number, 1e-6)  # machines round differently
    position = bisect_left(values, number - slack)
    return number < 1e-6 or (position < len(values) and values[position] <= number + slack)
