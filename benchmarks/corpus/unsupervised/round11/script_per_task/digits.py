"""Shared by exercises 5 and 6."""
import pandas as pd

from lowrank import decompose

TABLE = pd.read_csv("train.csv")


def split(pair):
    rows = TABLE[TABLE.label.isin(pair)].sample(frac=1, random_state=23)
    cut = len(rows) * 4 // 5
    return rows.iloc[:cut], rows.iloc[cut:]


def embed(pair, dims):
    train, test = split(pair)
    x_train = train.iloc[:, 1:].to_numpy(float)
    x_test = test.iloc[:, 1:].to_numpy(float)
    mean_image = x_train.mean(axis=0)
    basis = decompose(x_train - mean_image)[2][:dims].T
    z_train = (x_train - mean_image) @ basis
    z_test = (x_test - mean_image) @ basis
    return z_train, train.label.to_numpy(), z_test, test.label.to_numpy()
