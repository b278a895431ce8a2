import numpy as np
import matplotlib.pyplot as plt

rng = np.random.default_rng(3)

# --- 1 ---
P = rng.random((200, 2))
f = lambda th: 1 / (1 + np.exp(-P @ th))
truth_p = f(np.array([4, -2]))
lab = rng.binomial(n=1, p=truth_p)

# --- 2 ---
th, ll = np.zeros(2), []
for k in range(300):
    q = f(th)
    ll.append(np.mean(lab * np.log(q) + (1 - lab) * np.log(1 - q)))
    th += 0.05 * P.T @ (lab - q) / 200
print("theta after training", th)
print("accuracy", np.mean((f(th) > 0.5) == lab))

fig, (a, b, c) = plt.subplots(1, 3, figsize=(13, 4))
a.plot(ll)
a.set(xlabel="step", ylabel="mean log-likelihood")
b.scatter(P[:, 0], P[:, 1], c=lab)
b.plot([0, 1], [0, -th[0] / th[1]])
b.set(xlabel="x1", ylabel="x2", ylim=(0, 1), title="Bernoulli")

# --- 3 ---
c.scatter(P[:, 0], P[:, 1], c=truth_p >= 0.5)
c.set(xlabel="x1", ylabel="x2", title="threshold")
plt.show()
