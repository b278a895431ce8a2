"""Exercise 1. Writes sample.npz for the other two scripts."""
import numpy as np

N_POINTS = 200
TRUE_THETA = np.array([4.0, -2.0])

np.random.seed(5)
coords = np.random.uniform(low=0.0, high=1.0, size=(N_POINTS, 2))
score = coords @ TRUE_THETA
p_one = 1.0 / (1.0 + np.exp(-score))

drawn = np.zeros(N_POINTS, dtype=int)
for i in range(N_POINTS):
    if np.random.uniform() < p_one[i]:
        drawn[i] = 1

np.savez("sample.npz", coords=coords, score=score, p_one=p_one, drawn=drawn)
print("saved", N_POINTS, "rows,", drawn.sum(), "of class 1")
