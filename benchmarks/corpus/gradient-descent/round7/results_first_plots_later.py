# %%
import numpy as np
import matplotlib.pyplot as plt
funcs = {1: lambda x: (x-3)**2+1, 2: lambda x: x**4-3*x**2+2, 3: lambda x: .5*(x[0]**2+25*x[1]**2),
         4: lambda x: .5*(5*x[0]**2+2*x[1]**2), 5: lambda x: (1-x[0])**2+100*(x[1]-x[0]**2)**2}
grads = {1: lambda x: 2*(x-3), 2: lambda x: 4*x**3-6*x, 3: lambda x: np.array([x[0], 25*x[1]]),
         4: lambda x: np.array([5*x[0], 2*x[1]]),
         5: lambda x: np.array([-2*(1-x[0])-400*x[0]*(x[1]-x[0]**2), 200*(x[1]-x[0]**2)])}
starts5 = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
todo = [(1, 1, m) for m in (.05, .2, 1)] + [(2, s, "armijo") for s in (-2, .5, 2)]
todo += [(3, (2, 1), m) for m in (.02, .05, .1)] + [(4, (3, 3), m) for m in ("exact", "armijo")]
todo += [(5, s, m) for s in starts5 for m in (1e-3, 1e-4, 1e-5, "armijo")]
res = {}
for ex, s, m in todo:
    f = funcs[ex]; x = np.array(s, float); out = [x]
    for it in range(400 if ex == 5 else 35):
        d = -grads[ex](x); alpha = m
        if m == "exact": alpha = (d@d)/(d@np.diag([5, 2])@d)
        if m == "armijo":
            alpha = 1
            while f(x+alpha*d) > f(x)-1e-4*alpha*np.dot(d, d): alpha *= .5
        x = x+alpha*d; out.append(x)
        if np.linalg.norm(d) < 1e-5: break
    res[ex, s, m] = np.array(out).T
    print(ex, s, m, "->", np.round(x, 4))
def show2d(ex, s, lim):
    X = np.meshgrid(np.linspace(lim[0], lim[1], 70), np.linspace(lim[2], lim[3], 70))
    fig, ax = plt.subplots(1, 2); ax[0].contour(*X, np.log1p(funcs[ex](X))); ax[0].axis(lim)
    for key, p in res.items():
        if key[:2] == (ex, s):
            ax[0].plot(p[0], p[1]); ax[1].semilogy(funcs[ex](p), label=str(key[2]))
    ax[1].legend(title="step"); ax[1].set(xlabel="iter", ylabel="loss"); fig.suptitle(f"Ex {ex}, x0={s}")
# %% Ex 1
fig, ax = plt.subplots(1, 2)
for m in (.05, .2, 1):
    ax[0].plot(res[1, 1, m], label=f"step {m}"); ax[1].plot(funcs[1](res[1, 1, m]))
ax[0].legend(); ax[0].set(xlabel="iter", ylabel="x"); ax[1].set(xlabel="iter", ylabel="loss")
# %% Ex 2
t = np.linspace(-3, 3, 120)
for s in (-2, .5, 2):
    p = res[2, s, "armijo"]
    plt.figure(); plt.plot(t, funcs[2](t)); plt.plot(p, funcs[2](p), "k*"); plt.title(f"x0={s}")
# %% Ex 3
show2d(3, (2, 1), [-3, 3, -3, 3])
# %% Ex 4
show2d(4, (3, 3), [-4, 4, -4, 4])
# %% Ex 5
for s in starts5: show2d(5, s, [-2, 2, -1, 3])
plt.show()
