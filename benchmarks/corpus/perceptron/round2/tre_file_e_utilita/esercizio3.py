# Esercizio 3: un punto fuori posto
import numpy as np

from utilita import *

addestramento, prova = carica()
addestramento = np.r_[addestramento, [[1, -0.5, -1]]]
punteggi("percettrone", percettrone(addestramento), prova)
punteggi("logistica", logistica(addestramento), prova)

# Il percettrone non si ferma più perché in ogni epoca sbaglia almeno un punto.
# Con etichette rumorose userei la regressione logistica.
