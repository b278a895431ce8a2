"""What one hand-in could share with another, as hashes. Each comes with a guess at how often it occurs by chance."""

import hashlib
import logging
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal
from zlib import crc32

import msgspec
import numpy as np

from grader.decoding import decode
from grader.intake.code import imported_names
from grader.intake.model import Program, Submission
from grader.intake.numbering import EXERCISE_WORD
from grader.intake.pictures import REFERENCE
from grader.results.model import Result
from grader.similar.outputs import Unproduced, computed_values, unproduced
from grader.similar.statements import Code, Statement

if TYPE_CHECKING:
    from grader.evidence.model import Evidence

TRAITS = "traits.bin"  # in the student's folder
MAX_CHARACTERS = 300_000  # compared of one hand-in
PHRASE = 5  # words

# A unit is a statement or a line of prose. The other kinds belong to the hand-in as a whole.
CODE, PROSE, VALUE, SEED, SETTING, SLIP = range(6)
FEATURE = np.dtype([("hash", "<u4"), ("unit", "<u4"), ("chance", "<f4"), ("share", "<f4")])
UNIT = np.dtype([("kind", "<u4"), ("text", "<u4"), ("first", "<u4"), ("last", "<u4")])

_WORD = re.compile(r"[^\W\d_]{2,}")
_HEADING = re.compile(rf"[\W_]*({EXERCISE_WORD}|homework|part|task) *\d[^.]{{0,80}}$", re.I)  # the course's own words
_COMMENT = re.compile(r"(?:^|\s)#+ ?(.*)")


class Text(msgspec.Struct, array_like=True):
    file: str
    cell: int | None
    kind: Literal["code", "markdown"]
    source: str


class Traits(msgspec.Struct):
    features: bytes = b""  # FEATURE records, in the order of their units
    units: bytes = b""  # UNIT records, in the order of their kinds
    labels: dict[int, str] = {}  # by unit, for seeds, settings and slips
    files: str = ""  # a digest of their contents, whatever their names
    unproduced: list[Unproduced] = []
    texts: msgspec.Raw = msgspec.Raw()  # a list of Text, which only the page of a pair decodes


def traits_of(submission: Submission, evidence: "Evidence", result: Result, other_data: bool = False) -> bytes:
    """With `other_data` than the students had, their saved numbers are bound to differ from ours."""
    try:
        return _traits(submission, evidence, result, other_data)
    except Exception as error:  # whatever goes wrong here must not cost anyone a grade
        logging.getLogger(__name__).warning(f"{submission.student.id} is not compared: {type(error).__name__}.")
        return b""


def _traits(submission: Submission, evidence: "Evidence", result: Result, other_data: bool) -> bytes:
    texts = texts_of(submission)
    found = Collector(texts)
    for value in computed_values(submission.programs, evidence):
        found.add_alone(VALUE, value, 0.03)
    for seed in sorted(found.seeds):
        found.add_alone(SEED, str(seed), 0.3 if seed in (0, 1, 42, 123) else 0.02, labelled=True)
    checks = [check for exercise in result.exercises for check in exercise.checks]
    for setting in dict.fromkeys(f"{name}: {value}" for check in checks for name, value in check.facts.items()):
        found.add_alone(SETTING, setting, 0.1, labelled=True)
    for slip in dict.fromkeys(check.mistake for check in checks if check.mistake):
        found.add_alone(SLIP, slip, 0.05, labelled=True)
    digests = sorted(hashlib.sha256(content).digest() for content in submission.files.values())
    return msgspec.msgpack.encode(
        Traits(
            np.array(found.features, FEATURE).tobytes(),
            np.array(found.units, UNIT).tobytes(),
            found.labels,
            hashlib.sha256(b"".join(digests)).hexdigest() if any(submission.files.values()) else "",
            unproduced(submission, evidence, result, other_data),
            msgspec.Raw(msgspec.msgpack.encode(texts)),
        )
    )


def texts_of(submission: Submission) -> list[Text]:
    texts = [text for program in submission.programs for text in program_texts(program)]
    modules = {file for file in submission.files if file.endswith(".py")} - {text.file for text in texts}
    imported = imported_names("\n".join(text.source for text in texts)) if modules else set()
    for file in sorted(modules):
        if file.removesuffix(".py").rpartition("/")[2] in imported:
            texts.append(Text(file, None, "code", decode(submission.files[file])))
    texts += [Text(document.file, None, "markdown", document.text) for document in submission.documents]
    room = MAX_CHARACTERS
    for text in texts:
        text.source = (text.source if text.kind == "code" else REFERENCE.sub("", text.source))[:room]
        room -= len(text.source)
    return [text for text in texts if text.source.strip()]


def program_texts(program: Program) -> list[Text]:
    is_whole = program.kind == "script"
    return [Text(program.file, None if is_whole else cell.index, cell.kind, cell.source) for cell in program.cells]


class Collector:
    def __init__(self, texts: list[Text]) -> None:
        self.features: list[tuple[int, int, float, float]] = []
        self.units: list[tuple[int, int, int, int]] = []
        self.labels: dict[int, str] = {}
        code = Code({number: text.source for number, text in enumerate(texts) if text.kind == "code"})
        self.seeds = code.seeds
        for statement in code.statements:
            self._add((CODE, statement.text, statement.first, statement.last), _code_features(statement))
        for number, text in enumerate(texts):
            lines = enumerate(text.source.split("\n"), 1)
            if text.kind == "markdown" or number in code.unparsed:
                self._add_prose(number, lines)
            elif "#" in text.source:
                self._add_prose(number, ((line, found[1]) for line, all in lines if (found := _COMMENT.search(all))))
        for number, start, words in code.docstrings:
            self._add_prose(number, enumerate(words.split("\n"), start))

    def add_alone(self, kind: int, trait: str, chance: float, labelled: bool = False) -> None:
        if labelled:
            self.labels[len(self.units)] = trait
        self._add((kind, 0, 0, 0), [(f"{kind} {trait}", chance, 1.0)])

    def _add_prose(self, text: int, lines: Iterator[tuple[int, str]]) -> None:
        """Phrases run on over line breaks, and belong to the line that they end in."""
        words: list[str] = []
        for number, line in lines:
            if _HEADING.match(line):
                continue
            start = max(len(words) + 1, PHRASE)
            words += _WORD.findall(line.lower())
            if phrases := [" ".join(words[end - PHRASE : end]) for end in range(start, len(words) + 1)]:
                self._add((PROSE, text, number, number), [(phrase, 0.01, 0.3) for phrase in phrases])

    def _add(self, unit: tuple[int, int, int, int], features: list[tuple[str, float, float]]) -> None:
        number = len(self.units)
        self.units.append(unit)
        self.features += [(crc32(key.encode(errors="replace")), number, *rest) for key, *rest in features]  # type: ignore[misc]


def _code_features(statement: Statement) -> list[tuple[str, float, float]]:
    """Each with its chance, and its share in the statement's weight: they are far from independent.

    A whole statement counts only with its numbers and strings, in which plain solutions differ and short copies do not.
    A rewritten copy still has the parts, and what flows into them.
    """
    shape, size = statement.shape, statement.size
    literals = len(statement.numbers) + sum(map(len, statement.strings)) / 4
    features = [(f"{shape}{statement.numbers}{statement.strings}", _chance(size + literals), 1.5)]
    parts = [part for part in statement.parts if part[1] >= 4]
    features += [(part, _chance(part_size), 1.5 / len(parts)) for part, part_size in parts]
    setters = {setter.shape: setter.size for setter in statement.reads.values() if setter}
    features += [(f"{shape}<{other}", _chance(size + more / 2), 0.45 / len(setters)) for other, more in setters.items()]
    strings = [string for string in statement.strings if len(string) >= 8]
    features += [(f"'{string}", _chance(len(string) / 2), 1.5 / len(strings)) for string in strings]
    return features


def _chance(size: float) -> float:
    return max(0.6 * 0.7**size, 0.005)
