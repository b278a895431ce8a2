"""Shared by ex5.py and ex6.py: one tidy table of components for each pair of digits."""
from functools import lru_cache

import pandas as pd
from scipy.linalg import svd


@lru_cache(maxsize=None)
def mnist():
    return pd.read_csv("train.csv", dtype="uint8")


def components(pair, per_digit=400):
    rows = mnist().query("label in @pair").sample(frac=1, random_state=11).groupby("label").head(per_digit)
    held_out = rows.groupby("label").cumcount() % 4 == 0
    ink = rows.filter(like="pixel") / 255
    centred = ink - ink[~held_out].mean()
    vh = svd(centred[~held_out].to_numpy(), full_matrices=False)[2]
    loadings = pd.DataFrame(vh[:3].T, index=ink.columns, columns=["pc1", "pc2", "pc3"])
    return centred.dot(loadings).assign(digit=rows.label.astype(str), part=held_out.map({False: "train", True: "test"}))
