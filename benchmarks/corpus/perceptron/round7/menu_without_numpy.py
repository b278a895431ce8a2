# Compito: percettrone. Plain Python, every exercise is a command: python menu_without_numpy.py --only 2
import argparse
import logging
import math
import sys
from pathlib import Path

from matplotlib import pyplot

logging.basicConfig(stream=sys.stdout, format="%(message)s")
log = logging.getLogger("compito")
log.setLevel(logging.INFO)

numeri = [float(parola) for parola in Path("synthetic.txt").read_text().split()]
righe = [dict(zip("aby", numeri[i:i + 3])) for i in range(0, len(numeri), 3)]
taglio = len(righe) * 80 // 100
STUDIO, ESAME = righe[:taglio], righe[taglio:]
COMANDI = {}


def esercizio(numero):
    return lambda f: COMANDI.setdefault(numero, f)


def prodotto(w, r):
    return math.fsum(w[k] * r[k] for k in w)


def sigma(z):
    return 1 / (1 + math.exp(-z))


def pagella(nome, w):
    giusti = sum(r["y"] * prodotto(w, r) > 0 for r in ESAME)
    scarto = math.fsum(((r["y"] + 1) / 2 - sigma(prodotto(w, r))) ** 2 for r in ESAME)
    log.info("%s -> raw accuracy %d/%d = %.2f, mean-square accuracy %.4f",
             nome, giusti, len(ESAME), giusti / len(ESAME), 1 - scarto / len(ESAME))


def percettrone(dati):
    w = dict.fromkeys("ab", 0.0)
    for epoca in range(1, 21):
        sbagliate = []
        for i, r in enumerate(dati):
            if r["y"] * prodotto(w, r) <= 0:
                w = {k: w[k] + r["y"] * r[k] for k in w}
                sbagliate.append(i)
        log.info("epoca %2d  errori %2d  w = (%.4f, %.4f)", epoca, len(sbagliate), *w.values())
        if not sbagliate:
            break
    return w


def logistica(dati):
    w = dict.fromkeys("ab", 0.0)
    for _ in range(20):
        for r in dati:
            passo = 0.8 * ((r["y"] + 1) / 2 - sigma(prodotto(w, r)))
            w = {k: w[k] + passo * r[k] for k in w}
    log.info("w = (%.4f, %.4f)", *w.values())
    return w


@esercizio(1)
def primo():
    w = percettrone(STUDIO)
    pagella("perceptron", w)
    for classe, colore in ((1, "green"), (-1, "red")):
        gruppo = [r for r in STUDIO if r["y"] == classe]
        pyplot.scatter([r["a"] for r in gruppo], [r["b"] for r in gruppo], c=colore, label=f"classe {classe}")
    pyplot.axline((0, 0), (w["a"], w["b"]), color="black", label="confine w.x = 0")
    pyplot.axis((-1.1, 1.1, -1.1, 1.1))
    pyplot.xlabel("x1")
    pyplot.ylabel("x2")
    pyplot.legend()
    pyplot.savefig("confine.png")


@esercizio(2)
def secondo():
    pagella("logistic regression", logistica(STUDIO))


@esercizio(3)
def terzo():
    sporco = STUDIO + [{"a": 1.0, "b": -0.5, "y": -1.0}]
    pagella("perceptron with the extra point", percettrone(sporco))


if __name__ == "__main__":
    lettore = argparse.ArgumentParser()
    lettore.add_argument("--only", type=int, nargs="*", default=sorted(COMANDI))
    for numero in lettore.parse_known_args()[0].only:
        log.info("\n*** Exercise %d ***", numero)
        COMANDI[numero]()

# Discussion
# 1. Its weights are longer, so the probabilities are more decided.
# 2. An epoch without errors does not exist any more. I expect that the logistic steps compensate each other.
# 3. Logistic regression.
