"""Exercise 1: the model and its loss."""
from __future__ import annotations

from dataclasses import dataclass

import numpy as np


def sigmoid(z):
    return np.exp(-np.logaddexp(0.0, -z))


@dataclass(frozen=True)
class Model:
    w: np.ndarray
    b: float = 0.0

    def logits(self, features: np.ndarray) -> np.ndarray:
        return features @ self.w + self.b

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return sigmoid(self.logits(features))


def bce_with_logits(logits: np.ndarray, *, targets: np.ndarray) -> float:
    if logits.shape != targets.shape:
        raise ValueError(f"shape mismatch: {logits.shape} vs {targets.shape}")
    return float(np.mean(np.logaddexp(0.0, logits) - targets * logits))
