# %% [markdown]
# # TP perceptron
# ## Exercice 1
# %%
from math import exp
import matplotlib.pyplot as plt

with open("synthetic.txt") as f:
    lignes = [tuple(map(float, l.split())) for l in f if l.strip()]
N = int(len(lignes)*0.8)
app, test = lignes[:N], lignes[N:]

def sigmoide(z):
    return 1/(1+exp(-z))

def scores(a, b):
    bons, s = 0, 0
    for u, v, y in test:
        if (a*u+b*v)*y > 0:
            bons += 1
        s += ((y+1)/2 - sigmoide(a*u+b*v))**2
    print("précision brute :", bons/len(test))
    print("précision quadratique :", 1 - s/len(test))

def perceptron(L):
    a, b, k, erreurs = 0, 0, 0, 1
    while erreurs > 0 and k < 20:
        erreurs = 0
        k += 1
        for u, v, y in L:
            if y*(a*u+b*v) <= 0:
                erreurs += 1
                a, b = a+y*u, b+y*v
        print("époque", k, ":", erreurs, "erreurs, poids", (a, b))
    return a, b

a, b = perceptron(app)
scores(a, b)
# %%
for c, style in [(1, "g+"), (-1, "r.")]:
    plt.plot([p[0] for p in app if p[2] == c], [p[1] for p in app if p[2] == c], style, label=str(c))
plt.plot([b/a, -b/a], [-1, 1], label="frontière")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# ## Exercice 2
# %%
def logistique(L):
    a, b = 0, 0
    for k in range(20):
        for u, v, y in L:
            d = 0.8*((y+1)/2 - sigmoide(a*u+b*v))
            a, b = a+d*u, b+d*v
    print("poids", a, b)
    return a, b

scores(*logistique(app))
# %% [markdown]
# ## Exercice 3
# %%
app2 = app + [(1, -0.5, -1)]
scores(*perceptron(app2))
scores(*logistique(app2))
# %% [markdown]
# Les données ne sont plus séparables, donc il reste toujours au moins une erreur et le perceptron ne s'arrête pas.
