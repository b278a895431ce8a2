# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
def gd(f, df, w, paso, n=50):
    w = np.array(w, float); filas = []
    for k in range(n + 1):
        filas.append([*w, f(*w)])
        g = np.array(df(*w))
        if g @ g < 1e-12: break
        w = w - (paso(f, w, g) if callable(paso) else paso) * g
    return pd.DataFrame(filas, columns=["x", "y"][:len(w)] + ["perdida"]).rename_axis("iteración")
def armijo(f, w, g, a=1):
    return a if f(*(w - a*g)) <= f(*w) - 1e-4*a*(g @ g) else armijo(f, w, g, a/2)
# %% Ejercicio 1
T = pd.concat({e: gd(lambda x: (x-3)**2+1, lambda x: [2*(x-3)], [-2], e) for e in [0.05, 0.2, 1]}, axis=1, names=["eta", "v"])
T.xs("x", axis=1, level=1).plot(ylabel="theta")
T.xs("perdida", axis=1, level=1).plot(ylabel="pérdida")
# %% Ejercicio 2
f = lambda x: x**4-3*x**2+2
t = np.linspace(-3, 3)
for ax, x0 in zip(plt.subplots(1, 3)[1], [-2, .5, 2]):
    T = gd(f, lambda x: [4*x**3-6*x], [x0], armijo)
    ax.plot(t, f(t)); ax.scatter(T.x, T.perdida, c=T.index); ax.set_title(f"inicio {x0}")
# %% Ejercicio 3
def dibujar(f, tablas, xs, ys, titulo):
    _, (a, b) = plt.subplots(1, 2); X, Y = np.meshgrid(np.linspace(*xs), np.linspace(*ys))
    a.contour(X, Y, np.log1p(f(X, Y)))
    for k, T in tablas.items():
        a.plot(T.x, T.y); b.semilogy(T.perdida, label=str(k))
    a.set(xlim=xs, ylim=ys, title=titulo); b.set(xlabel="iteración", ylabel="pérdida"); b.legend()
    print(titulo, pd.DataFrame({k: T.iloc[-1] for k, T in tablas.items()}), sep="\n")
f = lambda x, y: .5*x*x+12.5*y*y
dibujar(f, {e: gd(f, lambda x, y: [x, 25*y], [5, 1], e) for e in [.02, .05, .1]}, (-6, 6), (-4, 4), "mal condicionada")
# %% Ejercicio 4
f = lambda x, y: 2.5*x*x+y*y
def exacta(f, w, g): return g @ g / (g @ np.diag([5, 2]) @ g)
dibujar(f, {m.__name__: gd(f, lambda x, y: [5*x, 2*y], [3, 3], m) for m in [exacta, armijo]}, (-4, 4), (-4, 4), "búsqueda lineal")
# %% Ejercicio 5
f = lambda x, y: (1-x)**2+100*(y-x*x)**2
df = lambda x, y: [2*(x-1)-400*x*(y-x*x), 200*(y-x*x)]
for w in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    R = {e: gd(f, df, w, e, 600) for e in [1e-3, 1e-4, 1e-5]}
    R["armijo"] = gd(f, df, w, armijo, 200)
    dibujar(f, R, (-2, 2), (-1, 3), f"inicio {w}")
plt.show()
