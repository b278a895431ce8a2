"""For a named mistake, a pattern for the kind of line that makes it. It only ranks the lines that a value came from."""

_PRODUCT, _ORDER, _LOG = r"@|dot\(|mat_?(vec|mul)|einsum", r"shuffle|permut|choice|sample\(|arange", r"log|entrop"
_CUT, _LINE = r"\[[^\]]*:[^\]]*\]", r"contour\(|/ *\w+\[[12]\]|/ *w_?[12]|axline|c_\[|stack"
HINTS = {
    **dict.fromkeys(["bias-left-out", "v-transposed", "values-left-out"], _PRODUCT),
    **dict.fromkeys(["never-shuffled", "shuffled-apart"], _ORDER),
    **dict.fromkeys(["one-term", "log-base"], _LOG),
    **dict.fromkeys(
        ["same-batch", "batches-overlap", "rank-off-by-one", "smallest-kept", "v-rows", "wrong-split"], _CUT
    ),
    **dict.fromkeys(["boundary-sign", "boundary-swapped", "boundary-no-bias"], _LINE),
    **dict.fromkeys(
        ["thresholded-gradient", "logit-threshold", "other-threshold", "threshold-ignored"], r"[<>]=?|round"
    ),
    **dict.fromkeys(
        ["noise-frozen", "noise-shared", "variance-as-deviation", "data-noise", "other-level"], r"normal|randn|gauss"
    ),
    **dict.fromkeys(["test-own-mean", "not-centred", "centred-per-image", "centroids-from-test"], r"mean"),
    **dict.fromkeys(["features-raw", "target-raw", "min-max"], r"std|scal|\.m(in|ax)\(|mean"),
    **dict.fromkeys(["armijo-reversed"], r"(while|if) .*[<>]"),
    **dict.fromkeys(["sigmoid-sign", "sigmoid-scale"], r"exp|tanh"),
    **dict.fromkeys(["penalty-on", "intercept-on"], r"Logistic|Logit|GLM"),
    **dict.fromkeys(["other-norm", "uint8-overflow"], r"norm|uint8|sqrt|\*\* *2"),
    **dict.fromkeys(["fp-fn-swapped", "precision-recall-swapped"], r"^\W*(f[pn]|prec|rec)\w* *[=,]|tn, *f[pn]"),
    "history-aliased": r"append|yield",
    "f1-mean": r"f_?1",
    "test-own-svd": r"svd",
    "farthest-centroid": r"max|[<>]",
    "strict-inequality": r"[<>]",
}
