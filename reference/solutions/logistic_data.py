# %% [markdown]
# # Generating data for logistic regression: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np

rng = np.random.RandomState(1)

# %% [markdown]
# ## Exercise 1: Sample a data set


# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), without overflow for very negative z


true_theta = np.array([4.0, -2.0])
X = rng.uniform(0, 1, (200, 2))
probabilities = sigmoid(X @ true_theta)
labels = rng.binomial(1, probabilities)  # a binomial with one trial is a Bernoulli, drawn once for each row

print("first probabilities:", probabilities[:5].round(2))
print("first labels:", labels[:5])

# %% [markdown]
# ## Exercise 2: Recover the parameters
#
# The negative log-likelihood is convex, with gradient $X^\top(p - y)$ and Hessian
# $X^\top \operatorname{diag}(p(1 - p))\,X$. With two parameters, Newton's method converges in a few steps and has no
# rate to tune.


# %%
def fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    theta = np.zeros(X.shape[1])
    for _ in range(25):
        p = sigmoid(X @ theta)
        step = np.linalg.solve((X.T * (p * (1 - p))) @ X, X.T @ (p - y))
        theta = theta - step
        if np.linalg.norm(step) < 1e-10:
            return theta
    raise RuntimeError("The fit did not converge. Are the classes separable?")


def plot_labels(title: str, y: np.ndarray, theta: np.ndarray, boundary_name: str) -> None:
    _, axes = plt.subplots(figsize=(7.5, 5))
    for label, marker in ((0, "o"), (1, "^")):
        axes.scatter(X[y == label, 0], X[y == label, 1], marker=marker, s=20, label=f"label {label}")
    ends = np.array([0.0, 1.0])
    axes.plot(ends, -theta[0] * ends / theta[1], color="black", label=boundary_name)
    axes.set(title=title, xlabel="x₁", ylabel="x₂", xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.set_aspect("equal", anchor="W")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()


fitted_theta = fit(X, labels)
print("fitted parameters:", fitted_theta.round(4))
plot_labels("Bernoulli labels", labels, fitted_theta, "fitted boundary")

# %% [markdown]
# ## Exercise 3: Labels without randomness

# %%
thresholded = (probabilities >= 0.5).astype(int)
print(f"{np.sum(thresholded != labels)} of {len(labels)} labels differ from the sampled ones")
plot_labels("Labels thresholded at 0.5", thresholded, true_theta, "true boundary")

# %% [markdown]
# ### Discussion
#
# 1. A point fixes its probability, not its label. The randomness is the Bernoulli draw: a point with $p = 0.7$ gets
#    label 0 three times in ten. In the first plot the classes therefore overlap, most of all near the boundary, where
#    $p$ is close to 0.5. The threshold removes the draw, and the line $x_2 = 2x_1$ then splits the classes perfectly.
# 2. The fit finds the parameters that best explain these 200 draws, and other draws would give other parameters. The
#    standard errors are about 0.65 and 0.5, so (3.94, -1.93) is closer than most seeds get. They shrink as
#    $1/\sqrt n$, so more points would help. More iterations would not: the optimiser has already converged.
# 3. It would not converge. On separable labels, lengthening a separating $\theta$ always raises the likelihood, so no
#    maximum exists. The direction would come close to that of $(4, -2)$, but the length would grow until the optimiser
#    gave up. Thresholding keeps the boundary and discards the scale of $\theta$.
