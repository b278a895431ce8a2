# %% [markdown]
# # Homework 1
# ## Exercise 1
# %%
import numpy as np
import matplotlib.pyplot as plt

# L = (x-3)^2 + 1
# L' = 2x - 6
for lr in [0.05, 0.2, 1]:
    x = 7
    xs = [x]
    ys = [(x - 3) ** 2 + 1]
    for i in range(40):
        der = 2 * x - 6
        x = x - lr * der
        xs.append(x)
        ys.append((x - 3) ** 2 + 1)
    print("lr", lr, "x", x, "loss", ys[-1])
    plt.plot(xs, "o-")
    plt.plot([0, 40], [3, 3], "k--")
    plt.xlabel("iteration")
    plt.ylabel("x")
    plt.title("lr = " + str(lr))
    plt.show()
    plt.plot(ys, "r")
    plt.xlabel("iteration")
    plt.ylabel("loss")
    plt.title("lr = " + str(lr))
    plt.show()
# %% [markdown]
# 0.05 is slow, 0.2 is good, with 1 it jumps between 7 and -1 forever but it does not diverge. The best would be 0.5.
# Convex means there is only one minimum, but you still need a good lr to get there.
# ## Exercise 2
# %%
t = np.arange(-3, 3.01, 0.01)
for start in [-2, 0.5, 2]:
    x = start
    xs = [x]
    ys = [x**4 - 3 * x**2 + 2]
    for i in range(15):
        der = 4 * x**3 - 6 * x
        lr = 1
        for j in range(50):
            new = x - lr * der
            left = new**4 - 3 * new**2 + 2
            right = x**4 - 3 * x**2 + 2 - 0.0001 * lr * der * der
            if left <= right:
                break
            lr = lr / 2
        x = new
        xs.append(x)
        ys.append(left)
    print(start, "->", x)
    plt.plot(t, t**4 - 3 * t**2 + 2)
    plt.scatter(xs, ys, color="red")
    plt.xlabel("x")
    plt.ylabel("loss")
    plt.title("start " + str(start))
    plt.show()
# %% [markdown]
# From -2 it goes to the right minimum, so not always the nearest: the first step jumps over the hill. Backtracking tries
# steps until the loss goes down enough. A constant step fails if it is too big where the curve is steep.
# ## Exercise 3
# %%
X, Y = np.meshgrid(np.linspace(-6, 6, 100), np.linspace(-4, 4, 100))
Z = 0.5 * X**2 + 12.5 * Y**2
for lr in [0.02, 0.05, 0.1]:
    x = 5
    y = 1
    xs = [x]
    ys = [y]
    for i in range(100):
        x = x - lr * x
        y = y - lr * 25 * y
        xs.append(x)
        ys.append(y)
        if abs(y) > 50:
            print("too big, stop at", i)
            break
    plt.contour(X, Y, Z, 25)
    plt.plot(xs, ys, "r.-")
    plt.ylim(-4, 4)
    plt.xlabel("x")
    plt.ylabel("y")
    plt.title("lr = " + str(lr))
    plt.show()
# %% [markdown]
# Flat ellipses because the condition number is 25. The gradient is perpendicular to them and does not point to the centre.
# y overshoots (zig zag) and x is slow.
# ## Exercise 4
# %%
x = 3
y = 3
xs = [x]
ys = [y]
loss = [2.5 * x**2 + y**2]
for i in range(12):
    gx = 5 * x
    gy = 2 * y
    lr = (gx * gx + gy * gy) / (5 * gx * gx + 2 * gy * gy)
    print(round(lr, 3), end=" ")
    x = x - lr * gx
    y = y - lr * gy
    xs.append(x)
    ys.append(y)
    loss.append(2.5 * x**2 + y**2)
print()
x = 3
y = 3
xs2 = [x]
ys2 = [y]
loss2 = [2.5 * x**2 + y**2]
for i in range(12):
    gx = 5 * x
    gy = 2 * y
    lr = 1
    while 2.5 * (x - lr * gx) ** 2 + (y - lr * gy) ** 2 > loss2[-1] - 0.0001 * lr * (gx**2 + gy**2):
        lr = lr / 2
    print(lr, end=" ")
    x = x - lr * gx
    y = y - lr * gy
    xs2.append(x)
    ys2.append(y)
    loss2.append(2.5 * x**2 + y**2)
# %%
Z = 2.5 * X**2 + Y**2
plt.contour(X, Y, Z, 25)
plt.plot(xs, ys, "r.-")
plt.plot(xs2, ys2, "b.-")
plt.title("red = exact, blue = backtracking")
plt.show()
plt.plot(loss)
plt.plot(loss2)
plt.legend(["exact", "backtracking"])
plt.xlabel("iteration")
plt.ylabel("loss")
plt.show()
# %% [markdown]
# Both need few steps. Exact needs A and alternates two values, backtracking needs several losses and is mostly 0.25.
# ## Exercise 5
# %%
X, Y = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
Z = np.log(1 + (1 - X) ** 2 + 100 * (Y - X**2) ** 2)
startx = [-1.5, -1, 0, 1.5]
starty = [2, 0, 2, 1.5]
for s in range(4):
    plt.figure(figsize=(11, 4))
    plt.subplot(1, 2, 1)
    plt.contour(X, Y, Z, 15)
    plt.title("start " + str(startx[s]) + " , " + str(starty[s]))
    for lr in [0.001, 0.0001, 0.00001, "backtracking"]:
        x = startx[s]
        y = starty[s]
        xs = []
        ys = []
        loss = []
        for i in range(2000):
            now = (1 - x) ** 2 + 100 * (y - x**2) ** 2
            xs.append(x)
            ys.append(y)
            loss.append(now)
            gx = -2 * (1 - x) - 400 * x * (y - x**2)
            gy = 200 * (y - x**2)
            if lr == "backtracking":
                step = 1
                while True:
                    a = x - step * gx
                    b = y - step * gy
                    if (1 - a) ** 2 + 100 * (b - a**2) ** 2 <= now - 0.0001 * step * (gx**2 + gy**2):
                        break
                    step = step / 2
            else:
                step = lr
            x = x - step * gx
            y = y - step * gy
        plt.subplot(1, 2, 1)
        plt.plot(xs, ys, label=str(lr))
        plt.subplot(1, 2, 2)
        plt.plot(loss, label=str(lr))
    plt.yscale("log")
    plt.xlabel("iteration")
    plt.ylabel("loss")
    plt.legend()
    plt.show()
# %% [markdown]
# They get to the valley fast and then are very slow. Backtracking zig zags between the walls. 0.00001 is useless, 0.01 would be unstable.
