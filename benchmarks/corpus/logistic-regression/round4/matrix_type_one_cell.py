# logistic regression, ported from my Octave version
from numpy import *
from matplotlib.pyplot import figure, plot, xlabel, ylabel, legend, grid, show

A = matrix("1.2 3.1; 2.0 2.7; 2.5 2.9; 3.0 3.2; 3.2 4.0; 4.0 4.5; 4.5 5.0; 5.0 5.2")
d = matrix("0;0;0;0;1;1;1;1")
N = A.shape[0]

## Exercise 1
g = lambda z: 1 / (1 + exp(-z))
h = lambda w, b: g(A * w + b)
E = lambda p: (-d.T * log(p) - (1 - d).T * log(1 - p))[0, 0]

## Exercise 2
w = matrix(zeros((2, 1)))
b = 0
mu = 0.1
Ehist = zeros(2000)
for it in range(2000):
    p = h(w, b)
    Ehist[it] = E(p)
    w = w - mu / N * A.T * (p - d)
    b = b - mu / N * sum(p - d)
print("w =", w.T)
print("b =", b)

## Exercise 3
figure(1)
plot(Ehist)
xlabel("iteration"); ylabel("E"); grid(True)

figure(2)
Q = asarray(A)
plot(Q[:4, 0], Q[:4, 1], "bo", Q[4:, 0], Q[4:, 1], "r+")
u = linspace(0, 6, 7)
plot(u, (w[0, 0] * u + b) / w[1, 0], "g")
xlabel("x_1"); ylabel("x_2"); legend(["class 0", "class 1", "boundary"])
show()
