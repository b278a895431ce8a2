"""Exercise 3. Run ex1_sample.py first."""
import matplotlib.pyplot as plt
import numpy as np

stored = np.load("sample.npz")
coords = stored["coords"]
decided = np.where(stored["score"] >= 0.5, 1, 0)

for k in (0, 1):
    plt.scatter(coords[decided == k, 0], coords[decided == k, 1], label="class %d" % k)
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Labels from the threshold")
plt.legend()
plt.savefig("ex3.png")
