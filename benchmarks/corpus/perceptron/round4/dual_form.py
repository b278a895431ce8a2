# %% [markdown]
# # Exercise 1
# I keep the number of updates made on each row, so w = sum of alpha_i y_i x_i. It is the same algorithm, and it shows which rows matter.

# %%
import numpy as np
import matplotlib.pyplot as plt

table = np.loadtxt("synthetic.txt")
n_fit = int(0.8 * table.shape[0])
fit_part, holdout = table[:n_fit], table[n_fit:]

def assess(w):
    margin = holdout[:, 2] * (holdout[:, :2] @ w)
    # |t - sigma(z)| = sigma(-y z)
    return np.mean(margin > 0), 1 - np.mean((1 + np.exp(margin)) ** -2.0)

def count_updates(part):
    signed = part[:, :2] * part[:, [2]]
    gram = signed @ signed.T
    alpha = np.zeros(len(part), dtype=int)
    for epoch in range(1, 21):
        before = alpha.sum()
        for i in range(len(part)):
            if gram[i] @ alpha <= 0:
                alpha[i] += 1
        print(f"epoch {epoch:>2}  errors {alpha.sum() - before:>2}  w {alpha @ signed}")
        if alpha.sum() == before:
            break
    return alpha, alpha @ signed

alpha, w_hard = count_updates(fit_part)
print("raw accuracy {:.4f}, mean-square accuracy {:.4f}".format(*assess(w_hard)))

# %%
plt.scatter(fit_part[:, 0], fit_part[:, 1], c=fit_part[:, 2], s=20 + 50 * alpha, cmap="Spectral")
r = np.linspace(-0.55, 0.55, 5)
plt.plot(r, -r * w_hard[0] / w_hard[1], "k")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.title("marker size = number of updates")
plt.show()

# %% [markdown]
# # Exercise 2

# %%
def soft_updates(part, gamma=0.8):
    w, path = np.zeros(2), []
    for epoch in range(20):
        for x, y in zip(part[:, :2], part[:, 2]):
            w = w + gamma * y * x / (1 + np.exp(y * (x @ w)))
        path.append(w)
    return np.array(path)

print("logistic: raw accuracy {:.4f}, mean-square accuracy {:.4f}".format(*assess(soft_updates(fit_part)[-1])))

# %% [markdown]
# # Exercise 3

# %%
contaminated = np.insert(fit_part, n_fit, [1, -0.5, -1], axis=0)
alpha3, w3 = count_updates(contaminated)
path3 = soft_updates(contaminated)
for who, w in (("perceptron", w3), ("logistic", path3[-1])):
    print(who, "raw accuracy {:.4f}, mean-square accuracy {:.4f}".format(*assess(w)))

plt.figure()
plt.semilogy(range(2, 21), np.linalg.norm(np.diff(path3, axis=0), axis=1))
plt.xlabel("epoch"); plt.ylabel("change in the logistic weights")
plt.show()

# %% [markdown]
# The logistic steps within one epoch come to cancel, so the change per epoch falls geometrically.
