# %% [markdown]
# TP descente stochastique (brouillon, je nettoierai si j'ai le temps)
#
# # Exo 1

# %%
from pylab import *
import pandas

seed(12)
nb = 200
abscisses = arange(1, nb + 1) / nb
mesures = 2 * abscisses + 1 + 0.1 * randn(nb)
plot(abscisses, mesures, "+"); show()

# %%
def cout(a, b):
    return mean((a * abscisses + b - mesures) ** 2)

def pentes(a, b, lot):
    ecart = a * abscisses[lot] + b - mesures[lot]
    return 2 * mean(ecart * abscisses[lot]), 2 * mean(ecart)

cout(2, 1), cout(0, 0)

# %%
# essai
permutation(10).reshape(-1, 5)

# %%
def machin(taille, pas=0.1, tours=25):
    a, b = 0.0, 0.0
    la, lb, lc = [a], [b], [cout(a, b)]
    for tour in range(tours):
        for lot in permutation(nb).reshape(-1, taille):
            da, db = pentes(a, b, lot)
            a, b = a - pas * da, b - pas * db
            la.append(a); lb.append(b)
        lc.append(cout(a, b))
    return la, lb, lc

r1 = machin(1)
r2 = machin(10)
r3 = machin(50)
r4 = machin(nb)

# %%
figure()
semilogy(r1[2], "r", r2[2], "g", r3[2], "b", r4[2], "k")
show()

# %% [markdown]
# rouge = 1, vert = 10, bleu = 50, noir = tout. Pareil en dessous (ordonnée à l'origine en x, pente en y)

# %%
figure()
plot(r1[1][::7], r1[0][::7], "r", alpha=0.4)
plot(r2[1], r2[0], "g", r3[1], r3[0], "b", r4[1], r4[0], "k.-")
axes([0.2, 0.6, 0.25, 0.25])
plot(r1[1][-200:], r1[0][-200:], "r", r2[1][-200:], r2[0][-200:], "g")
show()
print(polyfit(abscisses, mesures, 1), r2[0][-1], r2[1][-1])

# %%
# pour voir : lot de 20, plusieurs pas
figure()
for p in [0.005, 0.05, 0.5]:
    semilogy(machin(20, p, 12)[2])
show()

# %% [markdown]
# # Exo 2

# %%
tailles = [1, 5, 20, nb]
truc = []
for taille in tailles:
    tas = array([pentes(0.5, 0.5, permutation(nb)[:taille]) for essai in range(100)])
    truc.append(var(tas[:, 0]) + var(tas[:, 1]))
figure(); plot(tailles, truc, "o--"); show()
truc

# %% [markdown]
# Ça décroît à peu près en 1/B mais un pas coûte B fois plus cher.
# # Exo 3

# %%
def cuvette(x, y):
    return (x**2 - 1)**2 + 10*(y - x**2)**2

def balade(pas, variance):
    x, y = [-0.1], [1.3]
    for k in range(600):
        gx = 4*x[k]*(x[k]**2 - 1) - 40*x[k]*(y[k] - x[k]**2)
        gy = 20*(y[k] - x[k]**2)
        ex, ey = sqrt(variance) * randn(2)
        x.append(x[k] - pas*(gx + ex))
        y.append(y[k] - pas*(gy + ey))
    return x, y

GX, GY = meshgrid(linspace(-1.5, 1.5, 70), linspace(-0.5, 1.6, 70))
figure(figsize=(9, 8))
for case, (pas, variance) in enumerate([(0.002, 0.02), (0.002, 0.6), (0.012, 0.02), (0.012, 0.6)]):
    subplot(221 + case)
    contour(GX, GY, log(0.05 + cuvette(GX, GY)), 12)
    plot(*balade(pas, variance), "r")
    title("pas=%s variance=%s" % (pas, variance))
show()

# %%
# balade(0.1, 0.6)  -> OverflowError, pas trop grand

# %% [markdown]
# # Exo 4

# %%
fichier = pandas.read_csv("donnees/insurance.csv", sep=",")
fichier.head()

# %%
T = fichier[["age", "bmi", "children"]].values
T = (T - T.mean(0)) / T.std(0)
frais = fichier["charges"].values
frais = (frais - frais.mean()) / frais.std()
T = c_[T, ones(len(T))]

figure(figsize=(11, 4))
for taille, couleur in zip([1, 10, 50, 1338], "rgbk"):
    w = -ones(4) / 2
    c1, c2 = [], []
    for tour in range(15):
        ordre = permutation(1338)
        for d in range(0, 1338, taille):
            j = ordre[d:d + taille]
            w = w - 0.01 * 2 * dot(dot(T[j], w) - frais[j], T[j]) / len(j)
        reste = dot(T, w) - frais
        c1.append(mean(reste**2))
        c2.append(norm(2 * dot(reste, T) / 1338))
    subplot(121); plot(c1, couleur)
    subplot(122); semilogy(c2, couleur)
    print(taille, w)
show()

# %%
lstsq(T, frais, rcond=None)[0]

# %% [markdown]
# À gauche le coût, à droite la norme du gradient. Le noir n'a pas fini de converger.
