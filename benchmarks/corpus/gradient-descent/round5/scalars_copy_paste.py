# %%
import numpy as np
import matplotlib.pyplot as plt

# %%
def loss(w):
    return (w-3)**2+1
def der(w):
    return 2*(w-3)

w1 = w2 = w3 = 0
ws1, ws2, ws3 = [w1], [w2], [w3]
for epoch in range(30):
    w1 = w1 - 0.05*der(w1)
    w2 = w2 - 0.2*der(w2)
    w3 = w3 - 1*der(w3)
    ws1.append(w1); ws2.append(w2); ws3.append(w3)
print(w1, w2, w3)

# %%
plt.figure()
plt.plot(ws1); plt.plot(ws2); plt.plot(ws3)
plt.legend(["0.05", "0.2", "1"])
plt.show()
plt.figure()
plt.plot([loss(w) for w in ws1]); plt.plot([loss(w) for w in ws2]); plt.plot([loss(w) for w in ws3])
plt.legend(["0.05", "0.2", "1"])
plt.title("loss")
plt.show()
# the last one never goes down, it jumps 0, 6, 0, 6

# %%
def loss(w):
    return w**4-3*w**2+2
def der(w):
    return 4*w**3-6*w

xs = np.linspace(-3, 3)
for w in [-2, 0.5, 2]:
    ws = [w]
    for epoch in range(30):
        lr = 1
        while loss(w-lr*der(w)) > loss(w)-0.0001*lr*der(w)**2:
            lr = lr/2
        w = w-lr*der(w)
        ws.append(w)
    plt.figure()
    plt.plot(xs, loss(xs))
    plt.scatter(ws, [loss(i) for i in ws], color="red")
    plt.title(ws[0])
    plt.show()
    print(w)

# %%
def loss(w, b):
    return 0.5*w**2+12.5*b**2

W, B = np.meshgrid(np.linspace(-10, 10), np.linspace(-10, 10))
for lr in [0.02, 0.05, 0.1]:
    w, b = 8, 2
    ws, bs = [w], [b]
    for epoch in range(100):
        dw = w
        db = 25*b
        w -= lr*dw
        b -= lr*db
        ws.append(w); bs.append(b)
        if abs(b) > 10:
            print("explodes", lr)
            break
    plt.figure()
    plt.contour(W, B, loss(W, B), 30)
    plt.plot(ws, bs, "r.-")
    plt.title(lr)
    plt.show()

# %%
def loss(w, b):
    return 2.5*w**2+b**2

w, b = 3, 3
ws, bs, ls = [w], [b], [loss(w, b)]
while ls[-1] > 1e-10:
    dw, db = 5*w, 2*b
    lr = (dw**2+db**2)/(5*dw**2+2*db**2)
    w -= lr*dw
    b -= lr*db
    ws.append(w); bs.append(b); ls.append(loss(w, b))

w, b = 3, 3
ws2, bs2, ls2 = [w], [b], [loss(w, b)]
while ls2[-1] > 1e-10:
    dw, db = 5*w, 2*b
    lr = 1
    while loss(w-lr*dw, b-lr*db) > loss(w, b)-0.0001*lr*(dw**2+db**2):
        lr = lr/2
    w -= lr*dw
    b -= lr*db
    ws2.append(w); bs2.append(b); ls2.append(loss(w, b))

# %%
W, B = np.meshgrid(np.linspace(-4, 4), np.linspace(-4, 4))
plt.figure()
plt.contour(W, B, loss(W, B), 30)
plt.plot(ws, bs, "r.-", label="exact")
plt.plot(ws2, bs2, "b.-", label="bt")
plt.legend()
plt.show()
plt.figure()
plt.plot(ls, "r", label="exact")
plt.plot(ls2, "b", label="bt")
plt.legend()
plt.show()
len(ls), len(ls2)

# %%
def loss(w, b):
    return (1-w)**2+100*(b-w**2)**2

def train(w, b, lr, bt=False):
    ws, bs, ls = [w], [b], []
    for epoch in range(3000):
        dw = -2*(1-w)-400*w*(b-w**2)
        db = 200*(b-w**2)
        ls.append(loss(w, b))
        if bt:
            lr = 1
            while loss(w-lr*dw, b-lr*db) > ls[-1]-0.0001*lr*(dw**2+db**2):
                lr = lr/2
        w -= lr*dw
        b -= lr*db
        ws.append(w); bs.append(b)
    return ws, bs, ls

# train(-1.5, 2, 0.01)  OverflowError!!
W, B = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
def show(w, b, lr):
    ws, bs, ls = train(w, b, lr)
    ws2, bs2, ls2 = train(w, b, lr, True)
    plt.figure(figsize=(10, 4))
    plt.subplot(121)
    plt.contour(W, B, np.log(1+loss(W, B)), 20)
    plt.plot(ws, bs, "r"); plt.plot(ws2, bs2, "b")
    plt.title(str((w, b)))
    plt.subplot(122)
    plt.plot(ls, "r"); plt.plot(ls2, "b")
    plt.yscale("log")
    plt.legend([str(lr), "bt"])
    plt.show()

show(-1.5, 2, 0.001)
show(-1, 0, 0.001)
show(0, 2, 0.001)
show(1.5, 1.5, 0.001)

# %%
show(-1, 0, 0.0001)
show(-1, 0, 0.00001)
