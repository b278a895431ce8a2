from pylab import *
from toolbox import svds, lowrank

# ---- Exercise 1 ----
A = matrix("4 1 0 2; 3 5 1 0; 0 2 7 1; 1 0 2 6; 5 5 0 1; 2 8 3 3; 9 1 1 4")
U, S, V = svds(A, 4)
print("norm(A - U*S*V') =", norm(A - U * S * V.T))
print("singular values =", diag(S))
figure(1); stem(r_[1:5], diag(S)); xlabel("i"); ylabel("sigma_i"); title("Exercise 1")

# ---- Exercise 2 ----
err = zeros(4)
for k in r_[1:5]:
    err[k - 1] = norm(A - lowrank(A, k), "fro")
figure(2); plot(r_[1:5], err, "-o"); xlabel("k"); ylabel("Frobenius error"); title("Exercise 2")
show()
