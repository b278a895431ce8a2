"""The records that a run streams out: length-prefixed MessagePack, plain data only."""

from typing import Literal

from msgspec import Struct

MAX_EVIDENCE_BYTES = 256 * 2**20
FRAME_HEADER_BYTES = 4


class Record(Struct, tag=True, array_like=True):
    pass


class Place(Struct, frozen=True, array_like=True):
    file: str
    cell: int | None
    line: int | None


class Blob(Record):
    """An array of a figure, sent once and then referred to by key. A long one keeps evenly spaced rows."""

    key: str
    dtype: Literal["f8", "f4"]
    shape: list[int]
    length: int  # rows before thinning
    data: bytes


class Begin(Record):
    """A top-level statement is about to run. After a crash, the last of these is the culprit."""

    statement: int
    place: Place


class Site(Struct, array_like=True, gc=False):
    """An expression of the student's, or a place where a function begins or a value is updated."""

    kind: Literal[
        "name", "item", "constant", "operation", "call", "collection", "choice",
        "parameter", "function", "update", "compiled",
    ]  # fmt: skip
    name: str  # of the variable, field, operator or function
    place: Place
    statement: int  # the first line of the statement that it is in
    function: int  # the site of the function that it is in, counted back from this one, or 0
    kids: list[int] = []  # the sites that it is made from, counted back from this one
    binds: list[str] = []  # the names that get its value; `+name` if only a part of that name does
    returns: bool = False


class Stored(Struct, array_like=True, gc=False):
    """An array on the tape. One that was too large has its shape, and only its first numbers or rows."""

    dtype: Literal["f8", "f4", "u1"]
    shape: tuple[int, ...]
    data: bytes
    head: bytes = b""  # float64


class Moment(Struct, array_like=True, gc=False):
    """Where on the tape a chain had made so many steps."""

    event: int
    chain: int
    steps: int
    window: int  # all that ran between two moments of one window is on the tape; 0 outside any
    # A step has just been made, and for `cut` part of it is not taped. Or a window opens between two steps: for a rare
    # statement, for a loop's last pass, or for another chain.
    kind: Literal["step", "cut", "pause", "last", "other"]


class Stretch(Record):
    """Consecutive events of one thread: an expression was evaluated, to this value."""

    probe: bool
    first_site: int  # sites and arrays are sent once, and numbered in order
    sites: list[Site]
    first_array: int
    arrays: list[Stored]
    events: list[int]  # the site of each
    values: list[int | float | str | None]  # an int is the number of an array, from 1
    identities: list[int]  # of the objects
    moments: list[Moment]


class Steps(Record):
    """Consecutive states of a chain, in which each step began where the one before it ended."""

    chain: int
    site: int
    first: int
    width: int
    states: bytes  # float64


class MarkRecord(Struct, array_like=True):
    kind: Literal["line", "points", "bars", "level"]  # a level is a contour line; its label is its height
    label: str
    points: str  # Blob of (x, y) or (x, y, z) rows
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
    Blob | Begin | Stretch | Steps | AxesRecord | Output | Failure | Remark | Unseen | DataRead | Wanted | Finished
)
