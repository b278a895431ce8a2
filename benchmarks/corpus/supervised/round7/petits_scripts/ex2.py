from outils import *
X, y = nuages()
tracer({f"lot de {b}": descente(X, y, 0.05, b, 40)[1] for b in (1, 10, len(y))})
