"""Exercise 3: compressing a photograph."""
import matplotlib.pyplot as plt
import numpy as np
import skimage.data

from lowrank import decompose, truncate

RANKS = np.array([5, 20, 50, 100, 200])

if __name__ == "__main__":
    photo = skimage.data.camera().astype(np.float64)
    m, n = photo.shape
    factors = decompose(photo)
    versions = [truncate(factors, k) for k in RANKS]
    rmse = [np.sqrt(np.mean((photo - v) ** 2)) for v in versions]
    saved = 1 - RANKS * (m + n + 1) / (m * n)

    fig, row = plt.subplots(1, 5, figsize=(17, 4))
    for ax, k, v in zip(row, RANKS, versions):
        ax.imshow(v, cmap="gray", vmin=0, vmax=255)
        ax.set_title(f"rank {k}")
        ax.set_axis_off()
    fig.savefig("ex3_images.png")

    fig, (top, bottom) = plt.subplots(2, sharex=True)
    top.plot(RANKS, rmse, "o-")
    top.set_ylabel("RMS error (grey levels)")
    bottom.plot(RANKS, saved, "o-")
    bottom.set_ylabel("compression factor")
    bottom.set_xlabel("rank k")
    fig.savefig("ex3_curves.png")
    for k, e, c in zip(RANKS, rmse, saved):
        print(f"rank {k}: RMS error {e:.2f}, compression factor {c:.4f}")
