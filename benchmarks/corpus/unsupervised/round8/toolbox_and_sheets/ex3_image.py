# ---- Exercise 3 ----
from pylab import *
from skimage.data import camera
from toolbox import lowrank

I = double(camera())
m, n = I.shape
kk = array([5, 20, 50, 100, 200])
E = zeros(5)
figure(1, figsize=(15, 3))
for j in range(5):
    J = lowrank(I, kk[j]).A
    E[j] = norm(I - J) / norm(I)
    subplot(1, 5, j + 1); imshow(J, cmap="gray"); title("k = %d" % kk[j]); axis("off")
figure(2)
subplot(211); plot(kk, E, "-o"); ylabel("relative error")
subplot(212); plot(kk, 1 - kk * (m + n + 1) / (m * n), "-o"); ylabel("compression factor"); xlabel("k")
show()
