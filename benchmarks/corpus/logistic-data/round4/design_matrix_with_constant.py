# Compito: dati sintetici per la regressione logistica
import numpy as np
import matplotlib.pyplot as plt
import statsmodels.api as sm

# Esercizio 1
np.random.seed(17)
ascisse, ordinate = np.random.rand(200), np.random.rand(200)
fiducia = np.vectorize(lambda a, o: 1 / (1 + np.exp(-4 * a + 2 * o)))(ascisse, ordinate)
esiti = np.int8(fiducia > np.random.rand(len(fiducia)))

# Esercizio 2
disegno = sm.add_constant(np.column_stack((ascisse, ordinate)))
stima = sm.Logit(esiti, disegno).fit(method="bfgs", disp=False)
print(stima.summary().tables[1])
t1, t2 = stima.params[-2:]
print("theta stimato:", t1, t2)


def disegna(posto, colori, titolo):
    plt.subplot(1, 2, posto)
    plt.scatter(ascisse, ordinate, c=colori, cmap="autumn", edgecolors="gray")
    plt.axis([0, 1, 0, 1])
    plt.xlabel("x1")
    plt.ylabel("x2")
    plt.title(titolo)


plt.figure(figsize=(10, 4))
disegna(1, esiti, "estratte")
plt.plot([0, 1], [0, -t1 / t2], "b")

# Esercizio 3
disegna(2, np.digitize(fiducia, [0.5]), "a soglia")
plt.show()
