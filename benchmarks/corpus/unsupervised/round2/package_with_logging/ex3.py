import matplotlib.pyplot as plt
import numpy as np
import skimage.data

from common import Truncator, log, save

RANKS = (5, 20, 50, 100, 200)
picture = skimage.data.camera().astype(float)
rows, cols = picture.shape
approx = Truncator(picture)

records = np.zeros(len(RANKS), dtype=[("k", int), ("error", float), ("factor", float)])
fig, axes = plt.subplots(1, 5, figsize=(15, 3.4))
for i, k in enumerate(RANKS):
    small = approx(k)
    records[i] = k, np.linalg.norm(picture - small), 1 - k * (rows + cols + 1) / (rows * cols)
    axes[i].imshow(small.clip(0, 255).astype(np.uint8), cmap="gray")
    axes[i].set_title(f"k = {k}")
    log.info("k=%3d  error=%9.2f  compression factor=%.4f", *records[i])
save(fig, "ex3_images")

fig, left = plt.subplots()
right = left.twinx()
left.plot(records["k"], records["error"], "o-", color="C0")
right.plot(records["k"], records["factor"], "s--", color="C1")
left.set_xlabel("k")
left.set_ylabel("reconstruction error", color="C0")
right.set_ylabel("compression factor", color="C1")
save(fig, "ex3_tradeoff")

# Large smooth regions need few terms, so most of the error is gone by k = 50, with 80% of the storage saved.
