# %%
from numpy import *
from matplotlib.pyplot import *

random.seed(4)
n = 160
X = ones((n, 3))
Y = zeros((n, 1))
for i in range(n):
    if i % 2 == 0:
        X[i, 1] = -1 + random.randn()
        X[i, 2] = 1 + random.randn()
    else:
        X[i, 1] = 1 + random.randn()
        X[i, 2] = -0.5 + random.randn()
        Y[i] = 1

T = zeros((3, 1))
J = zeros(400)
for k in range(400):
    H = 1 / (1 + exp(-X @ T))
    J[k] = -(Y.T @ log(H) + (1 - Y).T @ log(1 - H))[0, 0] / n
    T = T - 0.4 / n * X.T @ (H - Y)
T1 = T

figure(1)
subplot(1, 2, 1)
plot(X[::2, 1], X[::2, 2], "b.", X[1::2, 1], X[1::2, 2], "r+")
v = array([-3, 4])
plot(-(T[0] + T[2] * v) / T[1], v, "k")
legend(["classe 0", "classe 1", "frontière"]); xlabel("x1"); ylabel("x2")
subplot(1, 2, 2)
plot(J); xlabel("itération"); ylabel("coût")
show()

# %%
tailles = [1, 10, n]
J = zeros((50, 3))
A = zeros((50, 3))
for j in range(3):
    B = tailles[j]
    T = zeros((3, 1))
    for e in range(50):
        for k in range(int(n / B)):
            I = random.choice(n, B, replace=False)
            H = 1 / (1 + exp(-X[I, :] @ T))
            T = T - 0.1 / B * X[I, :].T @ (H - Y[I])
        H = 1 / (1 + exp(-X @ T))
        J[e, j] = -(Y.T @ log(H) + (1 - Y).T @ log(1 - H))[0, 0] / n
        A[e, j] = 1 - mean(abs((H >= 0.5) - Y))

figure(2)
subplot(2, 1, 1); plot(arange(1, 51), J); ylabel("coût"); legend(["B=1", "B=10", "B=N"])
subplot(2, 1, 2); plot(arange(1, 51), A); ylabel("taux de bonne classification"); xlabel("époque")
show()
# petit lot : rapide mais bruité

# %%
set_printoptions(precision=3, suppress=True, linewidth=120)
H = 1 / (1 + exp(-X @ T1))
S = [0.3, 0.5, 0.7]
R = zeros((3, 9))
for j in range(3):
    P = 1.0 * (H >= S[j])
    R[j, 0:5] = S[j], vdot(P, Y), vdot(P, 1 - Y), vdot(1 - P, Y), vdot(1 - P, 1 - Y)
R[:, 5] = (R[:, 1] + R[:, 4]) / n
R[:, 6] = R[:, 1] / (R[:, 1] + R[:, 2])
R[:, 7] = R[:, 1] / (R[:, 1] + R[:, 3])
R[:, 8] = 2 * R[:, 6] * R[:, 7] / (R[:, 6] + R[:, 7])
print("  seuil  VP     FP     FN     VN   exactitude précision rappel F1")
print(R)

# %%
D = loadtxt("diabetes.csv", delimiter=",", skiprows=1)
n = 768
X = ones((n, 9))
for j in range(8):
    X[:, j + 1] = (D[:, j] - mean(D[:, j])) / std(D[:, j], ddof=1)
Y = D[:, [8]]

# les deux dans la même boucle, comme ça ils voient les mêmes lots
T = zeros((9, 1))   # SGD
U = zeros((9, 1))   # Adam
m = 0; v = 0
J = zeros((200, 2)); A = zeros((200, 2))
for k in range(1, 200 * 24 + 1):
    I = random.choice(n, 32, replace=False)
    T = T - 1e-3 / 32 * X[I].T @ (1 / (1 + exp(-X[I] @ T)) - Y[I])
    g = X[I].T @ (1 / (1 + exp(-X[I] @ U)) - Y[I]) / 32
    m = 0.9 * m + 0.1 * g
    v = 0.999 * v + 0.001 * g ** 2
    U = U - 1e-3 * (m / (1 - 0.9 ** k)) / (sqrt(v / (1 - 0.999 ** k)) + 1e-8)
    if k % 24 == 0:
        H = 1 / (1 + exp(-X @ hstack([T, U])))
        J[k // 24 - 1] = -(Y.T @ log(H) + (1 - Y).T @ log(1 - H))[0] / n
        A[k // 24 - 1] = mean((H >= 0.5) == Y, 0)

figure(3)
subplot(2, 1, 1); plot(arange(1, 201), J); ylabel("coût"); legend(["SGD", "Adam"])
subplot(2, 1, 2); plot(arange(1, 201), A); ylabel("taux de bonne classification"); xlabel("époque")
show()

# %%
for j in range(2):
    P = 1.0 * (H[:, [j]] >= 0.5)
    C = hstack([Y, 1 - Y]).T @ hstack([P, 1 - P])
    p = C[0, 0] / (C[0, 0] + C[1, 0])
    r = C[0, 0] / (C[0, 0] + C[0, 1])
    print(["SGD", "Adam"][j], ": matrice de confusion [VP FN ; FP VN]")
    print(C)
    print("exactitude =", trace(C) / n, " précision =", p, " rappel =", r, " F1 =", 2 * p * r / (p + r))
