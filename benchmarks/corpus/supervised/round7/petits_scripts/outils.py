import numpy as np
import matplotlib.pyplot as plt
rng = np.random.default_rng(2)

def nuages():
    g = np.random.default_rng(0)
    P = np.r_[g.normal((0, 2), 1, (90, 2)), g.normal((2, 0), 1, (110, 2))]
    return np.c_[np.ones(200), P], np.r_[np.zeros(90), np.ones(110)]

def proba(w, X):
    return 1 / (1 + np.exp(-X.dot(w)))

def descente(X, y, pas, lot, epoques, direction=lambda g: g):
    w, h = np.zeros(X.shape[1]), []
    for _ in range(epoques):
        for i in np.array_split(rng.permutation(len(y)), len(y) // lot):
            w = w - pas * direction(X[i].T.dot(proba(w, X[i]) - y[i]) / len(i))
        p = proba(w, X)
        h.append([-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), np.mean((p >= 0.5) == y)])
    return w, np.array(h)

def tracer(hist):
    for c, nom in enumerate(["perte", "exactitude"]):
        plt.figure()
        for k, h in hist.items():
            plt.plot(h[:, c], label=k)
        plt.xlabel("époque"); plt.ylabel(nom); plt.legend()
    plt.show()

def bilan(w, X, y, seuil=0.5):
    h = proba(w, X) >= seuil
    tp, fp = int(y[h].sum()), int((1 - y[h]).sum())
    fn, tn = int(y[~h].sum()), int((1 - y[~h]).sum())
    p, r = tp / (tp + fp), tp / (tp + fn)
    print("[[TP FN] [FP TN]] =", [[tp, fn], [fp, tn]])
    print(f"exactitude {(tp + tn) / len(y):.3f}, précision {p:.3f}, rappel {r:.3f}, F1 {2 * p * r / (p + r):.3f}")
