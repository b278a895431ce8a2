"""What the names of two files say about their being versions of one work."""

import re

from grader.intake.kinds import split_suffix

_EARLIER = re.compile(r"old|older|drafts?|backups?|bak|previous|archived?|starter|bozz[ae]|vecchi[aeo]?")
_LATER = re.compile(r"finale?|definitiv[aeo]|corrected|fixed|revised|updated|new|latest")
_DECORATION = re.compile(r"\(\d+\)|-\d$|-?copy\d*|\bcopia\b|\b(of|di)\b|untitled\d*|(?<![a-z])v(er(sion)?)?[ _.]?\d+")
_VERSION = re.compile(r"(?<![a-z])v(?:er(?:sion)?)?[ _.]?(\d{1,6})")


def is_draft(path: str) -> bool:
    return any(map(_EARLIER.fullmatch, _words(path)))


def share_name(one: str, other: str) -> bool:
    """Whether one name only adds to the other."""
    first, second = ({word for word in _words(path) if not _LATER.fullmatch(word)} for path in (one, other))
    return first <= second or second <= first


def final_of(one: str, other: str) -> str | None:
    first, second = _lateness(one), _lateness(other)
    return None if first == second else one if first > second else other


def _lateness(path: str) -> tuple[bool, int]:
    return any(map(_LATER.fullmatch, _words(path))), max(map(int, _VERSION.findall(path.casefold())), default=1)


def _words(path: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", split_suffix(path)[0]).casefold()
    return re.findall(r"[^\W\d_]+|\d+", _DECORATION.sub(" ", spaced))
