from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.linalg as sl


@dataclass
class Schichten:
    """Eine Matrix als Summe von Rang-1-Schichten; `M[:k]` ist die Summe der ersten k."""

    matrix: np.ndarray

    @cached_property
    def faktoren(self):
        return sl.svd(self.matrix, full_matrices=False)

    @property
    def werte(self):
        return self.faktoren[1]

    def __getitem__(self, auswahl):
        links, werte, rechts = self.faktoren
        return np.einsum("ir,r,rj->ij", links[:, auswahl], werte[auswahl], rechts[auswahl], optimize=True)

    def abstand(self, k):
        return sl.norm(self.matrix - self[:k])

    def ersparnis(self, k):
        speicher = sum(teil.size for teil in (self.faktoren[0][:, :k], self.werte[:k], self.faktoren[2][:k]))
        return 1 - speicher / self.matrix.size
