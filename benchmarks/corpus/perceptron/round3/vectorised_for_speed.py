import numpy as np
import matplotlib.pyplot as plt
from scipy.stats import logistic

M = np.loadtxt("synthetic.txt", dtype="float32")
is_train = np.arange(len(M)) < 0.8 * len(M)
F, s = M[is_train, :2], M[is_train, 2]
F_out, s_out = M[~is_train, :2], M[~is_train, 2]


def both_scores(w):
    z = F_out @ w
    return float(np.mean(z * s_out > 0)), float(1 - np.mean((s_out.clip(0) - logistic.cdf(z)) ** 2))


# ===== Exercise 1 =====
w = np.zeros(2, "float32")
for sweep in range(1, 21):
    hits = []
    for j in range(len(F)):
        hits.append(s[j] * (F[j] @ w) <= 0)
        w = w + hits[-1] * s[j] * F[j]
    print("sweep", sweep, "| errors", sum(hits), "| w", w)
    if not any(hits):
        break
print("perceptron: raw %.3f, mean-square %.3f" % both_scores(w))

fig, ax = plt.subplots()
ax.scatter(*F[s > 0].T, marker="P", label="+1")
ax.scatter(*F[s < 0].T, marker="_", label="-1")
ax.axline((0, 0), slope=float(-w[0] / w[1]), ls="--", c="gray", label="boundary")
ax.set(xlabel="first feature", ylabel="second feature")
ax.legend()
plt.show()

# ===== Exercise 2 =====
v = np.zeros(2)
for sweep in range(20):
    v += 0.8 * F.T @ (s.clip(0) - logistic.cdf(F @ v))
print("logistic: raw %.3f, mean-square %.3f" % both_scores(v))

# ===== Exercise 3 =====
# ran out of time. I expect that the perceptron goes round in circles.
