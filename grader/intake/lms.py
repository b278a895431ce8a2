"""The names that Moodle and Canvas give to the files of a download."""

import re
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

# The default group of a team assignment has no number.
_MOODLE = re.compile(r"(?P<name>[^_]*)_(?:(?P<id>[0-9]{0,20})_)?assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?")
ANONYMOUS = "anon_"  # and five letters or digits stand for a name and an id during Canvas's anonymous grading
_UPLOAD = r"(?:(?P<attachment>[1-9][0-9]{2,})_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_CANVAS = re.compile(r"(?P<name>[^\s_A-Z]+(?:_[^\s_A-Z0-9]+)*?)(?:_(?i:late))?_(?P<id>[1-9][0-9]{0,19})_" + _UPLOAD)
_MASKED = re.compile(rf"(?:(?i:late)_)?(?P<name>(?P<id>{ANONYMOUS}[A-Za-z0-9]{{5}}))(?:_(?i:late))?_" + _UPLOAD)
_NOT_A_PERSON = re.compile(r"(hw|homework|assignment|compito|lab|ex|es|exercise|esercizio|submission|student)\d*")


class Label(NamedTuple):
    lms: Literal["moodle", "canvas"]
    id: str | None
    name: str
    file: str  # the student's own name for the file; empty for a folder


def moodle_label(name: str) -> Label | None:
    match = _MOODLE.fullmatch(name)
    return Label("moodle", match["id"] or None, match["name"], match["file"] or "") if match else None


def canvas_labels(names: list[str]) -> dict[str, Label]:
    """
    People also write names such as `sgd_2_2025_rossi.ipynb`, and reading those as Canvas's would merge students.
    In a real download each attachment number occurs once and each user has one name.
    """
    found = [_MASKED.fullmatch(name) or _CANVAS.fullmatch(name) for name in names]
    matches = [match for match in found if match and not moodle_label(match[0])]
    attachments = Counter(match["attachment"] for match in matches)
    by_user = defaultdict(list)
    for match in matches:
        by_user[match["id"]].append(match)
    return {
        match[0]: Label("canvas", user, match["name"], _uploaded_name(match, own))
        for user, own in by_user.items()
        if _is_one_person(own, alone=len(by_user) == 1)
        and all(attachments[match["attachment"]] == 1 for match in own if match["attachment"])
        for match in own
    }


def late_in_canvas(names: list[str]) -> set[str]:
    """The ids of those with a file that Canvas has marked as late."""
    return {
        label.id
        for name, label in canvas_labels(names).items()
        if label.id and "late" in name.replace(label.name, "", 1).casefold().split("_")[:2]
    }


def _is_one_person(own: list[re.Match[str]], alone: bool) -> bool:
    if len({match["name"] for match in own}) > 1:
        return False
    if own[0].re is _MASKED:
        return True
    notebooks = sum(match[0].lower().endswith(".ipynb") for match in own)
    return not (alone and notebooks > 1) and not (len(own) > 1 and _NOT_A_PERSON.fullmatch(own[0]["name"]))


def _uploaded_name(match: re.Match[str], own: list[re.Match[str]]) -> str:
    """Canvas renames a second upload of `helpers.py` to `helpers-1.py`, which nothing can import."""
    name = match["file"] or match["page"]
    if not name.endswith(".py"):
        return name
    plain = [re.sub(r"-\d+\.py$", ".py", other["file"] or "") for other in own]
    restored = plain[own.index(match)]
    return restored if plain.count(restored) == 1 else name
