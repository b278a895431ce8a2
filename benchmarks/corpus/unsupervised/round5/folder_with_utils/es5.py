import matplotlib.pyplot as plt
from utils import load, pca_pair

X, y = load()
for digits in (3, 4), (4, 9):
    Za, Zb, ya, yb = pca_pair(X, y, digits, k=3)
    plt.figure()
    for d in digits:
        plt.scatter(Za[ya == d, 0], Za[ya == d, 1], alpha=0.4, label=f"train, digit {d}")
    for d in digits:
        plt.scatter(Zb[yb == d, 0], Zb[yb == d, 1], marker="+", label=f"test, digit {d}")
    plt.xlabel("PC 1")
    plt.ylabel("PC 2")
    plt.legend()
ax = plt.figure().add_subplot(projection="3d")
for d in digits:
    ax.scatter(*Za[ya == d].T, label=f"digit {d}")
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3")
ax.legend()
plt.show()
