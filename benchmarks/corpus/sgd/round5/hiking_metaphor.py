# %% [markdown]
# # Four hikers in the fog
# Each hiker asks some locals (data points) which way is down.
# ## Part 1

# %%
from collections import namedtuple
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.preprocessing import StandardScaler

dice = np.random.default_rng(1865)
Diary = namedtuple("Diary", "footprints altitudes slopes")

east = np.linspace(0, 1, 200)
rumours = 2 * east + 1 + dice.normal(0, 0.1, east.size)
village = np.column_stack((np.ones_like(east), east))

def altitude(camp, locals_, said):
    return float(np.mean((said - locals_ @ camp) ** 2))

def uphill(camp, locals_, said):
    return -2 * locals_.T @ (said - locals_ @ camp) / said.size

def hike(locals_, said, crowd, stride, days):
    camp = np.ones(locals_.shape[1]) * -0.8
    diary = Diary([camp], [], [])
    for day in range(days):
        queue = list(dice.permutation(said.size))
        while queue:
            asked, queue = queue[:crowd], queue[crowd:]
            camp = camp - stride * uphill(camp, locals_[asked], said[asked])
        diary.footprints.append(camp)
        diary.altitudes.append(altitude(camp, locals_, said))
        diary.slopes.append(np.linalg.norm(uphill(camp, locals_, said)))
    return diary

# %%
party = {"squirrel": 1, "hare": 10, "goat": 50, "tortoise": 200}
diaries = {who: hike(village, rumours, crowd, 0.06, 45) for who, crowd in party.items()}

fig, sheet = plt.subplot_mosaic("AB;CB", figsize=(12, 6))
g0, g1 = np.meshgrid(np.linspace(-1, 2, 25), np.linspace(-1, 2.5, 25))
sheet["B"].contour(g0, g1, np.vectorize(lambda a, b: altitude(np.array([a, b]), village, rumours))(g0, g1), 20, colors="tan")
sheet["C"].scatter(east, rumours, s=4, c="gray")
for who, d in diaries.items():
    sheet["A"].semilogy(d.altitudes, label=who)
    sheet["B"].plot(*np.transpose(d.footprints), "o-", ms=3)
    sheet["C"].plot(east, village @ d.footprints[-1])
sheet["A"].set(xlabel="day", ylabel="altitude")
sheet["A"].legend()
plt.show()

# %% [markdown]
# The tortoise (GD) never takes a wrong step but takes only one a day.
# ## Part 2: how much do the locals disagree?

# %%
lookout = np.array([0.2, 0.4])
crowds = [1, 5, 20, 200]
quarrel = []
for crowd in crowds:
    advice = np.array([uphill(lookout, village[i], rumours[i]) for i in dice.integers(0, 200, (100, crowd))])
    quarrel.append(np.var(np.linalg.norm(advice, axis=1)))
plt.figure()
plt.loglog(crowds, quarrel, "^-", color="forestgreen")
for c, q in zip(crowds, quarrel):
    plt.annotate(f"{q:.3f}", (c, q))
plt.xlabel("locals asked"); plt.ylabel("variance")
plt.show()

# %% [markdown]
# ## Part 3: wind

# %%
def canyon(x, y):
    return (x**2 - 1)**2 + 10 * (y - x**2)**2

def canyon_uphill(x, y):
    return 4 * x * (x**2 - 1) - 40 * x * (y - x**2), 20 * (y - x**2)

def blown(stride, wind_variance, paces=350):
    x, y = 0.0, -0.5
    for _ in range(paces):
        yield x, y
        dx, dy = canyon_uphill(x, y)
        x -= stride * (dx + dice.normal() * wind_variance**0.5)
        y -= stride * (dy + dice.normal() * wind_variance**0.5)

mx, my = np.meshgrid(np.linspace(-1.5, 1.5, 75), np.linspace(-0.7, 1.5, 75))
plt.figure(figsize=(8, 6))
plt.contourf(mx, my, canyon(mx, my) ** 0.3, 20, cmap="terrain")
for weather, wind in (("breeze", 0.03), ("gale", 0.9)):
    for stride in (0.005, 0.012):
        plt.plot(*zip(*blown(stride, wind)), label=f"{weather} (variance {wind}), stride {stride}")
plt.legend()
plt.show()

# %%
# left or right valley? should be a coin flip
np.mean([list(blown(0.012, 0.9, 150))[-1][0] > 0 for _ in range(20)])

# %% [markdown]
# ## Part 4

# %%
ledger = StandardScaler().fit_transform(pd.read_csv("archive/insurance.csv")[["age", "bmi", "children", "charges"]])
town, dues = np.hstack([np.ones((1338, 1)), ledger[:, :3]]), ledger[:, 3]
party["tortoise"] = 1338
fig, (top, bottom) = plt.subplots(2, 1, figsize=(7, 7))
for who, crowd in party.items():
    d = hike(town, dues, crowd, 0.01, 12)
    top.plot(d.altitudes, label=f"{who} ({crowd})")
    bottom.semilogy(d.slopes)
top.set_ylabel("altitude (MSE)"); bottom.set_ylabel("steepness (gradient norm)"); top.legend()
plt.show()

# %% [markdown]
# There is only one valley here (convex loss), so everyone ends up in the same place sooner or later.
