import matplotlib.pyplot as plt

from common import epochs, mse, toy_data

X, y = toy_data()
runs = {batch: epochs(X, y, batch, lr=0.1, count=25) for batch in (1, 10, 50, len(y))}

plt.figure()
for batch, states in runs.items():
    plt.semilogy([mse(X, y, w, b) for w, b in states], label=f"batch size {batch}")
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.legend()
plt.savefig("ex1_loss.png")

plt.figure()
for batch, states in runs.items():
    plt.plot([b for w, b in states], [w[0] for w, b in states], ".-", label=f"batch size {batch}")
plt.xlabel("bias")
plt.ylabel("weight")
plt.legend()
plt.savefig("ex1_paths.png")
