# Blatt 1 -- Gradientenverfahren (ich komme von Matlab)
from numpy import *
from matplotlib.pyplot import *

close('all')

# ---------------- Aufgabe 1 ----------------
N = 31
eta = array([0.05, 0.2, 1.0])
T = zeros((N, 3))
J = zeros((N, 3))
T[0, :] = -1
J[0, :] = (T[0, :] - 3)**2 + 1
for j in range(3):
    for k in range(1, N):
        dJ = 2*(T[k-1, j] - 3)
        T[k, j] = T[k-1, j] - eta[j]*dJ
        J[k, j] = (T[k, j] - 3)**2 + 1
figure(1)
subplot(211); plot(arange(1, N+1), T, '.-'); ylabel('theta'); legend(['eta = 0,05', 'eta = 0,2', 'eta = 1'])
subplot(212); plot(arange(1, N+1), J, '.-'); ylabel('Kosten'); xlabel('Schritt')
print('Endwerte', T[-1, :])
# 0,05 langsam, 0,2 schnell, 1 pendelt. Am schnellsten waere 0,5. Konvex: nur ein Minimum, Schrittweite trotzdem wichtig.

# ---------------- Aufgabe 2 ----------------
p = [1, 0, -3, 0, 2]
dp = [4, 0, -6, 0]
t0 = [-2, 0.5, 2]
tt = linspace(-3, 3, 301)
N = 20
figure(2)
for j in range(3):
    T = zeros(N)
    T[0] = t0[j]
    for k in range(N-1):
        d = -polyval(dp, T[k])
        s = 1.0
        z = 0
        while polyval(p, T[k] + s*d) > polyval(p, T[k]) - 0.01*s*d**2 and z < 60:
            s = 0.7*s
            z = z + 1
        T[k+1] = T[k] + s*d
    subplot(1, 3, j+1)
    plot(tt, polyval(p, tt), 'k', T, polyval(p, T), 'ro:')
    title('Start %g' % t0[j]); xlabel('theta')
    print('Start %g Ende %.4f' % (t0[j], T[-1]))
# Ein grosser erster Schritt kann die Mulde wechseln. Armijo probiert nur aus. Feste Schritte scheitern an den steilen Raendern.

# ---------------- Aufgabe 3 ----------------
A = diag([1., 25.])
U, V = meshgrid(linspace(-10, 10, 101), linspace(-5, 5, 101))
eta = [0.02, 0.05, 0.1]
Ns = [150, 150, 5]
figure(3)
for j in range(3):
    x = array([[-9.], [1.]])
    P = x
    for k in range(Ns[j]):
        x = x - eta[j]*dot(A, x)
        P = hstack((P, x))
    subplot(3, 1, j+1)
    contour(U, V, (U**2 + 25*V**2)/2, [1, 5, 15, 30, 53, 100, 200])
    plot(P[0, :], P[1, :], 'r.-'); axis([-10, 10, -5, 5]); title('eta = %g' % eta[j])
print('Kondition', linalg.cond(A))
# Ellipsen 5:1, Gradient senkrecht dazu. Zickzack ab 1/25, instabil ab 2/25, die flache Richtung bleibt langsam.

# ---------------- Aufgabe 4 ----------------
A = diag([5., 2.])
N = 15
P = zeros((2, N, 2)); J = zeros((N, 2)); S = zeros((N, 2))
for m in range(2):
    x = array([[3.], [3.]])
    for k in range(N):
        P[:, k, m] = x[:, 0]
        J[k, m] = (x.T @ A @ x)[0, 0]/2
        g = A @ x
        if m == 0:
            s = (g.T @ g)[0, 0]/(g.T @ A @ g)[0, 0]
        else:
            s = 1.0
            while ((x - s*g).T @ A @ (x - s*g))[0, 0]/2 > J[k, m] - 0.01*s*(g.T @ g)[0, 0]:
                s = 0.7*s
        S[k, m] = s
        x = x - s*g
U, V = meshgrid(linspace(-4, 4, 101), linspace(-4, 4, 101))
figure(4, figsize=(13, 4))
subplot(131); contour(U, V, (5*U**2 + 2*V**2)/2, 15)
plot(P[0, :, 0], P[1, :, 0], 'o-', label='exakt'); plot(P[0, :, 1], P[1, :, 1], 'x-', label='Armijo'); legend()
subplot(132); semilogy(J); legend(['exakt', 'Armijo']); xlabel('Schritt'); ylabel('Kosten')
subplot(133); plot(S); legend(['exakt', 'Armijo']); xlabel('Schritt'); ylabel('Schrittweite')
# Exakt ist hier schneller, braucht aber A. Die exakte Schrittweite wechselt zwischen zwei Werten.

# ---------------- Aufgabe 5 ----------------
f = lambda u, v: (1-u)**2 + 100*(v-u**2)**2
X0 = array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]])
U, V = meshgrid(linspace(-2, 2, 101), linspace(-1, 3, 101))
N = 1500
namen = ['1e-3', '1e-4', '1e-5', 'Armijo']
u = zeros(N); v = zeros(N)
figure(5, figsize=(15, 7))
for i in range(4):
    subplot(2, 4, i+1); contour(U, V, log10(1 + f(U, V)), 12, colors='0.7'); title('Start (%g | %g)' % (X0[i, 0], X0[i, 1]))
    for m in range(4):
        u = zeros(N); v = zeros(N)
        u[0], v[0] = X0[i]
        for k in range(N-1):
            gu = 400*u[k]**3 - 400*u[k]*v[k] + 2*u[k] - 2
            gv = 200*(v[k] - u[k]**2)
            if m < 3:
                s = 10.0**(-3-m)
            else:
                s = 0.1
                f0 = f(u[k], v[k])
                while f(u[k] - s*gu, v[k] - s*gv) > f0 - 0.01*s*(gu**2 + gv**2):
                    s = 0.7*s
            u[k+1] = u[k] - s*gu
            v[k+1] = v[k] - s*gv
        subplot(2, 4, i+1); plot(u, v)
        subplot(2, 4, i+5); loglog(arange(1, N+1), f(u, v), label=namen[m])
    xlabel('Schritt'); ylabel('Kosten'); legend()
show()
# Das Tal wird schnell erreicht, danach geht es sehr langsam weiter. Armijo laeuft im Zickzack, 1e-5 ist zu klein, 1e-2 instabil.
