# Exercise 5
import matplotlib.pyplot as plt
import seaborn as sns

from digits import components

tables = {pair: components(pair) for pair in [(3, 4), (4, 9)]}

fig = plt.figure(figsize=(16, 5))
for place, (pair, table) in enumerate(tables.items(), start=1):
    ax = fig.add_subplot(1, 3, place)
    # train sorts after test, so descending order draws the test points on top
    sns.scatterplot(table.sort_values("part", ascending=False), x="pc1", y="pc2", hue="digit", style="part", s=18, ax=ax)
    ax.set_title("digits %d and %d" % pair)
    print(table.groupby(["part", "digit"]).mean().round(2))

ax = fig.add_subplot(1, 3, 3, projection="3d")
for digit, group in tables[4, 9].query("part == 'train'").groupby("digit"):
    ax.scatter(group.pc1, group.pc2, group.pc3, s=6, label=digit)
ax.set(xlabel="pc1", ylabel="pc2", zlabel="pc3", title="digits 4 and 9, three components")
ax.legend()
fig.savefig("ex5.png", dpi=60)
