# %% [markdown]
# # Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy import optimize, stats
from scipy.special import expit

θ_star = np.array([4.0, -2.0])
ξ = stats.uniform.rvs(size=(200, 2), random_state=11)
π = expit(ξ @ θ_star)
υ = stats.bernoulli(π).rvs(random_state=12)

plt.scatter(ξ @ θ_star, υ, marker="|")
order = np.argsort(π)
plt.plot((ξ @ θ_star)[order], π[order], "r")
plt.xlabel("logit"); plt.ylabel("label and probability")
plt.show()

# %% [markdown]
# # Exercise 2
# A coarse grid first, to see the shape of the likelihood, then BFGS from the best cell.

# %%
def deviance(θ):
    z = ξ @ θ
    return 2 * np.sum(np.logaddexp(0, z) - υ * z)

coarse, _, mesh, heights = optimize.brute(deviance, [(0, 8), (-6, 2)], Ns=25, full_output=True, finish=None)
θ_hat = optimize.minimize(deviance, coarse, method="BFGS").x
print("maximum-likelihood estimate", θ_hat.round(4))

# %%
fig, (land, data) = plt.subplots(1, 2, figsize=(11, 4.5))
land.contour(*mesh, heights, 25)
land.plot(*θ_hat, "r*", label="fit")
land.plot(*θ_star, "k+", label="truth")
land.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
land.legend()
data.scatter(*ξ.T, c=υ, cmap="RdBu", edgecolors="k")
u = np.linspace(0, 1, 50)
data.plot(u, -θ_hat[0] * u / θ_hat[1], "k")
data.set(xlabel="$x_1$", ylabel="$x_2$", ylim=(-0.02, 1.02))
plt.show()

# %% [markdown]
# # Exercise 3

# %%
υ_hard = np.heaviside(π - 0.5, 1)
plt.figure()
plt.scatter(*ξ.T, c=υ_hard, cmap="RdBu", edgecolors="k")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$")
plt.show()

# %% [markdown]
# The valley is long and thin, so the two parameters can trade off against each other. With hard labels it has no bottom.
