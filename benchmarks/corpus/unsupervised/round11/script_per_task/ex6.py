"""Exercise 6: classifying digits in the plane."""
import matplotlib.pyplot as plt
import numpy as np

from digits import embed


def expit(t):
    return 1 / (1 + np.exp(-t))


class Logistic:
    def fit(self, z, y, rate=0.2, batch=25, epochs=50):
        rs = np.random.RandomState(5)
        x = np.c_[z, np.ones(len(z))]
        self.theta = np.zeros(3)
        for _ in range(epochs):
            for rows in np.array_split(rs.permutation(len(x)), len(x) // batch):
                residual = expit(x[rows] @ self.theta) - y[rows]
                self.theta -= rate * x[rows].T @ residual / len(rows)
        return self

    def predict(self, z):
        return (z @ self.theta[:2] + self.theta[2] >= 0).astype(int)


class Centroids:
    def fit(self, z, y):
        self.centres = np.stack([z[y == c].mean(axis=0) for c in (0, 1)])
        return self

    def predict(self, z):
        return np.argmin([np.linalg.norm(z - c, axis=1) for c in self.centres], axis=0)


def study(pair):
    z, digit, z_test, digit_test = embed(pair, 2)
    unit = z.std()  # raw pixels give coordinates in the hundreds
    z, z_test = z / unit, z_test / unit
    y, y_test = (digit == pair[1]).astype(int), (digit_test == pair[1]).astype(int)
    logistic = Logistic().fit(z, y)
    centroids = Centroids().fit(z, y)

    fig, panels = plt.subplots(1, 2, figsize=(12, 5))
    for ax, (name, model) in zip(panels, {"logistic regression": logistic, "nearest centroid": centroids}.items()):
        guess = model.predict(z_test)
        table = np.array([[np.sum((y_test == i) & (guess == j)) for j in (0, 1)] for i in (0, 1)])
        (tn, fp), (fn, tp) = table
        print(f"\n{pair[0]} vs {pair[1]}, {name}, test set, positive digit {pair[1]}")
        print("accuracy ", round((tp + tn) / len(y_test), 4))
        print("precision", round(tp / (tp + fp), 4))
        print("recall   ", round(tp / (tp + fn), 4))
        print("confusion matrix (true digit by row)")
        print(table)

        for c, colour in enumerate(["steelblue", "olive"]):
            ax.scatter(*z_test[y_test == c].T, s=12, c=colour, label=f"digit {pair[c]}")
        ax.scatter(*z_test[guess != y_test].T, c="red", s=28, label="misclassified")
        ax.scatter(*centroids.centres.T, c="k", marker="P", s=130, label="centroids")
        w, bias = logistic.theta[:2], logistic.theta[2]
        foot = -bias * w / (w @ w)
        ax.axline(foot, foot + [-w[1], w[0]], color="k", label="logistic boundary")
        ax.set(xlim=(-3, 3), ylim=(-3, 3), xlabel="component 1 (scaled)", ylabel="component 2 (scaled)")
        ax.set_title(f"{pair[0]} vs {pair[1]}: {name}")
        ax.legend()
    fig.savefig(f"ex6_{pair[0]}{pair[1]}.png")


if __name__ == "__main__":
    for digits in [(3, 4), (1, 7), (5, 8), (2, 3)]:
        study(digits)
