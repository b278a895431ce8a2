import matplotlib.pyplot as plt

from toolbox import embed, save

for pair in (3, 4), (1, 7), (5, 8):
    train, test = embed(pair)
    fig, ax = plt.subplots()
    for colour, digit in zip(("C0", "C2"), pair):
        ax.plot(*train.of(digit).T, ".", color=colour, alpha=0.3, label=f"{digit}, train")
        ax.plot(*test.of(digit).T, "o", color=colour, mec="k", label=f"{digit}, test")
    ax.set(xlabel="z1", ylabel="z2", title="Digits %d and %d" % pair)
    ax.legend()
    save(fig, "ex5_%d%d" % pair)

train, test = embed((3, 4), k=3)
fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
for colour, digit in ("C0", 3), ("C2", 4):
    ax.plot(*train.of(digit).T, ".", color=colour, alpha=0.3, label=f"{digit}, train")
    ax.plot(*test.of(digit).T, "o", color=colour, mec="k", label=f"{digit}, test")
ax.set(xlabel="z1", ylabel="z2", zlabel="z3", title="Digits 3 and 4, three components")
ax.legend()
save(fig, "ex5_3d")

# For 3/4 and 1/7 the largest variation is the difference between the digits. For 5/8 it is the slant of the
# handwriting, so the classes overlap. Test points land on their training clouds.
