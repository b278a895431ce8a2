"""The named mistakes and noted forms. Most mistakes are a variant of the reference, which is replayed and matched."""

import numpy as np

from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Array, Mistake, Note
from reference.regression import gradient, gradient_variance

from .batches import CutWrongly, InOrder, ShuffledApart

EVERYWHERE = [BROADCAST, LIBRARY_FIT, MADE_UP]  # named here so that the assignment lists them

# The data of exercise 1.
DATA_SIZE = Mistake("data-size", "The data set should have 200 points, with x = i/N.", slip="data")
DATA_SLOPE = Mistake("data-slope", "Your points do not lie around a line of slope 2.", slip="data")
DATA_INTERCEPT = Mistake("data-intercept", "Your points do not lie around a line of intercept 1.", slip="data")
DATA_NOISE = Mistake(
    "data-noise", "The noise should be Gaussian with variance 0.01, drawn for each point.", slip="data"
)
SMALL_NOISE = Note("small-noise", "You read N(0, 0.01) as a standard deviation of 0.01. A variance of 0.01 is meant.")

# A loss gets the number of rows too, since it is measured on a condensed copy of the data.
LOSSES = [
    Mistake("loss-halved", "Your loss is half the mean squared error.", slip="half", loss=lambda L, n: L / 2),
    Mistake(
        "loss-summed", "Your loss adds up the squared errors instead of averaging.", slip="sum", loss=lambda L, n: L * n
    ),
    Mistake("loss-rooted", "Your loss is the root of the mean squared error.", loss=lambda L, n: np.sqrt(L)),
]


def _without_bias(theta: Array, X: Array, y: Array, n: int) -> Array:
    return gradient(theta, X, y) * (np.arange(X.shape[-1]) > 0)


def _broadcast(theta: Array, X: Array, y: Array, n: int) -> Array:
    """Every prediction meets every target, so each is compared with the targets' mean."""
    return gradient(theta, X, y.mean(axis=-1, keepdims=True))


BIAS_FROZEN = Mistake("bias-frozen", "The bias is never updated.", slip="bias", slope=_without_bias)
GRADIENTS = [
    Mistake(
        "gradient-halved",
        "Your gradient is half of what it should be: differentiate the square again.",
        slip="half",
        slope=lambda theta, X, y, n: gradient(theta, X, y) / 2,
    ),
    Mistake(
        "gradient-summed",
        "Your gradient adds up over the batch instead of averaging, so its size grows with the batch.",
        slip="sum",
        slope=lambda theta, X, y, n: gradient(theta, X, y) * X.shape[-2],
    ),
    Mistake(
        "gradient-over-n",
        "The batch gradient is divided by the size of the data set, not of the batch.",
        slope=lambda theta, X, y, n: gradient(theta, X, y) * X.shape[-2] / n,
    ),
    Mistake(
        "gradient-sign",
        "The steps go uphill: check the sign of the residual and of the update.",
        slope=lambda theta, X, y, n: -gradient(theta, X, y),
    ),
    BIAS_FROZEN,
    Mistake("broadcast", BROADCAST.advice, slope=_broadcast),
]

ONE_UPDATE = Mistake(
    "one-update-per-epoch",
    "Each epoch makes a single update, where it should make about N/B.",
    batches=CutWrongly("last"),
)
NEVER_SHUFFLED = Mistake(
    "never-shuffled", "The batches are taken in the same fixed order: draw them at random.", batches=InOrder()
)
SCHEDULES = [
    NEVER_SHUFFLED,
    Mistake("shuffled-apart", "X and y are shuffled separately, so rows lose their targets.", batches=ShuffledApart()),
    ONE_UPDATE,
    Mistake(
        "batches-overlap", "Each batch begins a row after the last, not a batch after.", batches=CutWrongly("sliding")
    ),
]
ROWS_LEFT_OUT = Mistake("rows-left-out", "The batches are drawn from the first rows only: check the N that you use.")
BATCH_IGNORED = Mistake(
    "batch-ignored",
    "This run is full gradient descent: its batch size has no effect on the steps.",
    same_values_as=("one-update-per-epoch",),
)
HISTORY_ALIASED = Mistake(
    "history-aliased", "Every entry of the history is the same array, changed in place: store a copy at each step."
)
START_MUTATED = Mistake(
    "start-mutated", "This run starts where the one before it ended, because the shared start is changed in place."
)
DIVERGED = Mistake("diverged", "This run diverges: choose a smaller rate.", recurs=True)
SHUFFLED_ONCE = Note("shuffled-once", "The rows are shuffled once, so every epoch has the same batches.")


# Exercise 2. Each is a variant of the variance of a table of gradients.
def _distances(g: Array) -> Array:
    norms: Array = np.linalg.norm(g - g.mean(axis=-2, keepdims=True), axis=-1)
    return norms


VARIANCES = [
    Mistake(
        "variance-summed",
        "Your variances are 100 times the expected ones: the squared distances are added up but not averaged.",
        lambda g: gradient_variance(g) * g.shape[-2],
    ),
    Mistake(
        "norm-not-squared", "The distances from the mean gradient are not squared.", lambda g: _distances(g).mean(-1)
    ),
    Mistake("variance-rooted", "This is the root of the variance.", lambda g: np.sqrt(gradient_variance(g))),
    Mistake("mean-not-subtracted", "The mean gradient is not subtracted.", lambda g: (g**2).sum(-1).mean(-1)),
    Mistake(
        "variance-of-norms",
        "This is the variance of the gradients' lengths, not of the gradients.",
        lambda g: np.linalg.norm(g, axis=-1).var(-1),
    ),
    Mistake(
        "component-average",
        "The components' variances are averaged, where the squared norm adds them.",
        lambda g: gradient_variance(g) / g.shape[-1],
    ),
    Mistake("component-average", "The variance is taken over all components as one list.", lambda g: g.var((-2, -1))),
]
POINT_MOVES = Mistake("point-moves", "The parameters change between draws: keep them at one fixed point.")
SAME_BATCH = Mistake("same-batch", "Every draw uses the same batch, so there is no variance to measure.")
OTHER_DATA = Note("other-data", "The variance is measured on a data set of your own, not that of exercise 1.")
MORE_DRAWS = Note("more-draws", "More than 100 batches were drawn for each size.")

# Exercise 3. The mistakes that change the noise are in valley.py, beside the settings that they vary.
OTHER_FUNCTION = Mistake("other-function", "This is not the function of the handout: check each term.", slip="valley")
GRADIENT_TERM = Mistake("gradient-term", "A term of the gradient is wrong: check the chain rule.", slip="valley")
VARIANCE_AS_DEVIATION = Mistake(
    "variance-as-deviation", "The level that you call a variance is used as the noise's standard deviation."
)
OTHER_LEVEL = Mistake("other-level", "The noise that is drawn does not have the level that your label states.")
VARIANCE_TOO_LARGE = Mistake("variance-too-large", "The variance of the noise must stay below 1.")

# Exercise 4.
WRONG_COLUMNS = Mistake("wrong-columns", "Use age, bmi and children to predict charges.", slip="preparation")
FEATURES_RAW = Mistake("features-raw", "The features are not standardised.", slip="preparation")
TARGET_RAW = Mistake("target-raw", "The target is not standardised.", slip="preparation")
MIN_MAX = Mistake("min-max", "The columns are scaled to [0, 1], not to mean 0 and variance 1.", slip="preparation")
INVENTED_DATA = Mistake("invented-data", "These are not the rows of insurance.csv.", slip="preparation")
NO_BIAS = Mistake(
    "no-bias", "The model has no bias: add a column of ones.", slip="bias", same_values_as=("bias-frozen",)
)
OTHER_RATE = Mistake("other-rate", "Every run should use the rate 0.01.")
FEWER_ROWS = Note("fewer-rows", "The model is trained on part of the rows.")
