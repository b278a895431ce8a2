# %% [markdown]
# # Percettrone
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt

D = np.loadtxt("C:/Users/studente/Desktop/ML/synthetic.txt")
train = D[:80]
test = D[80:]

def s(z):
    return 1/(1+np.exp(-z))

def valuta(w):
    ok = 0
    somma = 0
    for a,b,y in test:
        z = w[0]*a+w[1]*b
        if z*y > 0:
            ok += 1
        somma += ((y+1)/2-s(z))**2
    print("raw:",ok/len(test)," mean square:",1-somma/len(test))

# %%
w = [0,0]
for e in range(1,21):
    errori = 0
    for a,b,y in train:
        if y*(w[0]*a+w[1]*b) <= 0:
            w[0] += y*a
            w[1] += y*b
            errori += 1
    print(e,"errori:",errori,"pesi:",w[0],w[1])
    if errori == 0:
        break
valuta(w)

# %%
colori = ["red" if y == 1 else "blue" for y in train[:,2]]
plt.scatter(train[:,0],train[:,1],color=colori)
plt.plot([-0.6,0.6],[0.6*w[0]/w[1],-0.6*w[0]/w[1]])
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# ## Esercizio 2

# %%
v = [0,0]
for e in range(1,21):
    for a,b,y in train:
        delta = 0.8*((y+1)/2-s(v[0]*a+v[1]*b))
        v[0] += delta*a
        v[1] += delta*b
print(v[0],v[1])
valuta(v)

# %% [markdown]
# ## Esercizio 3

# %%
train2 = np.vstack([train,[1,-0.5,-1]])

w2 = [0,0]
for e in range(1,21):
    errori = 0
    for a,b,y in train2:
        if y*(w2[0]*a+w2[1]*b) <= 0:
            w2[0] += y*a
            w2[1] += y*b
            errori += 1
    print(e,"errori:",errori,"pesi:",w2[0],w2[1])
    if errori == 0:
        break
valuta(w2)

# %%
v2 = [0,0]
for e in range(1,21):
    for a,b,y in train:
        delta = 0.8*((y+1)/2-s(v2[0]*a+v2[1]*b))
        v2[0] += delta*a
        v2[1] += delta*b
    print(e,"pesi:",v2[0],v2[1])
valuta(v2)

# %% [markdown]
# Il percettrone continua a sbagliare, la regressione logistica invece è robusta e non risente del nuovo punto.
