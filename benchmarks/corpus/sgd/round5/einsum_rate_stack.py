# %% [markdown]
# ### Q1
# Trick: the weights are a matrix with one row per learning rate, so a whole sweep costs one loop.

# %%
import numpy as np, matplotlib.pyplot as plt
R = np.random.Generator(np.random.Philox(77))

m = 200
u = np.r_[1:m + 1] / m
v = 1 + 2 * u + 0.1 * R.standard_normal(m)
Phi = u[:, None] ** [0, 1]

def many(Phi, v, B, etas, T, w0):
    W = np.tile(w0, (len(etas), 1))
    tape = np.empty((T + 1, *W.shape)); tape[0] = W
    for t in range(T):
        for ix in R.permutation(len(v))[:len(v) // B * B].reshape(-1, B):
            res = W @ Phi[ix].T - v[ix]
            W -= etas[:, None] * (2 / B) * np.einsum("rb,bd->rd", res, Phi[ix])
        tape[t + 1] = W
    return tape          # epoch x rate x dim

resid = lambda tape, Phi, v: np.einsum("trd,nd->trn", tape, Phi) - v
mse = lambda tape, Phi, v: (resid(tape, Phi, v) ** 2).mean(-1)

# %%
etas = np.array([.003, .01, .03, .1, .2])
Bs = [1, 10, 50, m]
cube = np.stack([many(Phi, v, B, etas, 35, np.array([3., -1.])) for B in Bs])
LL = np.stack([mse(c, Phi, v) for c in cube])
cube.shape, LL.shape

# %%
plt.figure(); plt.imshow(np.log10(LL[:, -1])); plt.colorbar()
plt.xticks(range(5), etas); plt.yticks(range(4), Bs); plt.title("log10 final"); plt.show()

# %%
# .1 looks like the best all-rounder -> column 3
f, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].semilogy(LL[:, :, 3].T); ax[0].legend(["1", "10", "50", "all"]); ax[0].set_xlabel("epoch")
ax[1].plot(cube[:, :, 3, 0].T, cube[:, :, 3, 1].T, ".-")
ax[1].plot(*np.linalg.solve(Phi.T @ Phi, Phi.T @ v), "k+", ms=15)
plt.show()

# %% [markdown]
# ### Q2
# A batch gradient is a mean of rows of the per-sample gradient matrix. argsort of uniforms gives 100 permutations at once.

# %%
w = np.array([1.5, 0.])
per = 2 * (Phi @ w - v)[:, None] * Phi
B2 = np.array([1, 5, 20, m])
Vs = np.zeros(4)
for j, B in enumerate(B2):
    g = per[R.random((100, m)).argsort(1)[:, :B]].mean(1)
    dev = g - g.mean(0)
    Vs[j] = np.einsum("kd,kd->", dev, dev) / 100

allB = np.arange(1, m + 1)
plt.figure()
plt.plot(allB, per.var(0).sum() / allB * (m - allB) / (m - 1), "k", lw=.6, label="finite population formula")
plt.plot(B2, Vs, "ro", label="mine"); plt.xscale("log"); plt.legend(); plt.show()
print(np.c_[B2, Vs])

# %% [markdown]
# ### Q3

# %%
def Lq(z): return (z[0]**2 - 1)**2 + 10*(z[1] - z[0]**2)**2
def Gq(z):
    gap = z[1] - z[0]**2
    return np.stack([4*z[0]*(z[0]**2 - 1) - 40*z[0]*gap, 20*gap])

h, s2 = [a.ravel() for a in np.meshgrid([.002, .006, .014], [.01, .8])]
K = 500
Z = np.empty((K + 1, 2, 6)); Z[0] = [[.3], [1.6]]
xi = R.standard_normal((K, 2, 6)) * np.sqrt(s2)
for k in range(K):
    Z[k + 1] = Z[k] - h * (Gq(Z[k]) + xi[k])

box = np.mgrid[-1.4:1.4:60j, -.4:1.8:60j]
f, ax = plt.subplots(2, 3, figsize=(12, 7), sharex=True, sharey=True)
for j, a in enumerate(ax.flat):
    a.contourf(*box, np.log10(Lq(box) + .01), 14, cmap="bone")
    a.plot(Z[:, 0, j], Z[:, 1, j], c="orange", lw=.8)
    a.set_title("step %g | variance %g" % (h[j], s2[j]))
plt.show()
plt.figure(); plt.semilogy(Lq(Z.transpose(1, 0, 2))); plt.show()

# %% [markdown]
# ### Q4

# %%
D = np.loadtxt("../data/insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
D = (D - D.mean(0)) / D.std(0)
c = D[:, 3].copy()
D[:, 3] = 1            # reuse the last column as the bias

f, ax = plt.subplots(2, sharex=True)
for B in (1, 10, 50, len(c)):
    tape = many(D, c, B, np.array([.01]), 16, np.full(4, .7))
    full = 2 * resid(tape, D, c)[:, 0] @ D / len(c)
    ax[0].plot(mse(tape, D, c), label=f"{len(c) // B} steps/epoch")
    ax[1].semilogy(np.sqrt((full ** 2).sum(1)))
    print(f"B={B}", dict(zip(["age", "bmi", "kids", "const"], tape[-1, 0].round(4).tolist())))
ax[0].legend(); ax[0].set_ylabel("mse"); ax[1].set_ylabel("|g|"); plt.show()
print("normal eq.", np.linalg.solve(D.T @ D, D.T @ c).round(4))
