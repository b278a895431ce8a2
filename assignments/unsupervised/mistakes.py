"""The named mistakes of `unsupervised`, beyond those of logistic regression and of a classifier's scores."""

from assignments.common import logistic, minibatch, scores
from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Mistake, Note

SHARED = [BROADCAST, LIBRARY_FIT, MADE_UP, logistic.BOUNDARIES, scores.ERRORS_SWAPPED, scores.RATIOS_SWAPPED]
OF_SGD = [logistic.BIAS_LEFT_OUT, *logistic.SIGMOIDS, *logistic.GRADIENTS, minibatch.BATCHES[0]]

SQUARE = Mistake("square-matrix", "The matrix is square, and should not be.")
V_TRANSPOSED = Mistake("v-transposed", "NumPy returns V already transposed, and it is transposed again.")
EIGENVALUES = Mistake("eigenvalues", "These are the eigenvalues of A^T A. The singular values are their roots.")
OFF_BY_ONE = Mistake("rank-off-by-one", "The approximation at k does not keep k singular values.", slip="rank")
SMALLEST_KEPT = Mistake(
    "smallest-kept", "The approximation keeps the smallest singular values, not the largest.", slip="rank"
)
VALUES_LEFT_OUT = Mistake("values-left-out", "The approximation leaves out the singular values.", slip="rank")
OTHER_NORM = Mistake("other-norm", "This is not the Frobenius norm of the difference: it is another norm, or a square.")
RELATIVE = Note("relative-error", "The error is divided by the norm of the matrix.")
FACTOR = Mistake("factor-formula", "The compression factor should be 1 - k(m + n + 1)/(mn).")
OVERFLOW = Mistake("uint8-overflow", "The values wrap round in uint8: convert to floats, or clip to 0..255 first.")

NOT_CENTRED = Mistake("not-centred", "The rows are not centred by the mean of the training rows.", slip="projection")
CENTRE_UNKNOWN = Mistake("", "Are these rows centred by the mean of the training rows? They were not found.")
PER_IMAGE = Mistake(
    "centred-per-image", "Each image is centred by its own mean: take the mean over the rows.", slip="projection"
)
TEST_OWN_MEAN = Mistake(
    "test-own-mean", "The test rows are centred by their own mean, not by that of the training rows.", slip="projection"
)
TEST_OWN_SVD = Mistake(
    "test-own-svd", "The test rows get an SVD of their own: project them on the training directions.", slip="projection"
)
V_ROWS = Mistake(
    "v-rows", "These are not singular vectors: they are the rows of NumPy's Vt, not its columns.", slip="projection"
)
NOT_FIRST = Mistake("", "These directions are not those of the largest singular values.", slip="projection")
LABEL_LEAK = Mistake("label-leak", "The label is among the pixels.", slip="projection")
FROM_TEST = Mistake("centroids-from-test", "The centroids are computed from the test rows.")
FARTHEST = Mistake("farthest-centroid", "Each point gets the class of the farthest centroid, not the nearest.")
ON_TRAIN = Mistake("scored-on-train", "These scores are those of the training rows, not the test rows.")
