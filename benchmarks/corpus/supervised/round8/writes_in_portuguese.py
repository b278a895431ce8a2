# %% [markdown]
# # Trabalho 3: aprendizagem supervisionada
# ## Exercício 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs

gerador = np.random.RandomState(21)
pontos, classes = make_blobs(n_samples=[180, 140], centers=[(-1, 3.5), (1, 1)], cluster_std=1.25, random_state=21)

def desenhar_pontos():
    for c, marca in ((0, "o"), (1, "^")):
        plt.plot(pontos[classes == c, 0], pontos[classes == c, 1], marca, ms=4, label=f"classe {c}")
    plt.xlabel("$x_1$")
    plt.ylabel("$x_2$")

desenhar_pontos()
plt.legend()
plt.show()

# %%
def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def perda(pesos, vies, X, y):
    p = sigmoide(X @ pesos + vies)
    return -np.mean(np.where(y == 1, np.log(p), np.log(1 - p)))

def gradiente(pesos, vies, X, y):
    erro = sigmoide(X @ pesos + vies) - y
    return X.T @ erro / len(y), erro.mean()

pesos, vies = np.zeros(2), 0.0
for passo in range(3000):
    dp, dv = gradiente(pesos, vies, pontos, classes)
    pesos = pesos - 0.2 * dp
    vies = vies - 0.2 * dv
print("pesos:", pesos, "viés:", vies, "perda:", perda(pesos, vies, pontos, classes))

desenhar_pontos()
abcissas = np.array([pontos[:, 0].min(), pontos[:, 0].max()])
plt.plot(abcissas, -(vies + pesos[0] * abcissas) / pesos[1], "k", label="fronteira de decisão")
plt.legend()
plt.show()

# %% [markdown]
# A sigmoide é crescente, logo p = 0,5 equivale a w·x + b = 0, que é uma reta.
#
# ## Exercício 2

# %%
def exatidao(w, b, X, y):
    return 100 * np.mean((X @ w + b >= 0) == y)

def treinar_sgd(X, y, lote, taxa, epocas):
    w, b = np.zeros(X.shape[1]), 0.0
    perdas, acertos = [perda(w, b, X, y)], [exatidao(w, b, X, y)]
    for epoca in range(epocas):
        ordem = gerador.permutation(len(y))
        for j in range(len(y) // lote):
            linhas = ordem[j * lote:(j + 1) * lote]
            dw, db = gradiente(w, b, X[linhas], y[linhas])
            w = w - taxa * dw
            b = b - taxa * db
        perdas.append(perda(w, b, X, y))
        acertos.append(exatidao(w, b, X, y))
    return w, b, perdas, acertos

for lote in (1, 10, len(classes)):
    _, _, perdas, acertos = treinar_sgd(pontos, classes, lote, 0.03, 60)
    fig, (esq, dir_) = plt.subplots(1, 2, figsize=(10, 3))
    fig.suptitle(f"Tamanho do lote = {lote}")
    esq.plot(perdas)
    esq.set_xlabel("época")
    esq.set_ylabel("perda")
    dir_.plot(acertos, color="tab:green")
    dir_.set_xlabel("época")
    dir_.set_ylabel("exatidão (%)")
    plt.show()

# %% [markdown]
# Lotes pequenos descem mais depressa por época, mas oscilam: a variância do gradiente é proporcional a 1/B.
#
# ## Exercício 3

# %%
def relatorio(probabilidades, y, limiar):
    previsto = probabilidades >= limiar
    vp = int(np.sum(previsto[y == 1]))
    fp = int(np.sum(previsto[y == 0]))
    fn = int(np.sum(y == 1)) - vp
    vn = int(np.sum(y == 0)) - fp
    precisao = vp / (vp + fp)
    revocacao = vp / (vp + fn)
    print(pd.DataFrame([[vp, fn], [fp, vn]], index=["real 1", "real 0"], columns=["previsto 1", "previsto 0"]))
    print("exatidão: %.3f" % ((vp + vn) / len(y)))
    print("precisão: %.3f" % precisao)
    print("revocação: %.3f" % revocacao)
    print("F1: %.3f\n" % (2 * precisao * revocacao / (precisao + revocacao)))

prob = sigmoide(pontos @ pesos + vies)
for limiar in (0.5, 0.3, 0.7):
    print("Limiar", limiar)
    relatorio(prob, classes, limiar)

# %% [markdown]
# Baixar o limiar aumenta a revocação e reduz a precisão (bom para rastreio de doenças). Subi-lo faz o contrário
# (bom para bloquear contas, onde um falso positivo custa caro).
#
# ## Exercício 4

# %%
tabela = pd.read_csv("diabetes.csv")
alvo = tabela.pop("Outcome").to_numpy()
atributos = ((tabela - tabela.mean()) / tabela.std()).to_numpy()

def treinar_adam(X, y, lote, taxa, epocas, b1=0.9, b2=0.999):
    teta = np.zeros(X.shape[1] + 1)  # o último é o viés
    m = np.zeros_like(teta)
    v = np.zeros_like(teta)
    k = 1
    perdas = [perda(teta[:-1], teta[-1], X, y)]
    acertos = [exatidao(teta[:-1], teta[-1], X, y)]
    for epoca in range(epocas):
        for linhas in np.array_split(gerador.permutation(len(y)), len(y) // lote):
            g = np.append(*gradiente(teta[:-1], teta[-1], X[linhas], y[linhas]))
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g ** 2
            teta = teta - taxa * (m / (1 - b1 ** k)) / (np.sqrt(v / (1 - b2 ** k)) + 1e-8)
            k += 1
        perdas.append(perda(teta[:-1], teta[-1], X, y))
        acertos.append(exatidao(teta[:-1], teta[-1], X, y))
    return teta[:-1], teta[-1], perdas, acertos

w_s, b_s, perdas_s, acertos_s = treinar_sgd(atributos, alvo, 32, 0.001, 200)
w_a, b_a, perdas_a, acertos_a = treinar_adam(atributos, alvo, 32, 0.001, 200)

fig, (esq, dir_) = plt.subplots(1, 2, figsize=(10, 3))
esq.plot(perdas_s, label="SGD")
esq.plot(perdas_a, label="Adam")
esq.set(xlabel="época", ylabel="perda")
esq.legend()
dir_.plot(acertos_s, label="SGD")
dir_.plot(acertos_a, label="Adam")
dir_.set(xlabel="época", ylabel="exatidão (%)")
dir_.legend()
plt.show()

print("Modelo SGD")
relatorio(sigmoide(atributos @ w_s + b_s), alvo, 0.5)
print("Modelo Adam")
relatorio(sigmoide(atributos @ w_a + b_a), alvo, 0.5)

# %% [markdown]
# Padronizar põe as entradas do gradiente na mesma escala. O Adam converge mais depressa porque normaliza o passo
# de cada coordenada; com esta taxa nenhum dos dois oscila muito.
