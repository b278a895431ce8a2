# %% [markdown]
# # HW1 (working notes left in, sorry)
# First I want to see that I understand the update at all, on x^2.
# %%
import numpy as np
import matplotlib.pyplot as plt
x = 1.0
for _ in range(5):
    x -= 0.1 * 2 * x
    print(x)
# %%
def numgrad(f, x, h=1e-6):
    x = np.atleast_1d(np.array(x, float))
    return np.array([np.squeeze(f(x + h*e) - f(x - h*e)) / (2*h) for e in np.eye(len(x))])

def gd(f, df, x0, lr, n):
    xs = [np.array(x0, float)]
    for _ in range(n):
        xs.append(xs[-1] - lr * df(xs[-1]))
    return np.array(xs), np.array([f(x) for x in xs])
# %% [markdown]
# ## The parabola
# %%
f = lambda t: (t - 3)**2 + 1
df = lambda t: 2*(t - 3)
print(df(0.7), numgrad(f, 0.7))
fig, ax = plt.subplots(2, 3, figsize=(12, 6))
t = np.linspace(-1, 7)
for i, lr in enumerate([0.05, 0.2, 1.0]):
    xs, ls = gd(f, df, 6, lr, 30)
    ax[0, i].plot(t, f(t), "k", lw=.7); ax[0, i].plot(xs, ls, "o-")
    ax[0, i].set(title=f"lr={lr}", xlabel="theta")
    ax[1, i].plot(ls); ax[1, i].set(xlabel="iteration", ylabel="loss")
plt.show()
# %% [markdown]
# I thought the flat line was a bug. It isn't: 6 and 0 have the same loss. So where is the best rate?
# %%
lrs = np.linspace(0.025, 1.1, 44)
end = [gd(f, df, 6, lr, 3)[1][-1] - 1 + 1e-16 for lr in lrs]
plt.semilogy(lrs, end); plt.xlabel("learning rate"); plt.ylabel("excess loss after 3 steps"); plt.show()
print("best of the sweep", lrs[np.argmin(end)])
# %% [markdown]
# 0.5, i.e. 1/L''. Convexity gives one minimum but says nothing about reaching it.
# ## Two wells
# Before writing the line search: is it really needed?
# %%
f = lambda t: t**4 - 3*t**2 + 2
df = lambda t: 4*t**3 - 6*t
with np.errstate(all="ignore"):
    for lr in (0.01, 0.2, 0.3):
        print("constant", lr, gd(f, df, 2, lr, 40)[0][-3:])
# %% [markdown]
# Yes: a cycle and then nan.
# %%
def armijo(f, x, g, c=1e-4, verbose=False):
    lr, fx, gg = 1.0, f(x), np.dot(g, g)
    while f(x - lr*g) > fx - c*lr*gg:
        if verbose: print("  rejected", lr)
        lr *= 0.5
    return lr
armijo(f, 2.0, df(2.0), verbose=True)
# %%
def gd_bt(f, df, x0, n, c=1e-4):
    xs, lrs = [np.array(x0, float)], []
    for _ in range(n):
        g = df(xs[-1])
        if np.linalg.norm(g) < 1e-6: break
        lrs.append(armijo(f, xs[-1], g, c))
        xs.append(xs[-1] - lrs[-1]*g)
    return np.array(xs), np.array([f(x) for x in xs]), lrs

t = np.linspace(-3, 3, 300)
fig, ax = plt.subplots(1, 3, figsize=(12, 3))
for a, x0 in zip(ax, [-2, 0.5, 2]):
    xs, ls, _ = gd_bt(f, df, x0, 50)
    a.plot(t, f(t)); a.plot(xs, ls, "o:"); a.set_ylim(-1, 10)
    for k in range(3): a.annotate(k, (xs[k], ls[k] + .3))
    a.set_title(f"{x0} ends at {xs[-1]:.3f}")
plt.show()
# %% [markdown]
# -2 ends on the RIGHT?! Checked by hand, it's the first step. Map of all starts, and with a stricter c:
# %%
starts = np.linspace(-2.9, 2.9, 60)
for c in (1e-4, 0.5):
    plt.plot(starts, [gd_bt(f, df, s, 25, c)[0][-1] for s in starts], ".", label=f"c={c}")
plt.xlabel("start"); plt.ylabel("end point"); plt.legend(); plt.show()
# %% [markdown]
# ## Narrow valley
# %%
def quad(A):
    return (lambda x: .5 * x @ A @ x), (lambda x: A @ x)
def levels(a, A, r=4):
    X, Y = np.meshgrid(*[np.linspace(-r, r, 80)]*2)
    a.contour(X, Y, .5*(A[0, 0]*X**2 + A[1, 1]*Y**2), 14, linewidths=.5)
    a.set(xlim=(-r, r), ylim=(-r, r))
fig, ax = plt.subplots(1, 4, figsize=(15, 4))
A = np.eye(2)
levels(ax[0], A); ax[0].plot(*gd(*quad(A), [3, 2], .1, 60)[0].T, ".-"); ax[0].set_title("for comparison: A = I, lr=0.1")
A = np.diag([1., 25])
for a, lr in zip(ax[1:], [.02, .05, .1]):
    levels(a, A); a.plot(*gd(*quad(A), [3, 2], lr, 60)[0].T, ".-"); a.set_title(f"lr={lr}")
plt.show()
print("at the limit 0.08:", gd(*quad(A), [3, 2], .08, 60)[0][-2:])
# %% [markdown]
# With circles the gradient points at the minimum; with 5:1 ellipses it points across. The steep axis caps lr, the flat one then crawls.
# ## Exact steps
# %%
A = np.diag([5., 2])
f, df = quad(A)
x = np.array([3., 3]); ex = [x]; ex_lr = []
while np.linalg.norm(df(x)) > 1e-6:
    g = df(x); ex_lr.append(g@g / (g@A@g)); x = x - ex_lr[-1]*g; ex.append(x)
ex = np.array(ex)
xs, ls, lrs = gd_bt(f, df, [3, 3], 100)
fig, ax = plt.subplots(1, 3, figsize=(13, 4))
levels(ax[0], A); ax[0].plot(*ex.T, "o-", label="exact"); ax[0].plot(*xs.T, "s--", label="backtracking"); ax[0].legend()
ax[1].semilogy([f(p) for p in ex], "o-"); ax[1].semilogy(ls, "s--"); ax[1].set(xlabel="iteration", ylabel="loss")
ax[2].plot(ex_lr, "o-"); ax[2].plot(lrs, "s--"); ax[2].set(xlabel="iteration", ylabel="step")
plt.show()
d = np.diff(ex, axis=0); print("right angles?", np.allclose((d[1:]*d[:-1]).sum(1), 0))
# %% [markdown]
# Backtracking gets lucky: its step of 0.5 kills the second coordinate exactly. Exact is only best one step at a time.
# ## Banana
# %%
f = lambda p: (1 - p[0])**2 + 100*(p[1] - p[0]**2)**2
df = lambda p: np.array([-2*(1 - p[0]) - 400*p[0]*(p[1] - p[0]**2), 200*(p[1] - p[0]**2)])
print(df([-1., .5]), numgrad(f, [-1, .5]))
with np.errstate(all="ignore"):
    print("lr=0.01:", gd(f, df, [-1.5, 2], .01, 10)[1])
# %%
X, Y = np.meshgrid(np.linspace(-2, 2, 90), np.linspace(-1, 3, 90))
fig, ax = plt.subplots(4, 2, figsize=(10, 14))
for (a, b), x0 in zip(ax, [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
    a.contour(X, Y, np.log1p(f([X, Y])), 12, linewidths=.5); a.set_title(f"from {x0}")
    for lr in [1e-3, 1e-4, 1e-5]:
        xs, ls = gd(f, df, x0, lr, 1500)
        a.plot(*xs.T); b.semilogy(ls, label=f"lr={lr:g}")
    xs, ls, lrs = gd_bt(f, df, x0, 800)
    a.plot(*xs.T); b.semilogy(ls, label=f"backtracking (median step {np.median(lrs):.1e})")
    b.legend(); b.set(xlabel="iteration", ylabel="loss")
plt.show()
# %% [markdown]
# The valley is easy, the bend takes thousands of steps; backtracking bounces between the walls. Not asked, but momentum:
# %%
x = np.array([-1.5, 2]); v = 0; ls = []
for _ in range(1500):
    v = .9*v - 1e-3*df(x); x = x + v; ls.append(f(x))
plt.semilogy(ls, label="momentum 0.9"); plt.semilogy(gd(f, df, [-1.5, 2], 1e-3, 1500)[1], label="plain")
plt.title("extra: lr=1e-3 from (-1.5, 2)"); plt.legend(); plt.show()
