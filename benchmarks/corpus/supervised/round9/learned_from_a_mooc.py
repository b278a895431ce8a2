# %% [markdown]
# # Assignment 3
# Notation as in the online deep learning course: X has shape (n_x, m), Y has shape (1, m).
#
# ## 1 - Logistic regression

# %%
import math
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(1)
m = 256
X = np.hstack((np.random.randn(2, m // 2) + [[0], [0]], np.random.randn(2, m // 2) + [[2.4], [1.0]]))
Y = np.hstack((np.zeros((1, m // 2)), np.ones((1, m // 2))))

plt.scatter(X[0, :], X[1, :], c=Y.ravel(), s=25, cmap=plt.cm.Spectral)
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %%
def sigmoid(z):
    s = 1 / (1 + np.exp(-z))
    return s

def initialize_with_zeros(dim):
    return {"w": np.zeros((dim, 1)), "b": 0.0}

def propagate(parameters, X, Y):
    m = X.shape[1]
    # FORWARD PROPAGATION
    A = sigmoid(np.dot(parameters["w"].T, X) + parameters["b"])
    cost = -1 / m * np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
    # BACKWARD PROPAGATION
    grads = {"dw": 1 / m * np.dot(X, (A - Y).T), "db": 1 / m * np.sum(A - Y)}
    return grads, float(cost)

def update_parameters_with_gd(parameters, grads, learning_rate):
    return {key: parameters[key] - learning_rate * grads["d" + key] for key in parameters}

def predict(parameters, X, threshold=0.5):
    A = sigmoid(np.dot(parameters["w"].T, X) + parameters["b"])
    return (A >= threshold) * 1

params_gd = initialize_with_zeros(2)
for i in range(2000):
    grads, cost = propagate(params_gd, X, Y)
    params_gd = update_parameters_with_gd(params_gd, grads, 0.1)
    if i % 500 == 0:
        print("Cost after iteration %i: %f" % (i, cost))

xx, yy = np.meshgrid(np.arange(-4, 6, 0.03), np.arange(-4, 5, 0.03))
Z = predict(params_gd, np.c_[xx.ravel(), yy.ravel()].T).reshape(xx.shape)
plt.contourf(xx, yy, Z, cmap=plt.cm.Spectral, alpha=0.3)
plt.scatter(X[0, :], X[1, :], c=Y.ravel(), s=25, cmap=plt.cm.Spectral)
plt.title("Decision boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# The prediction changes where w.T x + b changes sign, and that is a line.
#
# ## 2 - Mini-batch gradient descent

# %%
def random_mini_batches(X, Y, mini_batch_size):
    m = X.shape[1]
    permutation = list(np.random.permutation(m))
    shuffled_X = X[:, permutation]
    shuffled_Y = Y[:, permutation]
    mini_batches = []
    num_complete = math.floor(m / mini_batch_size)
    for k in range(num_complete):
        cols = slice(k * mini_batch_size, (k + 1) * mini_batch_size)
        mini_batches.append((shuffled_X[:, cols], shuffled_Y[:, cols]))
    if m % mini_batch_size != 0:
        mini_batches.append((shuffled_X[:, num_complete * mini_batch_size:], shuffled_Y[:, num_complete * mini_batch_size:]))
    return mini_batches

def update_parameters_with_adam(parameters, grads, v, s, t, learning_rate, beta1=0.9, beta2=0.999, epsilon=1e-8):
    for key in parameters:
        v[key] = beta1 * v[key] + (1 - beta1) * grads["d" + key]
        s[key] = beta2 * s[key] + (1 - beta2) * np.power(grads["d" + key], 2)
        v_corrected = v[key] / (1 - beta1 ** t)
        s_corrected = s[key] / (1 - beta2 ** t)
        parameters[key] = parameters[key] - learning_rate * v_corrected / np.sqrt(s_corrected + epsilon)
    return parameters, v, s

def model(X, Y, optimizer, learning_rate, mini_batch_size, num_epochs):
    parameters = initialize_with_zeros(X.shape[0])
    v, s, t = initialize_with_zeros(X.shape[0]), initialize_with_zeros(X.shape[0]), 0
    costs, accuracies = [], []
    for i in range(num_epochs):
        for minibatch_X, minibatch_Y in random_mini_batches(X, Y, mini_batch_size):
            grads, _ = propagate(parameters, minibatch_X, minibatch_Y)
            if optimizer == "gd":
                parameters = update_parameters_with_gd(parameters, grads, learning_rate)
            elif optimizer == "adam":
                t = t + 1
                parameters, v, s = update_parameters_with_adam(parameters, grads, v, s, t, learning_rate)
        costs.append(propagate(parameters, X, Y)[1])
        accuracies.append(100 - np.mean(np.abs(predict(parameters, X) - Y)) * 100)
    return {"parameters": parameters, "costs": costs, "accuracies": accuracies}

def plot_models(models):
    for key, ylabel in (("costs", "cost"), ("accuracies", "train accuracy (%)")):
        for name in models:
            plt.plot(models[name][key], label=name)
        plt.ylabel(ylabel)
        plt.xlabel("epochs")
        plt.legend(shadow=True)
        plt.show()

models = {}
for size in [1, 10, m]:
    models["mini-batch size " + str(size)] = model(X, Y, "gd", 0.04, size, 50)
plot_models(models)

# %% [markdown]
# Stochastic GD is fast but oscillates, batch GD is smooth but slow. One example is a noisy estimate of the mean.
#
# ## 3 - Metrics

# %%
def print_metrics(P, Y):
    tp = np.dot(P, Y.T).item()
    fp = np.dot(P, 1 - Y.T).item()
    fn = np.dot(1 - P, Y.T).item()
    tn = np.dot(1 - P, 1 - Y.T).item()
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    print("True positives: %d, False positives: %d" % (tp, fp))
    print("False negatives: %d, True negatives: %d" % (fn, tn))
    print("Accuracy: " + str((tp + tn) / Y.size))
    print("Precision: " + str(precision))
    print("Recall: " + str(recall))
    print("F1 score: " + str(2 * precision * recall / (precision + recall)))

for threshold in [0.5, 0.3, 0.7]:
    print("-------- threshold = " + str(threshold))
    print_metrics(predict(params_gd, X, threshold), Y)

# %% [markdown]
# Predict 1 only if very confident (0.7): higher precision, lower recall. To avoid missing rare diseases use 0.3.
#
# ## 4 - Diabetes

# %%
dataset = pd.read_csv("diabetes.csv").values.T
train_x, train_y = dataset[:8, :], dataset[8:, :]
train_x = (train_x - train_x.mean(axis=1, keepdims=True)) / train_x.std(axis=1, keepdims=True)

d = {"SGD": model(train_x, train_y, "gd", 0.001, 32, 200),
     "Adam": model(train_x, train_y, "adam", 0.001, 32, 200)}
plot_models(d)
for name in d:
    print("-------- " + name)
    print_metrics(predict(d[name]["parameters"], train_x), train_y)

# %% [markdown]
# Normalizing the inputs makes the cost bowl rounder. Adam is clearly faster, as it combines momentum with RMSprop.
