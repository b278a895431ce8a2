"""Exercise 5. 3 and 4 split along the first direction; 5 and 8 mix. A third direction adds some variance."""
import matplotlib.pyplot as plt

from common import clouds

for pair in ((3, 4), (5, 8)):
    train, test = clouds(pair)
    plt.figure()
    for d in pair:
        plt.scatter(*train[d].T, s=10, alpha=0.5, label=f"training {d}")
    for d in pair:
        plt.scatter(*test[d].T, marker="1", label=f"test {d}")
    plt.xlabel("component 1")
    plt.ylabel("component 2")
    plt.legend()

ax = plt.figure().add_subplot(projection="3d")
for d, points in clouds((5, 8), 3)[0].items():
    ax.scatter(*points.T, label=str(d))
ax.set(xlabel="component 1", ylabel="component 2", zlabel="component 3")
ax.legend()
plt.show()
