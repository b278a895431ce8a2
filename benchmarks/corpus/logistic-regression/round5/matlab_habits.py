from numpy import *
from matplotlib.pyplot import *

A = array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
t = array([0, 0, 0, 0, 1, 1, 1, 1])
N = 8

# ---- Ex 1 ----
def g(z): return 1. / (1. + exp(-z))
def h(w, b): return g(dot(A, w) + b)
def cost(p): return -1. / N * sum(t * log10(p) + (1 - t) * log10(1 - p))

# ---- Ex 2 ----
w = zeros(2); b = 0.; alpha = .1; E = zeros(2000)
for k in arange(2000):
    p = h(w, b)
    E[k] = cost(p)
    w = w - alpha / N * dot(A.T, p - t)
    b = b - alpha / N * sum(p - t)
print('w =', w); print('b =', b)

# ---- Ex 3 ----
figure(1); plot(arange(1, 2001), E); grid(True); xlabel('epoch'); ylabel('cost')
figure(2); plot(A[t == 0, 0], A[t == 0, 1], 'o', A[t == 1, 0], A[t == 1, 1], 'x')
s = linspace(1, 5)
plot(s, -(w[1] * s + b) / w[0]); xlabel('x_1'); ylabel('x_2'); legend(['0', '1', 'boundary'])
show()
