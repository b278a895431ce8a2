# %% [markdown]
# # Problem set 4
# Conventions: normal modes come from the covariance, and a point of the plane is the complex number z1 + i z2.
# ## Problem 1

# %%
import numpy as np
import matplotlib.pyplot as P
from numpy import sqrt, exp, einsum
from scipy.linalg import svd, eigh, hilbert
from skimage.data import camera

R = np.random.default_rng(137)
frob = lambda M: sqrt(einsum("ij,ij", M, M))

H = hilbert(12)[:, :7]
U, Σ, Vt = svd(H, full_matrices=False, lapack_driver="gesvd")
print("|H - U Σ Vt|_F = %.2e" % frob(H - einsum("ia,a,aj", U, Σ, Vt)))
for a, σ in enumerate(Σ, 1):
    print("σ_%d = %.4e" % (a, σ))
P.figure()
P.plot(range(1, 8), np.log10(Σ), "k+-")
P.xlabel("mode"); P.ylabel(r"$\log_{10}\sigma$")
P.show()

# %% [markdown]
# Ordering is a choice of labels. σ is the gain of a mode. Anything below ε σ_1 is rounding noise, not zero.
# ## Problem 2

# %%
def lowpass(M, k):
    """Apply the projector on the k strongest left modes."""
    Uk = svd(M, full_matrices=False)[0][:, :k]
    return Uk @ (Uk.T @ M)

k = np.arange(1, 7)
Δ = np.vectorize(lambda j: frob(H - lowpass(H, j)))(k)
P.figure()
P.semilogy(k, Δ, "k+-")
P.xlabel("k"); P.ylabel(r"$\|H - H_k\|_F$")
P.show()

# %% [markdown]
# Parseval: Δ² is the power in the discarded modes, least when they are the weakest.
# ## Problem 3

# %%
φ = camera() / 255.
log = np.zeros(5, dtype=[("k", int), ("err", float), ("c", float)])
log["k"] = 5, 20, 50, 100, 200
P.figure(figsize=(15, 3))
for j, row in enumerate(log):
    φk = lowpass(φ, row["k"])
    row["err"] = frob(φ - φk) / frob(φ)
    row["c"] = 1 - row["k"] * (2 * 512 + 1) / 512 ** 2
    P.subplot(151 + j, title="k = %d" % row["k"]).imshow(φk, "gray")
P.show()
P.figure(figsize=(9, 3))
P.subplot(121, xlabel="k", ylabel="relative error").loglog(log["k"], log["err"], "ko-")
P.subplot(122, xlabel="k", ylabel="compression factor").plot(log["k"], log["c"], "ko-")
P.show()

# %% [markdown]
# Long wavelengths first; the spectrum is roughly a power law. k = 50 keeps over 99% of the power at a fifth of the storage.
# ## Problem 5

# %%
raw = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.uint8)

def modes(a, b):
    ev = R.permutation(raw[(raw[:, 0] == a) | (raw[:, 0] == b)])
    x, s = ev[:, 1:] / 255., np.where(ev[:, 0] == b, 1, -1)
    cal = np.arange(len(s)) < 0.7 * len(s)        # calibration (training) events
    δ = x - x[cal].mean(0)
    λ, e = eigh(δ[cal].T @ δ[cal] / cal.sum(), subset_by_index=[781, 783])
    q = δ @ e[:, ::-1]
    return q[:, 0] + 1j * q[:, 1], q[:, 2], s, cal

def argand(w, *fmt, **kw):
    P.plot(np.real(w), np.imag(w), *fmt, **kw)
    P.xlabel("$z_1$"); P.ylabel("$z_2$")

runs = {ab: modes(*ab) for ab in [(3, 4), (1, 7), (5, 8), (2, 3)]}
for (a, b), (z, _, s, cal) in list(runs.items())[:3]:
    P.figure()
    argand(z[cal & (s < 0)], "c.", ms=3, label="%d train" % a)
    argand(z[cal & (s > 0)], "y.", ms=3, label="%d train" % b)
    argand(z[~cal & (s < 0)], "b+", label="%d test" % a)
    argand(z[~cal & (s > 0)], "g+", label="%d test" % b)
    P.legend(); P.show()

z, z3, s, cal = runs[3, 4]
ax = P.figure().add_subplot(projection="3d", xlabel="$z_1$", ylabel="$z_2$", zlabel="$z_3$", title="3 and 4")
ax.scatter(z.real[cal], z.imag[cal], z3[cal], c=s[cal], s=4)
P.show()

# %% [markdown]
# For 3/4 and 1/7 the strongest mode is the difference of the digits. For 5/8 it is slant. z3 adds spread within a class.
# ## Problem 6

# %%
dot = lambda u, v: (np.conj(u) * v).real
fermi = lambda E: 1 / (1 + exp(-E))

for (a, b), (z, _, s, cal) in runs.items():
    zc, sc, zt, st = z[cal], s[cal], z[~cal], s[~cal]
    w, h = 0j, 0.
    for t in range(2000):
        i = R.choice(len(zc), 16, replace=False)
        F = (sc[i] + 1) / 2 - fermi(dot(w, zc[i]) + h)
        η = 0.2 / (1 + t / 500)
        w += η * np.mean(F * zc[i])
        h += η * np.mean(F)
    m_a, m_b = zc[sc < 0].mean(), zc[sc > 0].mean()

    P.figure(figsize=(11, 4.5))
    for j, (rule, ŝ) in enumerate([("logistic", np.sign(dot(w, zt) + h)), ("centroid", np.sign(abs(zt - m_a) - abs(zt - m_b)))]):
        N = np.histogram2d(st, ŝ, bins=[-2, 0, 2])[0].astype(int)
        print("%d/%d %s: accuracy %.3f, precision %.3f, recall %.3f" % (
            a, b, rule, N.trace() / N.sum(), N[1, 1] / N[:, 1].sum(), N[1, 1] / N[1].sum()))
        print("confusion matrix (rows true):", N.tolist())
        P.subplot(121 + j, title="%d/%d, %s" % (a, b, rule))
        argand(zt[st < 0], "b.", label=str(a))
        argand(zt[st > 0], "g.", label=str(b))
        argand(zt[ŝ != st], "ro", label="misclassified")
        argand([m_a, m_b], "k*", ms=14, label="centroids")
        argand(w / abs(w) * (-h / abs(w) + 1j * np.linspace(-6, 6, 2)), "k-", label="logistic boundary")
        P.legend()
    P.show()

# %% [markdown]
# For two equal round Gaussians the rules would coincide, and they nearly do. The error rate is set by |m_a - m_b| over the width.
