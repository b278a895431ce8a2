import matplotlib.pyplot as plt
from lab_utils import *

X, y = get_data()
w = np.array([0.2, 0.2])
sizes = [1, 5, 20, 200]
var = []
for batch_size in sizes:
    g = []
    for k in range(100):
        sel = np.random.randint(0, 200, batch_size)
        g.append(grad_l(w, X[sel], y[sel]))
    g_avg = np.mean(g, axis=0)
    var.append(sum(np.linalg.norm(gk - g_avg) ** 2 for gk in g) / len(g))
plt.loglog(sizes, var, "o-")
plt.xlabel("batch size")
plt.ylabel("variance")
plt.savefig("02.png")
