#!/usr/bin/env python3
# Trabalho 3. Fiz sem NumPy para entender cada conta. O relatório com as figuras sai em trabalho3.pdf.
import csv
import math
import random
import statistics
import sys
from collections import Counter, namedtuple
from operator import mul

from matplotlib import pyplot
from matplotlib.backends.backend_pdf import PdfPages

Exemplo = namedtuple("Exemplo", "x rotulo")
memoria = {}


def chance(pesos, x):
    z = sum(map(mul, pesos, x))
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def avalia(pesos, exemplos):
    custo = certos = 0
    for x, rotulo in exemplos:
        p = chance(pesos, x)
        custo -= math.log(p if rotulo else 1 - p)
        certos += (p >= 0.5) == rotulo
    return custo / len(exemplos), certos / len(exemplos)


def derivadas(pesos, exemplos):
    erros = [chance(pesos, x) - rotulo for x, rotulo in exemplos]
    return [sum(map(mul, erros, coluna)) / len(erros) for coluna in zip(*(e.x for e in exemplos))]


def pedacos(exemplos, tamanho):
    baralho = random.sample(exemplos, len(exemplos))
    while baralho:
        yield baralho[:tamanho]
        del baralho[:tamanho]


def pagina(pdf, series):
    figura, eixos = pyplot.subplots(2, sharex=True)
    for nome, pares in series.items():
        for eixo, valores in zip(eixos, zip(*pares)):
            eixo.plot(range(1, len(valores) + 1), valores, label=nome)
    for eixo, titulo in zip(eixos, ["perda", "acurácia"]):
        eixo.set_ylabel(titulo)
        eixo.legend()
    eixos[1].set_xlabel("época")
    pdf.savefig(figura)
    pyplot.close(figura)


def quadro(titulo, pares):
    n = Counter(pares)  # chave: (real, previsto)
    vp, fp, fn, vn = n[1, 1], n[0, 1], n[1, 0], n[0, 0]
    precisao, revocacao = vp / (vp + fp), vp / (vp + fn)
    linhas = [("verdadeiros positivos", vp), ("falsos positivos", fp), ("falsos negativos", fn),
              ("verdadeiros negativos", vn), ("acurácia", (vp + vn) / sum(n.values())), ("precisão", precisao),
              ("revocação", revocacao), ("F1", statistics.harmonic_mean([precisao, revocacao]))]
    sys.stdout.write(f"--- {titulo} ---\n")
    for nome, valor in linhas:
        sys.stdout.write(f"{nome:.<26} {valor:.4g}\n")


def questao_1(pdf):
    """Questão 1: regressão logística em dois grupos

    A sigmoide só passa por 0,5 quando o argumento é zero. O argumento é linear em x, logo a fronteira é uma reta.
    """
    pontos = [Exemplo((1.0, random.gauss(cx, 0.9), random.gauss(cy, 0.9)), rotulo)
              for rotulo, cx, cy in [(0, 1.5, 0.5), (1, 0.0, 1.6)] for _ in range(80)]
    pesos = [0.0, 0.0, 0.0]
    for passo in range(400):
        pesos = [w - 0.6 * d for w, d in zip(pesos, derivadas(pesos, pontos))]
    print("pesos", [round(w, 3) for w in pesos], "perda %.4f, acurácia %.4f" % avalia(pesos, pontos))
    memoria.update(pontos=pontos, pesos=pesos)

    figura, eixo = pyplot.subplots()
    for classe, cor in [(0, "teal"), (1, "orange")]:
        _, a, b = zip(*(e.x for e in pontos if e.rotulo == classe))
        eixo.scatter(a, b, color=cor, label=f"classe {classe}")
    alturas = [-2, 4]
    eixo.plot([-(pesos[0] + pesos[2] * h) / pesos[1] for h in alturas], alturas, "k", label="fronteira")
    eixo.set(xlabel="x1", ylabel="x2")
    eixo.legend()
    pdf.savefig(figura)
    pyplot.close(figura)


def questao_2(pdf):
    """Questão 2: SGD nos mesmos grupos

    Lote 1 desce mais depressa por época e é o mais instável; o lote inteiro é estável e lento; lote 10 equilibra.
    Um lote pequeno é uma amostra ruim do conjunto. Num lote grande os desvios se cancelam (variância ~ 1/B).
    """
    pontos = memoria["pontos"]
    series = {}
    for tamanho in (len(pontos), 10, 1):
        w = [0.2, 0.2, -0.2]
        registro = series[f"lote {tamanho}"] = []
        for epoca in range(35):
            for lote in pedacos(pontos, tamanho):
                for j, d in enumerate(derivadas(w, lote)):
                    w[j] -= 0.12 * d
            registro.append(avalia(w, pontos))
    pagina(pdf, series)


def questao_3(pdf):
    """Questão 3: métricas e limiares

    Limiar menor aceita mais casos: a revocação sobe e a precisão cai. Limiar maior faz o contrário.
    O custo dos erros decide: limiar baixo na triagem de dengue, limiar alto para apagar e-mails como spam.
    """
    for decimos in (5, 3, 7):
        limiar = decimos / 10
        quadro(f"limiar {limiar}",
               [(e.rotulo, int(chance(memoria["pesos"], e.x) >= limiar)) for e in memoria["pontos"]])


def questao_4(pdf):
    """Questão 4: diabetes com SGD e Adam

    Padronizar deixa as entradas do gradiente com tamanhos parecidos, melhora o condicionamento e evita que a
    sigmoide sature. O Adam converge mais rápido; os dois oscilam pouco, o Adam um pouco mais no final. Ele divide cada
    derivada pela sua escala recente, então continua andando quando o gradiente fica pequeno, e o SGD não.
    """
    with open("diabetes.csv", newline="") as arquivo:
        fichas = list(csv.DictReader(arquivo))
    colunas = []
    for campo in fichas[0]:
        if campo != "Outcome":
            valores = [float(f[campo]) for f in fichas]
            centro, escala = statistics.fmean(valores), statistics.pstdev(valores)
            colunas.append([(v - centro) / escala for v in valores])
    pacientes = [Exemplo((1.0, *x), int(f["Outcome"])) for f, x in zip(fichas, zip(*colunas))]

    series = {"SGD": [], "Adam": []}
    a, b = [0.0] * 9, [0.0] * 9  # a: SGD, b: Adam; os dois veem os mesmos lotes
    m, v = [0.0] * 9, [0.0] * 9
    pot1 = pot2 = 1.0  # beta1^k e beta2^k
    for epoca in range(200):
        for lote in pedacos(pacientes, 32):
            a = [w - 0.001 * d for w, d in zip(a, derivadas(a, lote))]
            pot1 *= 0.9
            pot2 *= 0.999
            for j, d in enumerate(derivadas(b, lote)):
                m[j] = 0.9 * m[j] + 0.1 * d
                v[j] = 0.999 * v[j] + 0.001 * d * d
                b[j] -= 0.001 * (m[j] / (1 - pot1)) / (math.sqrt(v[j] / (1 - pot2)) + 1e-8)
        series["SGD"].append(avalia(a, pacientes))
        series["Adam"].append(avalia(b, pacientes))
    pagina(pdf, series)
    for nome, final in [("SGD", a), ("Adam", b)]:
        quadro(f"{nome}, limiar 0.5", [(e.rotulo, int(chance(final, e.x) >= 0.5)) for e in pacientes])


if __name__ == "__main__":
    random.seed("trabalho 3")
    with PdfPages("trabalho3.pdf") as documento:
        for questao in (questao_1, questao_2, questao_3, questao_4):
            print("\n" + questao.__doc__)
            questao(documento)
