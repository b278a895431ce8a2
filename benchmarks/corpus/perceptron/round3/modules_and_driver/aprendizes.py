"""Os dois algoritmos e as duas notas."""
import numpy as np


def sigmoide(z):
    return 1 / (1 + np.exp(-z))


class Aprendiz:
    def __init__(self):
        self.pesos = np.zeros((2, 1))

    def notas(self, X, y):
        z = (X @ self.pesos).ravel()
        alvo = np.where(y == 1, 1, 0)
        return np.mean(np.sign(z) == y), 1 - np.mean(np.square(alvo - sigmoide(z)))


class Perceptrao(Aprendiz):
    def treinar(self, X, y):
        for epoca in range(20):
            erros = 0
            for i in range(len(X)):
                x = X[[i]].T
                if y[i] * (self.pesos.T @ x).item() > 0:
                    continue
                self.pesos += y[i] * x
                erros += 1
            print(f"época {epoca}: {erros} erros, pesos {self.pesos.ravel()}")
            if erros == 0:
                break
        return self


class Logistico(Aprendiz):
    TAXA = 0.8

    def treinar(self, X, y):
        t = (y + 1) // 2
        for _ in range(20):
            for i in range(len(X)):
                x = X[[i]].T
                self.pesos -= self.TAXA * (sigmoide(self.pesos.T @ x) - t[i]) * x
        return self
