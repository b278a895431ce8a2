"""The named mistakes of `logistic-data`."""

from grader.api import BROADCAST, MADE_UP, Mistake

SHARED = [BROADCAST, MADE_UP]

OTHER_FEATURES = Mistake("other-features", "Draw 200 points uniformly from the unit square.")
OTHER_PARAMETERS = Mistake("other-parameters", "The true parameters are (4, -2), with no intercept.")
THRESHOLDED = Mistake(
    "thresholded-labels", "The labels come from a threshold, so they have no randomness.", slip="labels"
)
ONE_DRAW = Mistake("one-draw", "One random draw decides every row: each row needs its own.", slip="labels")
LOGIT_NOISE = Mistake(
    "logit-noise", "Gaussian noise is added to the logits: draw Bernoulli labels instead.", slip="labels"
)
FLIPPED = Mistake("flipped-labels", "A row gets the label 1 with probability 1 - p instead of p.", slip="labels")
NOT_BERNOULLI = Mistake("", "These labels are not Bernoulli draws of the logistic probabilities.", slip="labels")

PENALTY_ON = Mistake("penalty-on", "The fit is shrunk by an L2 penalty, which scikit-learn applies unless told not to.")
INTERCEPT_ON = Mistake("intercept-on", "The fit has an intercept.")
STOPPED_EARLY = Mistake("stopped-early", "The optimiser stopped far from the maximum of the likelihood.")
NO_MAXIMUM = Mistake("", "This is not the maximum-likelihood fit.", slip="fit")
TRUE_AS_FIT = Mistake("true-as-fit", "The true parameters are reported as the fit.")

SAMPLED_AGAIN = Mistake("", "This plot shows the sampled labels again, not the thresholded ones.", slip="repeated")
OTHER_THRESHOLD = Mistake("other-threshold", "The threshold on the probability should be 0.5.")
LOGIT_THRESHOLD = Mistake(
    "logit-threshold", "The logit is compared with 0.5, where it is the probability that should be."
)

_THINGS = r"(?:[ _]*(?:theta|param\w*|values?|coef\w*|weights|decision|boundary|line|retta|confine|model)[ _]*)*"
RESULTS = {
    "the fit": r"fit|estim|(?<![a-z])hat|mle|learn|stim|ajust|sch[aä]tz|recover",
    "the true parameters": rf"^\W*{_THINGS}(true|ver[oai]|wahre?|verdader[oa]){_THINGS}\W*$",
    "a standard error": r"^(std\.? ?err\w*|standard errors?|se)$",
}
LABELS = {
    "the sampled labels": r"(^|[=:] ?|^data with )(bernoulli|sampled|random|noisy|tossed)( labels| draws?)?$",
    "the thresholded labels": "thresh|determin|soglia|0\\.5",
}
