# Esercizio 1: il percettrone
import matplotlib.pyplot as plt
import numpy as np

from utilita import *

addestramento, prova = carica()
pesi = percettrone(addestramento)
punteggi("percettrone", pesi, prova)

positivi = addestramento[addestramento[:, 2] > 0]
negativi = addestramento[addestramento[:, 2] < 0]
plt.plot(positivi[:, 0], positivi[:, 1], "g+", label="classe +1")
plt.plot(negativi[:, 0], negativi[:, 1], "r.", label="classe -1")
ascisse = np.array([-1, 1])
plt.plot(ascisse, -pesi[0, 0] * ascisse / pesi[1, 0], label="retta separatrice")
plt.axis([-1.1, 1.1, -1.1, 1.1])
plt.xlabel("prima coordinata")
plt.ylabel("seconda coordinata")
plt.legend()
plt.show()
