import numpy as np
import matplotlib.pyplot as plt

D = np.loadtxt("synthetic.txt")
F, L = D[:80, :2], D[:80, 2]
Ft, Lt = D[80:, :2], D[80:, 2]
squash = lambda a: 1 / (1 + np.exp(-a))

def show(tag, v):
    print("%s: raw %.3f, mean-square %.3f" % (tag, np.mean(Lt * (Ft @ v) > 0), 1 - np.mean(((Lt > 0) - squash(Ft @ v)) ** 2)))

# Exercise 1
def percep(F, L):
    v = np.zeros(2)
    for n in range(20):
        bad = 0
        for z in F * L[:, None]:
            if z @ v <= 0:
                v += z
                bad += 1
        print("pass %d: %d errors, w = %s" % (n + 1, bad, v))
        if bad == 0:
            break
    return v

v = percep(F, L)
show("perceptron", v)
plt.plot(*F[L > 0].T, "+", label="+1")
plt.plot(*F[L < 0].T, "_", label="-1")
plt.axline((0, 0), slope=-v[0] / v[1], label="boundary")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# Exercise 2
def logreg(F, L):
    v = np.zeros(2)
    for n in range(20):
        v += 0.8 * ((L > 0) - squash(F @ v)) @ F
    return v

show("logistic", logreg(F, L))

# Exercise 3
F, L = np.insert(F, 80, [1, -0.5], axis=0), np.append(L, -1)
show("perceptron, extra point", percep(F, L))
show("logistic, extra point", logreg(F, L))
