# %%
import numpy as np
import matplotlib.pyplot as plt
import time

# %%
def f(x):
    return x**2 - 6*x + 10     # (x-3)^2 + 1

def df(x):
    return 2*x - 6

print(f(3), df(3), f(0))

# %%
def gd(f, df, x0, alpha, kmax=50, tol=1e-7):
    x = x0
    xs = [x]
    fs = [f(x)]
    k = 0
    while k < kmax and np.linalg.norm(df(x)) > tol:
        x = x - alpha*df(x)
        xs.append(x)
        fs.append(f(x))
        k += 1
    return np.array(xs), np.array(fs)

# prova
xs, fs = gd(f, df, 0., 0.1)
xs[-1], len(xs)

# %%
x0 = 8.
xs1, fs1 = gd(f, df, x0, 0.05)
xs2, fs2 = gd(f, df, x0, 0.2)
xs3, fs3 = gd(f, df, x0, 1)
print(xs1[-1], xs2[-1], xs3[-4:])

plt.figure()
plt.plot(xs1, '.-', label='alpha=0.05')
plt.plot(xs2, '.-', label='alpha=0.2')
plt.plot(xs3, '.-', label='alpha=1', alpha=0.5)
plt.axhline(3, c='k', ls=':')
plt.xlabel('iterazione'); plt.ylabel('theta')
plt.legend()
plt.show()

plt.figure()
plt.plot(fs1, label='alpha=0.05')
plt.plot(fs2, label='alpha=0.2')
plt.plot(fs3, label='alpha=1')
plt.xlabel('iterazione'); plt.ylabel('loss')
plt.legend()
plt.show()

# %%
# quante iterazioni servono al variare del passo?
alphas = np.linspace(0.1, 0.9, 9)
its = [len(gd(f, df, x0, a, kmax=300)[0]) - 1 for a in alphas]
plt.figure()
plt.plot(alphas, its, 'o-')
plt.xlabel('alpha'); plt.ylabel('numero di iterazioni')
plt.show()
print('best alpha', alphas[np.argmin(its)])

# %% [markdown]
# Small step = slow, with 1 it bounces between 8 and -2 (same loss, so no divergence and no progress). 0.5 is the best.
# Convex means only one minimum, we still have to choose alpha < 1.

# %%
def backtracking(f, df, x):
    alpha = 1
    c = 1e-4
    tau = 0.5
    g = df(x)
    fx = f(x)
    while f(x - alpha*g) > fx - c*alpha*np.sum(g**2):
        alpha = tau*alpha
    return alpha

def gd_bt(f, df, x0, kmax=50, tol=1e-6):
    x = x0
    xs = [x]
    fs = [f(x)]
    passi = []
    while len(passi) < kmax and np.linalg.norm(df(x)) > tol:
        step = backtracking(f, df, x)
        x = x - step*df(x)
        xs.append(x)
        fs.append(f(x))
        passi.append(step)
    return np.array(xs), np.array(fs), passi

print(gd_bt(f, df, x0))   # sulla parabola basta un passo

# %%
def f(x):
    return x**4 - 3*x**2 + 2

def df(x):
    return 4*x**3 - 6*x

t = np.linspace(-3, 3, 300)
for x0 in [-2., 0.5, 2.]:
    xs, fs, passi = gd_bt(f, df, x0)
    plt.figure(figsize=(5, 3))
    plt.plot(t, f(t), c='gray')
    plt.scatter(xs, fs, c=range(len(xs)), cmap='autumn', zorder=3)
    plt.title('partenza da ' + str(x0))
    plt.xlabel('theta'); plt.ylabel('L')
    plt.show()
    print('x0 =', x0, ' minimo trovato:', xs[-1], ' it:', len(passi))

# %%
# per confronto, passo fisso
for a in [0.01, 0.1, 0.2]:
    xs, fs = gd(f, df, 2., a)
    print(a, xs[-3:])

# %% [markdown]
# Two basins, and a long first step can land in the other one (it happens from both -2 and 2). The search shrinks alpha
# until the loss really goes down, so it needs no second derivative. Fixed 0.2 does not settle, the limit is 1/6.

# %%
A = np.diag([1., 25.])
f = lambda x: 0.5 * x @ A @ x
df = lambda x: A @ x

X, Y = np.meshgrid(np.linspace(-5, 5, 120), np.linspace(-4, 4, 120))
Z = 0.5*(X**2 + 25*Y**2)

x0 = np.array([-4., 1.])
fig, axs = plt.subplots(1, 3, figsize=(15, 4))
for ax, a in zip(axs, [0.02, 0.05, 0.1]):
    xs, fs = gd(f, df, x0, a, kmax=100)
    ax.contour(X, Y, Z, 20)
    ax.plot(xs[:, 0], xs[:, 1], 'r.-', lw=0.8)
    ax.set_xlim(-5, 5); ax.set_ylim(-4, 4)
    ax.set_xlabel('theta1'); ax.set_ylabel('theta2')
    ax.set_title(f'alpha={a}')
    print(a, fs[-1])
plt.show()

# %%
np.linalg.eigvals(A), 2/25

# %% [markdown]
# Flat ellipses (k = 25, axes 5:1). The gradient is perpendicular to them and points mostly across the valley, hence the
# zig-zag. 0.1 > 2/25 explodes, and with the allowed steps theta1 moves slowly.

# %%
A = np.diag([5., 2.])
x0 = np.array([3., 3.])

x = x0
xs1 = [x]
passi1 = []
for k in range(15):
    g = df(x)
    a = g.dot(g) / g.dot(A @ g)
    x = x - a*g
    xs1.append(x)
    passi1.append(a)
xs1 = np.array(xs1)
fs1 = np.array([f(x) for x in xs1])

xs2, fs2, passi2 = gd_bt(f, df, x0, kmax=15)
print('esatta      ', np.round(passi1[:5], 3), fs1[-1])
print('backtracking', passi2[:5], fs2[-1])

# %%
Z = 0.5*(5*X**2 + 2*Y**2)
plt.figure()
plt.contour(X, Y, Z, 20)
plt.plot(xs1[:, 0], xs1[:, 1], 'o-', label='ricerca esatta')
plt.plot(xs2[:, 0], xs2[:, 1], 'x-', label='backtracking')
plt.xlabel('theta1'); plt.ylabel('theta2')
plt.legend()
plt.show()

plt.figure()
plt.semilogy(fs1, label='ricerca esatta')
plt.semilogy(fs2, label='backtracking')
plt.xlabel('iterazione'); plt.ylabel('loss')
plt.legend()
plt.show()

# %% [markdown]
# Similar speed. The exact one needs A and alternates two steps, backtracking needs about 3 trials and is almost always 1/4.

# %%
def f(x):
    return (1-x[0])**2 + 100*(x[1]-x[0]**2)**2

def df(x):
    return np.array([-2*(1-x[0]) - 400*x[0]*(x[1]-x[0]**2), 200*(x[1]-x[0]**2)])

# controllo con differenze finite
x = np.array([0.3, -0.7]); h = 1e-6
print(df(x), [(f(x + h*e) - f(x - h*e))/(2*h) for e in np.eye(2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 140), np.linspace(-1, 3, 140))
Z = np.log1p(f([X, Y]))
punti = np.array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]])

# %%
fig, axs = plt.subplots(2, 4, figsize=(18, 8))
for i, x0 in enumerate(punti):
    axs[0, i].contour(X, Y, Z, 12, alpha=0.5)
    for a in [1e-3, 1e-4, 1e-5]:
        xs, fs = gd(f, df, x0, a, kmax=3000)
        axs[0, i].plot(xs[:, 0], xs[:, 1], label=f'alpha={a}')
        axs[1, i].semilogy(fs, label=f'alpha={a}')
        print(x0, a, '->', xs[-1])
    axs[0, i].set(title=f'passo fisso, x0={x0}', xlabel='theta1', ylabel='theta2')
    axs[1, i].set(xlabel='iterazione', ylabel='loss')
    axs[1, i].legend()
plt.show()

# %%
t0 = time.time()
fig, axs = plt.subplots(2, 4, figsize=(18, 8))
for i, x0 in enumerate(punti):
    xs, fs, passi = gd_bt(f, df, x0, kmax=1500)
    axs[0, i].contour(X, Y, Z, 12, alpha=0.5)
    axs[0, i].plot(xs[:, 0], xs[:, 1], 'r.-', ms=2, lw=0.5)
    axs[0, i].set(title=f'backtracking, x0={x0}', xlabel='theta1', ylabel='theta2')
    axs[1, i].semilogy(fs, 'r')
    axs[1, i].set(xlabel='iterazione', ylabel='loss')
    print(x0, '->', xs[-1], 'passo medio', np.mean(passi))
plt.show()
print('tempo', round(time.time() - t0, 1))

# %%
# xs, fs = gd(f, df, punti[0], 1e-2)   # overflow!!

# %% [markdown]
# Getting into the valley is easy, going along it is the slow part. 1e-5 hardly moves, 1e-2 overflows, backtracking
# bounces between the walls because it uses the largest step it can.
