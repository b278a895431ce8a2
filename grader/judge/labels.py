"""What the words beside a result claim about it. Words that are absent, or that we cannot read, claim nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from grader.judge.printed import show
from grader.judge.runs import Run, View

FULL = 0  # stands for the size of the data set
_NUMBER = r"(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(?![\d.^*/]|\s*[*/x×]\s*\d)"  # noqa: RUF001
_IS = r"\s*(?:[=:≈]|of|di)?\s*"
_PATTERNS = {
    "batch": r"(?:batch(?:[ _-]*(?:size|sz))?\)?|(?<![\w/|])(?:bs|b|n_?b|mb|lotto|lote)(?=\s*[=:]))[\s(]*"
    + _IS
    + r"(\d+|n\b|full)(?![\w.%/]|\s*(?:steps|upd|ep|x\b))",
    "rate": r"(?<![\w/])(?:lr|eta|learning[ _]rate|step[ _]?size|rate|(?:pas|pass?o)(?= *=)|lernrate|schrittweite"
    r"|(?:step|stap|pas|pass?o|tas[as]o?|taxa|krok)(?=[ =:]*(?:0\.|\de-|1\.0)))"
    rf"(?:\s*eta)?{_IS}{_NUMBER}",
    "variance": r"(?:sigma_?(?:\^|\*\*)?2|sigma_?sq\w*|(?<![a-z])var(?:ian\w*(?: d\w+ [a-z]+(?= *=))?)?)"
    rf"{_IS}{_NUMBER}",
    "deviation": rf"(?<![a-z])(?:(?:sigma|std|sd)\s*[=:]\s*|standard deviation{_IS}){_NUMBER}",
    "start": r"(?:start|ini[tzc]\w*|from|partenza|d[eé]part|(?:theta|x)[_^(]*0\)?\s*=)(?:[ a-z]*(?:_?0)?)"
    rf"[\s=:(\[]*{_NUMBER}(?:[,\s]+{_NUMBER})?",
}
_COUNT = r"[\d,]+ +(?:steps|epoc|iter|updates|pass|schritt|points|samples|rows|runs|seeds|draws)"
_NEXT_ITEM = re.compile(rf"\s*(?:[,;&/]|and|vs\.?|to|-)\s*(?!{_COUNT})(?:-?[\d(]|n\b)(?![a-z_]*\s*=)")
_FULL = r"(?<![a-z])(?:gd|full[ -]?batch)(?![a-z])(?![ -]*(?:grad(?!ient d)|loss|mse|norm|eval|accur))"
_NOT_FULL = r"sgd|mini|stoc|estoc|online"
_GREEK = {"σ": "sigma", "²": "^2", "η": "eta", "θ": "theta", "Θ": "theta", "−": "-", "₀": "0", "₁": "1", "₂": "2"}  # noqa: RUF001
_NOUNS = {"batch": "batch size", "deviation": "standard deviation"}


@dataclass(frozen=True)
class Claim:
    key: str
    value: Any
    slack: float = 0.0

    def holds_of(self, run: Run) -> bool:
        """Also where the run has no such setting."""
        if self.key == "batch":
            return run.data is None or run.has_batch(self.value or None) or (run.is_full and self.value > run.data.n)
        if self.key == "method":
            return not run.is_explained or any(
                re.search(name, self.value) and test(run)
                for name, test in (run.method.names if run.method else {}).items()
            )
        own = setting_of(run, self.key)
        if own is None or np.size(own) != np.size(self.value):
            return True
        is_measured = self.key in ("variance", "deviation") and not run.chosen.get("is_declared", True)
        return bool(
            (np.abs(np.subtract(own, self.value)) <= self.slack + (0.3 if is_measured else 1e-3) * np.abs(own)).all()
        )

    def __str__(self) -> str:
        return "one method" if self.key == "method" else in_words(self.key, self.value)


def setting_of(run: Run, key: str) -> Any:
    if key in ("variance", "deviation"):
        return None if run.deviation is None else run.deviation ** (1 + (key == "variance"))
    if key == "rate":
        return None if run.mistake else run.rate
    if key == "batch":
        return None if run.data is None else FULL if run.is_full else run.batch
    return None if run.data else run.start if key == "start" else None


def in_words(key: str, value: Any) -> str:
    return "the full batch" if key == "batch" and not value else f"{_NOUNS.get(key, key)} {show(value)}"


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """In lower case, without TeX's markup, and with Greek spelled out."""
    text = re.sub(r"np\.float\d+", "", re.sub(r"\\(?:text|math)[a-z]*|\\[,;! ]|[${}\\]", "", text))
    return text.translate(str.maketrans(_GREEK)).casefold()


def without_settings(text: str) -> str:
    for pattern in _PATTERNS.values():
        text = re.sub(rf"(?:\b(?:for|with|at|con|per|mit) )?(?:{pattern})", " ", text)
    return text


def claims_in(text: str, run: Run) -> list[Claim]:
    """About the settings of a run like this one. A text that names several values of a setting claims none."""
    found = [claim for claim in _settings_in(plain(text)) if not (claim.key == "rate" and run.tries_steps)]
    is_named = run.method and any(re.search(name, plain(text)) for name in run.method.names)
    return [*found, Claim("method", plain(text))] if is_named else found


@lru_cache(maxsize=1024)
def _settings_in(text: str) -> tuple[Claim, ...]:
    return tuple(_each_setting(text))


def _each_setting(text: str) -> Iterator[Claim]:
    for key, pattern in _PATTERNS.items():
        matches = list(re.finditer(pattern, text))
        is_list = any(_NEXT_ITEM.match(text, each.end()) for each in matches)
        written = {tuple(filter(None, each.groups())) for each in matches}
        if len(written) == 1 and not is_list and not (key == "batch" and " vs" in text and "gd" in text.split()):
            words = written.pop()
            if key == "batch":
                yield Claim(key, int(words[0]) if words[0].isdigit() else FULL)
            else:
                values = tuple(map(float, words))
                yield Claim(key, values if key == "start" else values[0], max(map(_last_digit, words)))
        elif key == "batch" and not written and re.search(_FULL, text) and not re.search(rf"{_NOT_FULL}|\d", text):
            yield Claim(key, FULL)


def _last_digit(number: str) -> float:
    digits, _, exponent = number.partition("e")
    return 0.51 * 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2])) if "." in digits or exponent else 0.0


def bare_claim(text: str, siblings: Iterable[str], runs: list[Run]) -> list[Claim]:
    """In any language: labels that each hold one number, and between them hold the runs' values of one setting."""
    lone = {
        each: found[0]
        for each in {text, *siblings}
        if len(found := re.findall(rf"(?<![\w.]){_NUMBER}", plain(each))) == 1
    }
    numbers = set(map(float, lone.values()))
    for key in ("batch", "rate") if text in lone else ():
        values = {run.batch if key == "batch" else setting_of(run, key) for run in runs}
        if len(numbers) >= (3 if key == "batch" else 2) and numbers <= values and max(numbers) != len(numbers):
            return [Claim(key, int(float(lone[text])) if key == "batch" else float(lone[text]))]
    return []


def names_quantity(text: str, view: View, *, loosely: bool = False) -> bool:
    stems = [word[:4] for word in view.title.casefold().split() if len(word) > 3] if loosely else []
    return bool(view.called and re.search(view.called, plain(text))) or any(stem in plain(text) for stem in stems)
