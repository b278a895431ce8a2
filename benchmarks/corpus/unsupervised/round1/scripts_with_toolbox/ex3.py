import matplotlib.pyplot as plt
import numpy as np
from skimage import data, img_as_float

from toolbox import Dyads, frobenius, save

photo = img_as_float(data.camera())
compressed = Dyads(photo)

log = np.zeros(5, dtype=[("k", int), ("error", float), ("factor", float)])
log["k"] = 5, 20, 50, 100, 200
log["factor"] = 1 - log["k"] * (sum(photo.shape) + 1) / photo.size

fig, axes = plt.subplots(1, len(log), figsize=(15, 3.4))
for row, ax in zip(log, axes):
    picture = compressed[row["k"]]
    row["error"] = frobenius(photo - picture)
    ax.matshow(picture, cmap="gray")
    ax.set_title("rank %d" % row["k"])
    ax.set_axis_off()
    print("rank %3d   error %7.3f   compression factor %.4f" % tuple(row))
save(fig, "ex3_pictures")

fig, left = plt.subplots()
right = left.twinx()
left.plot("k", "error", "o-", color="C0", data=log)
right.plot("k", "factor", "s--", color="C1", data=log)
left.set_xlabel("k")
for ax, text, colour in zip((left, right), ("reconstruction error", "compression factor"), ("C0", "C1")):
    ax.set_ylabel(text, color=colour)
save(fig, "ex3_tradeoff")

# Sky and coat need few dyads and carry most of the energy; the grass needs many. Storage grows linearly with k
# and the error falls ever more slowly. No other matrix of the same rank would have a smaller error.
