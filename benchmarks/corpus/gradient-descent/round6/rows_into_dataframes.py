# %% [markdown]
# # TP1 — descente de gradient
# ## Partie A
# %%
import numpy as np, pandas as pd, seaborn as sns
import matplotlib.pyplot as plt
sns.set_style("whitegrid")

lignes = []
for pas in [0.05, 0.2, 1, 0.5]:   # 0.5 en plus
    t = 0.0
    for k in range(26):
        lignes.append({"pas": str(pas), "k": k, "theta": t, "perte": (t-3)**2+1, "derivee": 2*(t-3)})
        t = t - pas*lignes[-1]["derivee"]
df = pd.DataFrame(lignes)
df.head()
# %%
df.describe()
# %%
sns.lineplot(df, x="k", y="theta", hue="pas", marker="o", errorbar=None); plt.show()
df.pivot(index="k", columns="pas", values="perte").plot(ylabel="perte"); plt.show()
print(df.groupby("pas").last())
# %% [markdown]
# 1 oscille, les autres convergent, 0.5 en un seul coup. La convexité ne choisit pas le pas à notre place.
# ## Partie B
# %%
def L(t): return t**4 - 3*t**2 + 2
print("points critiques", np.roots([4, 0, -6, 0]))
lignes = []
for depart in [-2, 0.5, 2, 0]:   # 0 pour voir : on reste sur le maximum
    t = depart
    for k in range(14):
        g = 4*t**3 - 6*t
        pas = 1
        while L(t - pas*g) - L(t) > -1e-4*pas*g*g:
            pas /= 2
        lignes.append([depart, k, t, L(t), pas])
        t -= pas*g
df = pd.DataFrame(lignes, columns=["depart", "k", "theta", "perte", "pas"])
courbe = pd.DataFrame({"theta": np.linspace(-3, 3, 121)}); courbe["perte"] = L(courbe.theta)
fig, axs = plt.subplots(2, 2)
for ax, (depart, d) in zip(axs.flat, df.groupby("depart")):
    ax.plot("theta", "perte", data=courbe, color="gray")
    ax.scatter(d.theta, d.perte, c=d.k, zorder=3); ax.set_title(f"départ {depart}")
plt.show()
print(df.pivot(index="k", columns="depart", values="pas").head(6))
# %% [markdown]
# Le premier pas peut franchir la bosse. La recherche s'adapte par essais ; un pas constant trop grand diverge.
# ## Partie C
# %%
lignes = []
for pas in [0.02, 0.05, 0.1]:
    a, b = 2.0, 0.5
    for k in range(80):
        lignes.append([pas, k, a, b])
        a, b = a - pas*a, b - pas*25*b
df = pd.DataFrame(lignes, columns=["pas", "k", "a", "b"])
df["perte"] = df.eval("(a**2 + 25*b**2)/2")
X, Y = np.meshgrid(np.linspace(-3, 3, 80), np.linspace(-3, 3, 80))
plt.figure()
plt.contour(X, Y, (X**2 + 25*Y**2)/2, 15, colors="silver")
sns.lineplot(df[df.b.abs() < 3], x="a", y="b", hue="pas", sort=False, estimator=None, marker="o", palette="Set1")
plt.show()
print(df.groupby("pas").perte.agg(["first", "last"]))
# %% [markdown]
# Ellipses aplaties, gradient orthogonal aux niveaux, zigzag dès que 1 - 25 pas < 0.
# ## Partie D
# %%
def L(a, b): return (5*a*a + 2*b*b)/2
lignes = []
for methode in ["exacte", "rebroussement"]:
    a = b = 3.0
    k = 0
    while True:
        ga, gb = 5*a, 2*b
        n2 = ga**2 + gb**2
        pas = 1
        if methode == "exacte":
            pas = n2/(5*ga**2 + 2*gb**2)
        else:
            while L(a - pas*ga, b - pas*gb) - L(a, b) > -1e-4*pas*n2:
                pas /= 2
        lignes.append([methode, k, a, b, L(a, b), pas])
        if L(a, b) < 1e-10: break
        a -= pas*ga; b -= pas*gb; k += 1
df = pd.DataFrame(lignes, columns=["methode", "k", "a", "b", "perte", "pas"])
fig, axs = plt.subplots(1, 2, figsize=(10, 4))
axs[0].contour(1.3*X, 1.3*Y, L(1.3*X, 1.3*Y), 15, colors="silver")
for m, d in df.groupby("methode"):
    d.plot(x="a", y="b", ax=axs[0], label=m, marker=".")
    d.plot(x="k", y="perte", ax=axs[1], label=m, logy=True)
plt.show()
print(df.pivot(index="k", columns="methode", values="pas"))
# %% [markdown]
# Presque le même nombre d'itérations ; le pas exact alterne entre deux valeurs.
# ## Partie E
# %%
def L(a, b): return (1-a)**2 + 100*(b-a*a)**2
lignes = []
for depart in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    for methode in ["1e-3", "1e-4", "1e-5", "rebroussement"]:
        a, b = depart
        for k in range(2501):
            if k < 50 or k % 25 == 0:
                lignes.append([str(depart), methode, k, a, b, L(a, b)])
            ga, gb = -2*(1-a) - 400*a*(b-a*a), 200*(b-a*a)
            if methode == "rebroussement":
                pas = 1
                while L(a - pas*ga, b - pas*gb) - L(a, b) > -1e-4*pas*(ga**2 + gb**2):
                    pas /= 2
            else:
                pas = float(methode)
            a -= pas*ga; b -= pas*gb
df = pd.DataFrame(lignes, columns=["depart", "methode", "k", "a", "b", "perte"])
X, Y = np.meshgrid(np.linspace(-2, 2, 90), np.linspace(-1, 3, 90))
fig, axs = plt.subplots(2, 4, figsize=(16, 7))
for j, (depart, dd) in enumerate(df.groupby("depart")):
    axs[0, j].contour(X, Y, np.log1p(L(X, Y)), 12, colors="silver"); axs[0, j].set_title(depart)
    for m, d in dd.groupby("methode"):
        axs[0, j].plot(d.a, d.b); axs[1, j].semilogy(d.k, d.perte, label=m)
    axs[1, j].legend(); axs[1, j].set(xlabel="itération", ylabel="perte")
plt.show()
# %%
plt.figure()
sns.heatmap(np.log10(df[df.k == 2500].pivot(index="depart", columns="methode", values="perte")), annot=True)
plt.title("log10 de la perte finale"); plt.show()
# %% [markdown]
# La vallée est vite atteinte mais longue à suivre. Le rebroussement zigzague, 1e-5 n'avance presque pas.
