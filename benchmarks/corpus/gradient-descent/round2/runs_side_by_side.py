# %% [markdown]
# # Homework 1
# No loop over experiments: all the runs of an exercise advance together. A state has shape (dimension, run),
# a history has shape (iteration, dimension, run).

# %%
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.colors import LogNorm


def march(P, grad, rates, n):
    tape = np.empty((n + 1,) + P.shape)
    tape[0] = P
    for k in range(n):
        G = grad(tape[k])
        tape[k + 1] = tape[k] - (rates(tape[k], G) if callable(rates) else rates) * G
    return tape


def searcher(loss, shrink=0.5, c=1e-4):
    def rates(P, G):
        eta = np.ones(P.shape[1])
        base, push = loss(P), c * (G * G).sum(axis=0)
        while (too_long := loss(P - eta * G) > base - eta * push).any():
            eta[too_long] *= shrink
        return eta
    return rates


def along(loss, tape):
    return loss(tape.swapaxes(0, 1))  # (iteration, run)


def quadric(diagonal):
    d = np.array(diagonal, dtype=float)
    return (lambda P: 0.5 * np.einsum("i,i...->...", d, P ** 2)), (lambda P: d[:, None] * P)


# %% 1 - parabola
J1 = lambda P: (P[0] - 3) ** 2 + 1
dJ1 = lambda P: 2 * (P - 3)
etas1 = np.array([0.05, 0.2, 1.0])
T1 = march(np.full((1, 3), 0.5), dJ1, etas1, 30)

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 3.5))
a.plot(T1[:, 0], ".-")
a.set(xlabel="iteration", ylabel="theta")
b.plot(along(J1, T1))
b.set(xlabel="iteration", ylabel="loss")
fig.legend(b.lines, [f"eta = {e}" for e in etas1], ncols=3, loc="upper center")
plt.show()

fig, rails = plt.subplots(3, 1, sharex=True, figsize=(8, 3.5))
for r, ax in enumerate(rails):
    ax.eventplot(T1[:, 0, r], lineoffsets=0)
    ax.axhline(0, color="k")
    ax.set(yticks=[], ylabel=f"eta = {etas1[r]}")
plt.show()
# Too small (still short of 3 after 30 steps), about right, and too large (a 2-cycle). Convexity guarantees a single
# minimum, not that any step will reach it.

# %% 2 - double well
J2 = lambda P: P[0] ** 4 - 3 * P[0] ** 2 + 2
dJ2 = lambda P: 4 * P ** 3 - 6 * P
from2 = np.array([[-2, 0.5, 2]])
T2 = march(from2, dJ2, searcher(J2), 20)

x = np.linspace(-3, 3, 400)
fig, axs = plt.subplots(1, 3, figsize=(13, 3.5))
for r, ax in enumerate(axs):
    ax.plot(x, J2(x[None]), color="silver")
    dots = ax.scatter(T2[:, 0, r], along(J2, T2)[:, r], c=np.arange(len(T2)), zorder=3)
    ax.set_title(f"theta0 = {from2[0, r]}")
fig.colorbar(dots, ax=axs, label="iteration")
plt.show()
print("limits:", T2[-1, 0])
# The runs from -2 and 2 are mirror images and each jumps to the far well. The step is re-fitted to the local slope
# every time; a fixed 0.5 would send 2 to -8 and then to infinity.

# %% 3 - ill-conditioning
J3, dJ3 = quadric([1, 25])
etas3 = np.array([0.02, 0.05, 0.1])
T3 = march(np.tile([[2.8], [0.9]], 3), dJ3, etas3, 80)
shown = np.ma.masked_outside(T3, -8, 8)

mesh = np.mgrid[-4:4:121j, -8:8:121j]
fig, axs = plt.subplots(1, 3, figsize=(13, 5))
for r, ax in enumerate(axs):
    ax.contour(*mesh, J3(mesh), levels=np.geomspace(0.2, 700, 12), norm=LogNorm(), linewidths=0.6)
    ax.plot(shown[:, 0, r], shown[:, 1, r], "r.-")
    ax.set(title=f"eta = {etas3[r]}", xlabel="theta_1", ylabel="theta_2", aspect="equal")
plt.show()
# The factors per step are 1 - eta and 1 - 25 eta. No eta makes both small: that is the narrow valley. The gradient
# is normal to the ellipses, so overshooting shows as a vertical zig-zag.

# %% 4 - exact against backtracking (run 0 and run 1)
J4, dJ4 = quadric([5, 2])
armijo4 = searcher(J4)


def both(P, G):
    optimal = (G * G).sum(axis=0) / (G * dJ4(G)).sum(axis=0)
    return np.array([optimal[0], armijo4(P, G)[1]])


T4 = march(np.full((2, 2), 3.0), dJ4, both, 14)
names4 = ["exact line search", "backtracking"]
mesh = np.mgrid[-4:4:121j, -4:4:121j]
fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
a.contour(*mesh, J4(mesh), 15, linewidths=0.6)
a.plot(T4[:, 0], T4[:, 1], "o-", label=names4)
a.legend()
b.semilogy(along(J4, T4), label=names4)
b.set(xlabel="iteration", ylabel="loss")
b.legend()
plt.show()
# Straight lines on the log scale for both. The exact step swings evenly between two values, backtracking sits at 0.25
# apart from one longer step.

# %% 5 - Rosenbrock
J5 = lambda P: (1 - P[0]) ** 2 + 100 * (P[1] - P[0] ** 2) ** 2


def dJ5(P):
    u, v = P
    return np.array([2 * (u - 1) - 400 * u * (v - u ** 2), 200 * (v - u ** 2)])


from5 = np.array([[-1.5, -1, 0, 1.5],
                  [2, 0, 2, 1.5]])
etas5 = np.array([1e-3, 1e-4, 1e-5])
twelve = march(np.tile(from5, 3), dJ5, np.repeat(etas5, 4), 8000)
tapes = dict(zip([f"eta = {e:g}" for e in etas5], np.split(twelve, 3, axis=2)))
tapes["backtracking"] = march(from5, dJ5, searcher(J5), 2000)

mesh = np.mgrid[-2:2:150j, -1:3:150j]
who = [f"from ({u:g}, {v:g})" for u, v in from5.T]
fig, axs = plt.subplots(4, 2, figsize=(11, 15))
for (a, b), (name, T) in zip(axs, tapes.items()):
    a.contour(*mesh, J5(mesh), levels=np.geomspace(0.1, 2000, 14), colors="silver", linewidths=0.6)
    a.plot(T[:, 0], T[:, 1])
    a.set_title(name)
    b.semilogy(along(J5, T), label=who)
    b.set(title=name, xlabel="iteration", ylabel="loss")
    b.legend()
    print(f"{name:>13} | final distance to (1, 1):", np.linalg.norm(T[-1] - 1, axis=0).round(4))
plt.show()
# All sixteen runs find the valley. At 1e-3 it takes thousands of steps to go round the bend, at the smaller rates more
# than I gave them. Backtracking zig-zags, and is the fastest per iteration.
