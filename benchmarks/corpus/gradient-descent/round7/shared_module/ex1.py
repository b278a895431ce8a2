from tools import *
f = lambda x: (x - 3)**2 + 1
t = np.linspace(-1, 7)
fig, ax = plt.subplots(2, 3)
for j, eta in enumerate([0.05, 0.2, 1]):
    xs = run(f, lambda x: 2 * (x - 3), 0, eta, 25)
    ax[0, j].plot(t, f(t)); ax[0, j].plot(xs, f(xs), "o-"); ax[0, j].set(title=f"eta {eta}", xlabel="theta")
    ax[1, j].plot(f(xs)); ax[1, j].set(xlabel="iteration", ylabel="loss")
plt.show()
