# Exercise 3
import numpy as np
from learners import fit_logistic, fit_perceptron, load, report

X, y, X_test, y_test = load()
X = np.vstack([X, [1, -0.5]])
y = np.append(y, -1)
report("perceptron", fit_perceptron(X, y), X_test, y_test)
report("logistic", fit_logistic(X, y), X_test, y_test)
