# %%
import numpy as np
import matplotlib.pyplot as plt
def abstieg(f, df, x, schritt, n=40):
    x = np.array(x, float).reshape(-1, 1)
    X, F = [], []
    for k in range(n):
        X.append(x.copy()); F.append(f(x).item())
        g = df(x)
        if np.linalg.norm(g) < 1e-6: break
        if schritt == "Armijo":
            s = 1.0
            while f(x - s*g).item() > F[-1] - 1e-3*s*(g.T@g).item(): s *= 0.3
        elif schritt == "exakt": s = (g.T@g)/(g.T@A@g)
        else: s = schritt
        x -= s*g
    return np.hstack(X), F
# %% Aufgabe 1
_, (o, u) = plt.subplots(2)
for s in (0.05, 0.2, 1):
    X, F = abstieg(lambda x: (x-3)**2+1, lambda x: 2*(x-3), 10, s)
    o.plot(X[0], label=f"Schrittweite {s}"); u.plot(F)
o.legend(); o.set_ylabel("theta"); u.set(xlabel="Iteration", ylabel="Verlust")
# %% Aufgabe 2
f2 = lambda x: (x**2-1)*(x**2-2)
t = np.arange(-3, 3.01, .02)
plt.figure(); plt.plot(t, f2(t), "k")
for x0 in (-2, .5, 2):
    X, F = abstieg(f2, lambda x: 4*x**3-6*x, x0, "Armijo")
    plt.plot(X[0], F, "o:", label=f"Start {x0}")
plt.legend(); plt.xlabel("theta"); plt.ylabel("Verlust")
# %% Aufgabe 3
A = np.diag([1, 25]); q = lambda x: x.T@A@x/2; dq = lambda x: A@x
U, V = np.mgrid[-4:4:60j, -4:4:60j]
for s in (.02, .05, .1):
    X, F = abstieg(q, dq, [2, 2], s)
    plt.figure(); plt.contour(U, V, (U**2+25*V**2)/2, 15); plt.plot(X[0], X[1], "r.-")
    plt.xlim(-4, 4); plt.ylim(-4, 4); plt.title(f"Schrittweite {s}")
# %% Aufgabe 4
A = np.diag([5, 2])
_, (o, u) = plt.subplots(2); o.contour(U, V, (5*U**2+2*V**2)/2, 15)
for s in ("exakt", "Armijo"):
    X, F = abstieg(q, dq, [3, 3], s)
    o.plot(X[0], X[1], ".-", label=s); u.semilogy(F, label=s)
    print(s, len(F)-1, "Schritte")
u.legend(); u.set(xlabel="Iteration", ylabel="Verlust")
# %% Aufgabe 5
r = lambda x: (1-x[0])**2+100*(x[1]-x[0]**2)**2
dr = lambda x: np.array([-2*(1-x[0])-400*x[0]*(x[1]-x[0]**2), 200*(x[1]-x[0]**2)])
U, V = np.mgrid[-2:2:70j, -1:3:70j]
for s in (1e-3, 1e-4, 1e-5, "Armijo"):
    _, (o, u) = plt.subplots(2); o.contour(U, V, np.log1p(r([U, V]))); o.set_title(f"Schrittweite: {s}")
    for x0 in ([-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]):
        X, F = abstieg(r, dr, x0, s, 200)
        o.plot(X[0], X[1]); u.semilogy(F, label=f"Start {x0}")
    u.legend(); u.set(xlabel="Iteration", ylabel="Verlust")
plt.show()
