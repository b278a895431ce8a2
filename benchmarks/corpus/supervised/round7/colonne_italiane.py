# %% Esercizio 1
import numpy as np, pandas as pd, matplotlib.pyplot as plt
np.random.seed(3)
A = np.random.normal([0, 0], 1, (80, 2)); B = np.random.normal([2.5, 1.5], 1.2, (80, 2))
X = np.c_[np.r_[A, B], np.ones(160)]
y = np.r_[np.zeros(80), np.ones(80)].reshape(-1, 1)
def f(w, X): return 1/(1+np.exp(-X@w))
def costo(w):
    p = np.clip(f(w, X), 1e-10, 1-1e-10)
    return -(y*np.log(p)+(1-y)*np.log(1-p)).mean()
w = np.zeros((3, 1))
for i in range(800):
    w -= 0.3*X.T@(f(w, X)-y)/160
print("costo finale", costo(w))
plt.scatter(*A.T, label="classe 0"); plt.scatter(*B.T, label="classe 1")
t = np.array([-1, 4])
plt.plot(t, -(w[0]*t+w[2])/w[1], "r--", label="frontiera"); plt.legend(); plt.show()
# %% Esercizio 2
fig, (a1, a2) = plt.subplots(1, 2)
for bs in (1, 10, 160):
    w = np.zeros((3, 1)); L = []; ac = []
    for e in range(40):
        L.append(costo(w)); ac.append(100*((f(w, X) >= .5) == y).mean())
        for j in np.random.permutation(160).reshape(-1, bs):
            w -= 0.1*X[j].T@(f(w, X[j])-y[j])/bs
    a1.plot(L, label=f"B={bs}"); a2.plot(ac, label=f"B={bs}")
    if bs == 10: w10 = w.copy()
a1.set(xlabel="epoca", ylabel="perdita"); a2.set(xlabel="epoca", ylabel="accuratezza %"); a1.legend(); plt.show()
# %% Esercizio 3
def metriche(w, s):
    h = (f(w, X) >= s)*1
    tp = (h*y).sum(); fp = (h*(1-y)).sum(); fn = ((1-h)*y).sum(); tn = ((1-h)*(1-y)).sum()
    print(pd.DataFrame([[tn, fp], [fn, tp]], index=["reale 0", "reale 1"], columns=["predetto 0", "predetto 1"]))
    print("accuratezza", (tp+tn)/len(y), "precisione", tp/(tp+fp), "richiamo", tp/(tp+fn), "F1", 2*tp/(2*tp+fp+fn))
for s in (.3, .5, .7):
    print("soglia", s); metriche(w10, s)
# %% Esercizio 4
df = pd.read_csv("diabetes.csv")
y = df[["Outcome"]].values
X = df.drop(columns="Outcome")
X = np.c_[((X-X.mean())/X.std()).values, np.ones(768)]
fig, (a1, a2) = plt.subplots(1, 2)
for metodo in ("SGD", "Adam"):
    w = np.zeros((9, 1)); m = 0; v = 0; k = 0; L = []; ac = []
    for e in range(200):
        for j in np.random.permutation(768).reshape(-1, 32):
            g = X[j].T@(f(w, X[j])-y[j])/32
            if metodo == "Adam":
                k += 1; m = .9*m+.1*g; v = .999*v+.001*g*g
                g = m/(1-.9**k)/(np.sqrt(v/(1-.999**k))+1e-8)
            w -= .001*g
        L.append(costo(w)); ac.append(100*((f(w, X) >= .5) == y).mean())
    a1.plot(L, label=metodo); a2.plot(ac, label=metodo)
    print(metodo); metriche(w, .5)
a1.set(xlabel="epoca", ylabel="perdita"); a2.set(xlabel="epoca", ylabel="accuratezza %"); a1.legend(); plt.show()
