# %% [markdown]
# # Trabalho 2 - Gradiente descendente estocástico

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(2027)

# %% [markdown]
# ## Exercício 1

# %%
n = 200
x = np.array([i / n for i in range(n)])
ruido = np.random.randn(n) * 0.1
y = 2 * x + 1 + ruido

def custo(a, b):
    return np.sum((a + b * x - y) ** 2) / n

def derivadas(a, b, xl, yl):
    erro = a + b * xl - yl
    return 2 * erro.mean(), 2 * (erro * xl).mean()

# %%
# gradiente completo
taxa = 0.1
epocas = 80
a, b = 0.0, 0.0
custos_gd, as_gd, bs_gd = [custo(a, b)], [a], [b]
for e in range(epocas):
    da, db = derivadas(a, b, x, y)
    a = a - taxa * da
    b = b - taxa * db
    custos_gd.append(custo(a, b))
    as_gd.append(a)
    bs_gd.append(b)
print("GD:", a, b)

# %%
# estocástico (mesmo código, agora com lotes)
custos, caminhos = {}, {}
for lote in [1, 10, 50]:
    a, b = 0.0, 0.0  # recomeça do zero
    custos[lote] = [custo(a, b)]
    caminhos[lote] = [[a], [b]]
    for e in range(epocas):
        ordem = np.random.permutation(n)
        for j in range(n // lote):
            linhas = ordem[j * lote:(j + 1) * lote]
            da, db = derivadas(a, b, x[linhas], y[linhas])
            a -= taxa * da
            b -= taxa * db
        custos[lote].append(custo(a, b))
        caminhos[lote][0].append(a)
        caminhos[lote][1].append(b)
    print("lote", lote, ":", a, b)

# %%
plt.plot(custos_gd, "k", label="GD (lote = 200)")
for lote in custos:
    plt.plot(custos[lote], label="lote = " + str(lote))
plt.yscale("log")
plt.xlabel("época")
plt.ylabel("erro quadrático médio")
plt.legend()
plt.show()

plt.plot(as_gd, bs_gd, "k.-", label="GD (lote = 200)")
for lote in caminhos:
    plt.plot(caminhos[lote][0], caminhos[lote][1], ".-", alpha=0.7, label="lote = " + str(lote))
plt.xlabel("theta0")
plt.ylabel("theta1")
plt.legend()
plt.show()

# %% [markdown]
# O GD é suave porque usa todos os dados, mas só dá um passo por época. O SGD dá N/B passos com ruído e avança mais.
# Quanto maior o lote, menor o ruído e mais estável a convergência.

# %% [markdown]
# ## Exercício 2

# %%
a, b = 2.0, -1.0
tamanhos = [1, 5, 20, 200]
variancias = []
for tam in tamanhos:
    lista_da, lista_db = [], []
    for k in range(100):
        sorteio = np.random.randint(0, n, tam)
        da, db = derivadas(a, b, x[sorteio], y[sorteio])
        lista_da.append(da)
        lista_db.append(db)
    # a média de ||g - média||^2 é a soma das variâncias das componentes
    variancias.append(np.var(lista_da) + np.var(lista_db))
print(variancias)

plt.loglog(tamanhos, variancias, "s-")
plt.xlabel("tamanho do lote")
plt.ylabel("variância")
plt.show()

# %% [markdown]
# A variância cai como 1/B (sorteio com reposição, por isso não zera em B = N). Os passos ficam mais confiáveis,
# mas cada um custa B vezes mais; eu escolheria um lote perto de 20.

# %% [markdown]
# ## Exercício 3

# %%
u, v = np.meshgrid(np.arange(-1.7, 1.7, 0.02), np.arange(-0.8, 2.0, 0.02))
altura = (u**2 - 1)**2 + 10 * (v - u**2)**2

plt.figure(figsize=(11, 9))
quadro = 1
for passo in [0.003, 0.012]:
    for var in [0.04, 0.64]:
        p, q = -0.1, 1.4
        ps, qs = [p], [q]
        for k in range(700):
            dp = 4 * p * (p**2 - 1) - 40 * p * (q - p**2)
            dq = 20 * (q - p**2)
            r1 = np.random.randn() * var**0.5
            r2 = np.random.randn() * var**0.5
            p = p - passo * (dp + r1)
            q = q - passo * (dq + r2)
            ps.append(p)
            qs.append(q)
        plt.subplot(2, 2, quadro)
        plt.contour(u, v, altura, [0.05, 0.3, 0.7, 1, 2, 4, 8, 16, 32])
        plt.plot(ps, qs, "r", lw=0.8)
        plt.title(f"passo = {passo}, variância = {var}")
        plt.xlabel("theta1")
        plt.ylabel("theta2")
        quadro += 1
plt.show()

# %% [markdown]
# O ruído ajuda a sair da sela em (0, 0). Não há mínimo raso, só os dois globais (±1, 1). Com muito ruído o ponto
# fica vibrando em volta do mínimo.

# %% [markdown]
# ## Exercício 4

# %%
tabela = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
tabela = (tabela - tabela.mean()) / tabela.std()
tabela["um"] = 1.0
A = tabela[["um", "age", "bmi", "children"]].values
alvo = tabela["charges"].values
m = len(alvo)

taxa = 0.01
perdas, normas, finais = {}, {}, {}
for lote in [1, 10, 50, m]:
    w = np.zeros(4)
    perdas[lote], normas[lote] = [], []
    for e in range(70):
        ordem = np.random.permutation(m)
        for ini in range(0, m, lote):
            linhas = ordem[ini:ini + lote]
            w = w - taxa * 2 * A[linhas].T.dot(A[linhas].dot(w) - alvo[linhas]) / len(linhas)
        residuo = A.dot(w) - alvo
        perdas[lote].append((residuo**2).mean())
        normas[lote].append(np.linalg.norm(2 * A.T.dot(residuo) / m))
    finais[lote] = w

# %%
for lote in perdas:
    plt.plot(perdas[lote], label="GD" if lote == m else f"SGD lote {lote}")
plt.xlabel("época")
plt.ylabel("perda")
plt.legend()
plt.show()

for lote in normas:
    plt.plot(normas[lote], label="GD" if lote == m else f"SGD lote {lote}")
plt.xlabel("época")
plt.ylabel("norma do gradiente")
plt.legend()
plt.show()

for lote in finais:
    print("lote", lote, "parâmetros finais:", finais[lote].round(4))

# %% [markdown]
# O GD não tem sorteio, então não oscila. Lotes maiores fazem a média de mais linhas e custam mais. Como a perda é
# convexa todos vão para o mesmo ponto, e com muitos dados o SGD chega lá lendo bem menos linhas.
