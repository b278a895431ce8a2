import matplotlib.pyplot as plt
import numpy as np

from common import Truncator, example_matrix, log, save

a = example_matrix()
approx = Truncator(a)
error = {k: np.linalg.norm(a - approx(k)) for k in (1, 2, 3, 4, 6, 8, 9)}
for k, e in error.items():
    log.info("E(%d) = %.6f", k, e)

fig, ax = plt.subplots()
ax.plot(list(error), list(error.values()), "o-")
ax.set(xlabel="rank k", ylabel="Frobenius error")
save(fig, "ex2_error")

# The norm is unchanged by U and V, so the problem reduces to approximating a diagonal: keep its largest entries.
