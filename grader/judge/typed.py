"""Feedback shows expected values. Typed into the work, they must not pass."""

import re
from collections.abc import Iterable

from grader.judge.findings import Finding, review
from grader.judge.printed import Text, show
from grader.judge.work import Work


def typed_in(work: Work, text: Text, right: Iterable[float]) -> Finding | None:
    """A doubt, if a right value that the text shows stands in the code and was not seen to be computed.

    It is no accusation: the tape lacks what a library computes and only prints.
    """
    for value in right:
        for spot in text.positions(value, work.tolerance.rtol * abs(value))[-8:]:
            if _is_literal(work, text, number := float(text.numbers[spot])) and not work.holds(value):
                return review(f"The number {show(number)} is typed into the code. Is it computed too?", text.place)
    return None


def _is_literal(work: Work, text: Text, number: float) -> bool:
    """Two digits may equal a setting by chance, so they count only in the statement that shows them."""
    digits = f"{abs(number):.12g}".partition("e")[0].replace(".", "").strip("0")
    if len(digits) < 2 or not (work.is_typed(number) or work.is_typed(round(100 * number, 10))):
        return False
    code = re.sub(r"(?m)(^|\s)#.*", "", work.source)
    written = rf"{digits[0]}\.?{r'[.]?'.join(digits[1:])}0*(?!\d)"
    if len(digits) > 2:
        return bool(re.search(rf"(?<![\d.])0*\.?0*{written}", code))
    labelled = (found[0] for found in re.finditer(rf".{{5}}{written}", text.text))
    held = (work.tape.statement_at(event) for event in work.flow.holders(number))
    return any(words in code for words in labelled) or text.place in held
