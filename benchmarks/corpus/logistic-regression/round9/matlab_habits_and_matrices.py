# %% [markdown]
# # Logistic regression (translated from my MATLAB solution)
# ## Exercise 1

# %%
from numpy import asmatrix, exp, log, zeros, ones, hstack, linspace, asarray, diff
from matplotlib.pyplot import figure, plot, xlabel, ylabel, legend, grid, show, subplot, semilogy, title

D = asmatrix("1.2 3.1 0; 2.0 2.7 0; 2.5 2.9 0; 3.0 3.2 0; 3.2 4.0 1; 4.0 4.5 1; 4.5 5.0 1; 5.0 5.2 1")
m = D.shape[0]
A = hstack([D[:, 0:2], ones((m, 1))]); y = D[:, 2]     # q = [w1; w2; b]

g = lambda z: 1. / (1. + exp(-z))
h = lambda q: g(A * q)

def costFunction(q):
    p = h(q)
    J = -(y.T * log(p) + (1 - y).T * log(1 - p)) / m
    return J[0, 0], A.T * (p - y) / m

print("J(0) = %f" % costFunction(zeros((3, 1)))[0])

# %% [markdown]
# ## Exercise 2

# %%
alpha = .1; num_iters = 2000
Q = asmatrix(zeros((3, num_iters + 1))); J_history = zeros((num_iters, 1))
for k in range(num_iters):
    J_history[k], dq = costFunction(Q[:, k])
    Q[:, k + 1] = Q[:, k] - alpha * dq
w1, w2, b = Q[:, -1].A1
print("w1 = %.6f\nw2 = %.6f\nb  = %.6f" % (w1, w2, b))

# %% [markdown]
# ## Exercise 3

# %%
figure(1, (10, 4))
subplot(121); plot(J_history, "-b"); xlabel("epoch"); ylabel("cost J"); grid(True)
subplot(122); semilogy(abs(diff(J_history[:, 0])), "-r"); xlabel("epoch"); ylabel("change per epoch"); grid(True)
figure(2)
P = asarray(D); pos = P[:, 2] == 1
plot(P[pos, 0], P[pos, 1], "k+", P[~pos, 0], P[~pos, 1], "yo")
u = linspace(1, 5, 2)
plot(u, (-1 / w2) * (w1 * u + b), "-b")
legend(["y = 1", "y = 0", "decision boundary"]); xlabel("x_1"); ylabel("x_2"); title("after 2000 epochs")
show()

# %% [markdown]
# g(z) = 0.5 iff z = 0, a line with normal w and offset b. J is convex, unlike the MSE. J tends to 0 as the weights tend to infinity.
