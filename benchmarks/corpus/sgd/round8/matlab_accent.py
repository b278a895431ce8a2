# Uebungsblatt SGD (aus meinem MATLAB-Entwurf uebersetzt)
from numpy import array, arange, ones, zeros, hstack, sqrt, linspace, meshgrid, logspace, genfromtxt, mean, std
from numpy.linalg import norm
from numpy.random import randn, permutation, seed
from matplotlib.pyplot import figure, subplot, plot, semilogy, semilogx, contour, xlabel, ylabel, legend, title, show

seed(3)

######## Aufgabe 1 ########
N = 200
x = arange(1, N+1).reshape(N, 1)/N
y = 2*x + 1 + 0.1*randn(N, 1)
A = hstack((ones((N, 1)), x))

eta = 0.1; K = 60
Bs = [1, 10, 50, N]
J = zeros((K+1, 4)); TH = zeros((2, K+1, 4))
for j in range(4):
    B = Bs[j]
    th = zeros((2, 1))
    J[0, j] = norm(A@th - y)**2/N
    for k in range(1, K+1):
        p = permutation(N)
        for i in range(0, N, B):
            Ab = A[p[i:i+B], :]; yb = y[p[i:i+B], :]
            th = th - eta*2/B*Ab.T@(Ab@th - yb)
        # end
        J[k, j] = norm(A@th - y)**2/N
        TH[:, k, j] = th[:, 0]
    # end
# end

figure(1, figsize=(11, 4))
subplot(1, 2, 1); semilogy(J); xlabel('Epoche'); ylabel('MSE'); legend(['B=1', 'B=10', 'B=50', 'B=N'])
subplot(1, 2, 2); plot(TH[0], TH[1], '.-'); xlabel('theta_0'); ylabel('theta_1'); legend(['B=1', 'B=10', 'B=50', 'B=N'])
# GD ist glatt (exakter Gradient), braucht aber alle N Punkte pro Schritt. SGD rauscht, macht dafuer N/B Schritte
# pro Epoche. Groesseres B: weniger Rauschen.

######## Aufgabe 2 ########
th = array([[0.0], [0.0]])
Bs = [1, 5, 20, N]
V = zeros(4)
for j in range(4):
    G = zeros((2, 100))
    for k in range(100):
        p = permutation(N)[:Bs[j]]
        G[:, k:k+1] = 2/Bs[j]*A[p, :].T@(A[p, :]@th - y[p, :])
    V[j] = norm(G - mean(G, 1).reshape(2, 1), 'fro')**2/100
print('V =', V)
figure(2); semilogx(Bs, V, 'o-'); xlabel('Batchgroesse B'); ylabel('Varianz V')
# Fehler des Mittelwerts: V ~ 1/B, also ruhigere Schritte. Aufwand ~ B, daher mittleres B waehlen.

######## Aufgabe 3 ########
f = lambda a, b: (a**2 - 1)**2 + 10*(b - a**2)**2
gf = lambda t: array([4*t[0]*(t[0]**2 - 1) - 40*t[0]*(t[1] - t[0]**2), 20*(t[1] - t[0]**2)])
[a, b] = meshgrid(linspace(-1.6, 1.6, 150), linspace(-0.8, 1.8, 150))
figure(3, figsize=(10, 8)); nr = 0
for h in [0.003, 0.01]:
    for s2 in [0.1, 0.8]:
        T = zeros((2, 1001)); T[:, 0] = [0, 1.5]
        for k in range(1000):
            T[:, k+1] = T[:, k] - h*(gf(T[:, k]) + sqrt(s2)*randn(2))
        nr = nr + 1
        subplot(2, 2, nr); contour(a, b, f(a, b), logspace(-1, 2, 12), linewidths=0.5); plot(T[0], T[1], 'r')
        title('eta = %g, Varianz = %g' % (h, s2)); xlabel('theta_1'); ylabel('theta_2')
# Das Rauschen stoesst die Bahn vom Sattel (0,0) herunter; flache Nebenminima gibt es nicht.
# Zu viel Rauschen: die Bahn zittert dauerhaft um das Minimum.

######## Aufgabe 4 ########
D = genfromtxt('insurance.csv', delimiter=',', skip_header=1)[:, [0, 2, 3, 6]]
D = (D - mean(D, 0))/std(D, 0, ddof=1)
N = D.shape[0]
A = hstack((ones((N, 1)), D[:, 0:3])); y = D[:, 3:4]

eta = 0.01; K = 70
Bs = [N, 1, 10, 50]; namen = ['GD', 'SGD B=1', 'SGD B=10', 'SGD B=50']
J = zeros((K, 4)); GN = zeros((K, 4))
for j in range(4):
    B = Bs[j]
    th = zeros((4, 1))
    for k in range(K):
        p = permutation(N)
        for i in range(0, N, B):
            Ab = A[p[i:i+B], :]; yb = y[p[i:i+B], :]
            th = th - eta*2/len(yb)*Ab.T@(Ab@th - yb)
        J[k, j] = norm(A@th - y)**2/N
        GN[k, j] = norm(2/N*A.T@(A@th - y))
    print(namen[j], ': theta (bias, age, bmi, children) =', th.T)

figure(4, figsize=(11, 4))
subplot(1, 2, 1); plot(arange(1, K+1), J); xlabel('Epoche'); ylabel('MSE'); legend(namen)
subplot(1, 2, 2); semilogy(arange(1, K+1), GN); xlabel('Epoche'); ylabel('Norm des vollen Gradienten'); legend(namen)
show()
# GD ist deterministisch, SGD nicht. Grosses B mittelt mehr, rechnet aber laenger. Konvexes Problem, also ein
# gemeinsames Minimum. Bei grossem N bleibt nur der SGD-Schritt billig.
