# %% [markdown]
# # SGD, read as a stream of tokens
# In my corpus work everything is a lazy stream, so here too: the data is a corpus, an endless shuffled reading of it
# is cut into chunks, and a learner is a generator that yields a report after each reading (= epoch).

# %%
import math
import random
from collections import namedtuple
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

random.seed(1957)
Token = namedtuple("Token", "features gold")
Report = namedtuple("Report", "weights loss norm")


def chunks(corpus, size):
    stream = iter(sorted(corpus, key=lambda _: random.random()))
    while chunk := list(islice(stream, size)):
        yield chunk


def errors(weights, tokens):
    features, gold = map(np.array, zip(*tokens))
    return features @ weights - gold, features


def loss(weights, tokens):
    e, _ = errors(weights, tokens)
    return e @ e / len(e)


def gradient(weights, tokens):
    e, features = errors(weights, tokens)
    return 2 * (e @ features) / len(e)


def learner(corpus, size, rate):
    weights = np.zeros(len(corpus[0].features))
    while True:
        for chunk in chunks(corpus, size):
            g = gradient(weights, chunk)
            weights = weights - rate * g
        yield Report(weights, loss(weights, corpus), math.hypot(*g))


def gloss(title, *tiers):
    """Print aligned tiers, as in an interlinear gloss."""
    print(title)
    widths = [max(map(len, column)) for column in zip(*tiers)]
    for tier in tiers:
        print("   ", "  ".join(word.ljust(w) for word, w in zip(tier, widths)))


# %% [markdown]
# ## Exercice 1

# %%
toy = [Token((1, i / 200), 2 * i / 200 + 1 + random.normalvariate(0, 0.1)) for i in range(200)]

fig, grid = plt.subplots(2, 4, figsize=(14, 6), sharey="row", layout="tight")
for (up, down), size in zip(grid.T, (1, 10, 50, 200)):
    story = Report(*zip(*islice(learner(toy, size, 0.05), 80)))
    up.semilogy(range(1, 81), story.loss)
    up.set(title=f"lots de {size}", xlabel="époque", ylabel="erreur quadratique moyenne")
    down.plot(*zip((0, 0), *story.weights), ":.")
    down.set(xlabel="θ₀", ylabel="θ₁")
plt.show()

# %% [markdown]
# GD reads the entire corpus before it changes its mind: smooth, but slow for a long corpus. SGD reacts to each chunk,
# typical or not, and so learns many times per reading. Longer chunks are more representative, hence steadier.

# %% [markdown]
# ## Exercice 2

# %%
still = np.array([0.0, 0.0])
spread = {}
for size in (1, 5, 20, 200):
    sample = [gradient(still, next(chunks(toy, size))) for _ in range(100)]
    prototype = sum(sample) / 100
    spread[size] = sum(math.dist(g, prototype) ** 2 for g in sample) / 100
gloss("(2) variance", ["B", *map(str, spread)], ["V", *(f"{v:.4f}" for v in spread.values())])

plt.figure()
plt.bar_label(plt.bar([str(size) for size in spread], list(spread.values())), fmt="%.3f")
plt.xlabel("taille du lot B")
plt.ylabel("variance V")
plt.show()

# %% [markdown]
# As with word frequencies, a longer sample gives a steadier estimate, and so steadier steps. But it must all be
# read, and beyond about 20 tokens the gain is small.

# %% [markdown]
# ## Exercice 3

# %%
def relief(a, b):
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def pente(a, b):
    return 4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)


def promenade(pas, écart_type, ici=(0.0, 1.2)):
    while True:
        yield ici
        ici = tuple(c - pas * (p + random.normalvariate(0, écart_type)) for c, p in zip(ici, pente(*ici)))


a, b = np.meshgrid(np.arange(-1.5, 1.5, 0.02), np.arange(-0.5, 1.6, 0.02))
fig, panels = plt.subplots(1, 2, figsize=(12, 5))
for panel, pas in zip(panels, (0.005, 0.015)):
    panel.contourf(a, b, np.log(relief(a, b) + 0.05), 16, cmap="bone_r", alpha=0.6)
    for écart_type in (0.9, 0.2):
        panel.plot(*zip(*islice(promenade(pas, écart_type), 900)), lw=0.8, label=f"écart-type σ = {écart_type}")
    panel.set(title=f"pas η = {pas}", xlabel="θ₁", ylabel="θ₂")
    panel.legend()
plt.show()

# %% [markdown]
# The saddle at the origin is an ambiguity with two equally good readings (the two global minima), and noise resolves
# it. There is no shallow minimum. With too much noise the walk keeps leaving the point that it has found.

# %% [markdown]
# ## Exercice 4

# %%
with open("insurance.csv", encoding="utf-8") as text:
    header, *lines = (line.strip().split(",") for line in text if line.strip())
tiers = dict(zip(header, zip(*lines)))


def z(name):
    values = np.array(tiers[name], dtype=float)
    return ((values - values.mean()) / values.std()).tolist()


clients = [Token((1, *f), gold) for *f, gold in zip(z("age"), z("bmi"), z("children"), z("charges"))]

fig, (gauche, droite) = plt.subplots(1, 2, figsize=(12, 4))
for name, size in ("GD", len(clients)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50):
    story = Report(*zip(*islice(learner(clients, size, 0.01), 50)))
    gauche.plot(range(1, 51), story.loss, label=name)
    droite.semilogy(range(1, 51), story.norm, label=name)
    gloss(f"(4) paramètres finaux, {name}", ["biais", "age", "bmi", "children"], [f"{w:+.4f}" for w in story.weights[-1]])
gauche.set(xlabel="époque", ylabel="erreur quadratique moyenne")
droite.set(xlabel="époque", ylabel="norme du gradient")
gauche.legend()
droite.legend()
plt.show()

# %% [markdown]
# SGD oscillates because each chunk tells a slightly different story; long chunks agree more but take longer to read.
# The loss has one minimum, which all four approach. A very large corpus is redundant, so SGD need not read it all.
