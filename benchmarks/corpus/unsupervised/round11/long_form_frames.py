# %% [markdown]
# # Trabalho 4
# Venho do R, por isso fica tudo em data frames e os gráficos saem do seaborn. As funções e as contas vêm primeiro em
# cada exercício, as respostas no fim.

# %%
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from skimage import data

sns.set_theme(style="ticks")
pd.set_option("display.width", 160, "display.max_columns", 30)

# %% [markdown]
# ## Exercício 1

# %%
chuva = pd.DataFrame(
    [[147, 110, 95, 118, 90, 40, 20, 33], [100, 85, 53, 68, 54, 16, 4, 6],
     [59, 52, 39, 39, 22, 4, 2, 4], [112, 105, 66, 85, 80, 40, 13, 14], [96, 84, 102, 70, 73, 45, 30, 46]],
    index=["norte", "centro", "sul", "serra", "ilhas"], columns="jan fev mar abr mai jun jul ago".split(), dtype=float)


def decompor(tabela):
    u, d, vt = np.linalg.svd(tabela, full_matrices=False)
    nomes = pd.RangeIndex(1, len(d) + 1, name="i")
    return (pd.DataFrame(u, tabela.index, nomes), pd.Series(d, nomes, name="valor singular"),
            pd.DataFrame(vt.T, tabela.columns, nomes))


def frobenius(tabela):
    return tabela.pow(2).sum().sum() ** 0.5


u, d, v = decompor(chuva)
print("erro de reconstrução:", frobenius(chuva - u.mul(d).dot(v.T)))
print(d.to_frame())
sns.relplot(d.reset_index(), x="i", y="valor singular", kind="line", marker="o", height=3.5)
plt.show()

# %% [markdown]
# 1. A ordem decrescente é convenção: podemos permutar as camadas sem mudar a soma, e convém ter as maiores primeiro.
# 2. O valor singular é o tamanho da camada. A primeira (chove mais no inverno) explica quase tudo, a última quase nada.
# 3. Cada operação em vírgula flutuante arredonda, e o resíduo fica perto de 1e-16 vezes a norma da matriz.

# %% [markdown]
# ## Exercício 2

# %%
def aproximar(partes, k):
    u, d, v = partes
    return u.loc[:, :k].mul(d.loc[:k]).dot(v.loc[:, :k].T)  # .loc inclui o k, e os nomes começam em 1


erros = pd.DataFrame({"k": d.index}).assign(
    erro=lambda t: t.k.map(lambda k: frobenius(chuva - aproximar((u, d, v), k))))
print(erros.to_string(index=False))
sns.relplot(erros, x="k", y="erro", kind="line", marker="o", height=3.5).set(ylabel="erro de Frobenius")
plt.show()

# %% [markdown]
# Pelo teorema de Eckart-Young, A_k é a mais próxima: as camadas são ortogonais e guardamos as de maior energia. O erro
# é a raiz da soma dos quadrados dos valores singulares que ficaram de fora.

# %% [markdown]
# ## Exercício 3

# %%
foto = pd.DataFrame(data.camera(), dtype=float)
partes_foto = decompor(foto)
versoes = {k: aproximar(partes_foto, k) for k in (5, 20, 50, 100, 200)}

fig, eixos = plt.subplots(1, 5, figsize=(16, 3.6))
for eixo, (k, versao) in zip(eixos, versoes.items()):
    eixo.imshow(versao.clip(0, 255), cmap="gray")
    eixo.set(title=f"posto {k}", xticks=[], yticks=[])
plt.show()

m, n = foto.shape
resumo = pd.DataFrame({"k": list(versoes), "erro": [frobenius(foto - x) for x in versoes.values()]})
resumo = resumo.eval("compressao = 1 - k * (@m + @n + 1) / (@m * @n)")
print(resumo.to_string(index=False))
sns.relplot(resumo.melt("k", var_name="medida", value_name="valor"), x="k", y="valor", col="medida", kind="line",
            marker="o", height=3.5, facet_kws={"sharey": False})
plt.show()

# %% [markdown]
# 1. Primeiro aparecem as manchas grandes, depois os contornos e só no fim a relva.
# 2. Linhas vizinhas são muito correlacionadas, logo poucos padrões chegam para quase toda a energia.
# 3. A poupança desce em linha reta e o erro cada vez mais devagar. Escolho k = 50, que poupa 80%.
# 4. É ótima entre as matrizes de posto k na norma de Frobenius, o que não quer dizer que seja o menor ficheiro.

# %% [markdown]
# ## Exercício 5

# %%
ficheiro = next(p for p in map(Path, ["dados/train.csv", "train.csv"]) if p.exists())
mnist = pd.read_csv(ficheiro)
PARES = {"3 e 4": [3, 4], "1 e 7": [1, 7], "5 e 8": [5, 8], "2 e 3": [2, 3]}
PLANO = ["CP1", "CP2"]


def componentes(par):
    linhas = mnist[mnist.label.isin(PARES[par])]
    treino = linhas.index.isin(linhas.groupby("label").sample(frac=0.65, random_state=2511).index)
    pixeis = linhas.filter(like="pixel") / 255
    centrados = pixeis - pixeis[treino].mean()
    direcoes = decompor(centrados[treino])[2].loc[:, :3]
    return centrados.dot(direcoes).add_prefix("CP").rename_axis(columns=None).assign(
        par=par, digito=linhas.label.astype(str), conjunto=np.where(treino, "treino", "teste"))


pontos = pd.concat(map(componentes, PARES), ignore_index=True)
grelha = sns.relplot(pontos.sort_values("conjunto", ascending=False), x="CP1", y="CP2", hue="digito", style="conjunto",
                     col="par", col_order=list(PARES), col_wrap=2, s=20, height=4)
plt.show()

eixo = plt.figure().add_subplot(projection="3d")
for digito, g in pontos.query("par == '5 e 8' and conjunto == 'treino'").groupby("digito"):
    eixo.scatter(g.CP1, g.CP2, g.CP3, s=8, label=digito)
eixo.set(xlabel="CP1", ylabel="CP2", zlabel="CP3", title="5 e 8 com três componentes")
eixo.legend()
plt.show()

# %% [markdown]
# 1. 3/4 e 1/7 ficam quase separados, 2/3 tocam-se e 5/8 misturam-se. A PCA procura variância e não classes: quando os
#    dígitos têm os mesmos traços, a maior variância é a inclinação da letra.
# 2. A terceira componente recupera mais variância e afasta alguns 5 e 8 que no plano estavam sobrepostos.

# %% [markdown]
# ## Exercício 6

# %%
def sgd(treino, taxa=0.03, lote=50, epocas=120):
    sorteio = np.random.default_rng(25)
    x, y = treino[PLANO].assign(um=1.0).to_numpy(), treino.positivo.to_numpy(float)
    teta = np.zeros(3)
    for _ in range(epocas):
        fila = sorteio.permutation(len(y))
        for quais in np.split(fila, range(lote, len(y), lote)):
            p = 0.5 * (1 + np.tanh(x[quais] @ teta / 2))  # é a sigmoide, sem overflow
            teta -= taxa * ((p - y[quais])[:, None] * x[quais]).mean(axis=0)
    return pd.Series(teta, PLANO + ["um"])


modelos, previsoes = {}, []
for par, bloco in pontos.groupby("par", sort=False):
    bloco = bloco.assign(positivo=bloco.digito == bloco.digito.max())
    treino, teste = bloco.query("conjunto == 'treino'"), bloco.query("conjunto == 'teste'")
    teta = sgd(treino)
    centros = treino.groupby("positivo")[PLANO].mean()
    distancias = pd.DataFrame({c: (teste[PLANO] - centro).pow(2).sum(axis=1) for c, centro in centros.iterrows()})
    modelos[par] = teta, centros
    previsoes.append(teste.assign(metodo="logística", previsto=teste[PLANO].assign(um=1.0).dot(teta) > 0))
    previsoes.append(teste.assign(metodo="centroide", previsto=distancias.idxmin(axis=1).astype(bool)))
previsoes = pd.concat(previsoes, ignore_index=True).eval("certo = previsto == positivo")

chaves = ["par", "metodo"]
print("Conjunto de teste; a classe positiva é o dígito maior")
print(pd.DataFrame({
    "exatidão": previsoes.groupby(chaves).certo.mean(),
    "precisão": previsoes.query("previsto").groupby(chaves).certo.mean(),
    "recall": previsoes.query("positivo").groupby(chaves).certo.mean(),
}).round(4))
for (par, metodo), g in previsoes.groupby(chaves, sort=False):
    print(f"\nmatriz de confusão, {par}, {metodo}")
    print(pd.crosstab(g.positivo.rename("real"), g.previsto))

# %%
fig, eixos = plt.subplots(4, 2, figsize=(11, 17))
for eixo, ((par, metodo), g) in zip(eixos.flat, previsoes.groupby(chaves, sort=False)):
    teta, centros = modelos[par]
    sns.scatterplot(g.sort_values("digito"), x="CP1", y="CP2", hue="digito", palette="crest", s=18, ax=eixo)
    eixo.scatter("CP1", "CP2", data=g[~g.certo], color="red", s=22, label="mal classificado")
    eixo.scatter(centros.CP1, centros.CP2, color="black", marker="X", s=130, label="centroides")
    limites = eixo.axis()
    xs = np.array(limites[:2])
    eixo.plot(xs, -(teta.um + teta.CP1 * xs) / teta.CP2, color="black", label="fronteira logística")
    eixo.axis(limites)
    eixo.set_title(f"{par}: {metodo}")
    eixo.legend(fontsize=7)
plt.show()

# %% [markdown]
# 1. As exatidões são parecidas e os erros caem na mesma faixa entre as nuvens. O centroide usa sempre a mediatriz; a
#    logística pode rodar e deslocar a reta quando uma nuvem é mais larga do que a outra.
# 2. Dígitos parecidos dão nuvens sobrepostas, centroides próximos e uma fronteira cheia de pontos vermelhos (5 e 8).
#    Dígitos diferentes dão centroides afastados e uma fronteira numa zona vazia.
