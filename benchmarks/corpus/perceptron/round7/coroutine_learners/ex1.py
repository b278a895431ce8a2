# Exercise 1: el perceptrón
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from learners import ENTRENO, alimentar, notas, perceptron

diario = alimentar(perceptron(), ENTRENO, parar=True)
print(diario)
print("Perceptron, test scores")
print(notas(diario).to_string())

w1, w2 = diario[["w1", "w2"]].iloc[-1]
eje = sns.scatterplot(ENTRENO, x="x1", y="x2", hue="y", style="y", palette="Set1")
a, b = np.meshgrid(np.linspace(-1, 1, 41), np.linspace(-1, 1, 41))
eje.clabel(eje.contour(a, b, w1 * a + w2 * b, levels=[0], colors="k"), fmt={0: "w·x = 0"})
eje.set_title("Perceptrón: puntos de entrenamiento y frontera final")
plt.show()
