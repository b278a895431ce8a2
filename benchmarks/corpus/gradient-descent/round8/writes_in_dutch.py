# %% [markdown]
# # Huiswerk 1: gradiëntafdaling
# ## Opgave 1

# %%
import numpy as np
import matplotlib.pyplot as plt


def afdaling(afgeleide, begin, stap, aantal):
    pad = np.zeros((aantal + 1,) + np.shape(begin))
    pad[0] = begin
    for k in range(aantal):
        pad[k + 1] = pad[k] - stap * afgeleide(pad[k])
    return pad


parabool = lambda t: (t - 3) ** 2 + 1
d_parabool = lambda t: 2 * (t - 3)

fig, assen = plt.subplots(2, 3, figsize=(13, 6), tight_layout=True)
for kolom, stap in enumerate([0.05, 0.2, 1]):
    pad = afdaling(d_parabool, 6.5, stap, 30)
    assen[0, kolom].scatter(pad, np.zeros_like(pad), c=range(len(pad)))
    assen[0, kolom].set(title=f"stapgrootte {stap}", xlabel="θ", yticks=[])
    assen[1, kolom].plot(parabool(pad), ".-")
    assen[1, kolom].set(xlabel="iteratie", ylabel="verlies")
plt.show()

# %% [markdown]
# Met 0,05 en 0,2 convergeert het, met 1 springt θ heen en weer. Stapgrootte 0,5 zou in één stap klaar zijn.
#
# ## Opgave 2

# %%
def afdaling_armijo(functie, afgeleide, begin, aantal):
    punt = np.array(begin, dtype=float)
    pad = [punt]
    while len(pad) <= aantal:
        helling = afgeleide(punt)
        if np.linalg.norm(helling) < 1e-6:
            break
        stap = 1.0
        while functie(punt - stap * helling) > functie(punt) - 1e-4 * stap * np.linalg.norm(helling) ** 2:
            stap /= 2
        punt = punt - stap * helling
        pad.append(punt)
    return np.array(pad)


dubbele_put = lambda t: t ** 4 - 3 * t ** 2 + 2
d_dubbele_put = lambda t: 4 * t ** 3 - 6 * t

as_t = np.arange(-3, 3.01, 0.02)
plt.figure(figsize=(13, 4))
for nr, begin in enumerate([-2, 0.5, 2], start=1):
    pad = afdaling_armijo(dubbele_put, d_dubbele_put, begin, 40)
    plt.subplot(1, 3, nr)
    plt.plot(as_t, dubbele_put(as_t), "k")
    plt.plot(pad, dubbele_put(pad), "o:")
    plt.title(f"begin {begin}, einde {pad[-1]:.3f}")
    plt.xlabel("θ")
    plt.ylabel("verlies")
plt.show()

# %% [markdown]
# Een grote eerste stap kan over de heuvel gaan, dus het is niet altijd het dichtstbijzijnde minimum.
# Een vaste stap mislukt waar de kromming groot is.
#
# ## Opgave 3

# %%
smal = lambda p: (p[0] ** 2 + 25 * p[1] ** 2) / 2
d_smal = lambda p: np.array([p[0], 25 * p[1]])

rooster = np.meshgrid(np.linspace(-6, 6, 120), np.linspace(-4, 4, 120))
plt.contour(*rooster, smal(rooster), levels=[0.5, 2, 5, 10, 20, 40, 80, 150], colors="silver")
for stap, aantal in [(0.02, 150), (0.05, 80), (0.1, 4)]:  # 0.1 divergeert, dus kort
    pad = afdaling(d_smal, [5, 0.7], stap, aantal)
    plt.plot(pad[:, 0], pad[:, 1], ".-", label=f"η = {stap}")
plt.xlabel("θ1")
plt.ylabel("θ2")
plt.legend()
plt.show()

# %% [markdown]
# De niveaulijnen zijn platte ellipsen (conditiegetal 25). De gradiënt staat er loodrecht op en wijst vooral dwars over het dal.
#
# ## Opgave 4

# %%
B = np.array([[5, 0], [0, 2]])
kom = lambda p: (5 * p[0] ** 2 + 2 * p[1] ** 2) / 2
d_kom = lambda p: B @ p

exact = [np.array([3.0, 3.0])]
while np.linalg.norm(d_kom(exact[-1])) >= 1e-6:
    g = d_kom(exact[-1])
    exact.append(exact[-1] - np.inner(g, g) / np.inner(g, B @ g) * g)
exact = np.array(exact)
terug = afdaling_armijo(kom, d_kom, [3, 3], 100)

fig, (links, rechts) = plt.subplots(1, 2, figsize=(12, 4))
links.contour(*rooster, kom(rooster), 15, colors="silver")
links.plot(exact[:, 0], exact[:, 1], "o-", label="exact")
links.plot(terug[:, 0], terug[:, 1], "x-", label="backtracking")
links.set(xlabel="θ1", ylabel="θ2")
links.legend()
rechts.plot(kom(exact.T), "o-", label="exact")
rechts.plot(kom(terug.T), "x-", label="backtracking")
rechts.set(xlabel="iteratie", ylabel="verlies", yscale="log")
rechts.legend()
plt.show()

# %% [markdown]
# Beide zijn snel. De exacte stap wisselt tussen twee waarden, backtracking kiest machten van 1/2.
#
# ## Opgave 5

# %%
banaan = lambda p: (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2
d_banaan = lambda p: np.array([400 * p[0] ** 3 - 400 * p[0] * p[1] + 2 * p[0] - 2, 200 * p[1] - 200 * p[0] ** 2])

beginpunten = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
vlak = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))


def teken(paden, titel):
    fig, (links, rechts) = plt.subplots(1, 2, figsize=(12, 4))
    links.contourf(*vlak, np.log1p(banaan(vlak)), 20, cmap="Greys")
    for begin, pad in zip(beginpunten, paden):
        links.plot(pad[::5, 0], pad[::5, 1], ".-", ms=2)
        rechts.semilogy(banaan(pad.T), label=f"vanaf {begin}")
    links.set(xlabel="θ1", ylabel="θ2")
    rechts.set(xlabel="iteratie", ylabel="verlies")
    rechts.legend()
    fig.suptitle(titel)
    plt.show()


for vaste_stap in [1e-3, 1e-4, 1e-5]:
    teken([afdaling(d_banaan, b, vaste_stap, 4000) for b in beginpunten], f"vaste stap {vaste_stap}")
teken([afdaling_armijo(banaan, d_banaan, b, 2000) for b in beginpunten], "backtracking")

# %% [markdown]
# Het dal is snel bereikt, de bocht volgen duurt duizenden stappen. 1e-5 is te klein om nuttig te zijn.
