"""Tarea 3. Vengo de R, así que todo son tablas: los coeficientes son Series con nombre y los resultados van en
formato largo. Primero se calcula todo y al final se imprime el informe, ejercicio por ejercicio."""
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

sns.set_theme(style="whitegrid")
azar = np.random.RandomState(1605)

PLAN = pd.DataFrame(
    [("nubes", "GD", "sgd", None, 0.40, 250),
     ("nubes", "B = 1", "sgd", 1, 0.07, 20),
     ("nubes", "B = 10", "sgd", 10, 0.07, 20),
     ("nubes", "B = N", "sgd", None, 0.07, 20),
     ("pima", "SGD", "sgd", 32, 0.001, 200),
     ("pima", "Adam", "adam", 32, 0.001, 200)],
    columns=["datos", "ensayo", "regla", "lote", "tasa", "epocas"], dtype=object).set_index("ensayo")

nubes = pd.concat(
    [pd.DataFrame({"u": azar.normal(mu, 1.0, 60), "v": azar.normal(mv, 1.3, 60), "clase": k})
     for k, (mu, mv) in enumerate([(-0.2, -0.6), (1.6, 1.5)])], ignore_index=True)

pima = pd.read_csv("diabetes.csv").rename(columns={"Outcome": "clase"})
medidas = pima.columns.drop("clase")
pima[medidas] = pima[medidas].apply(lambda col: (col - col.mean()) / col.std(ddof=0))

TABLAS = {"nubes": nubes.assign(uno=1.0), "pima": pima.assign(uno=1.0)}


def logistica(z):
    return 1 / (1 + np.exp(-z))


def probabilidad(tabla, coef):
    return logistica(tabla[coef.index].dot(coef))


def ajustar(fila):
    """Devuelve una tabla de coeficientes con una fila por época."""
    tabla = TABLAS[fila.datos]
    nombres = tabla.columns.drop("clase")
    lote = fila.lote or len(tabla)
    b = np.zeros(len(nombres))
    media, cuadrado, k = 0, 0, 0
    camino = {0: b}
    for epoca in range(1, fila.epocas + 1):
        barajada = tabla.sample(frac=1, random_state=azar)
        xs, ys = barajada[nombres].to_numpy(), barajada["clase"].to_numpy()
        for i in range(0, len(tabla), lote):
            x, y = xs[i:i + lote], ys[i:i + lote]
            g = (logistica(x @ b) - y) @ x / len(y)
            if fila.regla == "adam":
                k += 1
                media += (1 - 0.9) * (g - media)
                cuadrado += (1 - 0.999) * (g**2 - cuadrado)
                g = media / (1 - 0.9**k) / np.sqrt(cuadrado / (1 - 0.999**k) + 1e-8)
            b = b - fila.tasa * g
        camino[epoca] = b
    return pd.DataFrame.from_dict(camino, orient="index", columns=nombres).rename_axis("época")


def curvas(ensayo):
    tabla, camino = TABLAS[PLAN.datos[ensayo]], CAMINOS[ensayo]
    p = logistica(tabla[camino.columns].dot(camino.T))
    y = tabla["clase"]
    perdida = -(np.log(p).mul(y, axis=0) + np.log1p(-p).mul(1 - y, axis=0)).mean()
    aciertos = p.ge(0.5).astype(int).eq(y, axis=0).mean()
    return (pd.DataFrame({"pérdida": perdida, "exactitud": aciertos}).rename_axis("época").reset_index()
            .melt("época", var_name="medida", value_name="valor").assign(ensayo=ensayo))


def facetas(ensayos):
    largo = pd.concat(map(curvas, ensayos), ignore_index=True)
    sns.relplot(largo, x="época", y="valor", hue="ensayo", col="medida", kind="line", estimator=None, height=3.5,
                facet_kws={"sharey": False})
    plt.show()


def resumen(real, predicho):
    casos = (real.astype(str) + predicho.astype(int).astype(str)).map({"11": "VP", "01": "FP", "10": "FN", "00": "VN"})
    return casos.value_counts().reindex(["VP", "FP", "FN", "VN"], fill_value=0)


def puntuar(cuentas):
    return (cuentas.assign(exactitud=lambda t: (t.VP + t.VN) / (t.VP + t.FP + t.FN + t.VN),
                           precision=lambda t: t.VP / (t.VP + t.FP),
                           sensibilidad=lambda t: t.VP / (t.VP + t.FN),
                           F1=lambda t: 2 * t.VP / (2 * t.VP + t.FP + t.FN))
            .rename_axis(columns=None).round(3))


CAMINOS = {fila.Index: ajustar(fila) for fila in PLAN.itertuples()}

# ---- Ejercicio 1 ----
print("EJERCICIO 1")
coef = CAMINOS["GD"].iloc[-1]
print(coef.round(3).to_string())
print(curvas("GD").groupby("medida").valor.last().round(4).to_string())
recta = pd.DataFrame({"u": [-1.5, 3.0]}).assign(v=lambda t: -(coef["uno"] + coef["u"] * t.u) / coef["v"])
eje = sns.scatterplot(nubes, x="u", y="v", hue="clase", style="clase")
sns.lineplot(recta, x="u", y="v", color="black", label="frontera", ax=eje)
plt.show()
print("""La sigmoide es creciente y vale 1/2 solo en cero, así que la frontera es donde se anula el predictor
lineal: una recta. Lo curvo es la probabilidad, no sus curvas de nivel.""")

# ---- Ejercicio 2 ----
print("\nEJERCICIO 2")
facetas(["B = 1", "B = 10", "B = N"])
print("""Con B = 1 se converge en muy pocas épocas pero la curva tiembla; con B = N es suave y lenta; B = 10 queda en
medio. El gradiente del lote es una media muestral, y su error típico decrece como 1/raíz(B).""")

# ---- Ejercicio 3 ----
print("\nEJERCICIO 3 (modelo con lotes de diez; VP/VN = verdaderos positivos/negativos)")
puntos = TABLAS["nubes"].assign(p=lambda t: probabilidad(t, CAMINOS["B = 10"].iloc[-1]))
cruce = puntos.merge(pd.DataFrame({"umbral": [0.5, 0.3, 0.7]}), how="cross").eval("positivo = p >= umbral")
por_umbral = pd.DataFrame({u: resumen(t.clase, t.positivo) for u, t in cruce.groupby("umbral")}).T
print(puntuar(por_umbral).rename_axis("umbral").to_string())
print("""Al bajar el umbral hay más positivos: sube la sensibilidad (recall) y baja la precisión; al subirlo, al revés.
Depende de qué error cueste más: umbral bajo para cribar donaciones de sangre, alto para decidir una cirugía.""")

# ---- Ejercicio 4 ----
print("\nEJERCICIO 4 (umbral 0.5)")
facetas(["SGD", "Adam"])
finales = {e: resumen(pima.clase, probabilidad(TABLAS["pima"], CAMINOS[e].iloc[-1]) >= 0.5) for e in ["SGD", "Adam"]}
print(puntuar(pd.DataFrame(finales).T).to_string())
print("""Tipificar mejora el condicionamiento, evita saturar la sigmoide e iguala el tamaño de las entradas del gradiente.
Adam converge antes; ninguno oscila mucho, aunque Adam se mueve algo más cerca del mínimo. Como divide cada entrada
por su magnitud típica, sus pasos no se encogen con el gradiente, y los de SGD sí.""")
