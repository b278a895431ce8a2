# %% [markdown]
# # A small simulated world
# Everything is a lazy property of one object, and the exercises only look at it.

# %%
from functools import cached_property
import numpy as np
import matplotlib.pyplot as plt
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression

class World:
    law = np.array([4.0, -2.0])

    def __init__(self, seed, size=200):
        self.dice, self.size = np.random.default_rng(seed), size

    @cached_property
    def places(self):
        return np.array([self.dice.random(2) for _ in range(self.size)])

    @cached_property
    def chances(self):
        odds = np.exp(self.places @ self.law)
        return odds / (1 + odds)

    @cached_property
    def outcomes(self):
        return np.fromiter((self.dice.random() < c for c in self.chances), dtype=int)

    @property
    def fated(self):
        return (self.chances >= 0.5).astype(int)

    @cached_property
    def estimator(self):
        return LogisticRegression(C=float("inf"), fit_intercept=False, solver="newton-cholesky", tol=1e-9).fit(self.places, self.outcomes)

    def draw(self, which, ax):
        dots = ax.scatter(*self.places.T, c=getattr(self, which), cmap="Set1", vmax=8)
        ax.legend(*dots.legend_elements(), title="label")
        ax.set(xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))

# %% [markdown]
# ## Exercise 1

# %%
world = World(seed=404)
for place, chance, outcome in list(zip(world.places, world.chances, world.outcomes))[:4]:
    print(f"x = {place.round(2)}  p = {chance:.2f}  y = {outcome}")

# %% [markdown]
# ## Exercise 2

# %%
print("fitted:", dict(zip(("theta_1", "theta_2"), world.estimator.coef_[0].round(4).tolist())))
display = DecisionBoundaryDisplay.from_estimator(world.estimator, world.places, response_method="decision_function",
                                                 plot_method="contour", levels=[0], eps=0.05)
world.draw("outcomes", display.ax_)
plt.title("Bernoulli labels with the fitted boundary"); plt.show()

# %% [markdown]
# ## Exercise 3

# %%
world.draw("fated", plt.gca())
plt.title("Labels by threshold"); plt.show()

# %% [markdown]
# Only `outcomes` rolls dice for the labels, and that blurs the first plot. A bigger world would pin the law down. `fated` is separable, so no finite fit is best.
