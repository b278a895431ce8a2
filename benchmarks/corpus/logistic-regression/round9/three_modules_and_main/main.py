"""Run this file. The boundary is the zero set of a linear score; cross-entropy keeps a gradient on bad errors;
and with separable data further epochs only lengthen w."""
from itertools import islice

import matplotlib.pyplot as plt

import pictures
from model import X, Y
from training import descent

states = list(islice(descent(X, Y, 0.1), 2000))
print("final w:", states[-1].weights, "final b:", states[-1].bias, "final loss:", states[-1].loss)
pictures.learning_curve(states)
pictures.boundary(X, Y, states[-1])
plt.show()
