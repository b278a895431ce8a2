import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import zscore

from toolbox import SGD, Loader, Logistic, report, save, train


class Adam:
    def __init__(self, model, lr, betas=(0.9, 0.999), eps=1e-8):
        self.model, self.lr, self.betas, self.eps = model, lr, betas, eps
        self.state = {name: {"m": 0.0, "v": 0.0} for name in ("weight", "bias")}
        self.t = 0

    def step(self, grads):
        self.t += 1
        b1, b2 = self.betas
        for name, g in grads.items():
            s = self.state[name]
            s["m"] += (1 - b1) * (g - s["m"])
            s["v"] += (1 - b2) * (g * g - s["v"])
            move = s["m"] / (1 - b1 ** self.t) / (np.sqrt(s["v"] / (1 - b2 ** self.t)) + self.eps)
            setattr(self.model, name, getattr(self.model, name) - self.lr * move)


records = np.genfromtxt("diabetes.csv", delimiter=",", names=True)
y = records["Outcome"].astype(int)
# z-scores, so that one learning rate suits every column. model.bias is the weight of the column of ones.
x = np.column_stack([zscore(records[name]) for name in records.dtype.names if name != "Outcome"])

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
models = []
for kind in (SGD, Adam):
    models.append(Logistic(np.zeros(x.shape[1])))
    log = train(kind(models[-1], lr=1e-3), Loader(x, y, 32), epochs=200)
    left.plot(list(log["loss"]), list(log["loss"].values()), label=kind.__name__)
    right.plot(list(log["accuracy"]), list(log["accuracy"].values()), label=kind.__name__)
left.set(xlabel="epoch", ylabel="loss")
right.set(xlabel="epoch", ylabel="accuracy")
left.legend()
right.legend()
fig.suptitle("Diabetes: batch size 32, learning rate 0.001")
save(fig, "ex4_curves")

for heading, model in zip(["SGD", "Adam"], models):
    report(heading, model(x), y)

# Adam converges first, thanks to a separate step size for every parameter. Neither oscillates much at this rate.
