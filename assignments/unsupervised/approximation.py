"""Exercises 1 to 3: a matrix that the student decomposed, and its approximations of low rank."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from assignments.common.findings import best
from grader.api import (
    MADE_UP,
    Array,
    Finding,
    Mistake,
    Work,
    failed,
    mislabelled,
    misnamed_sweep,
    missing,
    passed,
    review,
    shared,
    value,
)

from . import mistakes

RANKS = (5, 20, 50, 100, 200)
# Words that name a quantity beyond doubt, and words that may.
NAMES = {
    "the singular values": (r"^\W*singular val", r"sing|sigma|\u03c3|sqrt|root|√"),
    "the eigenvalues": (r"^\W*(eigen[vw]|autoval)", "eigen|autoval"),
    "the error": (r"^\W*(\w+ ){0,2}error", r"err|e\(k\)|frob|fehler|[ax]_\{?k|qual|fidel|sqrt|theor"),
    "the compression factor": (r"compression (fa|ra)", r"compr|c_?\{?k|fa[ckt]t|sav"),
}
_OTHER_NORM = r"^(?!.*(frob|root|sqrt)).*(spectral|squared|mse)|^squared frob"
_RELATIVE, _ABSOLUTE = r"^(?!.*abs).*relativ", r"^(?!.*(rel|mean)).*absolute"


class Form(NamedTuple):
    """One way to get a plot's height, with its mistake or note, and a pattern for words that are false of it."""

    height: Any
    remark: Any = None
    unlike: str = "$^"


class Matrix:
    def __init__(self, A: Array) -> None:
        self.A, self.is_image = A, min(A.shape) > 200
        self.U, self.s, self.Vt = np.linalg.svd(A, full_matrices=False)
        self.errors = cache(lambda k, any_norm: list(self._errors(k, any_norm)))

    def approximations(
        self, k: int, rows: Any = slice(None), columns: Any = slice(None)
    ) -> Iterator[tuple[Any, Array]]:
        """At rank k: the right one, and then each mistake's."""
        U, s, Vt = self.U[rows], self.s, self.Vt[:, columns]
        slips = (slice(k + 1), slice(max(k - 1, 0)), slice(1, k + 1), slice(1, k))
        kept = [(None, slice(k)), *((mistakes.OFF_BY_ONE, each) for each in slips)]
        for why, each in (*kept, (mistakes.SMALLEST_KEPT, slice(len(s) - k, None))):
            yield why, U[:, each] * s[each] @ Vt[each]
        yield mistakes.VALUES_LEFT_OUT, U[:, :k] @ Vt[:k]
        if len(s) == self.A.shape[1]:
            yield mistakes.V_TRANSPOSED, U[:, :k] * s[:k] @ self.Vt.T[:k, columns]

    def _errors(self, k: int, any_norm: bool) -> Iterator[Form]:
        A, s, size = self.A, np.r_[self.s, 0], np.linalg.norm(self.s)
        other, relative = (None, None) if any_norm else (mistakes.OTHER_NORM, mistakes.RELATIVE)
        differences = [(why, A - each) for why, each in self.approximations(k)]
        if any_norm:  # a picture may be clipped, and put back into bytes
            clipped = (B := A - differences[0][1]).clip(0, 255 if A.max() > 1.5 else 1)
            differences[1:1] = [(None, A - each) for each in (clipped, np.floor(clipped), clipped.round())]
            wrapped = [A - np.trunc(B) % 256, *((A - each) % 256 for each in (np.trunc(B), np.floor(clipped)))]
            wrapped += [np.sqrt(each**2 % 256) for each in wrapped[1:]]
            differences += [(mistakes.OVERFLOW, each) for each in wrapped]
        whole, shrinkage = _sizes(A), size - np.linalg.norm(s[:k])
        for why, difference in differences:
            error, sizes = float(np.linalg.norm(difference)), _sizes(difference)
            yield Form(error, why, f"{_OTHER_NORM}|{_RELATIVE}")
            yield from (Form(unit * error / size, why or relative, f"{_OTHER_NORM}|{_ABSOLUTE}") for unit in (1, 100))
            squares = error**2, error**2 / A.size, error / A.size**0.5, (error / size) ** 2, error / A.size
            yield from (Form(each, why or other) for each in squares)
            spectral = () if why else (s[k], s[k] / s[0], s[k:].sum())
            yield from (Form(each, why or other, "frob") for each in (*spectral, *sizes, *sizes / whole))
        yield from (Form(each, mistakes.NORMS_APART) for each in (shrinkage, shrinkage / size))

    def was_approximated(self, work: Work, k: int) -> bool:
        """Whether the code held the right approximation, by its first entries."""
        corner = self.U[0, :k] * self.s[:k] @ self.Vt[:k, :3]
        return work.holds(corner, 1e-4) or work.holds(self.A[0, :3] - corner, 1e-4)


def _sizes(matrix: Array) -> Array:
    sizes = np.abs(matrix)
    return np.array([sizes.mean(), sizes.sum(), sizes.max(), sizes.sum(axis=0).max(), sizes.sum(axis=1).max()])


@lru_cache(maxsize=24)
def _matrix(content: bytes, rows: int) -> Matrix:
    """A class decomposes one picture."""
    return Matrix(np.frombuffer(content).reshape(rows, -1))


@shared
def matrices(work: Work) -> dict[Matrix, Any]:
    """Each that was decomposed, with the first call that did it."""
    found: dict[Matrix, Any] = {}
    for call in work.calls(r"(?i)(svds?|svdvals|eigh?|eigvalsh?)$"):
        for A in (A for A in call.arguments if A.ndim == 2 and min(A.shape) > 1 and not {784, 785} & {*A.shape}):
            if "eig" in call.name:  # it is given A^T A
                held = work.arrays(lambda shape, gram=A: len(shape) == 2 and len(gram) in shape and shape != gram.shape)  # type: ignore[misc]
                A = next((each for each in held if np.isclose((each**2).sum(), A.trace())), A)
            if np.isfinite(A).all() and sum(each.is_image == (min(A.shape) > 200) for each in found) < 12:
                found.setdefault(_matrix(A.tobytes(), len(A)), call)
    return found


def is_here(work: Work, place: Any) -> bool:
    """One statement may show every exercise's output, and then its place tells nothing."""
    return work.is_here(place) or not any(work.is_here(axes.place) for axes in work.axes)


def _words(mark: Any) -> list[str]:
    """The axes speak for a line unless it has its own name among others. Words with a number report a result."""
    is_alone = all(each.length != mark.length or np.allclose(each.y, mark.y) for each in mark.axes.marks)
    texts = [mark.label, *([mark.axes.y_label, mark.axes.title] if is_alone or not mark.label else [])]
    return [text for text in texts if text and not re.search(r"\d\.\d", text)]


def _false_name(mark: Any, quantity: str, unlike: str) -> Finding | None:
    for text in _words(mark):
        other = next((name for name, (sure, _) in NAMES.items() if re.search(sure, text, re.I)), None)
        if other and not re.search(NAMES[quantity][1], text, re.I):
            return mislabelled(text, other, quantity, mark.axes.place)
        if re.search(unlike, text, re.I):
            return mislabelled(text, "one measure of the error", "another", mark.axes.place)
    return None


def _curve(
    work: Work,
    mark: Any,
    heights: dict[int, float],
    forms: Callable[[int], Iterable[Form]],
    quantity: str,
    why: Mistake,
) -> Finding | None:
    """The verdict on a plot by the first form that gives all its heights. Failing that, `why`, if it is so named."""
    drawn, place = np.array([*heights.values()]), mark.axes.place
    is_typed = all(f"{height:.12g}" in work.source for height in drawn)
    digits = next((each for each in range(2, 5) if not is_typed and (drawn == drawn.round(each)).all()), 9)
    slack = max(1e-6 * np.abs(drawn).max(), 0.51 * 10.0**-digits)
    details = {"observed": drawn, "expected": [next(iter(forms(k))).height for k in heights], "values": mark.y}
    for each in zip(*map(forms, heights), strict=True) if drawn.any() else ():
        if np.allclose(drawn, [form.height for form in each], 5e-5, slack):
            _, remark, unlike = each[0]
            if isinstance(remark, Mistake):
                return failed(remark, place, **details)
            return _false_name(mark, quantity, unlike) or passed(place, notes=[remark] if remark else [])
    named = [name for name, (_, maybe) in NAMES.items() if re.search(maybe, " ".join(_words(mark)), re.I)]
    if is_typed and len({*drawn}) > 2 and named in ([], [quantity]):
        return failed(MADE_UP, place, **details)
    return failed(why, place, **details) if named[:1] == [quantity] else None


def _drawn_after(work: Work, matrix: Matrix, ranks: tuple[int, ...] = ()) -> list[tuple[Any, dict[int, float]]]:
    """Plots against a rank, since the matrix was decomposed."""
    return [
        (mark, heights)
        for mark, heights in work.plotted_against(ranks)
        if mark.axes.clock > matrices(work)[matrix].event
        and all(type(k) is int and 0 <= k <= len(matrix.s) for k in heights)
    ]


def shape(work: Work, matrix: Matrix) -> Finding:
    place = matrices(work)[matrix].place
    return passed(place) if len({*matrix.A.shape}) > 1 else failed(mistakes.SQUARE, place, values=matrix.A)


def reconstruction(work: Work, matrix: Matrix) -> Finding:
    A, s, since = matrix.A, matrix.s, matrices(work)[matrix].event
    tiny, held = 1e-5 * np.linalg.norm(s), work.arrays(lambda shape: shape == A.shape, after=since)
    products = [each for each in itertools.islice(held, 6) if not np.allclose(each.diagonal(), s)]
    errors = [float(np.linalg.norm(A - each)) for each in products]
    parts = np.r_[s, np.cumsum(s**2) ** 0.5, np.cumsum(s[::-1] ** 2) ** 0.5]  # of the next exercise

    def is_right(text: Any) -> bool:
        small = [each for each in np.abs(text.decimals) if each < tiny and not np.isclose(each, s, 0.01, 0).any()]
        is_computed = min(errors, default=1) < tiny or any(work.holds(each, 0.01) for each in small)
        return is_computed and bool(small or ("True" in text.text and work.is_here(text.place)))

    right = next((text for text in work.texts if text.clock > since and is_right(text)), None)
    for error, product in itertools.takewhile(lambda each: each[0] > tiny, zip(errors, products, strict=True)):
        sizes = (error, error / np.linalg.norm(s), *_sizes(A - product)) if np.abs(parts - error).min() > tiny else ()
        for size in (each for each in sizes if each % 1 and work.holds(each, 1e-7)):
            if (text := work.shown(size)) and not (right and right.clock <= text.clock):
                is_named = len(s) == A.shape[1] and np.allclose(product, matrix.U * s @ matrix.Vt.T)
                why = mistakes.V_TRANSPOSED if is_named else "The product of the factors is not the matrix."
                return failed(why, text.place, observed=size, expected="about 0", values=size)
    return passed(right.place) if right else missing("the error of the reconstruction, in the output")


def singular_values(work: Work, matrix: Matrix) -> Finding:
    s, what = matrix.s, "the singular values"

    def forms(k: int) -> list[Form]:
        return [*(Form(s[k] / unit) for unit in (1, s[0], s.sum())), Form(s[k] ** 2, mistakes.EIGENVALUES)]

    enough = min((s > 1e-6 * s[0]).sum(), 10)
    plots = (
        _curve(work, mark, dict(enumerate([*heights.values()][: len(s)])), forms, what, mistakes.NOT_THE_VALUES)
        for mark, heights in _drawn_after(work, matrix)
        if len(heights) >= enough
    )
    plot = best(filter(None, plots), missing(f"a plot of {what}"))
    printed = value(work, s[:6], what, {mistakes.EIGENVALUES: s[:6] ** 2})
    return plot if printed.status == "pass" or plot.status == "fail" else printed


def errors(work: Work, matrix: Matrix, ranks: tuple[int, ...] = ()) -> Finding:
    """At the picture's `ranks`, in any norm, or else at those of the student's choice."""

    def judge(mark: Any, heights: dict[int, float]) -> Finding | None:
        tried = [k for k in ranks if k in heights] or sorted(heights)[
            :: len(heights) // (6 if matrix.is_image else 24) + 1
        ]
        own = {k: heights[k] for k in tried}
        finding = _curve(work, mark, own, lambda k: matrix.errors(k, bool(ranks)), "the error", mistakes.NOT_THE_ERROR)
        is_held = any(matrix.was_approximated(work, k) for k in tried if 0 < k < len(matrix.s))
        if finding and finding.status == "pass" and len(own) < len(ranks):
            return missing("the error at each of the five ranks")
        if finding and finding.status == "pass" and not (is_held or ranks):
            return review("No approximation was seen behind this plot. Is the error computed from one?", finding.place)
        if finding and finding.mistake is mistakes.NOT_THE_ERROR and ranks and (np.diff([*own.values()]) < 0).all():
            return review("Is this a measure of the error? It is none that the grader knows.", finding.place)
        return finding

    curves = (
        (mark, heights)
        for mark, heights in _drawn_after(work, matrix, ranks)
        if len(heights) > 2
        and (ranks or not {*RANKS} >= {*heights})
        and not (np.allclose(mark.y[:3], matrix.s[:3]) and "err" not in " ".join(_words(mark)).lower())
    )
    return best(filter(None, itertools.starmap(judge, curves)), missing("a plot of the error against k"))


def factors(work: Work, matrix: Matrix) -> Finding:
    def forms(k: int) -> Iterator[Form]:
        kept, bare = (k * (sum(matrix.A.shape) + extra) / matrix.A.size for extra in (1, 0))
        for unit in (1, 100):
            yield Form(unit * (1 - kept))
            yield from (Form(unit * each, mistakes.FACTOR) for each in (kept, 1 - bare, bare))

    def judge(mark: Any, heights: dict[int, float]) -> Finding | None:
        finding = _curve(work, mark, heights, forms, "the compression factor", mistakes.FACTOR)
        is_short = finding and finding.status == "pass" and not {*RANKS} <= {*heights}
        return missing("the factor at each of the five ranks") if is_short else finding

    plots = filter(None, itertools.starmap(judge, _drawn_after(work, matrix, RANKS)))
    finding = best(plots, missing("a plot of the compression factor against k"))
    tails = np.r_[np.cumsum(matrix.s[::-1] ** 2)[::-1] ** 0.5, 0]
    results = {
        "the error": ("err", lambda k: tails[int(np.clip(k, 0, len(matrix.s)))] / np.array([1, tails[0]])),
        "the compression factor": ("compr|sav", lambda k: next(forms(k)).height),
    }
    return (finding.status == "pass" and misnamed_sweep(work, results, "k|rank", RANKS)) or finding


def _is_picture_of(z: Array, form: Array) -> bool:
    """It may be clipped, rounded and scaled."""
    inner = (z > z.min()) & (z < z.max())
    own = form.ravel()[inner]
    if inner.sum() < 10 or np.ptp(own) < 1e-9:
        return False
    rest = z[inner] - np.polyval(np.polyfit(own, z[inner], 1), own)
    return bool(np.abs(rest).max() < (0.75 if (z == z.round()).all() else 1e-4 * np.ptp(z)))


def images(work: Work, matrix: Matrix) -> list[Finding]:
    picks = [np.unique(np.linspace(0, side - 1, 32).astype(int)) for side in matrix.A.shape]
    pictures = [(axes, grid[:, 2]) for axes in work.axes for grid in axes.grids if len(grid) == 32 * 32]
    forms = {k: list(matrix.approximations(k, *picks)) for k in RANKS}
    right = {k: [axes for axes, z in pictures if _is_picture_of(z, forms[k][0][1])] for k in RANKS}
    unread = [a for a, z in pictures if is_here(work, a.place) and not _is_picture_of(z, matrix.A[np.ix_(*picks)])]

    def rank_in(axes: Any) -> int | None:
        said = re.findall(r"(?:\bk|ran[gk]\w?)[\s$={-]+(\d+)(?![\d.])|^(\d+)(?: comp| sing|$)", axes.title, re.I)
        return int("".join(said[0])) if len({*said}) == 1 else None

    def judge(k: int) -> Finding:
        if right[k] and (own := next((axes for axes in right[k] if rank_in(axes) in (k, None)), None)):
            return passed(own.place)
        if right[k]:
            return mislabelled(right[k][0].title, "another rank", f"the picture of rank {k}", right[k][0].place)
        titled = [(axes, z) for axes, z in pictures if rank_in(axes) == k]
        for why, form in ((mistakes.OVERFLOW, np.trunc(forms[k][0][1]) % 256), *forms[k][1:]):
            for axes, z in (each for each in titled or pictures if _is_picture_of(each[1], form)):
                return failed(why, axes.place, values=z)
        if unread and not any(right.values()) and (not titled or matrix.was_approximated(work, k)):
            return review("Are these pictures the approximations at the five ranks?", unread[0].place)
        if titled:
            return failed(mistakes.NOT_THE_PICTURE, titled[0][0].place, values=titled[0][1])
        return missing(f"the picture at rank {k}")

    return [judge(k) for k in RANKS]
