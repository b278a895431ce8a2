"""Exercise 1. The boundary is the kernel of a linear form, whatever monotone function follows it."""
import matplotlib.pyplot as plt

from engine import Descent, adapt, clusters, risk

U, s = clusters()
h = adapt(U, s, Descent(0.4), block=s.size, epochs=700)
print("h =", h, "loss =", risk(h, U, s))

fig, ax = plt.subplots()
ax.scatter(*U[:2, s < 0], marker="_", label="class 0")
ax.scatter(*U[:2, s > 0], marker="+", label="class 1")
ax.set(xlabel="u1", ylabel="u2")
ax.legend()
fig.savefig("clusters.png")

foot = -h[2] * h[:2] / (h[:2] @ h[:2])
ax.axline(foot, foot + [-h[1], h[0]], color="k", label="boundary")
ax.legend()
fig.savefig("boundary.png")
