"""A student's hand-in, before and after it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct


class Student(Struct, frozen=True):
    id: str  # unique in the class and safe as a folder name
    name: str
    lms: Literal["moodle", "canvas"] | None = None
    lms_id: str | None = None


class Skipped(Struct, frozen=True):
    file: str
    reason: str


class HandIn(Struct):
    """One student's files, by relative POSIX path, with archives unpacked and clutter left out."""

    student: Student
    files: dict[str, bytes]
    skipped: list[Skipped] = []
    problem: str | None = None  # why the hand-in was refused as a whole


@dataclass(frozen=True)
class Entry:
    """A student on the class list. Reading is deferred so that memory does not grow with the class."""

    student: Student
    read: Callable[[], HandIn]


@dataclass(frozen=True)
class ClassList:
    entries: list[Entry]
    skipped: list[Skipped]  # files that belong to no student


class Topic(Struct, frozen=True):
    """What an exercise is about, for telling which file and which prose answer it."""

    id: str
    title: str
    text: str  # the exercise as the handout states it
    question: str  # its discussion questions; empty if it has none
    keywords: tuple[str, ...] = ()  # lower case; typical of code or prose on this exercise


class Image(Struct, frozen=True):
    mime: str
    base64: str


class Cell(Struct):
    """A notebook cell, a `# %%` block, or the whole of a plain script."""

    index: int  # position in its file from 0, counting every kind of cell
    kind: Literal["code", "markdown"]
    source: str
    first_line: int = 1  # in the file, for scripts
    executed: bool = False
    saved_error: str | None = None
    saved_images: list[Image] = []
    count: int | None = None  # the kernel's, when it last ran the cell
    has_output: bool = False


class Program(Struct):
    """A file that is run from top to bottom in a namespace of its own."""

    file: str
    kind: Literal["notebook", "cells", "script"]  # .ipynb, `# %%` blocks, or neither
    cells: list[Cell]


class Document(Struct):
    file: str
    text: str
    pages: int | None = None


class Pair(Struct, frozen=True):
    """Two programs that may be versions of one work, or parts of it. Running each by itself will tell."""

    first: str
    second: str
    share_code: bool
    is_edit: bool  # they differ only by small changes within lines
    share_name: bool  # as `hw2` and `hw2 (1)` do, and two students' files do not
    final: str | None  # the one that its name marks as the later


class Submission(Struct):
    student: Student
    files: dict[str, bytes]
    programs: list[Program] = []  # in running order; modules that are only imported are not listed
    pairs: list[Pair] = []  # among those
    reserves: list[Program] = []  # skipped, unless an exercise is not found without them; the likeliest first
    documents: list[Document] = []  # PDF, Word, Markdown and online text
    skipped: list[Skipped] = []
    notes: list[str] = []  # for the report, such as which of two notebooks was graded
    problem: str | None = None  # why nothing can be judged automatically; `programs` is then empty
