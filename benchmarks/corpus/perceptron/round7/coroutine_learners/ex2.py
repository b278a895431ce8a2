# Exercise 2: regresión logística
from learners import ENTRENO, alimentar, logistica, notas

diario = alimentar(logistica(), ENTRENO)
print(diario.tail(3))
print("Logistic regression, test scores")
print(notas(diario).to_string())
