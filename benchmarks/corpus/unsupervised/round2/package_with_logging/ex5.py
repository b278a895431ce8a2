import matplotlib.pyplot as plt

from common import embed, log, save

for digits in ((3, 4), (1, 7)):
    cloud = embed(digits)
    fig, ax = plt.subplots(figsize=(7, 6))
    for d, colour in zip(digits, ("C0", "C2")):
        ax.scatter(*cloud.train[d].T, s=8, color=colour, alpha=0.4, label=f"{d} train")
        ax.scatter(*cloud.test[d].T, marker="1", color=colour, label=f"{d} test")
        log.info("digit %d: %d train, %d test", d, len(cloud.train[d]), len(cloud.test[d]))
    ax.set(xlabel="first component", ylabel="second component", title="digits %d and %d" % digits)
    ax.legend()
    save(fig, "ex5_%d_%d" % digits)

fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
for d, points in embed((3, 4), k=3).train.items():
    ax.scatter(*points.T, s=8, label=str(d))
ax.set_title("digits 3 and 4, three components")
ax.legend()
save(fig, "ex5_3d")

# Both pairs separate. The ones lie on a thin arc (only their slant varies); the third axis adds little for 3 and 4.
