"""Recognise text that was pasted from somewhere else, whatever happened to its line breaks and markup."""

import re
from functools import lru_cache

from grader.intake.model import Topic

_QUOTED = 0.8  # share of a text's word triples


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _triples(text: str) -> set[tuple[str, ...]]:
    sequence = words(text)
    return set(zip(sequence, sequence[1:], sequence[2:], strict=False))


class Original:
    def __init__(self, text: str) -> None:
        self._triples = _triples(text)

    def is_quoted_by(self, text: str) -> bool:
        own = _triples(text)
        return bool(own) and len(own & self._triples) >= _QUOTED * len(own)

    def holds(self, text: str) -> bool:
        own = _triples(text)
        return bool(own) and own <= self._triples

    def is_within(self, text: str) -> bool:
        return bool(self._triples) and len(self._triples & _triples(text)) >= _QUOTED * len(self._triples)

    def is_all_of(self, text: str) -> bool:
        """Whether a document is this text, an introduction apart, with nothing written into it."""
        if not self.is_within(text):
            return False
        lines = [line for line in text.split("\n") if len(words(line)) >= 3 and not line.startswith("#")]
        quoted = [self.is_quoted_by(line) for line in lines]
        return True in quoted and all(quoted[quoted.index(True) :])


@lru_cache(maxsize=8)
def handout_of(topics: tuple[Topic, ...]) -> Original:
    return Original("\n".join(f"{topic.title}\n{topic.text}\n{topic.question}" for topic in topics))
