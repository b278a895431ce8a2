"""Generated data sets. They use `RandomState` because NumPy keeps its stream the same in every release."""

import numpy as np
from numpy.typing import NDArray

# Picked for its lessons: the perceptron needs six epochs, and a bias or a wrong split moves its weights far.
_POINTS_SEED = 395
_POINTS = 100
_MARGIN = 0.04

_INSURANCE_SEED = 1338
_INSURANCE_ROWS = 1338

_DIABETES_SEED = 768
_DIABETES_ROWS = 768

_DIGITS_SEED = 784
_DIGITS_ROWS = 1200
_SIDE = 28
# A seven-segment display: the top, bottom, left and right of each bar, and the bars that each digit lights.
_BARS = {
    "a": (5, 5, 9, 18),
    "b": (5, 13, 18, 18),
    "c": (14, 22, 18, 18),
    "d": (22, 22, 9, 18),
    "e": (14, 22, 9, 9),
    "f": (5, 13, 9, 9),
    "g": (13, 14, 9, 18),
}
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")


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


def diabetes_stand_in() -> str:
    """CSV text with the columns, size and rough ranges of the diabetes file. Every row is invented."""
    rng, n = np.random.RandomState(_DIABETES_SEED), _DIABETES_ROWS
    age = np.minimum(21 + rng.exponential(12, n), 81).astype(int)
    pregnancies = np.minimum(rng.poisson(1.5 + 0.19 * (age - 21)), 17)
    bmi = np.clip(rng.normal(32, 7, n), 18, 67)
    glucose = np.clip(rng.normal(100 + 0.65 * age, 30), 44, 199)
    pressure = np.clip(rng.normal(46 + 0.3 * age + 0.5 * bmi, 11), 24, 122)
    # As in the real file, a measurement that was not taken is written as 0.
    skin = np.clip(rng.normal(0.9 * bmi, 8), 7, 99) * (rng.random_sample(n) > 0.3)
    insulin = np.clip(glucose * rng.lognormal(0, 0.55, n), 14, 846) * (rng.random_sample(n) > 0.49)
    pedigree = np.clip(rng.lognormal(-0.95, 0.63, n), 0.08, 2.4)
    logit = -9.2 + 0.12 * pregnancies + 0.035 * glucose + 0.09 * bmi + 0.9 * pedigree + 0.01 * age
    outcome = 1 * (rng.logistic(size=n) < logit)

    header = "Pregnancies,Glucose,BloodPressure,SkinThickness,Insulin,BMI,DiabetesPedigreeFunction,Age,Outcome"
    columns = (pregnancies, glucose, pressure, skin, insulin, bmi, pedigree, age, outcome)
    rows = ["{},{:.0f},{:.0f},{:.0f},{:.0f},{:.1f},{:.3f},{},{}".format(*row) for row in zip(*columns, strict=True)]
    return "\n".join([header, *rows, ""])


def digits_stand_in() -> str:
    """CSV text with the columns of Kaggle's MNIST file. Its images are smudged seven-segment digits, all invented."""
    rng, n = np.random.RandomState(_DIGITS_SEED), _DIGITS_ROWS
    labels = rng.permutation(n) % 10
    down, across = np.indices((_SIDE, _SIDE))
    gaps = [np.hypot(down - down.clip(*bar[:2]), across - across.clip(*bar[2:])) for bar in _BARS.values()]
    lit = np.array([[bar in bars for bar in _BARS] for bars in _LIT])[labels]
    # Faint and stray bars make the classes overlap, so that a classifier has errors to count.
    ink = np.clip(rng.normal(0.15 + 0.65 * lit, 0.26), 0, 1)
    upright = np.tensordot(ink, np.clip(2 - np.array(gaps), 0, 1), 1)
    slant, shift = rng.normal(0, 0.05, (n, 1, 1)), rng.normal(0, 0.4, (n, 1, 1))
    source = np.rint(across + shift + slant * (down - _SIDE / 2)).astype(int).clip(0, _SIDE - 1)
    pixels = np.rint(255 * np.take_along_axis(upright, source, axis=2).clip(0, 1)).astype(int).reshape(n, -1)

    header = ",".join(["label", *(f"pixel{k}" for k in range(_SIDE**2))])
    words = np.array([str(level) for level in range(256)], dtype=object)  # each number is formatted once
    return "\n".join([header, *map(",".join, words[np.column_stack([labels, pixels])].tolist()), ""])
