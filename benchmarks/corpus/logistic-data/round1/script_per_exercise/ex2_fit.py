"""Exercise 2. Run ex1_sample.py first."""
import matplotlib.pyplot as plt
import numpy as np
import statsmodels.api as sm

stored = np.load("sample.npz")
coords, drawn = stored["coords"], stored["drawn"]

glm = sm.GLM(drawn, coords, family=sm.families.Binomial()).fit()
t1, t2 = glm.params
print("theta_1 =", round(t1, 4))
print("theta_2 =", round(t2, 4))

for k in (0, 1):
    plt.scatter(coords[drawn == k, 0], coords[drawn == k, 1], label="class %d" % k)
edge = np.linspace(0, 1, 11)
plt.plot(edge, -t1 * edge / t2, color="black", label="fit")
plt.axis([0, 1, 0, 1])
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.savefig("ex2.png")
