"""Both learners are coroutines: you send them one signed row u = y * x and they answer with their weights."""
import numpy as np
import pandas as pd

TABLA = pd.read_csv("synthetic.txt", sep=r"\s+", names=["x1", "x2", "y"])
ENTRENO = TABLA.head(round(0.8 * len(TABLA)))
PRUEBA = TABLA.drop(ENTRENO.index)


def sigma(z):
    return 1 / (1 + np.exp(-z))


def firmadas(tabla):
    return tabla[["x1", "x2"]].mul(tabla["y"], axis=0).to_numpy()


def perceptron():
    w = np.zeros(2)
    while True:
        u = yield w
        if w @ u <= 0:
            w = w + u


def logistica(tasa=0.8):
    # (t - sigma(w.x)) x equals sigma(-w.u) u, for both labels
    w = np.zeros(2)
    while True:
        u = yield w
        w = w + tasa * sigma(-(w @ u)) * u


def alimentar(alumno, tabla, parar=False):
    w, diario = next(alumno), {}
    for epoca in range(1, 21):
        fallos = 0
        for u in firmadas(tabla):
            fallos += int(w @ u <= 0)
            w = alumno.send(u)
        diario[epoca] = {"errors": fallos, "w1": w[0], "w2": w[1]}
        if parar and not fallos:
            break
    return pd.DataFrame.from_dict(diario, orient="index").rename_axis("epoch")


def notas(diario):
    margen = firmadas(PRUEBA) @ diario[["w1", "w2"]].iloc[-1].to_numpy()
    return pd.Series({"raw accuracy": (margen > 0).mean(), "mean-square accuracy": 1 - (sigma(-margen) ** 2).mean()})
