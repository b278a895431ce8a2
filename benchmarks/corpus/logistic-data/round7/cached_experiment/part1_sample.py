# Exercise 1
import sys

import numpy as np

from experiment import Experiment

e = Experiment()
np.savetxt(sys.stdout, np.vstack([e.points, e.p, e.drawn]).T[:8], fmt="%6.3f", header="x1     x2     p      y")
print(f"{e.size} points, mean probability {e.p.mean():.3f}, share of ones {e.drawn.mean():.3f}")
