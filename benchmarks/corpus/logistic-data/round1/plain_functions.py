# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn import linear_model

# %% [markdown]
# ## Exercise 1 - data

# %%
def inv_logit(a):
    return np.exp(a) / (1 + np.exp(a))


def make_data(num_points, coefs, seed=None):
    r = np.random.default_rng(seed)
    feats = r.random((num_points, len(coefs)))
    pr = inv_logit(feats.dot(coefs))
    return feats, pr, (r.random(num_points) <= pr) * 1


feats, pr, labs = make_data(200, [4, -2], seed=123)
print(labs[:20])

# %% [markdown]
# ## Exercise 2 - fit

# %%
def estimate(feats, labs):
    return linear_model.LogisticRegression(fit_intercept=False, max_iter=1000).fit(feats, labs).coef_.flatten()


def plot_classes(feats, labs, title, coefs=None):
    _, ax = plt.subplots()
    ax.plot(*feats[labs == 1].T, "g+", label="1")
    ax.plot(*feats[labs == 0].T, "m.", label="0")
    if coefs is not None:
        t = np.array([0, 0.6])
        ax.plot(t, -coefs[0] * t / coefs[1], "k-", label="boundary")
    ax.set(title=title, xlabel="feature 1", ylabel="feature 2", ylim=(0, 1))
    ax.legend()
    plt.show()


found = estimate(feats, labs)
print("Recovered parameters: {:.2f}, {:.2f}".format(*found))
plot_classes(feats, labs, "Sampled", found)

# %% [markdown]
# ## Exercise 3 - threshold

# %%
plot_classes(feats, (pr >= 0.5) * 1, "Thresholded")

# %% [markdown]
# My estimate is not (4, -2) because there are only 200 noisy labels. With more data it should get closer.
