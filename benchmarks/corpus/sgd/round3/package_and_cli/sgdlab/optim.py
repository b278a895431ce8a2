from typing import NamedTuple

import numpy as np


class Snapshot(NamedTuple):
    params: np.ndarray
    loss: float
    grad_norm: float


def batches(objective, size, rng):
    order = rng.permutation(len(objective))
    for offset in range(0, len(order), size):
        yield objective[order[offset:offset + size]]


def minimise(objective, start, *, batch_size, rate, epochs, rng):
    """Yield one snapshot after each epoch."""
    if not 1 <= batch_size <= len(objective):
        raise ValueError(f"batch_size out of range: {batch_size}")
    params = np.array(start, dtype=float)
    for _ in range(epochs):
        for batch in batches(objective, batch_size, rng):
            params = params - rate * batch.gradient(params)
        yield Snapshot(params, objective.value(params), float(np.linalg.norm(objective.gradient(params))))


def perturbed(objective, start, *, rate, variance, steps, rng):
    params = np.array(start, dtype=float)
    yield params
    for kick in rng.standard_normal((steps, 2)) * variance ** 0.5:
        params = params - rate * (objective.gradient(params) + kick)
        yield params
