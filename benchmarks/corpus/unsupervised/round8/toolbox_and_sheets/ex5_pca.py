# ---- Exercise 5 ----
from pylab import *
from toolbox import scores

for a, b in [(3, 4), (1, 7)]:
    Z, l, Zt, lt = scores(a, b, 2)
    figure()
    plot(*Z[:, l == a], "c.", *Z[:, l == b], "y.", *Zt[:, lt == a], "b+", *Zt[:, lt == b], "k+")
    legend(["train %d" % a, "train %d" % b, "test %d" % a, "test %d" % b]); xlabel("PC1"); ylabel("PC2")

Z, l, _, _ = scores(3, 4, 3)
h = figure().add_subplot(projection="3d")
h.scatter(*Z[:, l == 3], s=5); h.scatter(*Z[:, l == 4], s=5)
h.legend(["3", "4"]); h.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")
show()
