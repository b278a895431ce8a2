from outils import *
D = np.genfromtxt("diabetes.csv", delimiter=",", skip_header=1)
X, y = D[:, :8], D[:, 8]
X = np.c_[np.ones(len(y)), (X - X.mean(0)) / X.std(0)]
m = v = k = 0

def adam(g):
    global m, v, k
    k += 1
    m = 0.9 * m + 0.1 * g
    v = 0.999 * v + 0.001 * g * g
    return m / (1 - 0.9 ** k) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)

w1, h1 = descente(X, y, 1e-3, 32, 200)
w2, h2 = descente(X, y, 1e-3, 32, 200, adam)
tracer({"SGD": h1, "Adam": h2})
print("SGD"); bilan(w1, X, y)
print("Adam"); bilan(w2, X, y)
