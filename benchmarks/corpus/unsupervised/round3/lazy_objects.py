"""Homework 4. Objects compute things the first time they are asked; `svd[k]` is the rank-k matrix."""
from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import skimage.data

RNG = np.random.default_rng(314)


class SVD:
    def __init__(self, matrix):
        self.matrix = np.asarray(matrix, dtype=np.float32)
        self.left, self.values, self.right = np.linalg.svd(self.matrix, full_matrices=False)

    def __len__(self):
        return self.values.size

    def __getitem__(self, k):
        return self.left[:, :k] @ (self.values[:k, None] * self.right[:k])

    def error(self, k):
        return float(np.linalg.norm(self.matrix - self[k]))

    def saving(self, k):
        m, n = self.matrix.shape
        return 1 - k * (m + n + 1) / (m * n)


@dataclass
class Cloud:
    points: np.ndarray
    digits: np.ndarray

    def __getitem__(self, digit):
        return self.points[self.digits == digit]

    def draw(self, ax, suffix, **style):
        for digit, colour in zip(np.unique(self.digits), ("tab:cyan", "tab:purple")):
            ax.scatter(*self[digit].T, color=colour, label=f"{digit} {suffix}", **style)
        ax.legend(fontsize="small")


class Pair:
    table = None

    def __init__(self, negative, positive):
        if Pair.table is None:
            Pair.table = pd.read_csv("train.csv", index_col="label", dtype=np.int16)
        self.negative, self.positive = negative, positive
        rows = Pair.table.loc[[negative, positive]]
        order = RNG.permutation(len(rows))
        x, y = rows.to_numpy(np.float32)[order] / 255, rows.index.to_numpy()[order]
        cut = len(rows) // 5
        self.raw = {"train": Cloud(x[cut:], y[cut:]), "test": Cloud(x[:cut], y[:cut])}

    def __str__(self):
        return f"{self.negative} vs {self.positive}"

    @cached_property
    def centre(self):
        return self.raw["train"].points.mean(axis=0)

    @cached_property
    def axes(self):
        return SVD(self.raw["train"].points - self.centre).right

    def view(self, part, k=2):
        cloud = self.raw[part]
        return Cloud((cloud.points - self.centre) @ self.axes[:k].T, cloud.digits)


@dataclass
class Classifier:
    pair: Pair

    @cached_property
    def answers(self):
        test = self.pair.view("test")
        return Cloud(test.points, np.where(self.is_positive(test.points), self.pair.positive, self.pair.negative))

    @cached_property
    def confusion(self):
        counts = np.zeros((2, 2), dtype=int)
        truth = (self.pair.view("test").digits == self.pair.positive).astype(int)
        np.add.at(counts, (truth, (self.answers.digits == self.pair.positive).astype(int)), 1)
        return counts

    def __str__(self):
        tn, fp, fn, tp = self.confusion.ravel()
        return (f"{self.pair} {type(self).__name__:<9} accuracy={(tp + tn) / self.confusion.sum():.2%} "
                f"precision={tp / (tp + fp):.2%} recall={tp / (tp + fn):.2%} TN={tn} FP={fp} FN={fn} TP={tp}")


class Logistic(Classifier):
    @cached_property
    def theta(self):
        """SGD on standardised components, then mapped back to the PCA plane."""
        train = self.pair.view("train")
        spread = train.points.std(axis=0)
        z = np.c_[train.points / spread, np.ones(len(train.digits))]
        target = train.digits == self.pair.positive
        theta = RNG.normal(scale=0.01, size=3)
        for _ in range(40):
            group = RNG.permutation(len(z)) % 20
            for g in range(20):
                mine = group == g
                p = 1 / (1 + np.exp(-z[mine] @ theta))
                theta -= 0.3 * ((p - target[mine])[:, None] * z[mine]).mean(axis=0)
        return theta / np.append(spread, 1)

    def is_positive(self, z):
        return z @ self.theta[:2] + self.theta[2] > 0


class Centroid(Classifier):
    @cached_property
    def centres(self):
        source = self.pair.view("train")
        return np.array([source[d].mean(axis=0) for d in (self.pair.negative, self.pair.positive)])

    def is_positive(self, z):
        to_negative, to_positive = (np.square(z - c).sum(axis=1) for c in self.centres)
        return to_positive < to_negative


def curve(ax, xs, f, **labels):
    ys = [f(x) for x in xs]
    ax.plot(xs, ys, "o-")
    ax.set(**labels)
    print(labels["ylabel"] + ":", {x: round(float(y), 5) for x, y in zip(xs, ys)})


class Homework:
    small = SVD(RNG.integers(-9, 10, size=(6, 13)))

    @cached_property
    def pairs(self):
        return [Pair(3, 4), Pair(5, 8), Pair(1, 7), Pair(2, 3)]

    def ex1(self):
        """Sorted by convention; small values weigh little; in float32 'zero' means about 1e-6."""
        s = self.small
        print("reconstruction error:", np.linalg.norm(s.matrix - s.left @ np.diag(s.values) @ s.right))
        curve(plt.subplots()[1], range(1, len(s) + 1), lambda i: s.values[i - 1], xlabel="i", ylabel="singular value")

    def ex2(self):
        """Eckart-Young: any other rank-k matrix leaves at least the tail of the spectrum."""
        curve(plt.subplots()[1], range(len(self.small) + 1), self.small.error, xlabel="k", ylabel="Frobenius error")

    def ex3(self):
        """The spectrum of a photograph falls fast, so early ranks buy far more quality than late ones."""
        photo, ranks = SVD(skimage.data.camera()), (5, 20, 50, 100, 200)
        top, bottom = plt.figure(figsize=(14, 7)).subfigures(2)
        for ax, k in zip(top.subplots(1, 5), ranks):
            ax.imshow(photo[k], cmap="bone")
            ax.set_title(f"rank {k}")
        a, b = bottom.subplots(1, 2)
        curve(a, ranks, photo.error, xlabel="k", ylabel="image error")
        curve(b, ranks, photo.saving, xlabel="k", ylabel="compression factor")

    def ex5(self):
        """Two components are enough for 3/4 and 1/7, but not for 5/8."""
        for pair, k in [(p, 2) for p in self.pairs[:3]] + [(self.pairs[0], 3)]:
            ax = plt.figure().add_subplot(projection="3d" if k == 3 else None)
            pair.view("train", k).draw(ax, "train", s=7, alpha=0.4)
            pair.view("test", k).draw(ax, "test", marker="d", edgecolor="k", s=20)
            ax.set(title=f"{pair}, {k} components", xlabel="PC 1", ylabel="PC 2")

    def ex6(self):
        """Test scores, second digit positive. Both rules fail in the same strip, widest for look-alike digits."""
        for pair in self.pairs:
            line, nearest = Logistic(pair), Centroid(pair)
            axes = plt.subplots(1, 3, figsize=(15, 4.5))[1]
            pair.view("train").draw(axes[0], "train", s=7)
            axes[0].set_title(f"{pair}: training set")
            for ax, model in zip(axes[1:], (line, nearest)):
                print(model)
                model.answers.draw(ax, "predicted", s=12)
                wrong = model.answers.digits != pair.view("test").digits
                ax.scatter(*model.answers.points[wrong].T, color="red")
                ax.set_title(f"{pair}: {type(model).__name__}, errors in red")
            a, b, c = line.theta
            height = np.array([-7, 7])
            for ax in axes:
                ax.plot(-(b * height + c) / a, height, "k")
                ax.scatter(*nearest.centres.T, color="k", marker="P", s=130)
                ax.set_xlim(-7, 7)


if __name__ == "__main__":
    work = Homework()
    for task in (work.ex1, work.ex2, work.ex3, work.ex5, work.ex6):
        print(f"\n## {task.__name__}: {task.__doc__}")
        task()
    plt.show()
