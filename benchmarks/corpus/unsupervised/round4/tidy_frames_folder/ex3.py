# Exercise 3
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import linalg
from skimage import data, img_as_float

photo = img_as_float(data.camera())
m, n = photo.shape
u, s, vh = linalg.svd(photo, full_matrices=False)

ranks = [5, 20, 50, 100, 200]
canvas, done, records = np.zeros_like(photo), 0, []
fig, panels = plt.subplots(1, 5, figsize=(15, 3.4))
for k, panel in zip(ranks, panels):
    # only the layers that are not on the canvas yet
    canvas = canvas + (u[:, done:k] * s[done:k]) @ vh[done:k]
    done = k
    panel.imshow(canvas, cmap="gray", vmin=0, vmax=1)
    panel.set(title=f"rank {k}", xticks=[], yticks=[])
    records.append((k, linalg.norm(photo - canvas) / linalg.norm(photo)))
fig.savefig("ex3_images.png", dpi=60)

table = pd.DataFrame(records, columns=["k", "relative_error"])
table["compression_factor"] = 1 - table.k * (m + n + 1) / (m * n)
print(table.round(4).to_string(index=False))
ax = table.plot(x="k", secondary_y="compression_factor", marker="o", ylabel="relative error")
ax.right_ax.set_ylabel("compression factor")
plt.savefig("ex3_curves.png", dpi=60)
