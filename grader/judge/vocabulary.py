"""The names of quantities. A name is read only if all its words are known, since any other may change its sense."""

import re
from functools import lru_cache
from typing import NamedTuple

from grader.judge.labels import plain, without_settings

LOSS, NORM, ACCURACY, ERROR_RATE = "loss", "gradient norm", "accuracy", "error rate"
BIAS, WEIGHT, COORDINATE = "bias", "weight", "parameter"  # the last is of a point that is no model
MEASURES = {LOSS, NORM, ACCURACY, ERROR_RATE}
PARAMETERS = {BIAS, WEIGHT, COORDINATE}
STEP_COUNT = "count of steps"
UNREAD = "?"  # stands for words that may be another number's
_STEM = r"theta|w|beta|weights?|coef\w*|param\w*|pes[oi]s?|poids|gewichte?"
_GRADIENT = r"(?:grad\w*|nabla|∇) ?[lfj]?"
# For each noun, the words for it and the quantities that it is true of.
_NAMES: dict[str, tuple[str, set[str]]] = {
    LOSS: (
        r"(?:mse |bce |log ?)?loss(?:es)?|costs?|costo|coste|cout|coût|kosten|objective|perdita|p[eé]rdida|perte|perda"
        r"|verlust|mse|squared error|bce|(?:binary )?cross entropy|[lfj]\(\)",
        {LOSS},
    ),
    NORM: (
        rf"{_GRADIENT} ?norm[ae]?|norm[ae]? {_GRADIENT}|gnorm|(?:\|\|?|‖) ?{_GRADIENT}(?:\(\))? ?(?:\|\|?|‖) ?2?",
        {NORM},
    ),
    "gradient": (_GRADIENT, {NORM, COORDINATE}),
    ACCURACY: (r"accurac(?:y|ies)|acc|accuratezza|exactitude?|genauigkeit|acur[aá]cia", {ACCURACY}),
    ERROR_RATE: (r"error rate|misclassification(?: rate)?|fehlerrate", {ERROR_RATE}),
    "score": (r"precision|recall|f1(?: score)?", {ACCURACY}),  # which one may equal
    "distance": (r"dist(?:ance|anza|ancia)?(?: (?:to|from) .*)?", {NORM, *PARAMETERS}),
    "step size": (r"step ?size|learning rate|lr|eta|schrittweite|lernrate", set()),
    "batch size": (r"batch ?size", set()),
    STEP_COUNT: (r"itera(?:tion|zion|ci|ç)\w*|iters?|[eé]po[cq]\w*", {STEP_COUNT}),
    BIAS: (r"bias|intercept|intercetta|intercepto|biais|sesgo|achsenabschnitt|const", {BIAS}),
    "slope": (r"slope|pendenza|pendiente|pente|steigung", {WEIGHT, COORDINATE, NORM}),
    COORDINATE: (rf"(?:{_STEM}) ?(?P<index>\d)?|iterates?", PARAMETERS),
}
_TIMES = {"final": r"final[ei]?s?|finale[rn]|last|end|ultim[oa]", "initial": r"initiale?|inizial[ei]|inicial|starting"}
_FILLERS = re.compile(
    rf"(?<![^\W_])(?:{_TIMES['final']}|{_TIMES['initial']}|the|of|del|de|du|des|der|della|is|values?"
    r"|with|for|using|on|set|data|model|run|method"
    r"|mean|avg|average|full|batch(?! ?size)|train|training|test|val|validation|learned|learnt|fitted|estimated|hat"
    r"|m?b?s?gd|mini|adam|backtracking|constant|exact|line search|per epoch|history|curves?)(?![^\W_])"
)
_ASIDE = re.compile(r"\((?:log\w*[^()]*|%|the [^()]*|mse|bce|slope|bias|intercept|train\w*|test|full[^()]*)\)|%")
_ARGUMENT = re.compile(r"(?<=[lfj])\([^()]*(?:\([^()]*\))?\)")
_STEP_INDEX = re.compile(r"\^?\(k\)|[_^]k\b")


class Name(NamedTuple):
    words: str  # as written
    noun: str
    fits: frozenset[str]
    number: int | None = None  # of a numbered parameter
    when: str = ""  # "final" or "initial"
    feature: str | None = None  # whose weight it is

    @property
    def is_a_result(self) -> bool:
        """Words such as "last epoch" or "full gradient" may say which run or state is meant, and not what is shown."""
        return self.noun not in (STEP_COUNT, "step size", "batch size", "gradient")

    def __str__(self) -> str:
        if self.feature:
            return f"the weight of {self.feature}"
        article = "a" if self.noun in (COORDINATE, STEP_COUNT, "score") and not self.when else "the"
        return " ".join(filter(None, [article, self.when, self.noun]))


@lru_cache(maxsize=2048)
def _core(words: str) -> str:
    """Without punctuation, a run's settings, and the words that go with any quantity."""
    text = _ARGUMENT.sub("()", _STEP_INDEX.sub("", _ASIDE.sub(" ", without_settings(plain(words)))))
    text = re.sub(r"(?<=[a-z])\((\d)\)", r" \1", text)
    text = re.sub(r"(?<![a-z])\(\s*\)|(?<=\w)-(?=[a-z])|_|[^\w\s()|‖∇/+^<>-]", " ", text)
    return " ".join(_FILLERS.sub(" ", text).split())


def is_bare(words: str) -> bool:
    """Whether they say at most which run is meant."""
    return words != UNREAD and not re.search(r"[^\W\d_]", re.sub(r"\de[-+]?\d", "", _core(words)))


@lru_cache(maxsize=2048)
def name_of(words: str, features: tuple[str, ...] = ()) -> Name | None:
    """`features` are the names of the data's columns."""
    times = [when for when, pattern in _TIMES.items() if re.search(rf"(?<![a-z])(?:{pattern})(?![a-z])", plain(words))]
    text, when = _core(words), times[0] if len(times) == 1 else ""
    for noun, (pattern, fits) in _NAMES.items():
        if found := re.fullmatch(pattern, text):
            index = found.groupdict().get("index")
            return Name(words.strip(), noun, frozenset(fits), int(index) if index else None, when)
    bare = re.sub(rf"^(?:{_STEM}) ", "", text)
    feature = next((each for each in features if each.casefold() == bare), None)
    return Name(words.strip(), WEIGHT, frozenset({WEIGHT}), feature=feature) if feature else None
