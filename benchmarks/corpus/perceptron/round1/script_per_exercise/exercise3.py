"""Exercise 3: one more training row."""
import numpy as np

from common import load, print_metrics
from exercise1 import train_perceptron
from exercise2 import train_logreg

tr_x, tr_y, te_x, te_y = load()
tr_x = np.r_[tr_x, [[1.0, -0.5]]]
tr_y = np.r_[tr_y, -1.0]

for title, algorithm in [("Perceptron", train_perceptron), ("Logistic regression", train_logreg)]:
    print("---", title)
    print_metrics(algorithm(tr_x, tr_y), te_x, te_y)
