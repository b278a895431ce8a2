import matplotlib.pyplot as plt
import numpy as np

from nn import Dense, LogLoss, Squash

CLOUDS = {
    False: [(1.2, 3.1), (2.0, 2.7), (2.5, 2.9), (3.0, 3.2)],
    True: [(3.2, 4.0), (4.0, 4.5), (4.5, 5.0), (5.0, 5.2)],
}
batch = np.concatenate(list(CLOUDS.values()))
truth = np.repeat(list(CLOUDS), 4)

# ---- Exercise 1: the layers are in nn.py
dense, squash, criterion = Dense(2), Squash(), LogLoss(truth)
print(f"untrained loss {criterion(squash(dense(batch))):.6f}")

# ---- Exercise 2: the chain rule multiplies out to X^T (p - y) / n
tape = np.empty(2000)
for tick in range(tape.size):
    tape[tick] = criterion(squash(dense(batch)))
    dense.backward(squash.backward(criterion.backward()))
    for tensor, grad in dense.pending:
        tensor -= 0.1 * grad
print("w:", dense.kernel, " b:", dense.offset)

# ---- Exercise 3
fig, main = plt.subplots(figsize=(8, 6))
for flag, cloud in CLOUDS.items():
    main.scatter(*zip(*cloud), marker="P" if flag else "o", label=f"y = {flag:d}")
foot = -dense.offset * dense.kernel / (dense.kernel @ dense.kernel)  # nearest point to the origin
along = np.array([-dense.kernel[1], dense.kernel[0]])
main.axline(foot, foot + along, color="k", label="p = 0.5")
main.set(xlim=(0, 8), ylim=(0, 6), xlabel="x1", ylabel="x2")
main.legend(loc="lower left")
inset = main.inset_axes([0.68, 0.12, 0.3, 0.3], xlabel="epoch", ylabel="loss")
inset.plot(tape)
fig.savefig("neuron.png")
