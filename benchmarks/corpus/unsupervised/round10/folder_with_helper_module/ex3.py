"""Exercise 3. Broad shapes need few layers and texture many; I would keep 100."""
import matplotlib.pyplot as plt
import numpy as np
from skimage import data

from common import best_of_rank

photo = data.camera().astype(float)
m, n = photo.shape
ranks, errors = np.array([5, 20, 50, 100, 200]), []
for k in ranks:
    small = best_of_rank(photo, k)
    errors.append(100 * np.linalg.norm(photo - small) / np.linalg.norm(photo))
    plt.figure(figsize=(4, 4))
    plt.imshow(small, cmap="gray")
    plt.title(f"rank {k}")
_, (top, bottom) = plt.subplots(2, sharex=True)
top.plot(ranks, errors, "o-")
top.set_ylabel("relative error (%)")
bottom.plot(ranks, 1 - ranks * (m + n + 1) / (m * n), "o-")
bottom.set(xlabel="k", ylabel="compression factor")
plt.show()
