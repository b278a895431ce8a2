import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def rank_k(U, s, Vh, k):
    return np.einsum("ik,k,kj->ij", U[:, :k], s[:k], Vh[:k], optimize=True)


def load():
    df = pd.read_csv("train.csv")
    y = df.pop("label").to_numpy()
    return df.to_numpy(), y


def pca_pair(X, y, digits, k=2, per_digit=350):
    keep = np.concatenate([np.flatnonzero(y == d)[:per_digit] for d in digits])
    Xa, Xb, ya, yb = train_test_split(X[keep] / 255, y[keep], test_size=0.3, random_state=8, stratify=y[keep])
    centre = StandardScaler(with_std=False).fit(Xa)  # only subtracts the training mean
    Xa, Xb = centre.transform(Xa), centre.transform(Xb)
    V = np.linalg.svd(Xa, full_matrices=False)[2][:k].T
    return Xa @ V, Xb @ V, ya, yb
