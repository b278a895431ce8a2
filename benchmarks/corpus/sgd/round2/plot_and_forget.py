# %%
from pylab import *

# %% [markdown]
# ### Q1

# %%
xs = linspace(0, 1, 200)
ys = 2 * xs + 1 + 0.1 * randn(200)

figure(figsize=(11, 4))
for k, colour in [(1, "r"), (10, "g"), (50, "b"), (200, "k")]:
    c, s = -1.0, 0.0
    for e in range(25):
        subplot(1, 2, 1)
        semilogy(e, mean((c + s * xs - ys) ** 2), colour + ".", label=f"batch {k}" if e == 0 else None)
        c_old, s_old = c, s
        for j in permutation(200).reshape(-1, k):
            r = c + s * xs[j] - ys[j]
            c -= 0.05 * 2 * mean(r)
            s -= 0.05 * 2 * mean(r * xs[j])
        subplot(1, 2, 2)
        plot([c_old, c], [s_old, s], colour + "-")
xlabel("theta0")
ylabel("theta1")
subplot(1, 2, 1)
xlabel("epoch")
ylabel("loss")
legend()
show()

# %% [markdown]
# ### Q2

# %%
figure()
for k in [1, 5, 20, 200]:
    G = zeros((100, 2))
    for n in range(100):
        j = permutation(200)[:k]
        r = 0.5 + 1.0 * xs[j] - ys[j]
        G[n] = 2 * mean(r), 2 * mean(r * xs[j])
    plot(k, var(G[:, 0]) + var(G[:, 1]), "bo")
xlabel("batch size")
ylabel("variance of gradient")
show()

# %% [markdown]
# ### Q3

# %%
P, Q = meshgrid(linspace(-1.5, 1.5, 60), linspace(-1, 1.5, 60))
for h in [0.004, 0.01]:
    figure()
    contour(P, Q, (P ** 2 - 1) ** 2 + 10 * (Q - P ** 2) ** 2, 30, linewidths=0.4)
    for s2 in [0.05, 0.6]:
        T = zeros((350, 2))
        T[0] = -0.2, -0.9
        for n in range(349):
            p, q = T[n]
            d = array([4 * p * (p ** 2 - 1) - 40 * p * (q - p ** 2), 20 * (q - p ** 2)])
            T[n + 1] = T[n] - h * (d + sqrt(s2) * randn(2))
        plot(T[:, 0], T[:, 1], label=f"noise variance {s2}")
    title(f"step {h}")
    legend()
    show()

# %% [markdown]
# ### Q4

# %%
M = genfromtxt("Downloads/insurance.csv", delimiter=",", skip_header=1)[:, [0, 2, 3, 6]]
M[:, :3] = (M[:, :3] - M[:, :3].mean(0)) / M[:, :3].std(0)
z = (M[:, 3] - M[:, 3].mean()) / M[:, 3].std()
H = column_stack([ones(1338), M[:, :3]])

for k in [1338, 1, 10, 50]:
    w = -0.6 * ones(4)
    fig, (a1, a2) = subplots(1, 2, figsize=(9, 3))
    for e in range(1, 13):
        o = permutation(1338)
        for n in range(0, 1338, k):
            j = o[n:n + k]
            w -= 0.01 * 2 * dot(dot(H[j], w) - z[j], H[j]) / len(j)
        a1.plot(e, mean((dot(H, w) - z) ** 2), "ko")
        a2.plot(e, norm(2 * dot(dot(H, w) - z, H) / 1338), "ro")
    a1.set(xlabel="epoch", ylabel="loss")
    a2.set(xlabel="epoch", ylabel="full gradient norm")
    suptitle(f"batch {k}, final theta = {w.round(3)}")
    show()
