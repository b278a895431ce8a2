# %%
import numpy as np
import matplotlib.pyplot as plt
def train(w, lr, epochs):
    ws, losses = [w], []
    for epoch in range(epochs):
        w = w - lr * gradient(w)
        ws.append(w); losses.append(loss(w))
    return np.array(ws), losses
# %% first one
def loss(w): return w**2 - 6*w + 10
def gradient(w): return 2*w - 6
w1, l1 = train(8, 0.05, 40)
w2, l2 = train(8, 0.2, 40)
w3, l3 = train(8, 1, 40)
# w4, l4 = train(8, 2, 40)   # way too big
plt.figure(); plt.plot(w1, label="lr 0.05"); plt.plot(w2, label="lr 0.2"); plt.plot(w3, label="lr 1"); plt.ylabel("w"); plt.legend()
e = range(1, 41)
plt.figure(); plt.plot(e, l1, label="lr 0.05"); plt.plot(e, l2, label="lr 0.2"); plt.plot(e, l3, label="lr 1"); plt.ylabel("loss"); plt.legend()
# %% armijo
def loss(w): return w**4 - 3*w**2 + 2
def gradient(w): return 4*w**3 - 6*w
def train2(w, epochs):
    ws, losses = [w], []
    for epoch in range(epochs):
        lr = 1; g = gradient(w)
        for tries in range(60):
            new = w - lr*g
            if loss(new) <= loss(w) - 0.01*lr*np.linalg.norm(g)**2: break
            lr *= 0.6
        w = new
        ws.append(w); losses.append(loss(w))
    return np.array(ws), losses
x = np.linspace(-3, 3, 100)
w1, _ = train2(-2, 20); w2, _ = train2(0.5, 20); w3, _ = train2(2, 20)
plt.figure(); plt.plot(x, loss(x))
plt.plot(w1, loss(w1), "o", label="-2"); plt.plot(w2, loss(w2), "x", label="0.5"); plt.plot(w3, loss(w3), "+", label="2"); plt.legend(title="start")
# %% ellipses
def loss(w): return 0.5*w[0]**2 + 12.5*w[1]**2
def gradient(w): return np.array([w[0], 25*w[1]])
X, Y = np.meshgrid(x, x)
for lr in [0.02, 0.05, 0.1]:
    w1, l1 = train(np.array([2, 2]), lr, 30)
    plt.figure(); plt.contour(X, Y, loss([X, Y])); plt.plot(w1[:, 0], w1[:, 1], "r.-"); plt.ylim(-3, 3); plt.title("lr " + str(lr))
# %% exact
A = np.array([[5, 0], [0, 2]])
def loss(w): return 2.5*w[0]**2 + w[1]**2
def gradient(w): return A @ w
w = np.array([3, 3]); w1 = [w]; l1 = []
for epoch in range(10):
    g = gradient(w)
    w = train(w, (g @ g)/(g @ A @ g), 1)[0][-1]
    w1.append(w); l1.append(loss(w))
w1 = np.array(w1); w2, l2 = train2(np.array([3, 3]), 10)
plt.figure(); plt.contour(X, Y, loss([X, Y]), 15); plt.plot(*w1.T, label="exact"); plt.plot(*w2.T, label="armijo"); plt.legend()
plt.figure(); plt.plot(range(1, 11), l1, label="exact"); plt.plot(range(1, 11), l2, label="armijo"); plt.ylabel("loss"); plt.legend()
# %% banana
def loss(w): return (1-w[0])**2 + 100*(w[1]-w[0]**2)**2
def gradient(w): return np.array([-2+2*w[0]-400*w[0]*(w[1]-w[0]**2), 200*(w[1]-w[0]**2)])
X, Y = np.meshgrid(np.linspace(-2, 2), np.linspace(-1, 3))
for s in np.array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]):
    fig, (p, q) = plt.subplots(1, 2); p.contour(X, Y, loss([X, Y]), [1, 4, 16, 64, 256, 1024]); p.set_title(str(s))
    for lr in ([1e-3, 1e-4, 1e-5] if s[0] == -1.5 else [1e-3]):
        w1, l1 = train(s, lr, 1000)
        p.plot(*w1.T); q.loglog(range(1, 1001), l1, label="lr " + str(lr))
    w2, l2 = train2(s, 150)
    p.plot(*w2.T); q.loglog(range(1, 151), l2, label="armijo"); q.legend()
plt.show()
