# %% [markdown]
# # Logistic regression as a two-layer stack
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

class Affine:
    def __init__(self):
        self.w, self.b = np.zeros(2), 0.0
    def forward(self, X):
        self.X = X
        return X @ self.w + self.b
    def backward(self, up):
        self.dw, self.db = self.X.T @ up, up.sum()

class Sigmoid:
    def forward(self, z):
        self.p = 1 / (1 + np.exp(-z))
        return self.p
    def backward(self, up):
        return up * self.p * (1 - self.p)

class CrossEntropy:
    def __init__(self, y):
        self.y = y
    def forward(self, p):
        self.p = p
        return -np.mean(self.y * np.log(p) + (1 - self.y) * np.log(1 - p))
    def backward(self, up):
        return up * (self.p - self.y) / (self.p * (1 - self.p)) / len(self.y)

points = {(1.2, 3.1): 0, (2.0, 2.7): 0, (2.5, 2.9): 0, (3.0, 3.2): 0, (3.2, 4.0): 1, (4.0, 4.5): 1, (4.5, 5.0): 1, (5.0, 5.2): 1}
X, y = np.array(list(points)), np.array(list(points.values()))
stack = [Affine(), Sigmoid(), CrossEntropy(y)]

def through(layers, value):
    for layer in layers:
        value = layer.forward(value)
    return value

print("J at zero:", through(stack, X))

# %% [markdown]
# ## Exercise 2
# The chain rule multiplies out to Xᵀ(p − y)/n, which I assert at every step.

# %%
lin, tape = stack[0], []
for _ in range(2000):
    tape.append(through(stack, X))
    signal = 1.0
    for layer in reversed(stack):
        signal = layer.backward(signal)
    assert np.allclose(lin.dw, X.T @ (stack[1].p - y) / len(y))
    lin.w, lin.b = lin.w - 0.1 * lin.dw, lin.b - 0.1 * lin.db
print("w:", lin.w, "b:", lin.b)

# %% [markdown]
# ## Exercise 3

# %%
_, ax = plt.subplot_mosaic("LB", figsize=(11, 4))
ax["L"].plot(tape); ax["L"].set(xlabel="epoch", ylabel="J")
mesh = np.dstack(np.meshgrid(np.linspace(0, 6, 80), np.linspace(1.5, 6, 80)))
prob = through(stack[:2], mesh)
ax["B"].imshow(prob, origin="lower", extent=(0, 6, 1.5, 6), cmap="PuOr_r", alpha=0.4, aspect="auto")
ax["B"].contour(mesh[..., 0], mesh[..., 1], prob, [0.5])
ax["B"].scatter(*X.T, c=y, cmap="PuOr_r"); ax["B"].set(xlabel="x1", ylabel="x2", title="p = 0.5")
plt.show()

# %% [markdown]
# Only the affine layer sees x, hence a line. Cross-entropy cancels the factor p(1 − p), which would stall MSE. The weights never stop growing.
