import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from utils import MSE, SGD, grad_MSE

np.random.seed(4)
df = pd.read_csv("insurance.csv").drop(columns=["sex", "smoker", "region"])
df = (df - df.mean()) / df.std()
y = df.pop("charges").to_numpy()
df.insert(0, "bias", 1.0)
X = df.to_numpy().T

w0 = np.random.rand(4)
finali = {}
_, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
for B in [len(y), 50, 10, 1]:
    nome = "GD" if B == len(y) else f"SGD (B = {B})"
    w, f_val, grads, err = SGD(MSE, grad_MSE, w0, (X, y), B, 30)
    finali[nome] = w[-1]
    a.plot(f_val, label=nome)
    b.semilogy(err, label=nome)
a.set(xlabel="epoca", ylabel="loss")
b.set(xlabel="epoca", ylabel="norma del gradiente")
a.legend()
plt.show()
print(pd.DataFrame(finali, index=df.columns))
