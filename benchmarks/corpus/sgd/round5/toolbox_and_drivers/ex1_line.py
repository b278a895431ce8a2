import matplotlib.pyplot as plt
from junk_drawer import *

X, y = toy()
exact = np.linalg.lstsq(X, y, rcond=None)[0]
fig, ax = plt.subplots(1, 3, figsize=(15, 4))
print("size | intercept  slope | off by")
for size in (1, 10, 25, 50, 100, 200):
    trail = crank(X, y, size, 0.05, 50)
    curve = [err(X, y, p) for p in trail]
    ax[0].semilogy(curve, label="b%d" % size)
    ax[1].plot(trail[:, 0], trail[:, 1], "x-")
    ax[2].loglog(np.arange(1, 51) * 200 / size, curve[1:])
    print("%4d | %8.3f %7.3f | %.4f" % (size, *trail[-1], np.linalg.norm(trail[-1] - exact)))
ax[0].plot([err(X, y, p) for p in crank(X, y, 1, 0.05, 50, cool=0.93)], "k--", label="b1 cooled")
ax[0].legend()
for a, t in zip(ax, ("loss/epoch", "params", "loss/update")):
    a.set_title(t)
fig.savefig("ex1.png")
