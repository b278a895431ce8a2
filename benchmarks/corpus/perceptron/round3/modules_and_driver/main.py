from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from aprendizes import Logistico, Perceptrao

x1, x2, rotulo = np.loadtxt(Path(__file__).parent / "synthetic.txt", unpack=True)
X = np.stack([x1, x2], axis=1)
n = round(0.8 * len(X))
treino, teste = (X[:n], rotulo[:n]), (X[n:], rotulo[n:])


def mostrar(modelo):
    print("{}: exatidão {:.3f}, exatidão quadrática {:.3f}".format(type(modelo).__name__, *modelo.notas(*teste)))


print("--- Exercício 1 ---")
p = Perceptrao().treinar(*treino)
mostrar(p)
plt.scatter(x1[:n], x2[:n], c=rotulo[:n], cmap="PiYG")
altura = np.array([-1.0, 1.0])
plt.plot(-p.pesos[1, 0] * altura / p.pesos[0, 0], altura, label="fronteira")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.savefig("fronteira.png")

print("--- Exercício 2 ---")
mostrar(Logistico().treinar(*treino))

print("--- Exercício 3 ---")
sujo = np.vstack([treino[0], (1, -0.5)]), np.append(treino[1], -1)
for Classe in (Perceptrao, Logistico):
    mostrar(Classe().treinar(*sujo))
