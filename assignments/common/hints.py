"""For a named mistake, a pattern for the kind of line that makes it, and a second for how that line then tends to read.

A key with a space in it is for faults without a name, and is looked for in their message.
Hints only help to rank lines. A function's `return` is matched as if it were an assignment to the function's name,
and «rate», «start» or «noise» matches a line in which that setting of the faulty run stands as a number.
"""

_SET = r"\w*(\[[^=]*\])? *[-+*/]?="
_GRADIENT = rf"^[\w., ]*(grad|deriv|slope|jac|score|direction){_SET}|^(g|d_?[a-z]\w?\d?|g_?[\dwb]){_SET}|\.T *@"
_UPDATE = r"[-+]=.*\*|^([\w.\[\]]+) *= *\1 *[-+]|(lr|eta|rate|step|alpha)\w* *\*"
_LOSS = r"log|entrop|^\w*(loss|cost|mse|bce|risk)\w* *(\+?=|\.append)"
_ORDER, _RANDOM = (
    r"shuffle|permut|choice|sample\(|^\w*(ind|idx|order|perm)\w* *=",
    r"normal|randn|gauss|rvs|noise|eps\b",
)
_CUT, _PRODUCT = r"\[[^\]]*:[^\]]*\]", r"@|dot\(|mat_?(vec|mul)|einsum|outer"
_LINE = r"contour\(|/ *\(?[\w.]+\[-?[012]\]|/ *[\w.]*[a-z]_?[12]\b|axline|c_\[|stack"
_COMPARED, _MEAN, _SCALED = r"[<>]|round|\.g[et]\(", r"mean|average|cent|\bmu", r"std|scal|zscore|normali[sz]|standard"
_DRAW, _FIT = r"random|rand\b|binomial|bernoulli|choice|uniform|rvs", r"Logistic|Logit|GLM|glm|minimize|\.fit\("
_RATE, _SPREAD = r"\b(lr|eta|alpha|gamma)|rate|step", r"var|\*\* *2|norm|std|cov|square|dev"
_SVD, _DATA = r"svd|eig", r"^\w*y\w* *=|slope|intercept|noise"
_APART = (
    r"(shuffle|permutation)\(y|shuffle\(.*shuffle\(|"
    r"y\w*\[[\w.]*(perm|shuf)|permutation.*permutation|X\w*\[\w+\], *y\w*$"
)
HINTS: dict[str, str | tuple[str, str]] = {
    **dict.fromkeys(["gradient-term", "gradient-doubled", "gradient-halved"], _GRADIENT),
    "gradient-summed": (_GRADIENT, r"^(?!.*(/|mean)).*(sum\(|@|dot\()"),
    "gradient-over-n": (_GRADIENT, r"/ *(len|n\b)"),
    "gradient-sign": (
        f"{_GRADIENT}|{_UPDATE}|^(err|res)",
        r"\+=? *[\w.]*(lr|eta|rate|step|alpha)|\b[yt]\w*(\[\w+\])? *- *[a-z]|= *-",
    ),
    "update-sign": (_UPDATE, r"-=|\w - \w+ *\*"),
    "update-always": (f"{_UPDATE}|^if ", r"if True"),
    "batch-update": (_UPDATE, r"mean|sum|\.T"),
    "bias-frozen": (
        f"{_UPDATE}|{_GRADIENT}",
        r"^[\w.]*\b(b|bias|db|grad_b)\w{0,3} *[-+]?=|\[1:\]|\[0\] *= *0|range\(1,",
    ),
    "bias-left-out": (_PRODUCT, r"^(?!.*(\+|\.T)).*(@|dot\()"),
    "no-bias": r"ones|stack|c_\[|^X\w* *=",
    "batch-ignored": (
        _GRADIENT + r"|grad\w*\(|batch",
        r"^(?!def).*(grad\w*\((\w+, X, y|X, y, \w+|\w+)\)|batch\w* *= *(n|len\(\w+\))$)",
    ),
    "never-shuffled": (_ORDER, r"^(?!for).*= *(np\.arange|list\(range|range)\(\w+[^,]*$"),
    "shuffled-apart": (
        _ORDER,
        _APART,
    ),
    "same-batch": (f"{_CUT}|{_ORDER}", r"\[0?: *\w+\]|(rng|seed|RandomState)\(.*\)|arange\((b|size)"),
    "batches-overlap": (f"{_CUT}|^for ", r"\[(\w+) *: *\1 *\+"),
    "rows-left-out": f"{_CUT}|{_ORDER}",
    "one-update-per-epoch": (r"^for |batch", r"range\(1\)|\[:1\]|in \[|break|range\(0, (\w+), \1\)"),
    **dict.fromkeys(["diverged", "other-rate", "constant-step"], (_RATE, "«rate»")),
    "step-unused": (_UPDATE, "backtrack|armijo|search"),
    "other-epochs": r"epoch|range\(|iter",
    "other-batch": r"batch",
    "other-start": (r"start|init|(theta|x|w)_?0|[\[(]-?[\d.]+, *-?[\d.]+[\])]", "«start»"),
    "start-mutated": (r"start|init|(theta|x|w)_?0|-=", r"^[\w.]+ *= *(np\.asarray\()?\w*(start|init|0)\b(?!\.copy)"),
    "other-data": r"[\[(]-?[\d.]+, *-?[\d.]+[\]),]",
    "other-function": r"\*\* *2",
    "other-matrix": (r"\b[AHQ]\w? *=", r"diag|\[\["),
    **dict.fromkeys(["exact-inverted", "exact-once"], (r"exact|" + _PRODUCT, r"(@|dot|sum).*/.*(@|dot|sum)")),
    "armijo-reversed": (r"[<>]", r"\(.*\).*[<>].*\*"),
    "history-aliased": (
        r"append\([\w.]+\)|yield \w+$|-=",
        r"append\((self\.)?(the|th\b|w|par|beta|x\b|p\b|t\b|coef)\w*\)",
    ),
    "path-transposed": (r"plot\(", r"1\].*0\]|::-1|imag.*real"),
    "one-term": (_LOSS, r"^(?!.*1(\.0?)? *-).*log"),
    "log-base": (_LOSS, r"log(2|10)"),
    "loss-summed": (_LOSS, r"sum\(|= *total$"),
    "loss-rooted": (_LOSS, r"sqrt|\*\* *0?\.5"),
    "loss-halved": (_LOSS, r"0?\.5 *\*|/ *\(?2"),
    "squared-error": (_LOSS, r"\*\* *2|square"),
    "loss-negated": _LOSS,
    "arguments-swapped": (_LOSS, r"(loss|bce|entropy|cost)\w*\("),
    "norm-squared": (r"norm", r"\*\* *2|square|(\w+) *@ *\1\b"),
    "norm-of-batch": (r"norm", r"norm\(\w+\)"),
    "sigmoid-sign": (r"exp|tanh", r"exp\([a-z]"),
    "sigmoid-scale": (r"exp|tanh", r"tanh\(\w+\)|exp\(-?[\d.]+ *\*"),
    **dict.fromkeys(
        ["boundary-sign", "boundary-swapped", "boundary-no-bias"], (_LINE, r"-.*/ *\(?[\w.]+(\[-?[012]\]|[12]\b)")
    ),
    **dict.fromkeys(["thresholded-labels", "logit-threshold"], (_COMPARED, r"[<>]=? *0?\.5|round")),
    "thresholded-gradient": (_COMPARED + r"|predict\(", r"([<>]|round|predict\().* - *[a-z]"),
    "threshold-ignored": (
        r"[<>]=? *0?\.5|round|predict\w*\(",
        r"^(?!def|.*(thr|tau|cut)).*(pred|eval|metric)\w*\(|[<>]=? *0?\.5",
    ),
    "other-threshold": (f"{_COMPARED}|thresh|cut", r"[<>]=? *0?\.(?!5\b)"),
    "strict-inequality": (_COMPARED, r"(<|>=) *0"),
    **dict.fromkeys(["flipped-labels", "one-draw"], (_DRAW, r"[<>]|1 *- *p")),
    "logit-noise": (_RANDOM, r"\+.*(normal|randn|gauss)"),
    "other-features": (_DRAW, r"(\bn|count|size) *= *(?!200)\d|normal|randn|norm\.|uniform\( *-"),
    "other-parameters": (r"true|truth|star", r"\b4\b.*\b2\b|\b2\b.*\b4\b"),
    "penalty-on": (_FIT, r"Regression\(|regulari|ridge|\+.*(\*\* *2|(\w+) *@ *\2|dot\((\w+), *\3)"),
    "intercept-on": (_FIT, r"Regression\(|add_constant|~|ones"),
    "stopped-early": (
        r"iter|range\(|tol|epoch|steps|" + _RATE,
        r"(max_?\w+|iter\w*|epochs|steps)\W+\d|range\(\d|tol\w*\W+(0\.0?[1-9]|\de-[12]\b)",
    ),
    "true-as-fit": (r"^\w*(hat|fit|est|mle)\w* *=", r"^[\w, ]+= *(np\.array\()?[\w.]*(tru|theta)\w*(\.copy\(\)|\))?$"),
    **dict.fromkeys(
        ["zero-one-labels", "signed-labels"],
        (
            r"^[\w, ]*\b(y|t|lab|tar)\w* *=|^for .*\b(t|tar\w+)\b.* in ",
            r"\+ *1\) */|[=>]=? *[01]\)|where|replace|max\(|^t\w* *= *y\w*(\[\w+\])?$",
        ),
    ),
    "wrong-split": (
        f"{_CUT}|split|train|test",
        r"0?\.[1-79]\d?\b.*(len|\bn\b)|len.*\.[1-79]|\[:?(?!80)\d\d:?\]|train_test_split\(|^\w*te\w* *=.*\[:\w",
    ),
    "point-mislabelled": (r"stack|append|concat|extra|outlier|r_\[", r"-0?\.5, *1|\w, *\[?\+?1\]*\)+$|-0?\.5\b.*: *1"),
    "point-left-out": (
        r"^(?!def).*\w\(\w*(tr|X)\w*[,)]|range\((n|80)\)",
        r"^(?!def).*(fit|train|percep|logis|sgd)\w*\(",
    ),
    **dict.fromkeys(
        ["noise-frozen", "noise-shared", "variance-as-deviation", "other-level", "data-noise"],
        (_RANDOM, r"(normal|randn|gauss|norm)\w*\("),
    ),
    "noise-on-parameters": (_UPDATE, r"\w\)? *[-+] *\w*(noise|eps|xi|rng|np\.random)"),
    "variance-too-large": (r"(sigma|var|noise|std|sd|^for|grid).*\d", "«noise»"),
    **dict.fromkeys(["data-slope", "data-intercept"], (_DATA, r"\d *\* *x")),
    "data-size": (r"^[nN]\w* *=|linspace|arange", r"^\w+ *= *\d+$"),
    "wrong-columns": (r"age|bmi|columns|iloc", r"age.*bmi|smoker|sex"),
    "invented-data": (_DRAW, r"age|bmi|charges"),
    "features-raw": (_SCALED, r"^(?!.*(std|scal))(x|feat)\w* *=|\.var\("),
    "target-raw": (f"{_SCALED}|charges", r"^(?!.*(std|scal|mean))(\w*y\w* *=|tar\w* *=|.*charges)"),
    "min-max": (_SCALED, r"\.m(in|ax)\(|MinMax|ptp"),
    "label-leak": (r"outcome|iloc|drop|columns", r"^(x|feat)\w* *="),
    "point-moves": (_UPDATE + r"|theta", r"-=|randn|normal"),
    **dict.fromkeys(["component-average", "variance-of-norms", "mean-not-subtracted", "norm-not-squared"], _SPREAD),
    "variance-rooted": (_SPREAD, r"sqrt|std"),
    "variance-summed": (_SPREAD, r"sum\("),
    **dict.fromkeys(
        ["fp-fn-swapped", "precision-recall-swapped"],
        (r"\b(f[pn]|prec|rec)", r"^\W*(f[pn]|prec|rec)\w* *[=,\"]|t[np], *f[pn]"),
    ),
    "f1-mean": (r"f_?1", r"\+.*\) */ *2|0?\.5 *\*|mean"),
    "adam-uncorrected": (r"hat|beta|b[12]", r"^(?!.*\*\*).*hat\w* *=|^(?!.*hat).*sqrt"),
    "adam-no-root": (r"hat|eps", r"/.*(eps|1e-)"),
    "adam-reset": (r"zeros|\bt\b", r"^[\w, .]*\b[mvt]\b[\w, .]*= *(0|np\.zeros)|^for t, .*enumerate"),
    "v-transposed": (f"{_PRODUCT}|{_SVD}", r"v\w*(\[.*\])?\.T"),
    "v-rows": (_CUT, r"v\w*\[:, *:"),
    "values-left-out": (_PRODUCT, r"^(?!.*(diag|\*|\bs\w*\[)).*@"),
    "eigenvalues": (_SVD, r"eig|\*\* *2"),
    "rank-off-by-one": (_CUT + r"|range\(", r"\b[kr]\w* *[-+] *1|\[1:"),
    "smallest-kept": (_CUT, r"-\w+:|::-1|- *k"),
    "other-norm": (r"norm|sqrt|\*\* *2|abs", r"ord|, *(2|1|.nuc.)\)|\*\* *2|abs"),
    "uint8-overflow": (r"norm|uint8|astype", r"uint8"),
    "factor-formula": (r"1 *-.*/", r"\w *\+ *\w"),
    "square-matrix": r"rand|normal|^[mn]\b.*=",
    "not-centred": (_MEAN, r"^\w*(c|cent\w*)(_\w+)? *= *\w+(\.copy\(\))?$|svd"),
    "centred-per-image": (_MEAN, r"axis *= *-?1|keepdims"),
    **dict.fromkeys(["test-own-mean", "centroids-from-test"], (_MEAN, r"te(st)?\w*(\[.*\])?\.mean|mean\(\w*te")),
    "test-own-svd": (_SVD, r"(svd|fit\w*)\(\w*te"),
    "farthest-centroid": (r"max|[<>]", r"argmax|max\(|>"),
    "adds noise": (_RANDOM + r"|rand", r"rand\(|uniform|random\(|abs"),
    "g.g / g.Ag": (r"exact|/", r"(@|dot|sum|\*\* *2).*/.*(@|dot|sum|\*\* *2)"),
    "Armijo condition": (r"[<>]|\*=|/=", r"\(.*\).*[<>].*\*"),
    "another rate": (_RATE, r"[*/]=|if |decay|/ *\(?(1 *\+|\w+$)"),
    "with Adam ": (r"hat|beta|\bb[12]|0?\.9|sqrt", r"(beta_?|b)1.*(\bv|\*\* *2)|\bv.*(beta_?|b)1|\bm.*(beta_?|b)2"),
    "goes uphill": (f"{_ORDER}|{_UPDATE}", _APART),
    "not follow the method": (f"{_GRADIENT}|{_UPDATE}|{_ORDER}", _APART),
    "not the gradient norm": (r"norm|sqrt", r"norm\(\w+\)"),
    "Start from": (r"zeros|ones|rand|init|full\(|^[\w., ]+= *(np\.array\()?[-\d., \[\]()]+$", r"ones\(|rand|«start»"),
    "Bernoulli draws": (_DRAW + r"|exp|cdf|sigm", r"norm|gauss"),
    "sampled labels again": r"scatter|c=|(plot|draw|show|chart)\w*\(.*,",
    "not the loss": _LOSS,
    "not the accuracy": r"acc|[<>]=? *0|==",
    "final parameters": (r"print|final", r"\[(-2|[01])\]"),
    "These directions": (f"{_SVD}|{_CUT}", r"\[(:, *)?(1:|-\w+:)|eig"),
    "best approximation": (f"{_PRODUCT}|{_CUT}|imshow", r"\[-1\]|min\(|\b[kr] *[-+/]"),
    "not the boundary": (_LINE, r"-.*/ *\(?[\w.]+(\[-?[012]\]|[12]\b)|contour\("),
    "as the recall": (r"rec", r"rec.*(/|_score)"),
    "as the precision": (r"prec", r"prec.*(/|_score)"),
    "as the accuracy": (r"acc", r"acc.*(/|_score|mean)"),
    "scored-on-train": (r"train|tr\b", r"(pred|eval|score|metric|report).*(train|tr\b)"),
    "batch-not-full": r"\[.*\b1\b.*\b10\b|^n *=",
    "bias-added": r"ones|\b(b|bias)\b",
}
