"""The instructor's data file, from the way that people save it to the way that students' code expects it."""

import csv
import gzip
import io
import math
import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.decoding import decode
from grader.errors import InputError
from grader.intake import limits
from grader.intake.tree import READ_ERRORS

_SEPARATORS = ("\t", ";", "|", ",", " ")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
# A number with each decimal mark, and perhaps thousands grouped by the other mark, a space or an apostrophe.
_WRITTEN = {
    mark: re.compile(
        rf"[+-]?(([1-9][0-9]{{0,2}}([{group} '\u2019\u00a0\u202f][0-9]{{3}})+|[0-9]+)([{mark}][0-9]*)?|[{mark}][0-9]+)"
        r"([eE][+-]?[0-9]+)?"
    )
    for mark, group in ((".", ","), (",", "."))
}
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A).*")  # as for np.loadtxt, but a spreadsheet's #DIV/0! is a value
_HEADER_SEARCH = 50  # lines


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_table(content: bytes, name: str, columns: Sequence[str] | None) -> bytes:
    """
    With `columns`, a comma-separated file with a header, in which those columns are numeric and the others are kept.
    With None, numbers separated by spaces, with no header. Every digit is kept.
    """
    content = _unpacked(content, name)
    if len(content) > limits.TABLE_BYTES:
        raise InputError(f"{name} is larger than {limits.TABLE_BYTES // limits.MB} MB.")
    text = decode(content)
    if "\0" in text:
        raise InputError(f"{name} is a workbook or another binary file: save it as CSV.")
    lines = io.StringIO(text, newline=None).readlines()
    return (_with_header(lines, name, columns) if columns else _headerless(lines, name)).encode()


def _unpacked(content: bytes, name: str) -> bytes:
    """Large tables are downloaded as a gzip, or as a zip of one file."""
    try:
        if content.startswith(b"\x1f\x8b"):
            return gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.TABLE_BYTES + 1)
        if content.startswith(b"PK\3\4") and name.casefold().endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            files = [file for file in archive.infolist() if not file.is_dir() and "__MACOSX" not in file.filename]
            if len(files) != 1 or files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(f"{name} is not a plain zip of one file: unpack it, and give the table.")
            return archive.open(files[0]).read(limits.TABLE_BYTES + 1)
    except READ_ERRORS:
        raise InputError(f"{name} is a damaged archive.") from None
    return content


def _with_header(lines: list[str], name: str, columns: Sequence[str]) -> str:
    start, separator = _find_header(lines, name, columns)
    plain = _take_plain_rows(lines, start, separator)
    header, *rows = _rows(lines, start, separator, name)
    titles = _titles(header, name, columns)
    rows = [_fitted(row, len(titles), name) for row in rows if row.cells != header.cells]
    if not rows and not plain:
        raise InputError(f"{name} has a header but no rows of data.")
    required = {titles.index(column): column for column in columns}
    mark = _decimal_mark(rows, required, separator, name)
    _convert(rows, required, mark, name)
    for index in set(range(len(titles))) - set(required):
        if all(_number(row.cells[index], mark) for row in rows):
            _convert(rows, {index: titles[index]}, mark, name)
    used = [index for index, title in enumerate(titles) if title or plain or any(row.cells[index] for row in rows)]
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    table = {header.line: titles} | {row.line: row.cells for row in rows}
    for line in sorted(table.keys() | plain.keys()):
        out.write(plain[line]) if line in plain else writer.writerow([table[line][index] for index in used])
    return out.getvalue()


def _take_plain_rows(lines: list[str], start: int, separator: str) -> dict[int, str]:
    """By line number, the rows of bare numbers, which need no work cell by cell. They are blanked in `lines`."""
    if any(line.count('"') % 2 for line in lines[start:] if '"' in line):  # a cell goes on over several lines
        return {}
    header = next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))
    number = r"-?+[0-9]{1,20}+" + (r"(?:\.[0-9]{1,20}+)?+" if separator == "," else "")
    row = re.compile(rf"{number}(?:{re.escape(separator)}{number}){{{len(header) - 1}}}+\n")
    plain = {}
    for index in range(start + 1, len(lines)):
        if row.fullmatch(lines[index]):
            plain[index + 1], lines[index] = lines[index].replace(separator, ","), "\n"
    return plain


def _find_header(lines: list[str], name: str, columns: Sequence[str]) -> tuple[int, str]:
    missing = list(columns)
    for start, line in enumerate(lines[:_HEADER_SEARCH]):
        for separator in _SEPARATORS:
            found = {_key(cell) for row in _rows([line[:100_000]], 0, separator, name) for cell in row.cells}
            absent = [column for column in columns if _key(column) not in found]
            if not absent:
                return start, separator
            missing = min(missing, absent, key=len)
    raise InputError(f"{name} has no column named {', '.join(missing)}: its header must name {', '.join(columns)}.")


def _key(title: str) -> str:
    return re.sub(r"[\s_-]+", "_", title.strip().casefold())


def _titles(header: _Row, name: str, columns: Sequence[str]) -> list[str]:
    """Other titles follow the required ones into lower case, as code that drops `sex` must find it."""
    wanted = {_key(column): column for column in columns}
    recased = all(map(str.islower, columns)) and not set(columns) <= set(header.cells)
    titles = [wanted.get(_key(cell), cell.lower() if recased else cell) for cell in header.cells]
    if twice := [column for column in columns if titles.count(column) > 1]:
        raise InputError(f"{name}, line {header.line}: two columns are named {twice[0]}. Remove one.")
    return titles


def _headerless(lines: list[str], name: str) -> str:
    lines = [_COMMENT.sub("", line).strip(" \n") + "\n" for line in lines]
    start = next((number for number, line in enumerate(lines) if _starts_data(line)), None)
    if start is None:
        raise InputError(f"{name} has no rows of numbers.")
    separator = _numeric_separator("".join(lines[start : start + _HEADER_SEARCH]))
    if separator == " ":
        lines = [line.replace("\t", " ") for line in lines]
    rows = _rows(lines, start, separator, name)
    filled = Counter(max(index for index, cell in enumerate(row.cells) if cell) + 1 for row in rows)
    width = filled.most_common(1)[0][0]
    rows = [_fitted(row, width, name) for row in rows]
    columns = {index: f"column {index + 1}" for index in range(width) if any(row.cells[index] for row in rows)}
    _convert(rows, columns, _decimal_mark(rows, columns, separator, name), name)
    return "".join(" ".join(row.cells[index] for index in columns) + "\n" for row in rows)


def _starts_data(line: str) -> bool:
    """Titles and a header are passed over. A first row with one bad value is not: it has to be reported."""
    cells = [cell for cell in re.split(r"[\s;|,\"]+", line) if cell]
    numbers = sum(bool(_NUMBER.match(cell.replace("\u2212", "-"))) for cell in cells)
    return bool(cells) and (numbers > len(cells) / 2 or (2 * numbers == len(cells) and bool(_NUMBER.match(cells[0]))))


def _numeric_separator(sample: str) -> str:
    for separator in ";|":
        if separator in sample:
            return separator
    # Commas between digits are decimal marks when something else separates the numbers.
    return " " if re.search(r"[0-9.\"][ \t]+[-+\u2212.0-9\"]", sample) or "," not in sample else ","


def _rows(lines: list[str], start: int, separator: str, name: str) -> list[_Row]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        rows = [_Row(start + reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error:
        raise InputError(f"{name}, line {start + reader.line_num}: a quotation mark is never closed.") from None
    return [row for row in rows if any(row.cells)]


def _fitted(row: _Row, width: int, name: str) -> _Row:
    if any(row.cells[width:]):
        raise InputError(f"{name}, line {row.line}: {len(row.cells)} values where {width} are expected.")
    return _Row(row.line, (row.cells + [""] * width)[:width])


def _decimal_mark(rows: list[_Row], columns: dict[int, str], separator: str, name: str) -> str:
    """The mark that most values need. `1,234` fits both, so it takes other values or the separator to settle it."""
    votes: Counter[str] = Counter()
    doubtful = None
    for row in rows:
        for index in columns:
            readings = {mark: number for mark in ".," if (number := _number(row.cells[index], mark))}
            if len(readings) == 1:
                votes.update(readings.keys())
            elif len(set(readings.values())) > 1 and ("," in row.cells[index] or separator == ";"):
                doubtful = doubtful or f"line {row.line}: {row.cells[index]!r}"
    if doubtful and not votes:
        raise InputError(f"{name}, {doubtful} may have decimals or thousands. Save it without thousands separators.")
    return "," if votes[","] > votes["."] else "."


def _convert(rows: list[_Row], columns: dict[int, str], mark: str, name: str) -> None:
    for row in rows:
        for index, title in columns.items():
            cell = row.cells[index]
            if not (number := _number(cell, mark)):
                fault = f"is {cell[:40]!r}, which is not a number like 12{mark}5" if cell else "is empty"
                raise InputError(f"{name}, line {row.line}: {title} {fault}. Correct it or remove the row.")
            row.cells[index] = number


@lru_cache(maxsize=4096)
def _number(cell: str, mark: str) -> str | None:
    written = cell.replace("\u2212", "-").strip("$€£ \u00a0")
    if len(written) > 100 or not _WRITTEN[mark].fullmatch(written):
        return None
    number = re.sub(rf"[^0-9eE+{mark}-]", "", written).replace(mark, ".")
    return number if math.isfinite(float(number)) else None
