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
_INSTRUCTION = re.compile(r"\b(you (should|must|will)|(answer|discuss) the following)\b", re.I)
_PLACEHOLDER = re.compile(
    _MARKUP + r"(todo|tbd|fixme|da fare|da completare|((write|type|put|add|insert) )?your (answers?|discussion|code)|"
    r"(write|answer|discuss)\b.{0,40}\bhere|answer the|scrivi qui|la tua risposta)",
    re.I,
)
_QUESTION = re.compile(_MARKUP + r"(why|how|explain|discuss|comment on|spiega)\b", re.I)
_SUBJECT = re.compile(_MARKUP + r"the (trade.?off|effect|role) (between|of)( (?!is |are )[\w-]+){1,5}[.,]?", re.I)
_ANSWER_FOLLOWS = re.compile(r"(:|\*\*|\n| [-\u2013\u2014>]+ )\W{0,20}\w")
_ANSWER_SLOT = re.compile(r"[*_(\[]*(?:(?:write|type|put) )?your answers?(?: here)?[*_)\]]*[:.][*_)\]]*\s*", re.I)
_SENTENCE_END = re.compile(r"(?<=[^\d][.?!])[*_]*\s+")
_LIST_MARKER = re.compile(r"\s*(\d{1,2}[.)]|[-*+•])\s+")


def reasons(text: str) -> bool:
    """Whether it explains, compares or observes."""
    return bool(_REASONING.search(text))


def argues(text: str) -> bool:
    """More than the single `but` or `so` of an ordinary code comment."""
    return bool(_BECAUSE.search(text)) or len(_REASONING.findall(text)) >= 2


def announces_code(text: str) -> bool:
    return bool(_ANNOUNCEMENT.match(text) or _INSTRUCTION.search(text)) and not argues(text)


def is_question(text: str) -> bool:
    """Also in the forms `Why GD is smooth but slow` and `The role of the batch size`, with nothing after them."""
    bare = text.strip(" \n*_")
    if len(words(bare)) > 30 or re.search(r"\bbecause\b", bare, re.I):
        return False
    sentences = _SENTENCE_END.split(bare)
    if all(sentence.endswith("?") for sentence in sentences) or _SUBJECT.fullmatch(bare):
        return True
    opening = _QUESTION.match(bare)
    return len(sentences) == 1 and bool(opening and not _ANSWER_FOLLOWS.search(bare, opening.end()))


def own_words(text: str, handout: Original) -> str:
    """The paragraph without its placeholders and the pasted sentences that it starts with."""
    text = re.sub(r"<!--.*?(?:-->|\Z)", "", text, flags=re.S)
    lines = (_ANSWER_SLOT.sub("", line, count=1) if _ANSWER_SLOT.match(line) else line for line in text.split("\n"))
    text = "\n".join(line for line in lines if line and not _is_placeholder(line))
    marker = _LIST_MARKER.match(text)
    start = 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]:
        sentence = text[start:end]
        if not handout.is_quoted_by(sentence) or (_BECAUSE.search(sentence) and "?" not in sentence):
            break
        start = end
    rest = text[start:]
    if not words(rest) or handout.holds(text):
        return ""
    return (marker[0] if marker and start else "") + rest


def _is_placeholder(line: str) -> bool:
    return bool(_PLACEHOLDER.match(line)) and not _BECAUSE.search(line) and len(words(line)) < 25
