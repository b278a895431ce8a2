# %% [markdown]
# # Exercise 1
# Examples are stored as columns, like in the deep learning course I took.
# %%
import numpy as np
import matplotlib.pyplot as plt
X = np.array([[1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
              [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]])
Y = np.array([[0, 0, 0, 0, 1, 1, 1, 1]])

def sigmoid(z):
    s = 1 / (1 + np.exp(-z))
    return s

def forward(w, b, X):
    return sigmoid(np.dot(w.T, X) + b)

def compute_cost(A, Y):
    m = Y.shape[1]
    cost = -1 / m * np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
    return np.squeeze(cost)

print(compute_cost(forward(np.zeros((2, 1)), 0, X), Y))
# %% [markdown]
# # Exercise 2
# %%
def propagate(w, b, X, Y):
    m = X.shape[1]
    A = forward(w, b, X)
    grads = {"dw": np.dot(X, (A - Y).T) / m, "db": np.sum(A - Y) / m}
    return grads, compute_cost(A, Y)

def optimize(w, b, X, Y, num_iterations=100, learning_rate=0.009):
    costs = []
    for i in range(num_iterations):
        grads, cost = propagate(w, b, X, Y)
        w = w - learning_rate * grads["dw"]
        b = b - learning_rate * grads["db"]
        costs.append(cost)
        if i % 500 == 0:
            print("Cost after iteration %i: %f" % (i, cost))
    return {"w": w, "b": b}, costs

params, costs = optimize(np.zeros((2, 1)), 0.0, X, Y, num_iterations=2000, learning_rate=0.1)
print("w = " + str(params["w"]))
print("b = " + str(params["b"]))
# %% [markdown]
# # Exercise 3
# %%
plt.plot(np.squeeze(costs))
plt.ylabel("cost")
plt.xlabel("iterations")
plt.show()
# %%
w, b = params["w"], params["b"]
u = np.arange(1, 5.5, 0.25)
plt.scatter(X[0], X[1], c=Y[0], cmap=plt.cm.Spectral, s=60)
plt.plot(u, -(w[0] * u + b) / w[1], "g", label="boundary")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()
# %% [markdown]
# 1. p = 0.5 only when z = 0, and z is linear. w rotates the line and b shifts it.
# 2. It is convex and the gradient does not vanish on confident errors.
# 3. Loss goes to 0 and the weights keep growing.
