# %% [markdown]
# # HW1, vectorised
# No loop over runs: the state is a (dimension, run) array and all runs of an exercise advance together.
# The history is a (time, dimension, run) cube. Functions are stored as polynomial coefficients, so that the gradients
# come from differentiating the coefficients. The figures go into one PDF for the oral.

# %%
import numpy as np
from numpy.polynomial import Polynomial, polynomial as P
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.collections import LineCollection
import matplotlib.pyplot as plt

np.set_printoptions(precision=4, linewidth=120)
report = PdfPages("hw1_figures.pdf")


def march(grad, S, sizes, T):
    cube = np.empty((T + 1,) + S.shape)
    cube[0] = S
    for t in range(T):
        G = grad(cube[t])
        cube[t + 1] = cube[t] - sizes(cube[t], G) * G
    return cube


def armijo_for(loss):
    """Try 25 halvings for every run in one go, and keep the largest step that passes."""
    ladder = 0.5 ** np.arange(25)[:, None]

    def sizes(S, G):
        trial = loss(S[:, None] - ladder * G[:, None])
        passes = trial <= loss(S) - 1e-4 * ladder * (G * G).sum(0)
        passes[-1] = True
        return ladder[passes.argmax(0), 0]

    return sizes


def surface(C):
    """C[i, j] multiplies theta1^i theta2^j."""
    D = [P.polyder(C, axis=a) for a in (0, 1)]
    return (lambda S: P.polyval2d(S[0], S[1], C)), (lambda S: np.array([P.polyval2d(S[0], S[1], d) for d in D]))


def quadric(a11, a22):
    return surface(np.array([[0, 0, a22 / 2], [0, 0, 0], [a11 / 2, 0, 0]]))


def backdrop(ax, loss, box):
    grid = np.mgrid[box[0]:box[1]:90j, box[2]:box[3]:90j]
    ax.contourf(*grid, np.log1p(loss(grid)), 14, cmap="Greys", alpha=0.5)
    ax.axis(box)
    ax.set(xlabel="theta_1", ylabel="theta_2")


# %% Exercise 1
p1 = Polynomial([-3, 1]) ** 2 + 1
dp1 = p1.deriv()
print("gradient:", dp1)
rates1 = np.array([0.05, 0.2, 1.0])
seq1 = march(dp1, np.full((1, 3), 0.5), lambda S, G: rates1, 40)[:, 0]
print("rates", rates1, "end at", seq1[-1])

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 3.5))
for row in range(3):
    a.axhline(row, c="k", lw=0.4)
    a.plot(seq1[:, row], np.full(len(seq1), row), "o", ms=4)
a.set_yticks(range(3), [f"eta={r}" for r in rates1])
a.set(xlabel="theta", title="Ex 1: iterates on the real line")
b.legend(b.plot(p1(seq1)), [f"eta={r}" for r in rates1])
b.set(xlabel="iteration", ylabel="loss")
report.savefig(fig)
# One minimum (convex). The small rate is slow, the middle one fast, and 1 oscillates without gaining anything.

# %% Exercise 2
p2 = Polynomial([2, 0, -3, 0, 1])
starts2 = np.array([[-2, 0.5, 2]])
seq2 = march(p2.deriv(), starts2, armijo_for(lambda S: p2(S[0])), 20)[:, 0]
heights2 = p2(seq2)
print("starts", starts2[0], "end at", seq2[-1])

fig, axs = plt.subplots(1, 3, figsize=(12, 3.5))
for r, ax in enumerate(axs):
    ax.plot(*p2.linspace(200, [-3, 3]), "k", lw=1)
    ax.plot(seq2[:, r], heights2[:, r], "o-", ms=4)
    ax.set(ylim=(-1, 7), xlabel="theta", ylabel="loss", title=f"Ex 2: start {starts2[0, r]}")
report.savefig(fig)
# The outer starts leap over the hump into the opposite well. The step shrinks on the steep sides by itself;
# a constant one above 1/6 could not settle in either well.

# %% Exercise 3
loss3, grad3 = quadric(1, 25)
rates3 = np.array([0.02, 0.05, 0.1])
cube3 = march(grad3, np.tile([[-3.5], [0.8]], 3), lambda S, G: rates3, 50)

fig, axs = plt.subplots(1, 3, figsize=(12, 3.5))
for r, ax in enumerate(axs):
    backdrop(ax, loss3, (-4, 4, -3, 3))
    pts = cube3[:12, :, r] if rates3[r] > 0.08 else cube3[:, :, r]
    ax.add_collection(LineCollection(np.stack([pts[:-1], pts[1:]], 1), array=np.arange(len(pts) - 1), cmap="autumn"))
    ax.scatter(*pts.T, s=6, c="k")
    ax.set_title(f"Ex 3: eta={rates3[r]}")
report.savefig(fig)
# Curvatures 1 and 25: the gradient is nearly vertical, hence the zig-zag, and the valley floor takes forever.

# %% Exercise 4 (run 0 is exact, run 1 backtracks)
diag = np.array([5.0, 2.0])
loss4, grad4 = quadric(*diag)
search4 = armijo_for(loss4)


def both(S, G):
    best = (G * G).sum(0) / (diag @ (G * G))
    return np.where([True, False], best, search4(S, G))


cube4 = march(grad4, np.full((2, 2), 3.0), both, 16)
names4 = ["exact", "backtracking"]

fig, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
backdrop(a, loss4, (-4, 4, -4, 4))
a.legend(a.plot(cube4[:, 0], cube4[:, 1], ".-"), names4)
b.legend(b.semilogy(loss4(cube4.swapaxes(0, 1))), names4)
b.set(xlabel="iteration", ylabel="loss", title="Ex 4")
report.savefig(fig)
# Both are linear with a similar slope. Exact steps repeat with period two, backtracking settles on 1/4.

# %% Exercise 5
C = np.zeros((5, 3))
C[0, 0], C[1, 0], C[2, 0] = 1, -2, 1
C[0, 2], C[2, 1], C[4, 0] = 100, -200, 100
loss5, grad5 = surface(C)

starts5 = np.array([[-1.5, -1, 0, 1.5], [2, 0, 2, 1.5]])
rates5 = np.array([1e-3, 1e-4, 1e-5])
per_run = rates5.repeat(4)
fixed = march(grad5, np.tile(starts5, 3), lambda S, G: per_run, 2000)
searched = march(grad5, starts5, armijo_for(loss5), 1500)
blocks = np.split(fixed, 3, axis=2) + [searched]
titles = [f"eta={r:g}" for r in rates5] + ["backtracking"]

fig, axs = plt.subplots(2, 4, figsize=(16, 7))
for (a, b), cube, title in zip(axs.T, blocks, titles):
    values = loss5(cube.swapaxes(0, 1))
    backdrop(a, loss5, (-2, 2, -1, 3))
    a.plot(cube[:, 0], cube[:, 1], lw=1)
    a.set_title("Ex 5: " + title)
    b.legend(b.semilogy(values), [f"from ({x:g}, {y:g})" for x, y in starts5.T], loc="upper right")
    b.set(xlabel="iteration", ylabel="loss")
    print(f"{title:>14}: final losses", values[-1])
report.savefig(fig)
report.close()
# The drop into the valley is fast and the walk along it slow, the more so the smaller the rate. Backtracking zig-zags.
