# %%
import numpy as np
from matplotlib import pyplot as plt

features = np.array([[1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
                     [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]], dtype=np.float32).T
targets = np.repeat([0, 1], 4).astype(np.float32).reshape(-1, 1)
print(features.shape, targets.shape)

# %% [markdown]
# # 1. Model and loss
# I kept the forward / backward / step layout that I know from PyTorch.

# %%
class Neuron:
    def __init__(self, n_in):
        self.weight = np.zeros((n_in, 1), dtype=np.float32)
        self.bias = np.zeros(1, dtype=np.float32)

    @staticmethod
    def activation(z):
        return 1.0 / (1.0 + np.exp(-z))

    def __call__(self, inputs):
        return self.activation(inputs @ self.weight + self.bias)


class BCELoss:
    def __init__(self, eps=1e-7):
        self.eps = eps

    def __call__(self, output, target):
        output = np.clip(output, self.eps, 1 - self.eps)
        per_row = target * np.log(output) + (1 - target) * np.log(1 - output)
        return float(-per_row.mean())


net = Neuron(2)
criterion = BCELoss()
print("untrained:", criterion(net(features), targets))

# %% [markdown]
# # 2. Training

# %%
class Trainer:
    def __init__(self, model, loss_fn, lr):
        self.model, self.loss_fn, self.lr = model, loss_fn, lr
        self.history = {"epoch": [], "loss": []}

    def backward(self, inputs, output, target):
        delta = output - target
        self.grad_weight = inputs.T @ delta / len(inputs)
        self.grad_bias = delta.mean(axis=0)

    def step(self):
        self.model.weight -= self.lr * self.grad_weight
        self.model.bias -= self.lr * self.grad_bias

    def fit(self, inputs, target, epochs):
        for e in range(1, epochs + 1):
            output = self.model(inputs)
            self.history["epoch"].append(e)
            self.history["loss"].append(self.loss_fn(output, target))
            self.backward(inputs, output, target)
            self.step()
        return self


trainer = Trainer(net, criterion, lr=0.1).fit(features, targets, epochs=2000)
print("weight:", net.weight.ravel(), "bias:", net.bias.item())
print("last loss: %.4f" % trainer.history["loss"][-1])

# %% [markdown]
# # 3. Figures

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
left.plot(trainer.history["epoch"], trainer.history["loss"], color="tab:purple")
left.set(xlabel="Epoch", ylabel="BCE", title="Learning curve")

gx, gy = np.meshgrid(np.linspace(0.5, 5.5, 120), np.linspace(2, 6, 120))
surface = net(np.c_[gx.ravel(), gy.ravel()].astype(np.float32)).reshape(gx.shape)
shade = right.contourf(gx, gy, surface, levels=15, cmap="coolwarm", alpha=0.35)
right.contour(gx, gy, surface, levels=[0.5], colors="black")
dots = right.scatter(features[:, 0], features[:, 1], c=targets.ravel(), cmap="coolwarm", edgecolors="k")
right.legend(*dots.legend_elements(), title="class")
right.set(xlabel="$x_1$", ylabel="$x_2$", title="Decision boundary")
fig.colorbar(shade, ax=right, label="P(class 1)")
plt.show()
