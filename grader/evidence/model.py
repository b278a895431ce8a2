"""Evidence as the judge sees it, with its arrays decoded. Every clock is a time on the tape."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from grader.evidence.records import Failure, Output, Place, Unseen
from grader.evidence.tape import Array, Chain, Tape

__all__ = ["Array", "Axes", "Evidence", "Mark"]


@dataclass(eq=False)
class Mark:
    """A line, a scatter, a set of bars or a contour line."""

    kind: str
    label: str
    points: Array
    length: int  # more than len(points) if only every so many were kept
    colour: str
    colours: Array | None
    axes: "Axes" = field(repr=False)
    z: Array | None = None  # in a 3D plot

    @property
    def x(self) -> Array:
        return self.points[:, 0]

    @property
    def y(self) -> Array:
        return self.points[:, 1]

    @property
    def kept(self) -> NDArray[np.intp]:
        """Which of its points these are."""
        return np.linspace(0, self.length - 1, len(self.points)).astype(int)


@dataclass(eq=False)
class Axes:
    clock: int
    place: Place
    title: str
    figure_title: str
    x_label: str
    y_label: str
    log_x: bool
    log_y: bool
    ticks: list[tuple[float, str]]
    texts: list[str]
    grids: list[Array]  # rows of (x, y, z)
    marks: list[Mark] = field(default_factory=list)

    def is_beside(self, other: "Axes") -> bool:
        """In one figure, as far as we can tell."""
        return (self.place, self.clock, self.figure_title) == (other.place, other.clock, other.figure_title)


@dataclass
class Evidence:
    tape: Tape = field(default_factory=Tape)
    probes: Tape = field(default_factory=Tape)  # of the calls that the grader made
    chains: list[Chain] = field(default_factory=list)  # in the order that they began
    axes: list[Axes] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unseen: list[Unseen] = field(default_factory=list)
    data_reads: list[int] = field(default_factory=list)
    substituted: set[str] = field(default_factory=set)  # what the data was served in place of
    single_precision: bool = False
