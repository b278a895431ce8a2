import numpy as np
import pandas as pd

N_TOY = 200


def toy_problem():
    r = np.random.RandomState(404)
    grid = np.arange(1, N_TOY + 1) / N_TOY
    return grid[:, None], 2.0 * grid + 1.0 + r.normal(scale=0.1, size=N_TOY)


def peek(feats, truth, offset, gains):
    """-> mse, gradient (offset first)"""
    gap = offset + feats @ gains - truth
    return np.mean(gap * gap), np.r_[2 * gap.mean(), 2 * gap @ feats / len(gap)]


def job(feats, truth, width, lr, laps, seed=0):
    r = np.random.RandomState(seed)
    offset, gains = -0.7, np.zeros(feats.shape[1])
    notes = []
    for lap in range(1, laps + 1):
        # deal the rows into hands like cards
        n_hands = -(-len(truth) // width)
        deck = r.permutation(len(truth))
        for hand in (deck[i::n_hands] for i in range(n_hands)):
            _, g = peek(feats[hand], truth[hand], offset, gains)
            offset -= lr * g[0]
            gains = gains - lr * g[1:]
        mse, g_all = peek(feats, truth, offset, gains)
        notes.append([lap, mse, np.linalg.norm(g_all), offset, *gains])
    names = ["lap", "mse", "gnorm", "offset"] + [f"gain{i}" for i in range(len(gains))]
    return pd.DataFrame(notes, columns=names).assign(width=width, lr=lr, seed=seed)
