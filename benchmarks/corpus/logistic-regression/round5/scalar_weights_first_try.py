# %%
import numpy as np
import matplotlib.pyplot as plt

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
X = np.array([x1, x2]).T
X.shape
# %% [markdown]
# # exercise 1
# %%
def sig(z):
    return 1/(1+np.e**(-z))
def model(w1, w2, b):
    return sig(np.dot(X, [w1, w2]) + b)
def J(p):
    total = 0
    for i in range(8):
        if y[i] == 1:
            total = total - np.log(p[i])
        else:
            total = total - np.log(1-p[i])
    return total/8
print(J(model(0, 0, 0)))
# %%
# just testing
print(sig(0), sig(10), sig(-10))
print(model(1, 1, -7))
# %% [markdown]
# # exercise 2
# %%
w1 = 0
w2 = 0
b = 0
Js = []
for k in range(2000):
    p = model(w1, w2, b)
    g = np.dot(X.T, p-y)/8
    w1 = w1 - 0.1*g[0]
    w2 = w2 - 0.1*g[1]
    b = b - 0.1*sum(p-y)/8
    Js.append(J(model(w1, w2, b)))
print("w1 is", w1, "w2 is", w2, "and b is", b)
# %% [markdown]
# # exercise 3
# %%
plt.plot(Js)
plt.xlabel("epoch")
plt.ylabel("J")
plt.show()
# %%
plt.plot(x1[:4], x2[:4], "ro", label="0")
plt.plot(x1[4:], x2[4:], "g^", label="1")
plt.plot([1, 5], [(-b-w1*1)/w2, (-b-w1*5)/w2], label="line")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()
