"""What a student's labels claim. They are hints for finding work, and count only where they name a setting."""

import re

from grader.api import Mark

FULL = 0  # stands for the size of the data set
_SIZE = re.compile(
    r"(?:(?:mini)?batch(?:es)?[ _-]*(?:size|sz|of|di|da)?|(?<![a-z])(?:bs?|m|n_?b|mb|lotto|size)|sgd)[\W_]{0,4}"
    r"(\d+(?![.\d])|n\b|full)|^\W*(\d+)\W*$",
    re.I,
)
_FULL = re.compile(r"(?<![a-z])(gd|full|completo)(?![a-z])|^(batch )?gradient descent", re.I)
_NUMBER = r"(\d+\.?\d*(?:e-?\d+)?|\.\d+)"
_VARIANCE = re.compile(rf"(?:sigma_?(?:\^|\*\*)?2|sigma_?sq\w*|(?<![a-z])s2|(?<![a-z])var\w*) ?[=:]? ?{_NUMBER}", re.I)
_DEVIATION = re.compile(rf"(?:sigma|std|sd|dev\w*) ?[=:] ?{_NUMBER}", re.I)


def plain(text: str) -> str:
    """Without TeX's markup, and with Greek spelled out."""
    text = re.sub(r"\\(?:text|math)\w*|\\[,;! ]|[${}\\]", "", text)
    return text.replace("\u03c3", "sigma").replace("\u00b2", "^2")


def size_in(text: str) -> int | None:
    """The one batch size that the text names."""
    text = plain(text)
    sizes = {int(word) if word.isdigit() else FULL for groups in _SIZE.findall(text) for word in groups if word}
    if len(sizes) > 1:
        return max(sizes) if len(sizes - {FULL}) == 1 else None
    if sizes:
        return sizes.pop()
    return FULL if _FULL.search(text) and "sgd" not in text.casefold() else None


def claimed_size(mark: Mark, n: int, *, by_title: bool = True) -> int | None:
    """By the mark's label, or by the title if no other line could be meant."""
    rivals = [other for other in mark.axes.marks if other is not mark and other.length > 2 and other.kind == "line"]
    # Whatever the wording, labels that count 1, 10 and 50 name batch sizes, and labels that count 1, 2, 3 do not.
    numbers = {other: re.findall(r"\d+", other.label) for other in [mark, *rivals]}
    are_sizes = {"10", "50"} <= {found[0] for found in numbers.values() if len(found) == 1}
    size = None if mark.label.isdigit() else size_in(mark.label)
    if size is None and are_sizes and len(numbers[mark]) == 1:
        size = int(numbers[mark][0])
    if size is None and by_title and not any(size_in(other.label) is not None for other in rivals):
        size = next((s for s in map(size_in, (mark.axes.title, mark.axes.figure_title)) if s is not None), None)
    return n if size == FULL else size


def shows_norm(mark: Mark) -> bool:
    for text in (mark.label, mark.axes.y_label, mark.axes.title):
        if re.search(r"norma?s?\b|_norm|nabla|\u2207|\|\||\u2016|grad(?!ient descent)", text, re.I):
            return not re.search(r"loss vs|^loss|^mse", text, re.I) or text is not mark.axes.title
        if re.search(r"loss|mse|cost|perdita|error", text, re.I):
            return False
    return False


def claimed_levels(mark: Mark) -> tuple[list[float], list[float]]:
    """The variances and the standard deviations that stand in the mark's label, or else above its plot."""
    for text in map(plain, (mark.label, mark.axes.title, mark.axes.figure_title)):
        variances, deviations = ([float(n) for n in pattern.findall(text)] for pattern in (_VARIANCE, _DEVIATION))
        if variances or deviations:
            return variances, deviations
    return [], []
