from outils import *
X, y = nuages()
w, _ = descente(X, y, 0.3, len(y), 500)
for s in (0.5, 0.3, 0.7):
    print("Seuil", s)
    bilan(w, X, y, s)
