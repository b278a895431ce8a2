"""How well a piece of code or prose matches each exercise, by the words that it shares with the handout."""

import re
from collections import Counter
from functools import lru_cache

from grader.intake.model import Topic

_COMMON = frozenset(
    """
    the and for with that this these those are was were has have had does did not but its you your our their them they
    from into than then when where which what why how who each every all any some both one two three four may can will
    would should must also more most much many only same other there here use using used about over out too very
    while still even because since between such been being exercise discussion import def return print self range
    che per con del della dei delle nel nella una uno gli non più come sono perché anche
    """.split()  # noqa: SIM905
)
# Most Italian terms share their first five letters with the English ones. These do not.
_ITALIAN = {
    "rumor": "nois",
    "lisci": "smoot",
    "regol": "smoot",
    "lento": "slow",
    "lenta": "slow",
    "grand": "larg",
    "picco": "small",
    "costo": "cost",
    "passo": "step",
    "passi": "step",
    "epoca": "epoch",
    "pesi": "weigh",
    "perdi": "los",
    "etich": "label",
    "retta": "lin",
    "front": "bound",
    "confi": "bound",
    "casua": "rando",
}
_KEYWORD_WEIGHT = 3


def stems(text: str) -> set[str]:
    words = set(re.findall(r"[^\W\d_]{2,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())) - _COMMON
    return {_ITALIAN.get(word[:5]) or word.rstrip("sey")[:5] for word in words if len(word) > 2 or word == "gd"}


class Vocabulary:
    """A term counts for less the more exercises share it."""

    def __init__(self, terms: dict[str, set[str]], keywords: dict[str, tuple[str, ...]]) -> None:
        shared = Counter(term for own in terms.values() for term in own)
        self._weights = {topic: {term: 1 / shared[term] for term in sorted(own)} for topic, own in terms.items()}
        self._keywords = keywords

    def scores(self, text: str) -> dict[str, float]:
        found, lower = stems(text), text.lower()
        return {
            topic: sum(weight for term, weight in weights.items() if term in found)
            + _KEYWORD_WEIGHT * sum(keyword in lower for keyword in self._keywords[topic])
            for topic, weights in self._weights.items()
        }

    def shares(self, text: str) -> dict[str, float]:
        """Scores from 0 to 1, so that an exercise with a long statement weighs no more than another."""
        return {
            topic: score / (sum(self._weights[topic].values()) + _KEYWORD_WEIGHT * len(self._keywords[topic]) or 1)
            for topic, score in self.scores(text).items()
        }


@lru_cache(maxsize=8)
def task_vocabulary(topics: tuple[Topic, ...]) -> Vocabulary:
    terms = {topic.id: stems(f"{topic.title} {topic.text}") for topic in topics}
    return Vocabulary(terms, {topic.id: topic.keywords for topic in topics})


@lru_cache(maxsize=8)
def question_vocabulary(topics: tuple[Topic, ...]) -> Vocabulary:
    asked = [topic for topic in topics if topic.question]
    terms = {topic.id: stems(f"{topic.title} {topic.question}") for topic in asked}
    return Vocabulary(terms, {topic.id: topic.keywords for topic in asked})
