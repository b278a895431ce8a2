"""The named mistakes of `unsupervised`, beyond those of logistic regression and of a classifier's scores."""

from assignments.common import logistic, minibatch, scores
from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Mistake, Note

SHARED = [BROADCAST, LIBRARY_FIT, MADE_UP, logistic.BOUNDARIES, scores.ERRORS_SWAPPED, scores.RATIOS_SWAPPED]
SHUFFLED_APART = minibatch.BATCHES[0]
OF_SGD = [logistic.BIAS_LEFT_OUT, *logistic.SIGMOIDS, *logistic.GRADIENTS, SHUFFLED_APART]

SQUARE = Mistake("square-matrix", "The matrix is square, and should not be.")
V_TRANSPOSED = Mistake("v-transposed", "NumPy returns V already transposed, and it is transposed again.")
EIGENVALUES = Mistake("eigenvalues", "These are the eigenvalues of A^T A. The singular values are their roots.")
NOT_THE_VALUES = Mistake("", "This plot does not show the singular values, in order.", recurs=True)
NOT_THE_ERROR = Mistake("", "This is not the error of the best approximation of rank k.", slip="rank")
NOT_THE_PICTURE = Mistake("", "This picture is not the best approximation of its rank.", slip="rank")
OFF_BY_ONE = Mistake("rank-off-by-one", "The approximation at k does not keep k singular values.", slip="rank")
SMALLEST_KEPT = Mistake(
    "smallest-kept", "The approximation keeps the smallest singular values, not the largest.", slip="rank"
)
VALUES_LEFT_OUT = Mistake("values-left-out", "The approximation leaves out the singular values.", slip="rank")
OTHER_NORM = Mistake(
    "other-norm", "This is not the Frobenius norm of the difference: it lacks the root, or is another norm."
)
NORMS_APART = Mistake("", "The error is the norm of the difference, not the difference of the norms.", slip="rank")
RELATIVE = Note("relative-error", "The error is divided by the norm of the matrix.")
FACTOR = Mistake("factor-formula", "The compression factor should be 1 - k(m + n + 1)/(mn).")
OVERFLOW = Mistake("uint8-overflow", "The values wrap round in uint8: convert to floats, or clip to 0..255 first.")

NOT_CENTRED = Mistake("not-centred", "The rows are not centred by the mean of the training rows.", slip="projection")
UNSURE = Mistake("", "Are the mean and the directions behind these points those of the training rows?")
PER_IMAGE = Mistake(
    "centred-per-image", "Each image is centred by its own mean: take the mean over the rows.", slip="projection"
)
TEST_OWN_MEAN = Mistake(
    "test-own-mean", "The test rows are centred by their own mean, not by that of the training rows.", slip="projection"
)
TEST_OWN_SVD = Mistake(
    "test-own-svd", "The test rows get an SVD of their own: project them on the training directions.", slip="projection"
)
TEST_APART = Mistake("", "The test rows are not projected as the training rows are.", slip="projection")
V_ROWS = Mistake(
    "v-rows", "These are not singular vectors: they are the rows of NumPy's Vt, not its columns.", slip="projection"
)
NOT_FIRST = Mistake("", "These are not the first principal directions of these rows.", slip="projection")
LABEL_LEAK = Mistake("label-leak", "The label is among the pixels.", slip="projection")
FROM_TEST = Mistake("centroids-from-test", "The centroids are computed from the test rows.")
TRAINED_ON_TEST = Mistake("", "The model is trained on test rows.", slip="test rows")
FARTHEST = Mistake("farthest-centroid", "Each point gets the class of the farthest centroid, not the nearest.")
ON_TRAIN = Mistake("scored-on-train", "These scores are those of the training rows, not the test rows.")
