"""Exercise 3: without the Bernoulli draw the classes do not mix, and an unpenalised fit would grow without bound."""
import matplotlib.pyplot as plt
import pandas as pd

frame = pd.read_csv("sample.csv").assign(thresholded=lambda d: (d.p >= 0.5).astype(int))
frame.plot.scatter("x1", "x2", c="thresholded", colormap="spring", title="Threshold at p = 0.5")
plt.show()
