"""Run the whole assignment: python main.py [--out DIR]."""
import argparse
from itertools import islice
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from logreg import figures
from logreg.training import descend

ROWS = (
    (1.2, 3.1, 0), (2.0, 2.7, 0), (2.5, 2.9, 0), (3.0, 3.2, 0),
    (3.2, 4.0, 1), (4.0, 4.5, 1), (4.5, 5.0, 1), (5.0, 5.2, 1),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=0.1)
    parser.add_argument("--epochs", type=int, default=2000)
    parser.add_argument("--out", type=Path, default=Path("out"))
    args = parser.parse_args()

    table = np.array(ROWS)
    features, targets = table[:, :2], table[:, 2]
    steps = list(islice(descend(features, targets, args.rate), args.epochs))
    model = steps[-1].model
    print(f"w={model.w.round(5).tolist()} b={model.b:.5f} loss={steps[-1].loss:.5f}")

    args.out.mkdir(exist_ok=True)
    made = {
        "loss": figures.loss_curve(steps),
        "boundary": figures.boundary(model, features, targets),
    }
    for name, fig in made.items():
        fig.savefig(args.out / f"{name}.png", dpi=80)
        plt.close(fig)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
