"""A CSV file from a learning platform, read so that every cell which we do not fill goes back unchanged."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from grader.decoding import decode
from grader.errors import InputError

MAX_BYTES = 50_000_000
MAX_COLUMNS = 5_000
MAX_POINTS = 1e9
DELIMITERS = ",;\t"
HEADER_WITHIN = 20  # rows; people type titles above the header


@dataclass
class Sheet:
    path: Path
    delimiter: str
    header: list[str]
    rows: list[list[str]]  # each as long as the header

    def find(self, names: Sequence[str]) -> int | None:
        found = _positions(self.header, names)
        if len(found) > 1:
            raise InputError(f"{self.path} has more than one column {_either(names)}: keep only one.")
        return found[0] if found else None

    def column(self, names: Sequence[str], advice: str) -> int:
        found = self.find(names)
        if found is None:
            raise _no_column(self.path, names, advice)
        return found

    def number(self, cell: str, what: str) -> float:
        """A positive number. Neither platform groups thousands, so a comma is a decimal comma."""
        with suppress(ValueError):
            if 0 < (value := float(cell.replace(",", "."))) < MAX_POINTS:
                return value
        raise InputError(f"{self.path}: {what} is {cell[:40]!r}, but it must be a number above 0, such as 30 or 30,00.")

    def to_bytes(self, delimiter: str) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows([self.header, *self.rows])
        return text.getvalue().encode("utf-8-sig")


def read_sheet(path: Path, key_names: Sequence[str], advice: str) -> Sheet:
    """The table whose header has one of `key_names`. Titles above it and empty rows are dropped."""
    text = _read_text(path)
    csv.field_size_limit(MAX_BYTES)  # a comment can hold a pasted image
    for delimiter in DELIMITERS:
        rows = _rows(path, text, delimiter)
        if header := _find_header(rows, key_names):
            if len(header) > MAX_COLUMNS:
                raise InputError(f"{path} has more than {MAX_COLUMNS} columns.")
            return Sheet(path, delimiter, header, _body(path, rows, len(header)))
    raise _no_column(path, key_names, advice)


def is_like(path: Path, sheet: Sheet) -> bool:
    """Whether the file is a sheet with the same first column, as an earlier export is."""
    try:
        read_sheet(path, [next(filter(str.strip, sheet.header))], "")
    except InputError:
        return False
    return True


def _read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is larger than {MAX_BYTES // 1_000_000} MB, too large for a grade sheet.")
        text = decode(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if "\0" in text:
        raise InputError(f"{path} is a workbook or not text: download it again, or save it as CSV.")
    return text


def _rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        for row in reader:
            if any(cell.strip() for cell in row):
                yield reader.line_num, row
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: the quotes do not pair up ({error}).") from None


def _find_header(rows: Iterator[tuple[int, list[str]]], key_names: Sequence[str]) -> list[str] | None:
    try:
        return next((row for _, row in islice(rows, HEADER_WITHIN) if _positions(row, key_names)), None)
    except InputError:  # quoted cells do not parse under the wrong delimiter
        return None


def _body(path: Path, rows: Iterator[tuple[int, list[str]]], width: int) -> list[list[str]]:
    body: list[list[str]] = []
    for line, row in rows:
        if any(cell.strip() for cell in row[width:]):
            raise InputError(f"{path}, line {line}: {len(row)} cells under {width} headers. Download the file again.")
        if len(body) * width > MAX_BYTES // 10:
            raise InputError(f"{path} has more than {MAX_BYTES // 10} cells, too many for a grade sheet.")
        body.append(row[:width] + [""] * (width - len(row)))
    return body


def _positions(header: list[str], names: Sequence[str]) -> list[int]:
    wanted = {folded(name) for name in names}
    return [index for index, cell in enumerate(header) if folded(cell) in wanted]


def folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _either(names: Sequence[str]) -> str:
    return " or ".join(map(repr, names))


def _no_column(path: Path, names: Sequence[str], advice: str) -> InputError:
    return InputError(f"{path} has no column {_either(names)}: {advice}.")
