"""One file may answer a whole term, under `## HW1` to `## HW4`. Only one part of it belongs to this homework."""

from grader.intake.model import Topic
from grader.intake.passages import HOMEWORK_LABEL, Passage
from grader.intake.vocabulary import question_vocabulary, task_vocabulary


def own_part(passages: list[Passage], number: int | None, topics: list[Topic]) -> tuple[list[Passage], bool]:
    """
    What is left without the other homeworks, and whether that is certain. `number` is this homework's, if the names of
    the student's programs give it.
    """
    numbers = _numbers(passages)
    parts = set(numbers) - {None}
    if len(parts) < 2:
        return passages, True
    certain = number in parts
    if number is None:
        texts = {part: [one.text for one, its in zip(passages, numbers, strict=True) if its == part] for part in parts}
        number = max(texts, key=lambda part: _match("\n".join(texts[part]), tuple(topics)))
    return [passage for passage, its in zip(passages, numbers, strict=True) if its in (None, number)], certain


def _numbers(passages: list[Passage]) -> list[int | None]:
    """Only the highest such headings divide a file: `### HW1 again` within `## HW2` does not."""
    labels = [HOMEWORK_LABEL.match(one.text) if one.kind == "heading" and not one.in_code else None for one in passages]
    top = min((passage.level for passage, label in zip(passages, labels, strict=True) if label), default=0)
    numbers, current = [], None
    for passage, label in zip(passages, labels, strict=True):
        if label and passage.level == top:
            current = int(label["number"])
        numbers.append(current)
    return numbers


def _match(text: str, topics: tuple[Topic, ...]) -> float:
    return sum(sum(words(topics).shares(text).values()) for words in (question_vocabulary, task_vocabulary))
