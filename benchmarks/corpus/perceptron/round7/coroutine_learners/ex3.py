# Exercise 3: un punto que no encaja
import pandas as pd

from learners import ENTRENO, alimentar, logistica, notas, perceptron

intruso = pd.DataFrame([{"x1": 1.0, "x2": -0.5, "y": -1}])
sucio = pd.concat([ENTRENO, intruso], ignore_index=True)

diarios = [alimentar(perceptron(), sucio, parar=True), alimentar(logistica(), sucio)]
print(pd.concat(diarios, axis=1, keys=["perceptron", "logistic"]).round(4))
print("Test scores with the extra point")
print(pd.DataFrame([notas(d) for d in diarios], index=["perceptron", "logistic"]))

# Discussion
# 1. Raw accuracy sees only the sign of the margin. The other score sees its size, and logistic margins are larger.
# 2. There is always a negative margin, so always one more jump of full size. The logistic pulls get in equilibrium.
# 3. The logistic one: the wrong label only shortens its weights.
