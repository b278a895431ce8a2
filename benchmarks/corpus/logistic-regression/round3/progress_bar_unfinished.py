# %%
import numpy as np
import matplotlib.pyplot as plt
from tqdm import trange

feats = np.array([[1.2,3.1],[2.0,2.7],[2.5,2.9],[3.0,3.2],[3.2,4.0],[4.0,4.5],[4.5,5.0],[5.0,5.2]])
labs = np.array([0,0,0,0,1,1,1,1])

# %% [markdown]
# **Q1**

# %%
def act(z): return 1/(1+np.e**-z)
def net(x, W, B): return act(x.dot(W)+B)
def L(out, labs): return -sum(labs*np.log10(out) + (1-labs)*np.log10(1-out))/len(labs)

# %%
act(0), act(100)

# %% [markdown]
# **Q2**

# %%
W = np.array([0.,0.]); B = 0
Ls = []; accs = []
for ep in trange(2000):
    out = net(feats, W, B)
    Ls.append(L(out, labs)); accs.append(((out>.5)==labs).mean())
    dW = feats.T.dot(out-labs)/8
    dB = sum(out-labs)/8
    W = W-.1*dW; B = B-.1*dB
print(W, B)

# %% [markdown]
# **Q3**

# %%
plt.plot(Ls); plt.xlabel('epoch'); plt.ylabel('loss')
plt.twinx().plot(accs, 'g'); plt.ylabel('accuracy')
plt.show()

# %%
# plt.scatter(feats, labs)
# ValueError x and y must be the same size?? ask in lab
