"""Exercise 5: principal components of handwritten digits."""
import matplotlib.pyplot as plt

from digits import embed


def plane(pair):
    z, y, z_new, y_new = embed(pair, 2)
    fig, ax = plt.subplots()
    for i, digit in enumerate(pair):
        ax.plot(*z[y == digit].T, ".", color=f"C{i}", alpha=0.3, label=f"{digit} (train)")
    for i, digit in enumerate(pair):
        ax.plot(*z_new[y_new == digit].T, "^", color=f"C{i}", mec="k", label=f"{digit} (test)")
    ax.set(xlabel="component 1", ylabel="component 2", title=f"PCA of {pair[0]} and {pair[1]}")
    ax.legend()
    fig.savefig(f"ex5_{pair[0]}{pair[1]}.png")


def space(pair):
    z, y, _, _ = embed(pair, 3)
    fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
    for digit in pair:
        ax.scatter(*z[y == digit].T, s=6, label=str(digit))
    ax.set(xlabel="component 1", ylabel="component 2", zlabel="component 3", title=f"{pair[0]} and {pair[1]} in 3D")
    ax.legend()
    fig.savefig("ex5_3d.png")


if __name__ == "__main__":
    plane((3, 4))
    plane((5, 8))
    space((3, 4))
