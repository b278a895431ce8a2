from enum import Enum

SEED = 21
CSV = "train.csv"
SHAPE = (9, 14)
IMAGE_RANKS = (5, 20, 50, 100, 200)
SGD = dict(rate=0.3, batch=40, epochs=30)


class Pair(Enum):
    REQUIRED = (3, 4)
    THIN = (1, 7)
    LOOPY = (5, 8)
    CURVY = (2, 3)

    def __str__(self):
        return "{} vs {}".format(*self.value)
