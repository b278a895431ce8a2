"""Follow the headings and the code of one file, to learn where each paragraph stands."""

import re
from dataclasses import dataclass

from grader.intake.model import Program, Topic
from grader.intake.numbering import exercise_number
from grader.intake.passages import DISCUSSION_LABEL, EXERCISE_LABEL, PLAIN_LEVEL, Passage, program_passages
from grader.intake.quoting import handout_of, words
from grader.intake.vocabulary import question_vocabulary, stems, task_vocabulary
from grader.intake.wording import is_question, own_words, reasons

_MENTION = re.compile(r"\b(?:exercises?|eserciz[io]+|ex|es)\.? ?(\d(?: ?(?:,|and|e|&|-|\u2013|to) ?\d){0,9})\b", re.I)
_NUMBERED = re.compile(r"\d[.):] ")
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5}


@dataclass
class Paragraph:
    text: str
    file: str
    cell: int | None
    in_code: bool
    exercise: str | None  # by the heading above it or the file's name
    nearest_code: str | None  # the exercise that the code above it seems to do
    in_discussion: bool
    after_code: bool  # of its own section
    question: str = ""  # the student's heading for it
    mentions: frozenset[str] = frozenset()  # exercises that it or its heading names, as in `Exercises 1 and 2`
    before_code: bool = False  # more code follows in its section
    at_end: bool = True  # no exercise or code follows in the file


def paragraphs_of(file: str, passages: list[Passage], topics: list[Topic]) -> list[Paragraph]:
    reader = _Reader(file, passages, topics)
    for passage in passages:
        reader.read(passage)
    return reader.paragraphs


def start_of(exercise: str, program: Program, topics: list[Topic]) -> Passage | None:
    passages = program_passages(program)
    reader = _Reader(program.file, passages, topics)
    for passage in passages:
        reader.read(passage)
        if reader.exercise == exercise:
            return passage
    return None


class _Reader:
    def __init__(self, file: str, passages: list[Passage], topics: list[Topic]) -> None:
        self.paragraphs: list[Paragraph] = []
        self._file = file
        self._topics = tuple(topics)
        self._numbers = {_number_of(topic, position): topic.id for position, topic in enumerate(topics, 1)}
        self._titles = {topic.id: stems(topic.title) for topic in topics}
        labels = [label for passage in passages if (label := _label(passage))]
        self._needs_word = any(label["word"] for label in labels)  # then `Part 2` is a part of an exercise
        self._numbered = {} if labels else self._by_bare_numbers(passages)
        self._counts_homework = _counts_homework([one for one in labels if one["word"] or not self._needs_word], file)
        self.exercise = self._numbers.get(exercise_number(file) or -1)
        self._code: list[str] = []
        self._code_ended = False
        self._nearest_code: str | None = None
        self._discussion_level: int | None = None
        self._question = ""
        self._shared: frozenset[str] = frozenset()  # the exercises of a heading that names several
        self._after_code = False
        self._open = 0  # paragraphs from here on have had no code or exercise heading after them

    def read(self, passage: Passage) -> None:
        if passage.kind == "code":
            self._read_code(passage)
            return
        if exercise := self._named_exercise(passage):
            self._enter(exercise, passage)
        is_statement = len(words(passage.text)) >= 10 and reasons(passage.text) and not is_question(passage.text)
        if passage.kind == "heading" and not is_statement:
            self._read_heading(passage)
        else:
            self._read_prose(passage)

    def _read_code(self, passage: Passage) -> None:
        if self._code_ended:
            self._code, self._code_ended = [], False
        self._code.append(passage.text)
        self._close(before_code=True)
        self._after_code, self._discussion_level, self._question = True, None, ""

    def _close(self, before_code: bool) -> None:
        for paragraph in self.paragraphs[self._open :]:
            paragraph.before_code, paragraph.at_end = before_code, False
        self._open = len(self.paragraphs)

    def _enter(self, exercise: str, passage: Passage) -> None:
        if exercise != self.exercise:
            self._close(before_code=False)
            self.exercise, self._after_code, self._question = exercise, False, ""
            self._shared = frozenset()
        if passage.kind == "heading" and passage.level < (self._discussion_level or 0):
            self._discussion_level = None

    def _read_heading(self, passage: Passage) -> None:
        if len(named := self._mentions(passage.text)) > 1:
            self._shared = named
        if DISCUSSION_LABEL.search(passage.text):
            self._discussion_level = passage.level
        elif is_question(passage.text):
            self._ask(passage.text)
        elif passage.level <= (self._discussion_level or 0) and passage.level != PLAIN_LEVEL:
            self._discussion_level = None

    def _ask(self, text: str) -> None:
        if max(question_vocabulary(self._topics).scores(text).values(), default=0) >= 1:
            self._discussion_level = self._discussion_level or PLAIN_LEVEL
        self._question = "" if handout_of(self._topics).is_quoted_by(text) else text

    def _read_prose(self, passage: Passage) -> None:
        if is_question(passage.text):
            self._ask(passage.text)
            return
        text = own_words(passage.text, handout_of(self._topics))
        lead = re.match(r"[^:?\n]{0,200}[:?]", passage.text)
        if lead and (is_question(lead[0]) or (len(words(lead[0])) <= 3 and DISCUSSION_LABEL.search(lead[0]))):
            self._discussion_level = self._discussion_level or PLAIN_LEVEL
        if not text:
            return
        if not self._code_ended and self._code and (not passage.in_code or len(words(text)) >= 15):
            scores = task_vocabulary(self._topics).scores("\n".join(self._code))
            self._nearest_code = max(scores, key=scores.__getitem__) if any(scores.values()) else None
            self._code_ended = True
        in_discussion = self._discussion_level is not None
        mentions = self._shared | (self._mentions(text) if in_discussion and not self.exercise else frozenset())
        place = (self.exercise, self._nearest_code, in_discussion, self._after_code, self._question)
        self.paragraphs.append(Paragraph(text, self._file, passage.cell, passage.in_code, *place, mentions))
        self._question = ""

    def _mentions(self, text: str) -> frozenset[str]:
        numbers: list[int] = []
        for listed in _MENTION.findall(text):
            ends = [int(digit) for digit in re.findall(r"\d", listed)]
            numbers += range(ends[0], ends[-1] + 1) if re.search(r"-|\u2013|to", listed) else ends
        return frozenset(self._numbers[number] for number in numbers if number in self._numbers)

    def _by_bare_numbers(self, passages: list[Passage]) -> dict[Passage, str]:
        """Sections numbered `1.`, `2.` and so on are the exercises, if most are about the one of their number."""
        numbered = [one for one in passages if one.kind == "heading" and _NUMBERED.match(one.text) and not one.in_code]
        top = min((one.level for one in numbered), default=0)
        named = {one: self._numbers.get(int(one.text[0]), "") for one in numbered if one.level == top}
        scores = {one: task_vocabulary(self._topics).scores(one.text) for one in named}
        fitting = sum(0 < scores[one].get(own, 0) == max(scores[one].values()) for one, own in named.items())
        is_once_each = len({*named.values()} - {""}) == len(named)
        return named if is_once_each and fitting > max(len(named) / 2, 1) else {}

    def _named_exercise(self, passage: Passage) -> str | None:
        if passage in self._numbered:
            return self._numbered[passage]
        label = _label(passage)
        if label and (label["word"] or not self._needs_word):
            number = label["second"] if label["second"] and self._counts_homework else label["first"]
            if exercise := self._numbers.get(_ROMAN.get(number.lower()) or int(number)):
                return exercise
        if passage.kind != "heading" or passage.in_code or (self._needs_word and not label):
            return None
        own = stems(passage.text)
        titled = [topic for topic, title in self._titles.items() if len(own & title) > max(len(own | title) / 2, 1)]
        return titled[0] if len(titled) == 1 else None


def _label(passage: Passage) -> re.Match[str] | None:
    """`Exercise 2: the variance falls` is a label, while `Exercise 2 showed that` is not."""
    label = EXERCISE_LABEL.match(passage.text) if passage.kind != "code" else None
    return None if label and passage.kind == "prose" and re.match(r",? [a-z]", passage.text[label.end() :]) else label


def _counts_homework(labels: list[re.Match[str]], file: str) -> bool:
    """Whether `Exercise 2.3` is exercise 3 of homework 2, rather than item 3 of exercise 2."""
    firsts = {label["first"] for label in labels}
    return len(firsts) == 1 and all(label["second"] for label in labels) and firsts != {str(exercise_number(file))}


def _number_of(topic: Topic, position: int) -> int:
    digits = re.search(r"\d+$", topic.id)
    return int(digits[0]) if digits else position
