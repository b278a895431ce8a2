import matplotlib.pyplot as plt

from common import cost, toy_data, train

X, y = toy_data()
fig1, loss_ax = plt.subplots()
fig2, path_ax = plt.subplots()
for batch in (1, 10, 50, len(X)):
    W = train(X, y, batch, lr=0.08, n_epochs=40)
    loss_ax.plot([cost(w, X, y) for w in W], label="N_batch = %d" % batch)
    path_ax.plot(W[:, 0], W[:, 1], "-x", label="N_batch = %d" % batch)
loss_ax.set(xlabel="epoch", ylabel="MSE", yscale="log")
path_ax.set(xlabel="theta_0", ylabel="theta_1")
loss_ax.legend()
path_ax.legend()
fig1.savefig("ex1_loss.png")
fig2.savefig("ex1_paths.png")
