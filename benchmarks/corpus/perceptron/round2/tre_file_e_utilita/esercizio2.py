# Esercizio 2: regressione logistica con SGD
from utilita import *

addestramento, prova = carica()
punteggi("logistica", logistica(addestramento), prova)
