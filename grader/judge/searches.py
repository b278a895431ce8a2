"""Tells a line search from a constant rate. A search may well find the same rate each time, so its trials count."""

import numpy as np

from grader.judge.descent import Precision, solved_rate
from grader.judge.runs import Run

FIRST_STEPS = 24
COMPARISONS = ("Lt", "LtE", "Gt", "GtE")


def read_rates(run: Run) -> None:
    """Gives it the rates of its first steps, and takes away its one rate unless that is constant."""
    path = run.at(np.arange(min(run.steps, FIRST_STEPS) + 1))
    states, moves = path[:-1], np.diff(path, axis=0)
    rates = solved_rate(moves, run.gradient(states))
    is_clear = Precision.of(path[1:], 1e-3).tells(states, moves, rates) & np.isfinite(rates)
    run.rates = np.where(is_clear, rates, np.nan)
    run.tries_steps = _tries_steps(run)
    if not np.allclose(rates[is_clear], rates[is_clear][:1], 1e-2, 0) or run.tries_steps:
        run.rate = None


def _tries_steps(run: Run) -> bool:
    """Whether each pass tested the loss where its step would land, or the last step for enough decrease."""
    found = []
    for taped in (each for each in run.passes[:3] if each.opener != "other"):
        step = taped.step - run.first
        path = run.at(np.array([max(step - 2, 0), step - 1, step]))
        losses, shares = run.loss(path), np.array([each for each in taped.scalars if 0 < each < 1])
        wanted = abs((path[1] - path[0]) @ run.gradient(path[0])) * shares
        if np.abs(losses[2] - losses[:2]).min() > 1e-7 * np.abs(losses[2]):
            landing = taped.event_of(losses[2], 1e-10)
            after = () if landing is None else range(landing, taped.end)
            has_landing = any(taped.tape.site(event).name in COMPARISONS for event in after)
            found.append(
                has_landing or bool(taped.has(losses[0] - wanted, 1e-11, 0)[wanted > 1e-9 * abs(losses[0])].any())
            )
    return bool(found) and all(found)
