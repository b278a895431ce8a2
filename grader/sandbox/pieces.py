"""Joins what a student drew one segment, arrow, point or bar at a time."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

MIN_PIECES = 3
MAX_LONE_SEGMENTS = 8  # of one colour; the rest are kept only as part of their chain
MAX_LEVELS = 3  # more contour lines are a map, not a boundary
MAX_SIDE_BY_SIDE = 8  # paths that are drawn in turn, a segment of each
MEETS = 1e-9  # an arrow ends where its tail and its length add up to


class Drawn(NamedTuple):
    kind: Any
    label: str
    points: Any
    colour: str = ""
    shades: Any = None  # a number for each point


class Piece(NamedTuple):
    kind: str
    points: Any
    colour: str


def with_pieces_joined(drawn: list[Drawn], arrows: list[Piece]) -> Iterator[Drawn]:
    """Lone pieces come last, since they may be more than can be kept."""
    lone = [mark for mark in drawn if is_piece(mark)]
    yield from (mark for mark in drawn if not is_piece(mark))
    pieces = [*arrows, *(Piece(mark.kind, np.asarray(mark.points, float)[:, :2], mark.colour) for mark in lone)]
    alone = all(mark.kind == "level" or is_piece(mark) for mark in drawn)
    yield from (Drawn(kind, "", points, colour) for kind, points, colour in _joined(pieces, alone=alone))
    segments: Counter[str] = Counter()
    for mark in lone:
        segments[mark.colour] += mark.kind == "line"
        if mark.kind != "line" or segments[mark.colour] <= MAX_LONE_SEGMENTS:
            yield mark


def is_piece(mark: Drawn) -> bool:
    return mark.kind != "level" and len(mark.points) in ((1, 2) if mark.kind == "line" else (1,))


def _joined(pieces: list[Piece], *, alone: bool) -> Iterator[Piece]:
    """`alone` says that nothing longer is drawn beside them, of which lone points would only mark the ends."""
    yield from _paths([piece for piece in pieces if len(piece.points) == 2])
    clouds: dict[tuple[str, str], list[Any]] = {}
    is_shaded = len({piece.colour for piece in pieces if len(piece.points) == 1}) > MAX_SIDE_BY_SIDE  # by their order
    for piece in (piece for piece in pieces if len(piece.points) == 1):
        kind = "bars" if piece.kind == "bars" else "points"
        for colour in dict.fromkeys([piece.colour, ""] if alone or is_shaded else [piece.colour]):
            clouds.setdefault((kind, colour), []).append(piece.points)
    for (kind, colour), points in clouds.items():
        repeats_one_colour = not colour and any(other[1] and len(each) == len(points) for other, each in clouds.items())
        if len(points) >= MIN_PIECES and not repeats_one_colour:
            yield Piece(kind, chain(points), colour)


def chain(parts: list[Any]) -> Any:
    points = np.concatenate(parts)
    return points[np.r_[True, (points[1:] != points[:-1]).any(axis=1)]]


def _paths(segments: list[Piece]) -> Iterator[Piece]:
    """A segment continues the latest path that ends where it begins, whatever their colours."""
    paths: list[list[Piece]] = []
    for segment in segments:
        recent = itertools.islice(reversed(paths), MAX_SIDE_BY_SIDE)
        if path := next((path for path in recent if _meet(path[-1].points[1], segment.points[0])), None):
            path.append(segment)
        else:
            paths.append([segment])
    for path in (path for path in paths if len(path) >= MIN_PIECES):
        yield Piece("line", np.array([*(segment.points[0] for segment in path), path[-1].points[1]]), path[0].colour)


def _meet(end: Any, start: Any) -> bool:
    return bool(abs(end[0] - start[0]) + abs(end[1] - start[1]) <= MEETS)
