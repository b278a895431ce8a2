"""Descent with noise on the gradient. What is left of each step, once the gradient is taken away, is the noise."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.descent import Descent, largest
from grader.judge.flow import Flow
from grader.judge.passes import Pass, among
from grader.judge.runs import Flaw, Run
from grader.judge.steps import Reading
from grader.judge.tolerance import Tolerance

DRAWS = re.compile(r"normal|randn?$|gauss|rvs$|random|uniform|laplace|standard_t|ndtri|ppf$")
MAX_STATE = 1e3  # beyond this a run is diverging, and rounding hides its noise
MIN_RATE, MAX_RATE = 1e-7, 1.0
MIN_TESTED = 16  # steps


def noisy_runs(reading: Reading, method: Descent) -> Iterator[Run]:
    passes = [each for each in reading.frame.passes[:3] if largest(reading.frame.at(each.step, slice(None))) < 1e9][:2]
    if not passes:
        return
    rates = np.unique(passes[0].settings[(passes[0].settings > MIN_RATE) & (passes[0].settings <= MAX_RATE)])
    rates = rates[among(rates, passes[-1].settings, 0)]
    held = np.all([_leaves_a_held_value(reading, method, taped, rates) for taped in passes], axis=0)
    gradients = [method.gradient(reading.at(taped.step - 1)) for taped in passes]
    has_gradient = np.all([_has(each, g, 1e-5).all(axis=-1) for each, g in zip(passes, gradients, strict=True)], axis=0)
    seen = set()
    for order in sorted(np.flatnonzero(held.any(axis=0) | has_gradient), key=lambda order: not held[:, order].any()):
        if (columns := frozenset(reading.orders[order].tolist())) not in seen and len(rates):
            seen.add(columns)
            run = Run(reading.frame, reading.orders[order], method, chosen={"is_exact": held[:, order].any()})
            choices = rates[held[:, order]] if held[:, order].any() else rates
            run.rate = min(choices.tolist(), key=lambda rate: np.mean((rate * _noise(run, rate)) ** 2))
            run.noise = _noise(run, run.rate)
            yield run


def _has(taped: Pass, values: Array, rtol: float = 1e-9, atol: Any = 1e-12) -> Any:
    return taped.has(values, rtol, atol) | taped.has(-values, rtol, atol)


def _leaves_a_held_value(reading: Reading, method: Descent, taped: Pass, rates: Array) -> Any:
    """For each rate and order: whether the rest of the move is nothing, or a value of the pass, scaled or not."""
    state, move = reading.at(taped.step - 1), reading.at(taped.step) - reading.at(taped.step - 1)
    pull, scale = rates[:, None, None] * method.gradient(state), rates[:, None, None]
    slack = (8 * reading.precision.rounding * largest(state) + 1e-7 * scale[..., 0])[..., None] + 1e-7 * np.abs(pull)
    rest = -move - pull
    is_held = _has(taped, rest / scale, 0, slack / scale).all(axis=-1) | _has(taped, rest, 0, slack).all(axis=-1)
    return (is_held | (np.abs(rest) <= slack).all(axis=-1)) & (largest(pull) > 10 * largest(slack))


def _noise(run: Run, rate: float) -> Array:
    tame = np.logical_and.accumulate(largest(run.path) < MAX_STATE)
    path = run.path[: max(tame.sum(), 2)]
    return np.asarray(-np.diff(path, axis=0) / rate - run.gradient(path[:-1]))


def find_level(run: Run, flow: Flow, tolerance: Tolerance) -> None:
    """The noise's deviation is the number, among those that its draw was made with, that it fits best."""
    assert run.noise is not None and run.rate
    measured = float(np.sqrt(np.mean(run.noise**2)))
    if measured < 1e-6 + 1e-6 * np.abs(run.path[: len(run.noise)]).max() / run.rate * _is_single(run):
        run.deviation, run.chosen["levels"] = 0.0, []
        return
    run.chosen["levels"] = levels = [level for level in _levels(run, flow) if level != run.rate] + [run.rate]
    fitting = [level for level in levels if tolerance.has_variance(run.noise, level**2)]
    roots = [level for level in fitting if level != 1 and np.isclose(level**2, levels, rtol=1e-6).any()]
    run.deviation = min(roots or fitting, key=lambda level: abs(np.log(level / measured)), default=measured)
    run.chosen["is_declared"] = bool(fitting)


def _is_single(run: Run) -> bool:
    return bool((run.path[1:9].astype(np.float32) == run.path[1:9]).all())


def _levels(run: Run, flow: Flow) -> list[float]:
    """Numbers that two passes share, and those that went into making the first one's noise."""
    assert run.noise is not None
    first, tape = run.passes[0], run.passes[0].tape
    levels = first.settings[among(first.settings, run.passes[:2][-1].settings, 0)].tolist()
    noise = abs(run.noise[min(first.step, len(run.noise)) - 1, 0])
    values = ((event, tape.value(event)) for event in range(first.start, first.end))
    small = {event: value.ravel() for event, value in values if value is not None and value.size <= 64}
    is_noise = np.isclose(np.abs(np.concatenate([[], *small.values()])), noise)
    holders = np.repeat([*small], [len(each) for each in small.values()])[is_noise].tolist()
    draws = [
        e for e in range(first.start, first.end) if tape.site(e).kind == "call" and DRAWS.search(tape.site(e).name)
    ]
    for event in flow.back(holders[:1] + draws) if tape is flow.tape else ():
        if (value := tape.value(event)) is not None and value.size <= 64 and event not in (*holders, *draws):
            levels += value.ravel().tolist() if value.ndim == 0 or event < first.start else []
        if "multivariate" in tape.site(event).name:  # which is given a covariance
            given = (tape.value(kid) for kid in flow.kids(event))
            levels += [abs(float(value.flat[0])) ** 0.5 for value in given if value is not None]
    return [level for level in dict.fromkeys(levels) if level > 0]


def noise_flaw(run: Run, reading: Reading, method: Descent, tolerance: Tolerance) -> Flaw | None:
    """The noise must be new, Gaussian and of one level, to the end of the run."""
    assert run.noise is not None and run.rate and run.deviation is not None
    for taped in (each for each in run.passes if each.step <= len(run.noise) and each.opener == "step"):
        pull = run.rate * run.gradient(run.at(taped.step - 1))
        if (
            run.chosen["is_exact"]
            and largest(pull) > 1e3 * reading.precision.floor(run.at(taped.step), run.rate)
            and not _leaves_a_held_value(reading, method, taped, np.array([run.rate])).all()
        ):
            return Flaw(taped.step, "is not the gradient and the noise, at the rate of the first", taped=taped)
    if not run.deviation or len(run.noise) < MIN_TESTED:
        return None
    if len(
        stuck := np.flatnonzero((np.diff(run.path[: len(run.noise) + 1], axis=0) == 0).any(axis=1))
    ) > 2 and not _is_single(run):
        return Flaw(stuck[0] + 1, "leaves a coordinate where it was, in spite of the noise", taped=run.passes[0])
    z, count, limit = run.noise / run.deviation, len(run.noise), tolerance.z_limit(8)
    products = [z[1:] * z[:-1], z[:, :1] * z[:, 1:], z]
    if any(abs(each.mean()) * np.sqrt(each.size) > 1.25 * limit for each in products if each.size):
        return Flaw(1, "adds noise that is not centred on zero, or not drawn anew each time", taped=run.passes[0])
    for part in np.array_split(np.arange(count), 4):
        if not tolerance.has_variance(z[part], 1.0, 8) or np.abs(z[part]).max() > tolerance.z_limit(z.size):
            level = float(np.sqrt(np.mean(run.noise[part] ** 2)))
            taped = next((each for each in run.passes if each.step > part[0]), run.passes[-1])
            return Flaw(
                part[0] + 1, "begins a stretch with noise of another deviation", level, run.deviation, True, taped
            )
    if (np.mean(z**4) / np.mean(z**2) ** 2 - 3) * np.sqrt(z.size / 24) < -limit:
        return Flaw(1, "adds noise that is not Gaussian", taped=run.passes[0])
    return None
