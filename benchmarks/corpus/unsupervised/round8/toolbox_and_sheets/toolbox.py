"""Shared pieces, written the way I would in MATLAB: np.matrix everywhere, one observation per column."""
import numpy as np
import pandas as pd


def svds(M, k):
    U, s, Vh = np.linalg.svd(np.asmatrix(M, dtype=float), full_matrices=False)
    return U[:, :k], np.asmatrix(np.diag(s[:k])), Vh[:k, :].T


def lowrank(M, k):
    U, S, V = svds(M, k)
    return U * S * V.T


def scores(a, b, k):
    T = pd.read_csv("train.csv").query("label == @a or label == @b")
    lab = T.pop("label").to_numpy()
    D = np.asmatrix(T.to_numpy().T / 255)
    p = np.random.RandomState(a * 10 + b).permutation(len(lab))
    itr, ite = p[:2 * len(p) // 3], p[2 * len(p) // 3:]
    Dtr, Dte = D[:, itr], D[:, ite]
    Dtr = Dtr - Dtr.mean(1)
    Dte = Dte - Dte.mean(1)
    W, _, _ = svds(Dtr, k)
    return (W.T * Dtr).A, lab[itr], (W.T * Dte).A, lab[ite]
