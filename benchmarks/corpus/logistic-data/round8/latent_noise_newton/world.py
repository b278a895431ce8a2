"""Exercise 1. A label is 1 when the logit beats a standard logistic draw, which has probability sigmoid(logit)."""
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import stats


@dataclass
class World:
    truth: tuple = (4.0, -2.0)
    size: int = 200
    seed: int = 606

    def __post_init__(self):
        self.chance = np.random.default_rng(self.seed)

    @cached_property
    def sites(self):
        """One column per point."""
        return stats.uniform(0, 1).rvs((2, self.size), random_state=self.chance)

    @cached_property
    def logits(self):
        return np.array(self.truth) @ self.sites

    @cached_property
    def risk(self):
        return stats.logistic.cdf(self.logits)

    @cached_property
    def outcome(self):
        return self.chance.logistic(size=self.size) < self.logits
