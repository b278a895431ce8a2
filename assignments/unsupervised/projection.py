"""Exercises 5 and 6: which rows of the file the student projected, on which directions, and about which centre."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from grader.api import Array, Mistake, Work, shared, table

from . import mistakes

COLUMNS = ("label", *(f"pixel{k}" for k in range(784)))
SCALES = (1, 1 / 255, 2 / 255, 1 / 256)
MAX_BASES = 32
MIN_ROWS = 20


class Cloud(NamedTuple):
    rows: Any
    Z: Array  # with a third coordinate if the directions have one
    digits: Array
    shift: Array
    scale: float

    def only(self, picked: Any) -> "Cloud":
        return Cloud(self.rows[picked], self.Z[picked], self.digits[picked], self.shift, self.scale)


@dataclass(eq=False)
class Projection:
    directions: Array
    pixels: Array  # of the whole file
    train: Cloud
    test: Cloud | None
    is_split_known: bool  # the training rows are those about whose mean it is centred

    @property
    def pair(self) -> set[float]:
        return set(self.train.digits.tolist())

    @cached_property
    def mistake(self) -> Mistake | None:
        train, P = self.train, self.directions[:, :2]
        X = self.pixels[train.rows]
        if len(P) > 784:
            return mistakes.LABEL_LEAK
        if not self.is_split_known or _are_singular(X, P):
            if np.abs(P.sum(axis=0)).max() < 1e-4:
                return mistakes.PER_IMAGE
            is_plain = _are_singular(X, P) or not train.shift.any()
            return mistakes.NOT_CENTRED if is_plain else mistakes.CENTRE_UNKNOWN
        if not _are_singular(X := X - X.mean(axis=0), P):
            return mistakes.V_ROWS
        rival = X[:8].T
        for _ in range(6):  # the power method, in what the directions leave
            rival = np.linalg.qr(X.T @ (X @ (rival - P @ (P.T @ rival))))[0]
        if np.linalg.norm(X @ (rival - P @ (P.T @ rival)), 2) > 1.001 * np.linalg.norm(X @ P, axis=0).min():
            return mistakes.NOT_FIRST
        if self.test and not np.allclose(self.test.shift, train.shift, 0, 1e-4 * np.abs(train.shift).max()):
            return (
                mistakes.TEST_OWN_MEAN
                if self.test.shift.any() and np.abs(self.test.Z[:, :2].mean(axis=0)).max() < 1e-4 * train.Z.std()
                else mistakes.NOT_CENTRED
            )
        return None


def _are_singular(X: Array, P: Array) -> bool:
    pulled = X.T @ (X @ P)
    return bool(np.abs(pulled / np.linalg.norm(pulled, axis=0) - P / np.linalg.norm(P, axis=0)).max() < 3e-4)


def _directions(work: Work, width: int) -> Iterator[Array]:
    """Unit vectors with an entry for each pixel, as up to three columns: of one array, or held one after the other."""
    held = work.arrays(lambda shape: len(shape) == 2 and width in shape and min(shape) < 200)
    tables = sorted((each if len(each) == width else each.T for each in held), key=lambda each: -each.shape[1])
    units = [each for each in work.arrays(lambda shape: shape == (width,)) if np.isclose(each @ each, 1, 1e-4)]
    lone = (np.transpose(units[k : k + 3]) for k in range(len(units) - 1))
    for P in (each[:, :3] for each in (*tables, *(head.T for head in work.heads(width)), *lone)):
        if np.allclose(P.T @ P, np.eye(P.shape[1]), 0, 1e-4):
            yield P


class _Coordinates(NamedTuple):
    """Of every row of the file, on some directions."""

    W: Array
    order: Any  # by the first
    keys: Array  # the first, in that order
    size: float

    @classmethod
    def of(cls, W: Array) -> "_Coordinates":
        return cls(W, order := W[:, 0].argsort(), W[order, 0], float(W.std()))


def _cloud(Z: Array, coordinates: _Coordinates, digits: Array) -> Cloud | None:
    """Z is some rows of W, scaled and shifted. The differences between its rows tell which."""
    W, order, keys, size = coordinates
    slack = 2e-5 * size

    def nearest(points: Array) -> tuple[Any, Any]:
        near = order[(keys.searchsorted(points[:, 0])[:, None] + np.arange(-3, 3)).clip(0, len(order) - 1)]
        gaps = np.abs(W[near, :2] - points[:, None]).max(axis=2)
        return near[np.arange(len(near)), gaps.argmin(axis=1)], gaps.min(axis=1) < slack

    spread = Z.std()
    for scale in (each for each in SCALES if spread / each > size / 9 > spread / each / 81):
        gap = (Z[1] - Z[0]) / scale
        ahead = keys[keys.searchsorted(keys + gap[0] - slack).clip(max=len(keys) - 1)]
        firsts = order[np.abs(ahead - keys - gap[0]) < slack]
        for first in firsts[nearest(W[firsts, :2] + gap)[1]][:4]:
            rows, is_found = nearest((Z - Z[0]) / scale + W[first, :2])
            if is_found.mean() > 0.98:
                shift = W[first, :2] - Z[0] / scale
                return Cloud(rows, np.c_[Z, W[rows, 2:] * scale], digits[rows], shift * (np.abs(shift) > slack), scale)
    return None


def _split(work: Work, P: Array, pixels: Array, clouds: list[Cloud], subsets: list[Array]) -> Iterator[Projection]:
    """The training rows are those whose projections add up to zero: one array, two, a first part, or a mask's."""
    main = max(clouds, key=lambda cloud: (len(cloud.rows), cloud.shift.any()))  # it may be centred afterwards
    alike = [each for each in clouds if np.allclose(each.shift, main.shift, 0, 1e-4 * np.abs(main.shift).max())]
    rows, points, digits = map(np.concatenate, list(zip(main, *alike, strict=True))[:3])
    whole = Cloud(rows, points, digits, main.shift, main.scale)
    whole = whole.only(np.sort(np.unique(whole.rows, return_index=True)[1]))
    Z, count = whole.Z[:, :2], len(whole.rows)
    masks = [np.isin(Z[:, 0], each) for each in subsets if each[0] in Z[:, 0]]
    masks += [each == each[0] for each in work.arrays(lambda shape: shape == (count,)) if len(set(each[:99])) == 2]
    masks += (
        [np.arange(count) <= np.abs(Z.cumsum(axis=0))[MIN_ROWS:].max(axis=1).argmin() + MIN_ROWS]
        if count > MIN_ROWS
        else []
    )
    masks = [*masks, *(~each for each in masks), *(a | b for a, b in itertools.combinations(masks[:16], 2))]
    own = next(
        (each for each in masks if each.sum() >= MIN_ROWS and np.abs(Z[each].mean(axis=0)).max() < 2e-5 * Z.std()), None
    )
    mask = np.isin(whole.rows, main.rows) if own is None else own
    whole.Z[:, 2:] -= whole.Z[mask, 2:].mean(axis=0) * main.shift.any()
    others = [
        each
        for each in (*clouds, whole.only(~mask))
        if len(each.rows) and not np.isin(each.rows, whole.rows[mask]).any()
    ]
    tests: list[Cloud | None] = [each for each in others if not any(each is other for other in alike)]
    return (Projection(P, pixels, whole.only(mask), test, own is not None) for test in tests or [None])


@shared
def projections(work: Work) -> list[Projection]:
    file, found = table(work.data, COLUMNS), [*_directions(work, 784), *_directions(work, 785)]
    widest: dict[bytes, Array] = {}  # a plot in two dimensions may share its directions with one in three
    for P in sorted(found, key=lambda P: -P.shape[1]):
        widest.setdefault(P[:, :2].round(6).tobytes(), P)
    bases = list(widest.values())[:MAX_BASES]
    if not bases:
        return []
    padded = np.hstack([np.pad(P, ((785 - len(P), 0), (0, 3 - P.shape[1]))) for P in bases])
    parts = zip(bases, np.hsplit(file @ padded, len(bases)), strict=True)
    coordinates, clouds = [_Coordinates.of(W[:, : P.shape[1]]) for P, W in parts], [list[Cloud]() for _ in bases]
    held = (
        each.T if len(each) < each.shape[1] else each
        for each in work.arrays(
            lambda shape: len(shape) == 2 and min(shape) <= 24 and max(shape) >= MIN_ROWS and not {784, 785} & {*shape}
        )
    )
    drawn = (mark.points for mark in work.marks if mark.kind == "points" and mark.length >= MIN_ROWS)
    known: set[float] = set()
    tables = (
        each[:, k : k + 2]
        for each in itertools.chain(held, drawn)
        for k in [int((each[:9] != each[:9].round()).any(axis=0).argmax())]
    )
    candidates = [Z for Z in tables if Z.shape[1] == 2 and (Z[:2] != Z[:2].round()).all()]
    for Z in itertools.islice((Z for Z in candidates if not known.issuperset(Z[[0, 1, -1], 0].tolist())), 120):
        tries = ((own, _cloud(Z, each, file[:, 0])) for own, each in zip(clouds, coordinates, strict=True))
        for own, cloud in itertools.islice(((own, cloud) for own, cloud in tries if cloud), 1):
            own.append(cloud)
        known.update(Z[:, 0].tolist())
    groups = (
        (P, [each for each in own if each.scale == scale])
        for P, own in zip(bases, clouds, strict=True)
        for scale in SCALES
    )
    return [
        each for P, own in groups if own for each in _split(work, P, file[:, 1:], own, [Z[:, 0] for Z in candidates])
    ]
