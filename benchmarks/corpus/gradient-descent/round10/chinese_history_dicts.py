# %% [markdown]
# # 作业一：梯度下降
# ## 第 1 题

# %%
import numpy as np
import matplotlib.pyplot as plt

def run(fun, x0, mode, n_iter, verbose=0):
    """fun 同时返回函数值和梯度；mode 是常数步长、'armijo' 或 'exact'"""
    x = np.array(x0, dtype=np.float64)
    his = {"x": [], "loss": [], "gnorm": []}
    for it in range(n_iter + 1):
        val, g = fun(x)
        his["x"].append(x.tolist()); his["loss"].append(val); his["gnorm"].append(np.linalg.norm(g))
        if verbose and it % verbose == 0:
            print("迭代 %4d  损失 %.6f" % (it, val))
        if his["gnorm"][-1] < 1e-6 or val > 1e5:
            break
        if mode == "armijo":
            lr = 1.0
            while fun(x - lr * g)[0] > val - 0.3 * lr * his["gnorm"][-1] ** 2:
                lr *= 0.5
        elif mode == "exact":
            lr = g @ g / (g @ A @ g)
        else:
            lr = mode
        x = x - lr * g
    return his

fun1 = lambda x: ((x - 3) ** 2 + 1, 2 * (x - 3))
plt.figure(figsize=(13, 6))
for i, lr in enumerate([0.05, 0.2, 1]):
    his = run(fun1, -3, lr, 35)
    s = np.linspace(-4, 10)
    plt.subplot(2, 3, i + 1); plt.plot(s, fun1(s)[0], "gray"); plt.plot(his["x"], his["loss"], "r.-")
    plt.title("学习率 %g" % lr); plt.xlabel("θ"); plt.ylabel("损失")
    plt.subplot(2, 3, i + 4); plt.plot(his["loss"]); plt.xlabel("迭代次数"); plt.ylabel("损失")
plt.tight_layout(); plt.show()

# %% [markdown]
# 0.05 收敛慢，0.2 较快，1 来回振荡。
# ## 第 2 题

# %%
fun2 = lambda x: (x ** 4 - 3 * x ** 2 + 2, 4 * x ** 3 - 6 * x)
s = np.linspace(-3.2, 3.2, 200)
plt.figure(figsize=(13, 3))
for i, x0 in enumerate([-2, 0.5, 2]):
    his = run(fun2, x0, "armijo", 100)
    plt.subplot(1, 3, i + 1); plt.plot(s, fun2(s)[0]); plt.scatter(his["x"], his["loss"], color="r")
    plt.ylim(-1, 12); plt.title("初始点 %g" % x0); plt.xlabel("θ"); plt.ylabel("损失")
    print("初始点", x0, "收敛到", his["x"][-1])
plt.show()

# %% [markdown]
# 函数非凸，不同初始点落入不同的极小值。
# ## 第 3 题

# %%
A = np.diag([1, 25])
quad = lambda x: (x @ A @ x / 2, A @ x)
U, V = np.meshgrid(np.linspace(-10, 10, 101), np.linspace(-5, 5, 101))
for lr in [0.02, 0.05, 0.1]:
    a, b = np.array(run(quad, [-9, 1], lr, 60)["x"]).T
    plt.contour(U, V, (A[0, 0] * U ** 2 + A[1, 1] * V ** 2) / 2, 18)
    plt.quiver(a[:-1], b[:-1], np.diff(a), np.diff(b), angles="xy", scale_units="xy", scale=1, color="r", width=0.004)
    plt.plot(a, b, "k.", ms=3); plt.axis([-10, 10, -5, 5]); plt.title("等高线，学习率 %g" % lr); plt.xlabel("θ1"); plt.ylabel("θ2"); plt.show()

# %% [markdown]
# 条件数为 25，等高线是扁椭圆；学习率超过 0.08 就发散。
# ## 第 4 题

# %%
A = np.diag([5, 2])
fig, ax = plt.subplots(1, 3, figsize=(14, 4))
ax[0].contour(U, V, (A[0, 0] * U ** 2 + A[1, 1] * V ** 2) / 2, [1, 4, 10, 20, 31.5, 50]); ax[0].set(xlim=(-5, 5), xlabel="θ1", ylabel="θ2")
for mode, name in [("exact", "精确线搜索"), ("armijo", "回溯法")]:
    print(name)
    his = run(quad, [3, 3], mode, 40, verbose=4)
    ax[0].plot(*zip(*his["x"]), "o-", label=name); ax[1].semilogy(his["loss"], label=name); ax[2].semilogy(his["gnorm"], label=name)
ax[1].set(xlabel="迭代次数", ylabel="损失"); ax[2].set(xlabel="迭代次数", ylabel="梯度范数"); ax[0].legend(); plt.show()

# %% [markdown]
# 精确线搜索的步长在两个值之间交替，回溯法的步长是 1/2 的幂。
# ## 第 5 题

# %%
def rosen(p):
    x, y = p
    r = y - x ** 2
    return (1 - x) ** 2 + 100 * r ** 2, np.array([2 * x - 2 - 400 * x * r, 200 * r])

U, V = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
starts, modes = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)], [1e-3, 1e-4, 1e-5, "armijo"]
res = {(s, m): run(rosen, s, m, 900) for s in starts for m in modes}
fig, ax = plt.subplots(4, 4, figsize=(14, 13), sharex=True, sharey=True)
for a, (s, m) in zip(ax.flat, res):
    a.contour(U, V, np.log10(rosen((U, V))[0] + 1), 10); a.plot(*zip(*res[s, m]["x"]), "r"); a.plot(1, 1, "k*"); a.set_title(f"{s}, {m}")
fig.supxlabel("θ1"); fig.supylabel("θ2"); plt.show()
fig, ax = plt.subplots(2, 2, figsize=(10, 8))
for a, s in zip(ax.flat, starts):
    for m in modes:
        a.semilogy(res[s, m]["loss"], label=str(m))
    a.set(title=f"初始点 {s}", xlabel="迭代次数", ylabel="损失"); a.legend()
plt.show()

# %% [markdown]
# 进入山谷很快，沿谷底前进很慢；1e-5 太小。
