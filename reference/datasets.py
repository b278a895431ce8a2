"""Generated data sets. They use `RandomState` because NumPy keeps its stream the same in every release."""

import numpy as np
from numpy.typing import NDArray

# Picked for its lessons: the perceptron needs six epochs, and a bias or a wrong split moves its weights far.
_POINTS_SEED = 395
_POINTS = 100
_MARGIN = 0.04

_INSURANCE_SEED = 1338
_INSURANCE_ROWS = 1338


def separable_points() -> NDArray[np.float64]:
    """The perceptron data: 100 rows of two features and a -1/1 label, separable through the origin.

    The true normal points along (1, -0.5), so that point with label -1 is as wrong as a point can be.
    """
    # Four decimals survive the trip through synthetic.txt exactly.
    candidates = np.random.RandomState(_POINTS_SEED).uniform(-1, 1, (3 * _POINTS, 2)).round(4)
    distance = candidates @ np.array([2.0, -1.0]) / np.sqrt(5)
    kept = np.flatnonzero(np.abs(distance) > _MARGIN)[:_POINTS]
    return np.column_stack([candidates[kept], np.sign(distance[kept])])


def insurance_stand_in() -> str:
    """CSV text with the columns, size and rough ranges of the insurance file. Every row is invented."""
    rng, n = np.random.RandomState(_INSURANCE_SEED), _INSURANCE_ROWS
    age = rng.randint(18, 65, n)
    sex = rng.choice(["female", "male"], n)
    bmi = np.clip(rng.normal(29 + 0.04 * age, 6), 16, 53)
    children = rng.choice(6, n, p=[0.43, 0.24, 0.18, 0.12, 0.02, 0.01])
    smokes = rng.random_sample(n) < 0.2
    region = rng.choice(["northeast", "northwest", "southeast", "southwest"], n)
    # Smoking is not a feature of the exercise, so, as in the real file, most of the variance stays unexplained.
    surcharge = smokes * np.where(bmi > 30, 33_000, 13_500)
    charges = 1100 + 250 * (age - 18) + 550 * children + surcharge + rng.gamma(0.5, 3500, n)

    rows = [
        f"{age[i]},{sex[i]},{bmi[i]:.2f},{children[i]},{'yes' if smokes[i] else 'no'},{region[i]},{charges[i]:.2f}"
        for i in range(n)
    ]
    return "\n".join(["age,sex,bmi,children,smoker,region,charges", *rows, ""])
