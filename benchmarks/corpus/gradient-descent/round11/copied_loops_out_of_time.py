# %% [markdown]
# # Hausaufgabe 1
# ## Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def L(x):
    return (x-3)**2+1
def dL(x):
    return 2*(x-3)

for lr in [0.05, 0.2, 1]:
    x = 10
    xs = [x]
    for i in range(30):
        x = x - lr*dL(x)
        xs.append(x)
    xs = np.array(xs)
    print(lr, x)
    plt.figure(figsize=(9, 3))
    plt.subplot(121)
    plt.plot(xs, "o-")
    plt.xlabel("Iteration"); plt.ylabel("theta"); plt.title("lr = " + str(lr))
    plt.subplot(122)
    plt.plot(L(xs), "o-")
    plt.xlabel("Iteration"); plt.ylabel("Verlust"); plt.title("lr = " + str(lr))
    plt.show()

# %% [markdown]
# 0.05 konvergiert langsam, 0.2 schnell, 1 springt zwischen 10 und -4. Divergenz gibt es erst über 1, am besten wäre 0.5.
# Konvex heißt, dass es keine falschen Minima gibt. Ob man ankommt, hängt von der Lernrate ab.
#
# ## Aufgabe 2

# %%
def L(x):
    return x**4-3*x**2+2
def dL(x):
    return 4*x**3-6*x

t = np.linspace(-3, 3, 100)
for x0 in [-2, 0.5, 2]:
    x = x0
    xs = [x]
    for i in range(20):
        lr = 1
        while L(x-lr*dL(x)) > L(x) - 0.3*lr*dL(x)**2:
            lr = lr*0.8
        x = x - lr*dL(x)
        xs.append(x)
        if abs(dL(x)) < 1e-5:
            break
    xs = np.array(xs)
    print(x0, x)
    plt.figure()
    plt.plot(t, L(t), label="L")
    plt.plot(xs, L(xs), "ro", label="Iterierte")
    plt.xlabel("theta"); plt.ylabel("L"); plt.title("Start " + str(x0)); plt.legend()
    plt.show()

# %% [markdown]
# Jeder Start rollt in sein Tal. Mit großen Schritten könnte man auch im anderen landen. Backtracking verkleinert den
# Schritt, bis L genug fällt. Ein fester Schritt scheitert, wenn er für die steilen Ränder zu groß ist.
#
# ## Aufgabe 3

# %%
A = np.array([[1, 0], [0, 25]])
X, Y = np.meshgrid(np.linspace(-4, 4, 100), np.linspace(-4, 4, 100))
for lr in [0.02, 0.05, 0.1]:
    x = np.array([3.5, 1.0])
    xs = [x]
    for i in range(50):
        x = x - lr*(A@x)
        xs.append(x)
        if abs(x[1]) > 4:
            break
    xs = np.array(xs)
    print(lr, x)
    plt.figure()
    plt.contour(X, Y, 0.5*(X**2+25*Y**2), 25)
    plt.plot(xs[:, 0], xs[:, 1], "r.-")
    plt.xlabel("theta1"); plt.ylabel("theta2"); plt.title("lr = " + str(lr))
    plt.show()

# %% [markdown]
# Flache Ellipsen, weil die Kondition 25 ist. Der Gradient steht senkrecht darauf und zeigt quer zum Tal, daher der
# Zickzack. Die Rate muss für die steile Richtung klein sein und ist dann für die flache zu klein.
#
# ## Aufgabe 4

# %%
A2 = np.array([[5, 0], [0, 2]])
def L(x):
    return 0.5*x@A2@x

x = np.array([3.0, 3.0])
exakt = [x]
for i in range(20):
    g = A2@x
    lr = (g@g)/(g@A@g)
    x = x - lr*g
    exakt.append(x)
exakt = np.array(exakt)

x = np.array([3.0, 3.0])
back = [x]
for i in range(20):
    g = A2@x
    lr = 1
    while L(x-lr*g) > L(x) - 0.3*lr*(g@g):
        lr = lr*0.8
    x = x - lr*g
    back.append(x)
back = np.array(back)
print(exakt[-1], back[-1])

plt.figure()
plt.contour(X, Y, 0.5*(5*X**2+2*Y**2), 20)
plt.plot(exakt[:, 0], exakt[:, 1], "r.-", label="exakt")
plt.plot(back[:, 0], back[:, 1], "b.-", label="Backtracking")
plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend()
plt.show()
plt.figure()
plt.semilogy([L(p) for p in exakt], "r", label="exakt")
plt.semilogy([L(p) for p in back], "b", label="Backtracking")
plt.xlabel("Iteration"); plt.ylabel("Verlust"); plt.legend()
plt.show()

# %% [markdown]
# Backtracking ist bei mir viel schneller, braucht aber mehrere Auswertungen pro Schritt. Die exakten Schritte werden klein.
#
# ## Aufgabe 5
# Leider nicht mehr geschafft.
