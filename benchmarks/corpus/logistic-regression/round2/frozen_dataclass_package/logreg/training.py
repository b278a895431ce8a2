"""Exercise 2: training."""
from dataclasses import replace
from typing import Iterator, NamedTuple

import numpy as np

from .model import Model, bce_with_logits


class Step(NamedTuple):
    model: Model
    loss: float


def gradients(model, features, targets):
    residual = model(features) - targets
    return features.T @ residual / len(targets), residual.mean()


def descend(features, targets, rate: float) -> Iterator[Step]:
    """Yield the model and its loss after each update, for ever."""
    model = Model(np.zeros(features.shape[1]))
    while True:
        dw, db = gradients(model, features, targets)
        model = replace(model, w=model.w - rate * dw, b=model.b - rate * db)
        yield Step(model, bce_with_logits(model.logits(features), targets=targets))
