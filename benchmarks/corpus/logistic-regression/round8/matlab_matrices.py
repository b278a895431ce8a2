# %% [markdown]
# # Logistic regression
# Ported from my Octave draft: samples are columns, `*` is the matrix product, state is a named tuple.

# %%
from collections import namedtuple
from pylab import *

Xt = matrix("1.2 2.0 2.5 3.0 3.2 4.0 4.5 5.0; 3.1 2.7 2.9 3.2 4.0 4.5 5.0 5.2")
T = matrix("0 0 0 0 1 1 1 1")
m = T.shape[1]
State = namedtuple("State", "W b")

# %% [markdown]
# ## Q1 Hypothesis and cost
# From the logits: $J = \mathrm{mean}(\log(1 + e^z) - t z)$.

# %%
g = lambda Z: 1 / (1 + exp(-Z))
act = lambda s, P: s.W * P + s.b
h = lambda s, P: g(act(s, P))


def cost(s):
    Z = act(s, Xt)
    return (logaddexp(0, Z).sum() - (Z * T.T).item()) / m


s0 = State(matrix("0. 0."), 0.0)
print("cost(s0) = %.6f" % cost(s0))

# %% [markdown]
# ## Q2 Descent

# %%
def advance(s, alpha=0.1):
    E = h(s, Xt) - T
    return s._replace(W=s.W - alpha / m * E * Xt.T, b=s.b - alpha * E.mean())


orbit = [s0]
while len(orbit) <= 2000:
    orbit += [advance(orbit[-1])]
Jhist = list(map(cost, orbit))
sN = orbit[-1]
print("W = %s   b = %.5f   J = %.6f" % (sN.W.A1, sN.b, Jhist[-1]))

# %% [markdown]
# ## Q3 Figures

# %%
figure(1, figsize=(11, 4.5))
subplot(121)
semilogx(arange(len(Jhist)) + 1, Jhist)
xlabel("epoch + 1"); ylabel("J"); grid(True)

subplot(122)
U, V = meshgrid(linspace(0.5, 5.5, 60), linspace(2, 6, 60))
Zg = act(sN, matrix([U.ravel(), V.ravel()])).A.reshape(U.shape)
contour(U, V, Zg, [0], colors="k")
pos = T.A1 == 1
plot(Xt.A[0, pos], Xt.A[1, pos], "k+", Xt.A[0, ~pos], Xt.A[1, ~pos], "yo", markersize=10)
legend(["y = 1", "y = 0"])
xlabel("x_1"); ylabel("x_2"); title("Decision boundary")
show()

# %% [markdown]
# (1) g(z) = 1/2 iff z = 0, and z is affine in x. W is the normal and b the offset.
# (2) The cost is convex, and the gradient is the plain error with no factor g'.
# (3) J tends to 0 and |W| to infinity, as the classes are separable.
