# Exercise 2
from learners import fit_logistic, load, report

X, y, X_test, y_test = load()
report("logistic", fit_logistic(X, y), X_test, y_test)
