"""The records that a run streams out: length-prefixed MessagePack, plain data only."""

from typing import Literal

from msgspec import Struct

MAX_EVIDENCE_BYTES = 128 * 2**20
FRAME_HEADER_BYTES = 4


class Record(Struct, tag=True, array_like=True):
    pass


class Place(Struct, frozen=True, array_like=True):
    file: str
    cell: int | None
    line: int | None


class Blob(Record):
    """An array, sent once and then referred to by key. A long one keeps its first rows and its last."""

    key: str
    dtype: Literal["f8", "f4", "i2", "i8"]
    shape: list[int]
    length: int  # rows before clipping
    data: bytes


# By variable path, such as `model.w`: a number or the key of a Blob.
Snapshot = dict[str, int | float | str]


class Begin(Record):
    """A top-level statement is about to run. After a crash, the last of these is the culprit."""

    statement: int
    place: Place


class ScopeRecord(Record):
    """A statement, call or loop, with the values that it saw. Its clock is its id."""

    clock: int
    parent: int | None
    kind: Literal["statement", "call", "loop", "generator"]
    name: str
    place: Place
    literals: list[float]
    probe: bool
    entry: Snapshot
    arguments: list[str] = []
    second: Snapshot = {}  # a loop's values as its second pass begins
    later: list[Snapshot] = []  # what each further watched pass of a short loop changed
    exit: Snapshot = {}  # with `return` for the result of a call
    passes: list[int] = []  # the clock at each watched pass
    length: int | None = None  # of what a loop runs over
    repeats: bool = False  # it loops, or makes many calls or draws
    counts_time: bool = False  # its passes are steps or epochs rather than separate experiments
    end: int = 0


class DrawRecord(Record):
    """Consecutive draws of one size from one line of code."""

    site: int
    serial: int  # how many draws that line had made before
    kind: Literal["index", "normal", "uniform", "binomial"]
    shape: list[int]  # of one draw
    parameters: str | None  # Blob: population, (mean, deviation), (low, high) or probabilities
    clocks: str
    values: str


class MarkRecord(Struct, array_like=True):
    kind: Literal["line", "points", "bars", "level"]  # a level is a contour line; its label is its height
    label: str
    points: str  # Blob of (x, y) rows
    colours: str | None = None  # Blob: one number per point, equal for equal colours
    colour: str = ""


class AxesRecord(Record):
    clock: int
    place: Place
    title: str
    figure_title: str
    x_label: str
    y_label: str
    log_x: bool
    log_y: bool
    ticks: list[tuple[float, str]]  # where the student set the x ticks' text
    texts: list[str]
    marks: list[MarkRecord]
    grids: list[str]  # Blobs of (x, y, z) rows, sampled from contour and colour maps


class Output(Record):
    clock: int
    place: Place
    text: str


class Failure(Record):
    # An environment's error comes from how work is run here, as without a network. A fault is the grader's own.
    kind: Literal["error", "timeout", "crash", "package", "environment", "abandoned", "fault"]
    place: Place  # of the top-level statement
    origin: Place  # the student's deepest line
    message: str
    name: str | None = None  # of the package that is absent, or the variable that is undefined


class Remark(Record):
    text: str


class Unseen(Record):
    """Something was shown or run that is not on record, so what seems absent may not be."""

    place: Place
    what: str  # a noun phrase, such as "figures beyond the first 600"


class DataRead(Record):
    clock: int
    instead_of: str | None = None  # the file or address that was asked for, if that may be other data


class Wanted(Record):
    """The run never found the data, and asked in vain for these files, folders or addresses. For the runner."""

    names: list[str]


class Finished(Record):
    pass


AnyRecord = (
    Blob
    | Begin
    | ScopeRecord
    | DrawRecord
    | AxesRecord
    | Output
    | Failure
    | Remark
    | Unseen
    | DataRead
    | Wanted
    | Finished
)
