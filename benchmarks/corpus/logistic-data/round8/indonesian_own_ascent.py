# %% [markdown]
# # Tugas: membangkitkan data regresi logistik
# ## Soal 1

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(17)

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

titik, peluang, kelas = [], [], []
for i in range(200):
    a = np.random.uniform(0, 1)
    b = np.random.uniform(0, 1)
    p = sigmoid(4 * a - 2 * b)
    titik.append([a, b])
    peluang.append(p)
    kelas.append(np.random.choice([0, 1], p=[1 - p, p]))
titik = np.array(titik)
peluang = np.array(peluang)
kelas = np.array(kelas)

# %% [markdown]
# ## Soal 2

# %%
bobot = np.zeros(2)
for langkah in range(20000):
    gradien = titik.T @ (kelas - sigmoid(titik @ bobot)) / 200
    bobot = bobot + 1.0 * gradien
    if np.linalg.norm(gradien) < 1e-8:
        break
print("berhenti di langkah", langkah)
print("parameter hasil:", bobot)

plt.scatter(titik[:, 0], titik[:, 1], c=kelas, cmap="bwr")
garis_y = np.array([0, 1])
plt.plot(-bobot[1] / bobot[0] * garis_y, garis_y, "g", label="batas keputusan")
plt.title("label acak (merah = 1, biru = 0)")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Soal 3

# %%
kelas_ambang = []
for nilai in peluang:
    if nilai >= 0.5:
        kelas_ambang.append(1)
    else:
        kelas_ambang.append(0)

plt.scatter(titik[:, 0], titik[:, 1], c=kelas_ambang, cmap="bwr")
plt.title("label dengan ambang (merah = 1, biru = 0)")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# 1. Keacakan berasal dari undian Bernoulli, sehingga warna bercampur di gambar pertama saja.
# 2. Datanya hanya 200 titik. Dengan lebih banyak titik hasilnya lebih dekat.
# 3. Datanya terpisah sempurna, jadi bobot membesar tanpa batas.
