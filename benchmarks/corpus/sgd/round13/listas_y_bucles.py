# %%
import csv, math, random, statistics
import matplotlib.pyplot as plt
random.seed(3)
# Ejercicio 1
datos = [([1, i/200], 2*i/200 + 1 + random.gauss(0, 0.1)) for i in range(1, 201)]
def error(t, x, y):
    return sum(a*b for a, b in zip(t, x)) - y
def coste(t, filas):
    return sum(error(t, x, y)**2 for x, y in filas) / len(filas)
def gradiente(t, filas):
    g = [0]*len(t)
    for x, y in filas:
        e = error(t, x, y)
        for j in range(len(t)):
            g[j] += 2*e*x[j]/len(filas)
    return g
def entrenar(filas, B, eta, epocas):
    filas = list(filas)
    t = [0]*len(filas[0][0])
    camino = [t]
    for e in range(epocas):
        random.shuffle(filas)
        for i in range(0, len(filas), B):
            g = gradiente(t, filas[i:i+B])
            t = [a - eta*b for a, b in zip(t, g)]
        camino.append(t)
    return camino
fig, ax = plt.subplots(1, 2)
for B in [1, 10, 50, 200]:
    c = entrenar(datos, B, 0.1, 20)
    ax[0].plot([coste(t, datos) for t in c], label="B=" + str(B))
    ax[1].plot([t[0] for t in c], [t[1] for t in c], ".-")
ax[0].set_title("coste por época"); ax[1].set_title("trayectoria"); ax[0].legend(); plt.show()
# %%
# Ejercicio 2
V = []
for B in [1, 5, 20, 200]:
    gs = [gradiente([0, 0], random.sample(datos, B)) for k in range(100)]
    m0 = sum(g[0] for g in gs)/100
    m1 = sum(g[1] for g in gs)/100
    V.append(sum((g[0]-m0)**2 + (g[1]-m1)**2 for g in gs)/100)
plt.figure(); plt.plot([1, 5, 20, 200], V, "o-"); plt.xlabel("B"); plt.ylabel("varianza"); plt.show()
# %%
# Ejercicio 3
def L(a, b): return (a**2-1)**2 + 10*(b-a**2)**2
def dL(a, b): return 4*a*(a**2-1) - 40*a*(b-a**2), 20*(b-a**2)
r = [i/20 for i in range(-36, 37)]
plt.figure(); plt.contour(r, r, [[L(a, b) for a in r] for b in r], [0.2, 1, 2, 5, 15, 50])
for eta in [0.01, 0.02]:
    for var in [0.1, 0.5]:
        xs, ys = [0], [-1]
        for k in range(250):
            ga, gb = dL(xs[-1], ys[-1])
            xs.append(xs[-1] - eta*(ga + random.gauss(0, math.sqrt(var))))
            ys.append(ys[-1] - eta*(gb + random.gauss(0, math.sqrt(var))))
        plt.plot(xs, ys, label="eta={} varianza={}".format(eta, var))
plt.legend(); plt.show()
# %%
# Ejercicio 4
with open("insurance.csv") as f:
    tabla = list(csv.DictReader(f))
def normalizar(nombre):
    v = [float(fila[nombre]) for fila in tabla]
    m, s = statistics.mean(v), statistics.pstdev(v)
    return [(a-m)/s for a in v]
datos = [([1, a, b, h], y) for a, b, h, y in zip(*map(normalizar, ["age", "bmi", "children", "charges"]))]
fig, ax = plt.subplots(1, 2)
for B in [1, 10, 50, len(datos)]:
    c = entrenar(datos, B, 0.01, 10)
    ax[0].plot([coste(t, datos) for t in c], label="B=" + str(B))
    ax[1].plot([math.hypot(*gradiente(t, datos)) for t in c])
    print("B =", B, "parámetros:", [round(a, 4) for a in c[-1]])
ax[0].set_title("coste"); ax[1].set_title("norma del gradiente"); ax[0].legend(); plt.show()
