# Homework 3 - Apprendimento supervisionato
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.datasets import make_blobs
from sklearn.metrics import (ConfusionMatrixDisplay, accuracy_score, confusion_matrix, f1_score, precision_score,
                             recall_score)
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(2026)


class RegressioneLogistica:
    def __init__(self, d):
        self.w = rng.normal(0, 0.01, d)

    def prob(self, A):
        return expit(A @ self.w)

    def perdita(self, A, b):
        p = self.prob(A)
        return float(-np.mean(b * np.log(p + 1e-15) + (1 - b) * np.log(1 - p + 1e-15)))

    def gradiente(self, A, b):
        return A.T @ (self.prob(A) - b) / A.shape[0]

    def accuratezza(self, A, b):
        return accuracy_score(b, (self.prob(A) >= 0.5).astype(int))


def con_uni(A):
    return np.hstack([A, np.ones((A.shape[0], 1))])


# ============================================================
# Esercizio 1: regressione logistica su due cluster
# ============================================================
P, c = make_blobs(n_samples=400, centers=[(0, 3), (2.5, 1)], cluster_std=[1.2, 1.3], random_state=8)
A = con_uni(P)

plt.figure()
for classe, simbolo in ((0, "o"), (1, "^")):
    plt.scatter(P[c == classe, 0], P[c == classe, 1], marker=simbolo, alpha=0.6, label=f"classe {classe}")
plt.xlabel("x1"); plt.ylabel("x2"); plt.title("Dati"); plt.legend()
plt.show()

modello = RegressioneLogistica(3)
storia_gd = []
for it in range(1500):
    modello.w -= 0.2 * modello.gradiente(A, c)
    storia_gd.append(modello.perdita(A, c))
print("Esercizio 1: pesi", modello.w.round(3), "perdita finale", round(storia_gd[-1], 4))

g1, g2 = np.meshgrid(np.linspace(-4, 7, 120), np.linspace(-3, 7, 120))
Z = modello.prob(con_uni(np.c_[g1.ravel(), g2.ravel()])).reshape(g1.shape)
fig, (sx, dx) = plt.subplots(1, 2, figsize=(11, 4))
sx.plot(storia_gd)
sx.set(xlabel="iterazione", ylabel="perdita", title="GD")
for classe in (0, 1):
    dx.scatter(*P[c == classe].T, s=12, label=f"classe {classe}")
dx.contour(g1, g2, Z, levels=[0.5], colors="k")
dx.set(xlabel="x1", ylabel="x2", title="Frontiera di decisione")
dx.legend()
plt.show()

# Discussione: la sigmoide è monotona e vale 0.5 solo in zero, quindi la frontiera è l'insieme w.x = 0, che è una
# retta. La non linearità cambia i valori delle probabilità, non la forma delle curve di livello.

# ============================================================
# Esercizio 2: SGD sugli stessi cluster
# ============================================================
EPOCHE = 40
curve = {}
for B in (1, 10, len(c)):
    mod = RegressioneLogistica(3)
    perdite, accuratezze = [mod.perdita(A, c)], [mod.accuratezza(A, c)]
    for epoca in range(EPOCHE):
        perm = rng.permutation(len(c))
        A_mesc, c_mesc = A[perm], c[perm]
        for i in range(0, len(c), B):
            mod.w -= 0.05 * mod.gradiente(A_mesc[i:i + B], c_mesc[i:i + B])
        perdite.append(mod.perdita(A, c))
        accuratezze.append(mod.accuratezza(A, c))
    curve[B] = (perdite, accuratezze)

for j, nome in enumerate(["Perdita", "Accuratezza"]):
    plt.figure()
    for B in curve:
        plt.plot(curve[B][j], label=f"batch {B}")
    plt.xlabel("Epoca"); plt.ylabel(nome); plt.legend(); plt.grid()
    plt.show()

# Discussione: con B=1 la perdita scende in una sola epoca ma poi oscilla; con B=N scende in modo regolare ma lento
# (un solo passo per epoca); B=10 è un buon compromesso. Il gradiente di un batch è una stima di quello completo con
# varianza proporzionale a 1/B: nei batch grandi gli errori dei singoli punti si compensano.

# ============================================================
# Esercizio 3: metriche e soglie
# ============================================================
# uso il modello dell'esercizio 1 su punti nuovi
P_nuovi, c_nuovi = make_blobs(n_samples=300, centers=[(0, 3), (2.5, 1)], cluster_std=[1.2, 1.3], random_state=9)
p_nuovi = modello.prob(con_uni(P_nuovi))
fig, assi = plt.subplots(1, 3, figsize=(13, 4))
for asse, soglia in zip(assi, (0.5, 0.3, 0.7)):
    previsti = (p_nuovi >= soglia).astype(int)
    ConfusionMatrixDisplay(confusion_matrix(c_nuovi, previsti)).plot(ax=asse, colorbar=False)
    asse.set_title(f"soglia {soglia}")
    print(f"soglia {soglia}: accuratezza {accuracy_score(c_nuovi, previsti):.3f}",
          f"precisione {precision_score(c_nuovi, previsti):.3f}",
          f"richiamo {recall_score(c_nuovi, previsti):.3f}",
          f"F1 {f1_score(c_nuovi, previsti):.3f}")
plt.show()

# Discussione: abbassando la soglia aumentano i positivi previsti, quindi il richiamo sale e la precisione scende;
# alzandola succede il contrario. La scelta dipende dal costo degli errori: soglia bassa per uno screening medico,
# soglia alta prima di bloccare un conto per sospetta frode.

# ============================================================
# Esercizio 4: diabete con SGD e Adam
# ============================================================
dati = pd.read_csv("diabetes.csv")
D_tr, D_te, e_tr, e_te = train_test_split(dati.iloc[:, :8].values, dati["Outcome"].values, test_size=0.2,
                                          stratify=dati["Outcome"], random_state=3)
scala = StandardScaler().fit(D_tr)
D_tr, D_te = con_uni(scala.transform(D_tr)), con_uni(scala.transform(D_te))


def allena(metodo, eta=1e-3, batch=32, epoche=200):
    mod = RegressioneLogistica(D_tr.shape[1])
    m = np.zeros_like(mod.w)
    v = np.zeros_like(mod.w)
    passo = 0
    storia = {"perdita": [], "accuratezza": []}
    for ep in range(epoche):
        indici = rng.permutation(len(e_tr))
        for i in range(0, len(e_tr), batch):
            scelti = indici[i:i + batch]
            g = mod.gradiente(D_tr[scelti], e_tr[scelti])
            if metodo == "SGD":
                mod.w -= eta * g
            else:
                passo += 1
                m = 0.9 * m + 0.1 * g
                v = 0.999 * v + 0.001 * g * g
                mod.w -= eta * (m / (1 - 0.9 ** passo)) / (np.sqrt(v / (1 - 0.999 ** passo)) + 1e-8)
        storia["perdita"].append(mod.perdita(D_tr, e_tr))
        storia["accuratezza"].append(mod.accuratezza(D_tr, e_tr))
    return mod, storia


risultati = {metodo: allena(metodo) for metodo in ("SGD", "Adam")}

fig, assi = plt.subplots(1, 2, figsize=(11, 4))
for asse, chiave in zip(assi, ("perdita", "accuratezza")):
    for metodo, (_, storia) in risultati.items():
        asse.plot(range(1, len(storia[chiave]) + 1), storia[chiave], label=metodo)
    asse.set(xlabel="epoca", ylabel=f"{chiave} (training)")
    asse.legend()
plt.show()

for metodo, (finale, _) in risultati.items():
    stime = (finale.prob(D_te) >= 0.5).astype(int)
    tn, fp, fn, tp = confusion_matrix(e_te, stime).ravel()
    print(f"\n{metodo} (test set): TP={tp} FP={fp} FN={fn} TN={tn}")
    print("  accuratezza %.3f" % accuracy_score(e_te, stime))
    print("  precisione  %.3f" % precision_score(e_te, stime))
    print("  richiamo    %.3f" % recall_score(e_te, stime))
    print("  F1          %.3f" % f1_score(e_te, stime))

# Discussione:
# 1. Senza standardizzare, le componenti del gradiente hanno scale molto diverse, il problema è mal condizionato e la
#    sigmoide satura: servirebbe un passo piccolissimo per non divergere.
# 2. Adam converge prima. Con questo passo oscillano poco entrambi; Adam un po' di più vicino al minimo.
# 3. Adam normalizza ogni componente con la radice del secondo momento, quindi avanza anche dove il gradiente è
#    piccolo, mentre SGD rallenta insieme al gradiente.
