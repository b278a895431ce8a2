# %% [markdown]
# # Homework 1
# I run every experiment first into one table, then answer each exercise with a query.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import optimize

HESSIAN = {"narrow": np.diag([1, 25]), "round": np.diag([5, 2])}
PROBLEMS = {
    "parabola": (lambda a: (a - 3) ** 2 + 1, lambda a: [2 * (a - 3)]),
    "quartic": (lambda a: (a * a - 1) * (a * a - 2), lambda a: [2 * a * (2 * a * a - 3)]),
    "narrow": (lambda a, b: 0.5 * a * a + 12.5 * b * b, lambda a, b: HESSIAN["narrow"] @ [a, b]),
    "round": (lambda a, b: 2.5 * a * a + b * b, lambda a, b: HESSIAN["round"] @ [a, b]),
    "rosenbrock": (
        lambda a, b: (1 - a) ** 2 + 100 * (b - a * a) ** 2,
        lambda a, b: [-2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a)],
    ),
}


def records(problem, start, rule, budget):
    value, slope = PROBLEMS[problem]
    here = np.array(start, float, ndmin=1)
    for k in range(budget + 1):
        g = np.array(slope(*here))
        yield dict(problem=problem, start=str(start), rule=str(rule), k=k, loss=value(*here), **dict(zip("ab", here)))
        if g @ g < 1e-12:
            return
        match rule:
            case "exact":
                eta = g @ g / (g @ HESSIAN[problem] @ g)
            case "armijo":
                ladder = 0.6 ** np.arange(45)  # all the trial steps at once
                good = value(*(here[:, None] - np.outer(g, ladder))) <= value(*here) - 0.01 * ladder * (g @ g)
                eta = ladder[good.argmax()]
            case _:
                eta = rule
        here = here - eta * g


PLAN = [
    ("parabola", [-2], [0.05, 0.2, 1.0], 30),
    ("quartic", [-2, 0.5, 2], ["armijo"], 25),
    ("narrow", [(4, -1)], [0.02, 0.05], 120),
    ("narrow", [(4, -1)], [0.1], 4),
    ("round", [(3, 3)], ["exact", "armijo"], 25),
    ("rosenbrock", [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)], [1e-3, 1e-4, 1e-5, "armijo"], 1500),
]
book = pd.DataFrame(
    row for problem, starts, rules, budget in PLAN for s in starts for r in rules for row in records(problem, s, r, budget)
)
print(book.groupby(["problem", "start", "rule"], sort=False).last().to_string())


def underlay(axes, problem, box, squash=lambda z: z):
    b, a = np.mgrid[box[2]:box[3]:120j, box[0]:box[1]:120j]
    for ax in np.ravel(axes):
        ax.contour(a, b, squash(PROBLEMS[problem][0](a, b)), 14, colors="0.8", zorder=0)
        ax.set(xlabel="theta 1", ylabel="theta 2")


PATH = dict(kind="line", sort=False, estimator=None, height=3.2)

# %% [markdown]
# ## Exercise 1

# %%
one = book.query("problem == 'parabola'").rename(columns={"a": "theta"})
for column in ["theta", "loss"]:
    sns.relplot(one, x="k", y=column, col="rule", marker="o", **PATH).set_titles("eta = {col_name}")
    plt.show()

# %% [markdown]
# Slow, quick, and stuck in a cycle. Convexity rules out false minima but not a bad rate; 0.5 is the ideal one.
#
# ## Exercise 2

# %%
two = sns.relplot(book.query("problem == 'quartic'"), x="a", y="loss", col="start", marker="o", color="C3", **PATH)
span = np.linspace(-3, 3, 200)
for ax in two.axes.flat:
    ax.plot(span, PROBLEMS["quartic"][0](span), color="0.6", zorder=0)
two.set_xlabels("theta")
plt.show()

# %% [markdown]
# The first step that lowers the loss enough is taken, even if it lands in the other well. A constant step would have
# to be tiny for the walls.
#
# ## Exercise 3

# %%
three = sns.relplot(book.query("problem == 'narrow'"), x="a", y="b", col="rule", marker=".", mec=None, **PATH)
underlay(three.axes, "narrow", (-6, 6, -6, 6))
three.set_titles("eta = {col_name}")
plt.show()

# %% [markdown]
# The ellipses are five times as wide as tall. The gradient is normal to them, so it overshoots in b and crawls in a.
#
# ## Exercise 4

# %%
four = book.query("problem == 'round'")
underlay(sns.relplot(four, x="a", y="b", hue="rule", marker="o", **PATH).axes, "round", (-4, 4, -4, 4))
plt.show()
sns.relplot(four, x="k", y="loss", hue="rule", marker="o", **PATH).set(yscale="log")
plt.show()

# %% [markdown]
# Exact search is faster here, and its step flips between two values. Armijo settles on the longest step that passes.
#
# ## Exercise 5

# %%
five = book.query("problem == 'rosenbrock'")
paths = sns.relplot(five, x="a", y="b", hue="rule", col="start", **PATH)
underlay(paths.axes, "rosenbrock", (-2, 2, -1, 3), np.log1p)
plt.show()
sns.relplot(five, x="k", y="loss", hue="rule", col="start", **PATH).set(yscale="log")
plt.show()
print("check with scipy:", optimize.minimize(optimize.rosen, [-1.5, 2]).x)

# %% [markdown]
# No run finishes the bend in 1500 steps, and 1e-5 barely gets into the valley. Armijo zig-zags as its steps are the
# longest allowed.
