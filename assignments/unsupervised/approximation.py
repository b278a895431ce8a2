"""Exercises 1 to 3: a matrix that the student decomposed, and its approximations of low rank."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from grader.api import MADE_UP, Array, Finding, Mistake, Work, failed, missing, passed, review, shared

from . import mistakes

RANKS = (5, 20, 50, 100, 200)


class Matrix(NamedTuple):
    A: Array
    U: Array
    s: Array
    Vt: Array
    call: Any

    def approximations(
        self, k: int, rows: Any = slice(None), columns: Any = slice(None)
    ) -> Iterator[tuple[Mistake | None, Array]]:
        """At rank k: the right one, and then each mistake's."""
        U, s, Vt, count = self.U[rows], self.s, self.Vt[:, columns], len(self.s)
        kept = [
            (None, slice(k)),
            *(
                (mistakes.OFF_BY_ONE, each)
                for each in (slice(k + 1), slice(max(k - 1, 0)), slice(1, k + 1), slice(1, k))
            ),
        ]
        yield from (
            (why, U[:, each] * s[each] @ Vt[each])
            for why, each in (*kept, (mistakes.SMALLEST_KEPT, slice(count - k, None)))
        )
        yield mistakes.VALUES_LEFT_OUT, U[:, :k] @ Vt[:k]
        yield from (
            [(mistakes.V_TRANSPOSED, U[:, :k] * s[:k] @ self.Vt.T[:k, columns])] if count == self.A.shape[1] else []
        )


@lru_cache(maxsize=8)
def _svd(content: bytes, rows: int) -> Any:
    """A class decomposes one picture."""
    return np.linalg.svd(np.frombuffer(content).reshape(rows, -1), full_matrices=False)


def _root_of(work: Work, gram: Array) -> Array:
    held = work.arrays(lambda shape: len(shape) == 2 and len(gram) in shape)
    return next((A for A in held if A.shape != gram.shape and np.isclose((A**2).sum(), gram.trace())), gram)


@shared
def matrices(work: Work) -> list[Matrix]:
    given = (
        (A, call)
        for call in work.calls(r"(svd|svdvals|eigh?|eigvalsh?)$")
        for A in call.arguments
        if A.ndim == 2 and min(A.shape) > 1 and not {784, 785} & {*A.shape}
    )
    found: dict[bytes, Matrix] = {}
    for A, call in given:
        if "eig" in call.name:  # it is given A^T A
            A = _root_of(work, A)
        if np.isfinite(A).all() and len(found) < 12 and (key := A.tobytes()) not in found:
            U, s, Vt = _svd(key, len(A))
            found[key] = Matrix(A, U, s, Vt, call)
    return list(found.values())


def best_of(work: Work, judge: Callable[[Matrix], Finding], what: str, *, image: bool = False) -> Finding:
    """Over the matrices of this exercise, or else over all of the right kind."""
    own = [
        each for each in matrices(work) if (min(each.A.shape) > 200) == image or (not image and work.exercise == "ex2")
    ]
    here = [each for each in own if work.ran_here(each.call.event)]
    findings = [judge(each) for each in (here or own[:1] if work.exercise == "ex1" else own)]
    return min(
        findings,
        key=lambda each: (each.status != "pass", not each.is_named, each.status != "fail"),
        default=missing(what),
    )


def _is_called(mark: Any, pattern: str) -> str:
    """The words that name it so. A legend speaks for its line."""
    texts = [mark.label] if mark.label else [mark.axes.y_label, mark.axes.title]
    texts = [text for text in texts if not re.search(r"\d\.\d", text)]  # which reports a result beside it
    return next((text for text in texts if re.search(pattern, text, re.I)), "")


def _mislabelled(words: str, what: str, place: Any) -> Finding:
    return failed(Mistake("mislabelled", f"“{words}” stands by {what}.", recurs=True), place, words=words)


def reconstruction(work: Work, matrix: Matrix) -> Finding:
    A, tiny = matrix.A, 1e-5 * np.linalg.norm(matrix.A)
    errors = [
        np.linalg.norm(A - each) for each in work.arrays(lambda shape: shape == A.shape, after=matrix.call.event)
    ][:6]
    named = {
        np.linalg.norm(A - wrong): why
        for why, wrong in [*matrix.approximations(len(matrix.s))][-2:]
        if why is mistakes.V_TRANSPOSED
    }
    parts = np.r_[
        0, matrix.s, np.cumsum(matrix.s**2) ** 0.5, np.cumsum(matrix.s[::-1] ** 2) ** 0.5
    ]  # of the next exercise
    for error in (each for each in errors if np.abs(parts - each).min() > tiny and min(errors[:3]) > tiny):
        if text := work.shown(error):
            why = next(
                (why for each, why in named.items() if np.isclose(each, error)),
                "The product of the factors is not the matrix.",
            )
            return failed(why, text.place, observed=error, expected="about 0", values=error)
    texts = [
        text
        for text in work.texts
        if text.clock > matrix.call.event and ((np.abs(text.decimals) < tiny).any() or "True" in text.text)
    ]
    is_computed = min(errors, default=np.inf) < tiny or any(
        work.holds(each, 1e-3) for text in texts[:1] for each in text.decimals if 0 < each < tiny
    )
    return (
        passed(texts[0].place) if texts and is_computed else missing("the error of the reconstruction, in the output")
    )


def singular_values(work: Work, matrix: Matrix) -> Finding:
    lines = [mark for mark in work.marks if mark.length == len(matrix.s) and mark.axes.clock > matrix.call.event]
    for why, values in ((None, matrix.s), (mistakes.EIGENVALUES, matrix.s**2)):
        text, big = work.shown(values[:6], within=40), values > 1e-6 * values[0]
        plot = next(
            (
                mark
                for mark in lines
                if any(np.allclose(y[big], values[big], 1e-4) for y in (mark.y, 10**mark.y, mark.y * values[0]))
            ),
            None,
        )
        if plot and not why and (words := _is_called(plot, r"^\W*(eigenv|autoval|(reconstruction )?error)")):
            return _mislabelled(words, "the singular values", plot.axes.place)
        if text and plot and not why:
            return passed(plot.axes.place)
        if why and (shown := plot.axes if plot else text):
            return failed(why, shown.place, values=values)
    if line := next(
        (
            mark
            for mark in lines
            if _is_called(mark, "sing|sigma|\u03c3") and not np.allclose(mark.y, matrix.s, 1e-4, 1e-6)
        ),
        None,
    ):
        return failed(
            "This plot does not show the singular values, in order.",
            line.axes.place,
            observed=line.y,
            expected=matrix.s,
            values=line.y,
        )
    return missing("the singular values, both printed and plotted")


def _norms(difference: Array, A: Array, is_image: bool) -> Iterator[tuple[Any, float]]:
    """Each way to measure an error. With an image, any is accepted."""
    error, other = float(np.linalg.norm(difference)), None if is_image else mistakes.OTHER_NORM
    relative = None if is_image else mistakes.RELATIVE
    yield from ((None, error), (relative, error / np.linalg.norm(A)), (relative, 100 * error / np.linalg.norm(A)))
    yield from (
        (other, each)
        for each in (error**2, error**2 / A.size, error / A.size**0.5, error**2 / (A**2).sum(), error / A.size)
    )
    yield from ((other, each) for each in _sizes(difference))
    yield from ((other, each) for each in (_sizes(difference) / _sizes(A) if is_image else ()))


def _sizes(matrix: Array) -> Array:
    sizes = np.abs(matrix)
    return np.array([sizes.mean(), sizes.sum(), sizes.max(), sizes.sum(axis=0).max(), sizes.sum(axis=1).max()])


def _errors(matrix: Matrix, k: int, is_image: bool) -> Iterator[tuple[Any, float]]:
    A, s = matrix.A, np.r_[matrix.s, 0]
    yield from ((None if is_image else mistakes.OTHER_NORM, each) for each in (s[k], s[k] / s[0], s[k:].sum()))
    for why, B in matrix.approximations(k):
        yield from ((why or kind, error) for kind, error in _norms(A - B, A, is_image))
        top = 255 if A.max() > 1.5 else 1
        for kind, difference in _as_pixels(A, B, top) if is_image and not why else ():
            yield from ((kind, error) for _, error in _norms(difference, A, is_image))


def _as_pixels(A: Array, B: Array, top: int) -> Iterator[tuple[Any, Array]]:
    clipped = B.clip(0, top)
    yield from ((None, A - each) for each in (clipped, np.floor(clipped), clipped.round()))
    yield from (
        (mistakes.OVERFLOW, each)
        for each in (A - np.trunc(B) % 256, (A - np.trunc(B)) % 256, (A - np.floor(clipped)) % 256)
    )


def errors(work: Work, matrix: Matrix, is_image: bool = False) -> Finding:
    """The first way to measure that gives a plot's height at its first rank must give all the others."""
    marks = [m for m in work.marks if m.axes.clock > matrix.call.event and m.length > 2 and m.kind != "level"]
    whole = [
        (m, dict(zip(m.x.round().astype(int).tolist(), m.y, strict=True)))
        for m in marks
        if np.allclose(m.x, m.x.round(), 0, 1e-6) and not m.axes.ticks
    ]
    whole += [
        pair
        for m in marks
        if m.axes.ticks
        for pair in work.plotted_against([float(t) for _, t in m.axes.ticks if t.isdigit()] or RANKS)
        if pair[0] is m
    ]
    whole += work.plotted_against(RANKS) if is_image else []
    curves = [
        (m, h)
        for m, h in whole
        if (
            all(type(k) is int for k in h)
            and min(h) >= 0
            and max(h) <= len(matrix.s)
            and len(h) > 2
            and not np.allclose(m.y[:3], matrix.s[:3])
            and ({*RANKS} >= {*h}) == is_image
        )
        or (is_image and all(type(k) is int for k in h) and {*RANKS} < {*h} and max(h) <= len(matrix.s))
    ]
    judged = ((mark, _error_curve(work, matrix, mark, heights, is_image)) for mark, heights in curves)
    findings = [
        finding
        for mark, finding in judged
        if finding and (finding.status == "pass" or work.is_here(mark.axes.place) or _is_called(mark, "err"))
    ]
    return min(
        findings,
        key=lambda each: (each.status != "pass", not each.mistake),
        default=missing("a plot of the error against k"),
    )


def _error_curve(work: Work, matrix: Matrix, mark: Any, heights: dict[int, float], is_image: bool) -> Finding | None:
    ranks = [k for k in RANKS if k in heights] if is_image else sorted(heights)[:: len(heights) // 12 + 1]
    tried, size = ranks[len(ranks) > 3 and not is_image], max(heights.values())
    frobenius = np.linalg.norm(matrix.s[tried:])

    def wrong(why: Mistake) -> Finding:
        observed = f"{heights[tried]:.5g} at k = {tried}"
        return failed(why, mark.axes.place, observed=observed, expected=frobenius, values=mark.y)

    for place, (why, error) in enumerate(_errors(matrix, tried, is_image)) if ranks and size > 0 else ():
        if np.isclose(heights[tried], error, 2e-4, 1e-6 * size):
            expected = [next(e for j, (_, e) in enumerate(_errors(matrix, k, is_image)) if j == place) for k in ranks]
            if np.allclose([heights[k] for k in ranks], expected, 2e-4, 1e-6 * size):
                if isinstance(why, Mistake):
                    return wrong(why)
                is_frobenius = np.isclose(error, frobenius)
                if words := _is_called(
                    mark,
                    r"^(?!.*(err|\bvs|qual)).*(compression (fa|ra)|singular val)"
                    + "|^(?!.*frob).*(spectral|relative|squared|mse)" * bool(is_frobenius),
                ):
                    return _mislabelled(words, "the Frobenius error" if is_frobenius else "the error", mark.axes.place)
                return (
                    passed(mark.axes.place, notes=[why] if why else [])
                    if len(ranks) >= 5 * is_image
                    else missing("the error at each of the five ranks")
                )
    if not _is_called(mark, r"err|e\(k\)|frob|fehler|[ax]_\{?k") and not (is_image and size > 100):
        return None
    is_typed = all(f"{height:.12g}" in work.source for height in mark.y)
    if is_image and not is_typed and (np.diff([heights[k] for k in ranks]) < 0).all():
        return review("Is this a measure of the error at each rank? It is none that the grader knows.", mark.axes.place)
    why = (
        MADE_UP if is_typed else Mistake("", "This is not the error of the best approximation of rank k.", slip="rank")
    )
    return wrong(why)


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
    pictures = [
        (axes, grid[:, 2]) for axes in work.axes for grid in axes.grids if len(grid) == len(picks[0]) * len(picks[1])
    ]

    montages = [
        axes.place
        for axes in work.axes
        for grid in axes.grids
        if (np.ptp(grid[:, :2], axis=0) > 1.9 * max(matrix.A.shape)).any()
    ]
    doubt = review("This picture is made of several. Are they the five ranks?", montages[0]) if montages else None

    def judge(k: int) -> Finding:
        titled = [(axes, z) for axes, z in pictures if re.search(rf"(k|rank|rang.?)\W+{k}(?![\d.])", axes.title, re.I)]
        forms = list(matrix.approximations(k, *picks))
        for why, form in (forms[0], (mistakes.OVERFLOW, np.trunc(forms[0][1]) % 256), *forms[1:]):
            for axes, z in (each for each in titled or pictures if _is_picture_of(each[1], form)):
                if not (why or titled) and re.search(r"(k|rank)\s*=\s*\d", axes.title, re.I):
                    return _mislabelled(axes.title, f"the picture of rank {k}", axes.place)
                return failed(why, axes.place, values=z) if why else passed(axes.place)
        if titled and any(_is_picture_of(z, forms[0][1]) for _, z in pictures):
            return _mislabelled(titled[0][0].title, "the picture of another rank", titled[0][0].place)
        why = Mistake("", f"This picture is not the best approximation of rank {k}.", slip="rank")
        if titled:
            return failed(why, titled[0][0].place, values=titled[0][1])
        return doubt or missing(f"the picture at rank {k}")

    return [judge(k) for k in RANKS]


def factors(work: Work, matrix: Matrix) -> Finding:
    (m, n), findings = matrix.A.shape, []
    for mark, heights in work.plotted_against(RANKS):
        k, drawn = np.array([*heights]), np.array([*heights.values()])
        shares = [
            (None, 1 - k * (m + n + 1) / (m * n)),
            *(
                (mistakes.FACTOR, each)
                for each in (k * (m + n + 1) / (m * n), 1 - k * (m + n) / (m * n), k * (m + n) / (m * n))
            ),
        ]
        why = next(
            (why for why, each in shares if any(np.allclose(drawn, each * unit, 0, 6e-5 * unit) for unit in (1, 100))),
            False,
        )
        if why is None and (words := _is_called(mark, r"^(?!.*(compr|c_?k|fa[ck]t)).*err")):
            return _mislabelled(words, "the compression factor", mark.axes.place)
        if why is None:
            findings.append(
                passed(mark.axes.place) if {*RANKS} <= {*heights} else missing("the factor at each of the five ranks")
            )
        elif why or _is_called(mark, r"^(?!.*err).*(compress|c_?k)"):
            findings.append(failed(mistakes.FACTOR, mark.axes.place, observed=drawn, values=mark.y))
    return min(
        findings, key=lambda each: each.status != "pass", default=missing("a plot of the compression factor against k")
    )
