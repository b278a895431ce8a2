"""The expected figures of `gradient-descent`, for one choice of the free settings."""

from typing import Any

from numpy.typing import ArrayLike

from reference.line_search import Rule, backtracking, constant, descend, exact
from reference.objectives import DOUBLE_WELL, MILD, NARROW, PARABOLA, ROSENBROCK, Objective, quadratic

STEPS = 30
ROSENBROCK_STEPS = 2_000
ROSENBROCK_STARTS = ((-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5))


def metrics() -> dict[str, Any]:
    narrow, mild = quadratic(NARROW), quadratic(MILD)
    rules = {str(rate): constant(rate) for rate in (1e-3, 1e-4, 1e-5)} | {"backtracking": backtracking(ROSENBROCK)}
    return {
        "ex1": {str(rate): _run(PARABOLA, 0, constant(rate)) for rate in (0.05, 0.2, 1)},
        "ex2": {str(start): _run(DOUBLE_WELL, start, backtracking(DOUBLE_WELL)) for start in (-2, 0.5, 2)},
        "ex3": {str(rate): _run(narrow, (4, 1), constant(rate)) for rate in (0.02, 0.05, 0.1)},
        "ex4": {"exact": _run(mild, (3, 3), exact(MILD)), "backtracking": _run(mild, (3, 3), backtracking(mild))},
        "ex5": {
            str(start): {name: _long_run(start, rule) for name, rule in rules.items()} for start in ROSENBROCK_STARTS
        },
    }


def _run(objective: Objective, start: ArrayLike, rule: Rule) -> dict[str, Any]:
    path, sizes = descend(objective, start, rule, STEPS)
    return {"iterates": path.squeeze(), "step_sizes": sizes, "loss": objective.loss(path)}


def _long_run(start: ArrayLike, rule: Rule) -> dict[str, Any]:
    path, _ = descend(ROSENBROCK, start, rule, ROSENBROCK_STEPS)
    return {"loss_every_100_steps": ROSENBROCK.loss(path[::100]), "final_parameters": path[-1]}
