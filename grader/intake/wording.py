"""What a paragraph is doing, going by its wording in English or Italian."""

import re

from grader.intake.quoting import Original, words

_MARKUP = r"[\W\d_]{0,20}"
_REASONING = re.compile(
    r"\b(because|since|therefore|hence|thus|so(?! that)|due to|as a result|means|explains?|whereas|while|but|however|"
    r"leads? to|causes?|trade.?off|observe|notice|we (can )?see|as expected|"
    r"(small|larg|bigg|fast|slow|smooth|nois[iy]|low|high|cheap|bett)er|(de|in)creases|reduces|helps|prevents|"
    r"perch[eéè]|poich[eéè]|quindi|dunque|infatti|perci[oò]|siccome|dato che|mentre|invece|ma|tuttavia|causa|"
    r"più|meno|nota|notiamo|osserva|osserviamo|diminuisce|aumenta|riduce|aiuta|impedisce)\b",
    re.I,
)
_BECAUSE = re.compile(r"\b(because|since|due to|therefore|hence|poich[eéè]|quindi|dato che)\b|\w,? perch[eéè]", re.I)
_ANNOUNCEMENT = re.compile(
    _MARKUP + r"(?:(?:now|next|first|then|finally|here|below|ora|adesso|qui|infine|poi),? )*"
    r"(?:(?:we|i)(?: will| now| then| first|'ll)* )?"
    r"(let'?s|let us|in (this|the (next|following)) (cell|section|notebook|exercise|part)|"
    r"(this|the (next|following)) (cell|code|function|notebook|script)|in quest[ao] (cella|sezione|esercizio)|"
    r"(define|implement|plot|compute|generate|load|import|create|run|train|write|build|draw|set|compare|use|make|"
    r"return|standardi[sz]e|visuali[sz]e|perform|repeat|consider|choose|fix|try|sample|construct|calculate)s?|"
    r"(defin|implement|calcol|gener|caric|import|cre|esegu|disegn|plott|addestr|tracc|confront)i?amo)\b",
    re.I,
)
_PLACEHOLDER = re.compile(
    _MARKUP + r"(todo|tbd|fixme|da fare|da completare|((write|type|put|add|insert) )?your (answers?|discussion|code)|"
    r"(write|answer|discuss)\b.{0,40}\bhere|answer the|scrivi qui|la tua risposta)",
    re.I,
)
_QUESTION = re.compile(_MARKUP + r"(why|how|what|which|explain|discuss|comment on|come|qual[ei]?|spiega)\b", re.I)
_SENTENCE_END = re.compile(r"(?<=[^\d][.?!])[*_]*\s+")
_LIST_MARKER = re.compile(r"\s*(\d{1,2}[.)]|[-*+•])\s+")


def reasons(text: str) -> bool:
    """Whether it explains, compares or observes."""
    return bool(_REASONING.search(text))


def announces_code(text: str) -> bool:
    return bool(_ANNOUNCEMENT.match(text)) and not _BECAUSE.search(text) and len(_REASONING.findall(text)) < 2


def is_question(text: str) -> bool:
    """Also in the form `Why GD is smooth but slow`, with nothing after it."""
    bare = text.strip(" \n*_")
    if _BECAUSE.search(bare) or len(words(bare)) > 30:
        return False
    sentences = _SENTENCE_END.split(bare)
    if all(sentence.endswith("?") for sentence in sentences):
        return True
    return (
        len(sentences) == 1
        and bool(_QUESTION.match(bare))
        and not re.search(r"(:|\*\*| [-\u2013\u2014>]+) \W*\w", bare)
    )


def own_words(text: str, handout: Original) -> str:
    """The paragraph without the pasted sentences and placeholders that it starts with."""
    text = re.sub(r"<!--.*?(?:-->|\Z)", "", text, flags=re.S)
    marker = _LIST_MARKER.match(text)
    start = 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]:
        sentence = text[start:end]
        is_placeholder = _PLACEHOLDER.match(sentence) and not _BECAUSE.search(sentence) and len(words(sentence)) < 25
        is_pasted = handout.is_quoted_by(sentence) and not (_BECAUSE.search(sentence) and "?" not in sentence)
        if not is_placeholder and not is_pasted:
            break
        start = end
    rest = text[start:]
    if not words(rest) or (start and handout.is_quoted_by(text) and not _BECAUSE.search(rest) and len(words(rest)) < 4):
        return ""
    return (marker[0] if marker and start else "") + rest
