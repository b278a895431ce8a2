# %% [markdown]
# # 逻辑回归的数据生成
# ## 练习 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
rs = np.random.RandomState(888)
w_true = np.array([4.0, -2.0])
X = rs.rand(2, 200).T
sigmoid = lambda z: 1 / (1 + np.exp(-z))
p = sigmoid((X * w_true).sum(axis=1))
u = rs.rand(200)          # 每个点一个独立的随机数
y = np.int64(u <= p)
print("前五个概率：", p[:5].round(2), "前五个标签：", y[:5])

# %% [markdown]
# ## 练习 2

# %%
clf = LogisticRegression(C=1e10, fit_intercept=False, solver="newton-cg", tol=1e-8)   # C 极大，相当于没有正则
clf.fit(X, y)
print("sklearn 拟合参数：", clf.coef_[0])

def nll(w):
    z = X @ w
    return np.sum(np.logaddexp(0, z) - y * z), X.T @ (sigmoid(z) - y)

res = minimize(nll, np.zeros(2), jac=True, method="L-BFGS-B")
print("scipy 拟合参数：", res.x, " 两者一致：", np.allclose(res.x, clf.coef_[0], atol=1e-2))
print("训练准确率：", clf.score(X, y))

# %%
def draw(labels, title):
    plt.figure(figsize=(5, 5))
    for k, m in [(0, "x"), (1, "o")]:
        plt.scatter(X[labels == k, 0], X[labels == k, 1], marker=m, label="标签 %d" % k)
    plt.title(title); plt.xlabel("x1"); plt.ylabel("x2"); plt.axis([0, 1, 0, 1])

draw(y, "伯努利标签")
t = np.arange(0, 1.01, 0.05)
plt.plot(t, -res.x[0] * t / res.x[1], "r", label="拟合边界"); plt.legend(); plt.show()

# %% [markdown]
# ## 练习 3

# %%
draw(np.int64(p >= 0.5), "阈值标签")
plt.plot(t, 2 * t, "k--", label="真实边界"); plt.legend(); plt.show()

# %% [markdown]
# 随机性来自伯努利抽样。样本越多估计越准。阈值标签线性可分，无正则时参数趋于无穷。
