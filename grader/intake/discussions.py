"""
Find each discussion's answer in a student's prose. An unanswered discussion scores 0 with nobody looking, so prose
that cannot be placed goes to every exercise that it may answer.
"""

import re
from collections import defaultdict
from itertools import dropwhile, groupby

from msgspec import Struct
from msgspec.structs import replace

from grader.intake.code import runnable_code
from grader.intake.homeworks import own_part
from grader.intake.markup import as_typed
from grader.intake.model import Submission, Topic
from grader.intake.numbering import homework_number
from grader.intake.outline import Paragraph, paragraphs_of
from grader.intake.passages import Passage, program_passages, text_passages
from grader.intake.pictures import PLOT, REFERENCE, address_of, file_at, holds_picture, is_picture, photos, reference_to
from grader.intake.quoting import Original, handout_of, words
from grader.intake.vocabulary import question_vocabulary
from grader.intake.wording import announces_code, argues, reasons

POINTER = "The answer may be in"  # how an answer starts that only says where to look
_ON_SUBJECT = 1.0  # one word that only this exercise's questions use, or a few that others share
_LONG = 15  # words
_MOST_PHOTOS = 20  # named in an answer; the marking app lists every file
_EXHIBIT = re.compile(r"\$|\||```|!\[")  # how a formula, a table, code or a picture starts


class Answer(Struct, frozen=True):
    text: str  # Markdown
    file: str  # where it starts
    cell: int | None  # None in a document or a plain script


def find_answers(submission: Submission, topics: list[Topic]) -> dict[str, Answer]:
    """By exercise id, for the exercises that have a question and an answer."""
    asked = [topic.id for topic in topics if topic.question]
    if not asked:
        return {}
    vocabulary = question_vocabulary(tuple(topics))
    paragraphs, unread = _prose(submission, topics)
    scored = _candidates([(paragraph, vocabulary.scores(paragraph.text)) for paragraph in paragraphs])
    placed = defaultdict(list)
    for paragraph, scores in scored:
        for exercise in _places(paragraph, scores):
            placed[exercise].append(paragraph)
    # Whoever answers just once, at the very end, may be answering for the whole homework.
    closes_once = len({paragraph.exercise for paragraph, _ in scored if paragraph.in_discussion}) <= 1
    answers = {}
    for exercise in asked:
        found = placed[exercise] or [one for one, scores in scored if _might_belong(one, scores, exercise, closes_once)]
        if answer := _joined(_without_asides(found)) or next(iter(unread), None):
            answers[exercise] = answer
    return _with_photos(answers, asked, submission)


def _prose(submission: Submission, topics: list[Topic]) -> tuple[list[Paragraph], list[Answer]]:
    """The paragraphs on this homework, and the places where only a person could find more."""
    numbers = {homework_number(program.file) for program in submission.programs} - {None}
    number = numbers.pop() if len(numbers) == 1 else None
    files = [(program.file, program_passages(program)) for program in submission.programs]
    files += [(document.file, list(text_passages(document.text))) for document in submission.documents]
    # A PDF printed from the notebook repeats its code and prose.
    cells = [cell for program in submission.programs for cell in program.cells] if submission.documents else []
    programs = Original("\n".join(cell.source for cell in cells))
    found: list[Paragraph] = []
    unread = [
        _pointer(one.file, None, "from which no text could be read") for one in submission.documents if not one.text
    ]
    for position, (file, everything) in enumerate(files):
        passages, certain = own_part(everything, number, topics)
        is_program = position < len(submission.programs)
        found += [one for one in _written(file, passages, topics) if is_program or not programs.is_quoted_by(one.text)]
        pictures = (one for one in passages if one.kind == "prose" and not one.in_code and holds_picture(one.text))
        if picture := next(pictures, None):
            unread.append(_pointer(file, picture.cell, "as a picture"))
        if not certain:
            unread.append(_pointer(file, None, "under the heading of another homework"))
    return found, unread


def _pointer(file: str, cell: int | None, how: str) -> Answer:
    return Answer(f"{POINTER} {as_typed(file)}, {how}.", file, cell)


def _candidates(scored: list[tuple[Paragraph, dict[str, float]]]) -> list[tuple[Paragraph, dict[str, float]]]:
    """A formula, table or picture has few words of its own, and goes with the paragraph that leads to it."""
    kept: list[tuple[Paragraph, dict[str, float]]] = []
    lead = None
    for paragraph, scores in scored:
        if lead and _EXHIBIT.match(paragraph.text) and _section(lead) == _section(paragraph):
            kept.append((paragraph, kept[-1][1]))
        elif _may_answer(paragraph, max(scores.values())):
            kept.append((paragraph, scores))
            lead = paragraph
        else:
            lead = None
    return kept


def _section(paragraph: Paragraph) -> tuple[str, int | None, str | None]:
    return paragraph.file, paragraph.cell, paragraph.exercise


def _written(file: str, passages: list[Passage], topics: list[Topic]) -> list[Paragraph]:
    """Topics do not hold the handout's introduction, so it is known by standing above the pasted exercises."""
    paragraphs = paragraphs_of(file, passages, topics)
    if not handout_of(tuple(topics)).is_within("\n".join(one.text for one in passages if one.kind != "code")):
        return paragraphs
    return list(
        dropwhile(lambda one: not (one.exercise or one.in_discussion or one.after_code or one.at_end), paragraphs)
    )


def _may_answer(paragraph: Paragraph, score: float) -> bool:
    text, length = paragraph.text, len(words(re.sub(r"\$[^$]*\$", "", REFERENCE.sub("", paragraph.text))))
    if paragraph.in_discussion:
        return not (paragraph.before_code and announces_code(text) and not reasons(text))
    if paragraph.in_code:
        is_prose = length >= _LONG and text.count("=") < length / 8
        needed = _ON_SUBJECT if argues(text) else 2 * _ON_SUBJECT
        return is_prose and reasons(text) and score >= needed and not announces_code(text)
    if paragraph.before_code:
        is_remark = reasons(text) or (paragraph.after_code and length >= 2 * _LONG)
        on_subject = score >= _ON_SUBJECT or (paragraph.after_code and reasons(text))
        return is_remark and on_subject and length >= 5 and not announces_code(text)
    if _shows_picture(text) or (
        paragraph.after_code and length >= 3 and (score > 0 or reasons(text) or length >= _LONG)
    ):
        return True
    if "readme" in paragraph.file.lower() and not paragraph.exercise:
        return reasons(text) and score >= 2 * _ON_SUBJECT
    return length >= 3 and (reasons(text) or (not announces_code(text) and (score > 0 or length >= _LONG)))


def _shows_picture(text: str) -> bool:
    return any(reference["label"] != PLOT for reference in REFERENCE.finditer(text))


def _places(paragraph: Paragraph, scores: dict[str, float]) -> set[str]:
    if paragraph.exercise in scores:
        return {paragraph.exercise}
    best = max(scores.values())
    if paragraph.exercise and not (paragraph.in_discussion or (best >= 2 * _ON_SUBJECT and reasons(paragraph.text))):
        return set()  # a remark on an exercise that asks no question
    by_words = {exercise for exercise, score in scores.items() if score >= max(0.8 * best, _ON_SUBJECT)}
    if paragraph.nearest_code in scores and (not paragraph.at_end or scores[paragraph.nearest_code] >= best / 2):
        return {paragraph.nearest_code} | (by_words if best > 1.5 * scores[paragraph.nearest_code] else set())
    return by_words or (set(scores) if paragraph.at_end and paragraph.in_discussion else set())


def _might_belong(paragraph: Paragraph, scores: dict[str, float], exercise: str, closes_once: bool) -> bool:
    """The second chance, for an exercise that nothing was placed under."""
    score, best = scores[exercise], max(scores.values())
    if exercise in paragraph.mentions:
        return True
    if paragraph.exercise in scores:
        if not paragraph.at_end:
            return False
        margin = 1 if closes_once else 3
        return score >= max(_ON_SUBJECT, 0.8 * best) and score > margin * scores[paragraph.exercise]
    if paragraph.exercise or not paragraph.at_end:
        return score >= max(_ON_SUBJECT, 0.8 * best)
    return score >= best / 2


def _without_asides(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Beside a labelled discussion, a section's introduction and its code comments are not part of the answer."""
    if not any(paragraph.in_discussion and not paragraph.in_code for paragraph in paragraphs):
        return paragraphs
    return [
        one for one in paragraphs if one.in_discussion or not (one.in_code or (one.before_code and not one.after_code))
    ]


def _joined(paragraphs: list[Paragraph]) -> Answer | None:
    if not paragraphs:
        return None
    first = paragraphs[0]
    parts = []
    for file, own in groupby(paragraphs, key=lambda paragraph: paragraph.file):
        parts += [f"From {file}:"] if file != first.file else []
        parts += [f"**{one.question.strip(' *')}**\n\n{one.text}" if one.question else one.text for one in own]
    return Answer("\n\n".join(parts), first.file, first.cell)


def _with_photos(answers: dict[str, Answer], asked: list[str], submission: Submission) -> dict[str, Answer]:
    """A photo that no answer links to may continue any of them, and any photo may hold those that were not found."""
    pictures = {file: content for file, content in submission.files.items() if is_picture(file)}
    if not pictures:
        return answers
    number = {None, *(homework_number(program.file) for program in submission.programs)}
    code = runnable_code(submission.programs, submission.files)
    found = [file for file in photos(pictures, code) if number == {None} or homework_number(file) in number]
    linked = {
        file_at(address_of(reference), answer.file, pictures)
        for answer in answers.values()
        for reference in REFERENCE.finditer(answer.text)
    }
    loose = [file for file in found if file not in linked]
    for exercise in asked:
        if (answer := answers.get(exercise)) and loose:
            answers[exercise] = replace(answer, text=f"{answer.text}\n\nAlso handed in:\n\n{_shown(loose)}")
        elif found and not answer:
            answers[exercise] = Answer(f"{POINTER} a picture:\n\n{_shown(loose or found)}", (loose or found)[0], None)
    return answers


def _shown(files: list[str]) -> str:
    return "\n\n".join(reference_to(f"/{file}") for file in files[:_MOST_PHOTOS])
