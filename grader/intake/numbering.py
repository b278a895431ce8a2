"""The homework and exercise numbers that students put in file names."""

import re

EXERCISE_WORD = (  # a pattern, also for headings
    "exercise|esercizio|ejercicio|exerc[ií]cio|exercice|aufgabe|[uü]bung|opgave|oefening|zadanie|uppgift|oppgave"
    "|al.[şs]t.rma|задание|упражнение|ex|es"
)
_HOMEWORK = re.compile(r"(?<![a-z])(?:homework|hw|hom|assignment|compito|lab)[ _-]*0*(\d{1,2})(?!\d)", re.I)
_EXERCISE = re.compile(
    rf"(?:(?<![a-z])(?:{EXERCISE_WORD}|parte?|problem|task|question|q)[ _-]*(?:\d[._](?=\d(?!\d)))?"
    r"|(?:homework|hw)[ _-]*\d+[._]|(?:^|/))0?(\d)(?!\d)",
    re.I,
)


def homework_number(path: str) -> int | None:
    numbers = _HOMEWORK.findall(path)
    return int(numbers[-1]) if numbers else None


def exercise_number(path: str) -> int | None:
    """3 for `ex3.py`, `es_2_3.py`, `hw2_3.ipynb`, `03_noise.py` and `exercise3/main.py`."""
    numbers = _EXERCISE.findall(path)
    return int(numbers[-1]) if numbers else None


def natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.casefold())]
