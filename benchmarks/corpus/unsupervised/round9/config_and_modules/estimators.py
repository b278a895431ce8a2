"""My own estimators, with the scikit-learn interface so that they fit in a Pipeline."""
import numpy as np
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin


class Truncation(TransformerMixin, BaseEstimator):
    def __init__(self, k=2, centre=True):
        self.k, self.centre = k, centre

    def fit(self, X, y=None):
        self.offset_ = X.mean(axis=0) if self.centre else 0.0
        self.basis_ = np.linalg.svd(X - self.offset_, full_matrices=False)[2][:self.k]
        return self

    def transform(self, X):
        return (X - self.offset_) @ self.basis_.T

    def inverse_transform(self, Z):
        return Z @ self.basis_ + self.offset_


def rank_k(M, k):
    t = Truncation(k, centre=False)
    return t.inverse_transform(t.fit_transform(M))


class Logistic(ClassifierMixin, BaseEstimator):
    def __init__(self, rate, batch, epochs):
        self.rate, self.batch, self.epochs = rate, batch, epochs

    def fit(self, Z, y):
        self.classes_, t = np.unique(y, return_inverse=True)
        self.w_, self.b_, rng = np.zeros(Z.shape[1]), 0.0, np.random.default_rng(0)
        for _ in range(self.epochs):
            for i in np.split(rng.permutation(len(t)), range(self.batch, len(t), self.batch)):
                r = expit(self.decision_function(Z[i])) - t[i]
                self.w_ -= self.rate * (r @ Z[i]) / len(i)
                self.b_ -= self.rate * r.mean()
        return self

    def decision_function(self, Z):
        return Z @ self.w_ + self.b_

    def predict(self, Z):
        return self.classes_[(self.decision_function(Z) > 0).astype(int)]


class Centroids(ClassifierMixin, BaseEstimator):
    def fit(self, Z, y):
        self.classes_ = np.unique(y)
        self.means_ = np.array([Z[y == c].mean(axis=0) for c in self.classes_])
        return self

    def predict(self, Z):
        return self.classes_[np.abs(Z[:, None] - self.means_).sum(axis=2).argmin(axis=1)]
