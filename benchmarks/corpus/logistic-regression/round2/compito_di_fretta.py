# %% [markdown]
# # Compito regressione logistica

# %%
import numpy as np
import matplotlib.pyplot as plt

dati = np.array([[1.2,3.1,0],[2.0,2.7,0],[2.5,2.9,0],[3.0,3.2,0],[3.2,4.0,1],[4.0,4.5,1],[4.5,5.0,1],[5.0,5.2,1]])
X = dati[:,0:2]
y = dati[:,2:3]

# %% [markdown]
# ## Es. 1

# %%
def sigma(z):
    return 1/(1+np.e**(-z))

def previsione(w,b):
    return sigma(X@w+b)

def entropia(p):
    return np.mean(-y*np.log(p)-(1-y)*np.log(1-p))

w = np.zeros((2,1))
b = 0
print(entropia(previsione(w,b)))

# %% [markdown]
# ## Es. 2

# %%
alfa = 0.1
errori = []
k = 0
while k < 2000:
    p = previsione(w,b)
    errori.append(entropia(p))
    grad_w = 1/8*X.T@(p-y)
    grad_b = np.sum(p-y)
    w = w-alfa*grad_w
    b = b-alfa*grad_b
    k += 1
print("w =",w.T,"b =",b)

# %% [markdown]
# ## Es. 3

# %%
plt.plot(errori)
plt.xlabel("epoche")
plt.ylabel("errore")
plt.show()

# %%
plt.scatter(X[:,0],X[:,1],c=y[:,0])
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("le due classi")
plt.show()
