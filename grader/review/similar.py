"""The pages on similar work. They show what is alike, and leave what it means to the reader."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import msgspec
import numpy as np
from flask import abort

from grader.errors import InputError
from grader.review.roster import Roster
from grader.similar.listing import Member, stored_similar, stored_traits, version_of
from grader.similar.traits import UNIT, Text


class Stretch(NamedTuple):
    shared: bool
    source: str


class SimilarPages:
    def __init__(self, roster: Roster, render: Callable[..., str]) -> None:
        self._roster, self._store, self._render = roster, roster.store, render

    def similar(self) -> str:
        return self._render("similar", found=stored_similar(self._store), names=self._names())

    def pair(self, first: str, second: str) -> str:
        found = stored_similar(self._store)
        ids = [(pair.first.student, pair.second.student) for pair in found.pairs]
        if (first, second) not in ids:
            abort(404, "These two are not among the listed pairs.")
        position = ids.index((first, second))
        pair = found.pairs[position]
        sides = [(member.student, self._marked(member)) for member in (pair.first, pair.second)]
        return self._render("pair", found=found, position=position, sides=sides, names=self._names())

    def _names(self) -> dict[str, str]:
        return {row.student: row.name for row in self._roster.read().summaries}

    def _marked(self, member: Member) -> list[tuple[Text, list[Stretch]]]:
        traits = stored_traits(self._store, member.student)
        if version_of(traits) != member.version:
            raise InputError("This work has changed since the class was compared. Let `grader grade` finish.")
        units = np.frombuffer(traits.units, UNIT)[member.units].tolist()
        shared = {(text, line) for _, text, first, last in units for line in range(first, last + 1)}
        marked = []
        for number, text in enumerate(msgspec.msgpack.decode(traits.texts, type=list[Text])):
            lines = [((number, line) in shared, words) for line, words in enumerate(text.source.split("\n"), 1)]
            runs = groupby(lines, key=lambda line: line[0])
            marked.append((text, [Stretch(alike, "".join(f"{words}\n" for _, words in run)) for alike, run in runs]))
        return marked
