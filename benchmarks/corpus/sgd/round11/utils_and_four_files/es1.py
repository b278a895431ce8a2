import matplotlib.pyplot as plt
import numpy as np
from utils import MSE, SGD, grad_MSE, make_data

np.random.seed(1)
data = make_data()
_, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
for B, colore in zip([1, 10, 50, 200], "rgbk"):
    w, f_val, _, _ = SGD(MSE, grad_MSE, [3, 3], data, B, 100)
    a.loglog(np.arange(1, 101), f_val, colore, label=f"B = {B}")
    b.plot(w[:, 0], w[:, 1], colore + ".-", label=f"B = {B}")
a.set(xlabel="epoca", ylabel="errore quadratico medio")
b.set(xlabel="intercetta", ylabel="pendenza")
a.legend()
b.legend()
plt.show()
# GD is smooth but in 100 epochs it makes 100 steps, while B = 1 makes 20000.
