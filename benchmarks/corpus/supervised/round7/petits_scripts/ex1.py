from outils import *
X, y = nuages()
w, h = descente(X, y, 0.3, len(y), 500)
plt.scatter(X[:, 1], X[:, 2], c=y)
a = np.linspace(-2, 4)
plt.plot(a, -(w[0] + w[1] * a) / w[2], label="frontière")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
