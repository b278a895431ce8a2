# %% [markdown]
# # Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import statsmodels.api as sm

x1 = np.random.randn(200)
x2 = np.random.randn(200)
z = 4*x1-2*x2
p = 1/(1+np.exp(-z))
y = np.random.binomial(1,p,200)
print(y)

# %% [markdown]
# # Esercizio 2

# %%
X = np.array([x1,x2]).T
modello = sm.Logit(y,X).fit()
t = modello.params
print("parametri stimati",t)

# %%
plt.scatter(x1[y==0],x2[y==0],label="0")
plt.scatter(x1[y==1],x2[y==1],label="1")
retta = np.linspace(-1.5,1.5)
plt.plot(retta,-t[0]/t[1]*retta,"k")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# # Esercizio 3

# %%
y = (p>=0.5)*1
plt.scatter(x1[y==0],x2[y==0],label="0")
plt.scatter(x1[y==1],x2[y==1],label="1")
retta = np.linspace(-1.5,1.5)
plt.plot(retta,-t[0]/t[1]*retta,"k")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# Nel secondo grafico i punti non si mescolano vicino alla retta.
