"""Exercise 3: scores and thresholds, for the GD model of exercise 1."""
import pandas as pd

from ex1 import fit
from logreg import clusters, proba, scores


def main():
    feats, target = clusters()
    p = proba(fit(feats, target), feats)
    rows = []
    for cut in (0.3, 0.5, 0.7):
        guess = (p >= cut).astype(int)
        rows.append({"threshold": cut, **scores(target, guess)})
    print(pd.DataFrame(rows).round(3).to_string(index=False))


if __name__ == "__main__":
    main()
