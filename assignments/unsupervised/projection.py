"""Exercises 5 and 6: which rows of the file the student projected, on which directions, and about which centre."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from grader.api import Array, Mistake, Work, plots_of, shared, table

from . import mistakes

COLUMNS = ("label", *(f"pixel{k}" for k in range(784)))
SCALES = (1, 1 / 255, 2 / 255, 1 / 256)
MAX_BASES = 32
MIN_ROWS = 20


class Cloud(NamedTuple):
    rows: Any
    Z: Array
    digits: Array
    shift: Array
    scale: float

    def only(self, picked: Any) -> "Cloud":
        return Cloud(self.rows[picked], self.Z[picked], self.digits[picked], self.shift, self.scale)

    def is_centred_as(self, other: "Cloud") -> bool:
        return np.allclose(self.shift, other.shift, 0, 1e-4 * np.abs(other.shift).max())

    def may_test(self, train: "Cloud") -> bool:
        return {*self.digits.tolist()} == {*train.digits.tolist()} and not np.isin(self.rows, train.rows).any()


@dataclass(eq=False)
class Projection:
    directions: Array
    pixels: Array  # of the whole file
    train: Cloud
    test: Cloud | None
    is_split_known: bool  # the training rows are those about whose mean it is centred
    test_slip: Mistake | None = None  # if the test rows were found on other directions, or at another scale

    @cached_property
    def pair(self) -> set[float]:
        return set(self.train.digits.tolist())

    @property
    def tested(self) -> Cloud:
        assert self.test
        return self.test

    def third(self, cloud: Cloud) -> Array:
        """Its next component, whose sign is free."""
        inked, mean, direction = self._third_axis
        return np.asarray((self.pixels[cloud.rows][:, inked] - mean) @ direction * cloud.scale)

    @cached_property
    def _third_axis(self) -> tuple[Any, Array, Array]:
        X = self.pixels[self.train.rows]
        inked = X.any(axis=0)
        centred = X[:, inked] - (mean := X[:, inked].mean(axis=0))
        return inked, mean, np.linalg.eigh(centred.T @ centred)[1][:, -3]

    @cached_property
    def mistake(self) -> Mistake | None:
        train, P = self.train, self.directions
        X = self.pixels[train.rows]
        if len(P) > 784:
            return mistakes.LABEL_LEAK
        if not self.is_split_known or _are_singular(X, P):
            if np.abs(P.sum(axis=0)).max() < 1e-4:
                return mistakes.PER_IMAGE
            is_plain = _are_singular(X, P) or not train.shift.any()
            return mistakes.NOT_CENTRED if is_plain else mistakes.UNSURE
        X = X - X.mean(axis=0)
        rival = X[:8].T
        for _ in range(6):  # the power method, in what the directions leave
            rival = np.linalg.qr(X.T @ (X @ (rival - P @ (P.T @ rival))))[0]
        lead = np.linalg.norm(X @ (rival - P @ (P.T @ rival)), 2) / np.linalg.norm(X @ P, axis=0).min()
        if not _are_singular(X, P):  # those of a sample of the rows are nearly as good
            return mistakes.UNSURE if lead < 1.1 else mistakes.NOT_FIRST if lead < 4 else mistakes.V_ROWS
        if lead > 1.001:
            return mistakes.NOT_FIRST
        if self.test_slip or not self.test or self.test.is_centred_as(train):
            return self.test_slip
        is_own = self.test.shift.any() and np.abs(self.test.Z.mean(axis=0)).max() < 1e-4 * train.Z.std()
        return mistakes.TEST_OWN_MEAN if is_own else mistakes.NOT_CENTRED


def gaps_between(points: Array, others: Array) -> Array:
    """From each point of the plane to each of the others, by the farther coordinate."""
    return np.asarray(np.maximum(*(np.abs(points[:, k, None] - others[..., k]) for k in (0, 1))))


def _are_singular(X: Array, P: Array) -> bool:
    pulled = X.T @ (X @ P)
    return bool(np.abs(pulled / np.linalg.norm(pulled, axis=0) - P / np.linalg.norm(P, axis=0)).max() < 3e-4)


def _directions(work: Work, width: int) -> Iterator[Array]:
    """Unit vectors with an entry for each pixel, as two columns: of one array, or held one after the other."""
    stacks = work.arrays(lambda shape: len(shape) > 1 and width in shape[-2:] and min(shape[-2:]) < 200)
    held = (each for stack in stacks for each in stack.reshape(-1, *stack.shape[-2:])[:8])
    tables = (each if len(each) == width else each.T for each in held)
    units = [each for each in work.arrays(lambda shape: shape == (width,)) if np.isclose(each @ each, 1, 1e-4)]
    lone = map(np.transpose, itertools.pairwise(units))
    for P in (each[:, :2] for each in (*tables, *(head.T for head in work.heads(width)), *lone)):
        if P.shape[1] == 2 and np.allclose(P.T @ P, np.eye(2), 0, 1e-4):
            yield P


class _Plane:
    """Every row of the file on two directions, in the order of the first."""

    def __init__(self, W: Array) -> None:
        self.order, self.size = W[:, 0].argsort(), W[::8].std()
        self.points = np.asfortranarray(W[self.order])


def _cloud(Z: Array, spread: float, plane: _Plane, digits: Array) -> Cloud | None:
    """Z is some rows of the plane, scaled and shifted. The differences between its rows tell which."""
    W, keys, size = plane.points, plane.points[:, 0], plane.size
    slack = 2e-5 * size

    def nearest(points: Array) -> tuple[Any, Any]:
        near = (keys.searchsorted(points[:, 0]) + np.arange(-3, 3)[:, None]).clip(0, len(keys) - 1)
        return near, np.maximum(*(np.abs(W[:, k][near] - points[:, k]) for k in (0, 1)))

    for scale in (each for each in SCALES if spread / each > size / 9 > spread / each / 81):
        gap = (Z[1] - Z[0]) / scale
        ahead = keys.take(keys.searchsorted(keys + gap[0] - slack), mode="clip")
        firsts = np.flatnonzero(np.abs(ahead - keys - gap[0]) < slack)
        for first in firsts[(nearest(W[firsts] + gap)[1] < slack).any(axis=0)][:4]:
            near, gaps = nearest((Z - Z[0]) / scale + W[first])
            if (gaps.min(axis=0) < slack).mean() > 0.98:
                rows, shift = plane.order[near[gaps.argmin(axis=0), np.arange(len(Z))]], W[first] - Z[0] / scale
                return Cloud(rows, Z, digits[rows], shift * (np.abs(shift) > slack), scale)
    return None


def _is_drawn(work: Work, Z: Array) -> bool:
    """Where they are, and not merely in their shape."""
    marks = (mark for axes in plots_of(work, Z) for mark in axes.marks)
    return any(np.isclose(mark.x[:, None], Z[:3, 0], 1e-5).any() for mark in marks)


def _split(work: Work, P: Array, pixels: Array, clouds: list[Cloud], subsets: list[Array]) -> Iterator[Projection]:
    """The training rows are those whose projections add up to zero: one array, two, a first part, or a mask's."""
    main = max(clouds, key=lambda cloud: (len(cloud.rows), cloud.shift.any()))  # it may be centred afterwards
    alike = [each for each in clouds if each.is_centred_as(main)]
    rows, points, digits = map(np.concatenate, list(zip(main, *alike, strict=True))[:3])
    whole = Cloud(rows, points, digits, main.shift, main.scale)
    whole = whole.only(np.sort(np.unique(whole.rows, return_index=True)[1]))
    Z, count = whole.Z, len(whole.rows)
    masks = [np.isin(Z[:, 0], each) for each in subsets if each[0] in Z[:, 0]]
    masks += [each == each[0] for each in work.arrays(lambda shape: shape == (count,)) if len(set(each[:99])) == 2]
    if count > MIN_ROWS:
        masks.append(np.arange(count) <= np.abs(Z.cumsum(axis=0))[MIN_ROWS:].max(axis=1).argmin() + MIN_ROWS)
    masks = [*masks, *(~each for each in masks), *(a | b for a, b in itertools.combinations(masks[:16], 2))]
    own = next(
        (each for each in masks if each.sum() >= MIN_ROWS and np.abs(Z[each].mean(axis=0)).max() < 2e-5 * Z.std()), None
    )
    mask = np.isin(whole.rows, main.rows) if own is None else own
    train = whole.only(mask)
    rest = whole.only(~mask & np.isin(whole.digits, train.digits))
    parts = [each for each in alike if len(rest.rows) / 4 < len(each.rows) < len(rest.rows)]  # beside a validation set
    apart = [each for each in clouds if not each.is_centred_as(main)]
    # Unless drawn, these may be offsets from a centroid.
    apart = [each for each in apart if not rest.may_test(train) or _is_drawn(work, each.Z)]
    tests: list[Cloud | None] = [each for each in (*apart, rest, *parts[:3]) if each.may_test(train)]
    return (Projection(P, pixels, train, test, own is not None) for test in tests or [None])


def _by_pair(clouds: list[Cloud]) -> Iterator[list[Cloud]]:
    """Those of one scale and one set of digits, since directions may be used again for others."""
    for scale in SCALES:
        own = [(each, frozenset(each.digits.tolist())) for each in clouds if each.scale == scale]
        sets = [digits for _, digits in own if not any(digits < other for _, other in own)]
        sets = sets if min(map(len, sets), default=2) > 1 else [frozenset().union(*sets)]
        yield from ([each for each, part in own if part <= digits] for digits in dict.fromkeys(sets))


def _with_stray_tests(found: list[Projection]) -> list[Projection]:
    """Fewer rows of the same digits, projected otherwise, are the test set of a projection that has none."""
    for each in sorted(found, key=lambda each: -len(each.train.rows)):
        strays = (other for other in found if not other.test and len(other.train.rows) <= len(each.train.rows))
        if not each.test and (stray := next((other for other in strays if other.train.may_test(each.train)), None)):
            X, P = each.pixels[stray.train.rows], stray.directions[-784:]
            is_own = any(_are_singular(X - rows.mean(axis=0), P) for rows in (X, each.pixels[each.train.rows]))
            each.test, each.test_slip = stray.train, mistakes.TEST_OWN_SVD if is_own else mistakes.TEST_APART
            found.remove(stray)
    return found


def _point_sets(work: Work) -> list[Array]:
    """Tables and scatters that may be projected rows, by their first two columns that hold no labels."""
    narrow = work.arrays(
        lambda shape: len(shape) == 2 and min(shape) <= 24 and max(shape) >= MIN_ROWS and not {784, 785} & {*shape}
    )
    held = [each.T if len(each) < each.shape[1] else each for each in narrow]
    held += [mark.points for mark in work.marks if mark.kind == "points" and mark.length >= MIN_ROWS]
    tables = (each[:, (each[:9] != each[:9].round()).any(axis=0).argmax() :][:, :2] for each in held)
    return [Z for Z in tables if Z.shape[1] == 2 and (Z[:2] != Z[:2].round()).all()]


@shared
def projections(work: Work) -> list[Projection]:
    file, found = table(work.data, COLUMNS), [*_directions(work, 784), *_directions(work, 785)]
    if not (bases := list({P.round(6).tobytes(): P for P in found}.values())[:MAX_BASES]):
        return []
    projected = file @ np.hstack([np.pad(P, ((785 - len(P), 0), (0, 0))) for P in bases])
    planes, clouds = list(map(_Plane, np.hsplit(projected, len(bases)))), [list[Cloud]() for _ in bases]
    candidates, known = _point_sets(work), set[complex]()
    for Z in itertools.islice((Z for Z in candidates if not known.issuperset((Z[[0, 1, -1]] @ [1, 1j]).tolist())), 120):
        spread = Z.std()
        for plane, own in zip(planes, clouds, strict=True):
            if cloud := _cloud(Z, spread, plane, file[:, 0]):
                own.append(cloud)
                break
        known.update((Z @ [1, 1j]).tolist())
    groups = ((P, group) for P, own in zip(bases, clouds, strict=True) for group in _by_pair(own))
    firsts = [Z[:, 0] for Z in candidates]
    return _with_stray_tests([each for P, group in groups for each in _split(work, P, file[:, 1:], group, firsts)])
