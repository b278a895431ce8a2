"""A ready-made verdict on numbers that the student must show, and on the words beside them."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.evidence.model import Array
from grader.judge.captions import Caption
from grader.judge.claims import mislabelled, misnamed
from grader.judge.findings import BROADCAST, MADE_UP, Finding, Mistake, failed, missing, passed, review, verdict
from grader.judge.labels import plain
from grader.judge.printed import Text, show
from grader.judge.typed import typed_in
from grader.judge.vocabulary import name_of
from grader.judge.work import Work

MAX_APART = 40  # numbers between two of one result
MAX_COLUMNS = 16  # of a table that has a result down one of them
MAX_ANCHORS = 24
Named = Mapping[str, Any]  # by a pattern for each quantity's name: its value, or a tuple of accepted ones


def value(
    work: Work,
    expected: Any,
    what: str,
    mistakes: Mapping[Mistake, Any] | None = None,
    *,
    called: str | None = None,
    others: Mapping[str, Named] | None = None,
) -> Finding:
    """Whether the student shows these numbers, or those of a mistake.

    A dict names each number by a pattern for its label. `called` is one for the name of the whole result, and `others`
    are results like it, by theirs.
    """
    if isinstance(expected, Mapping):
        return _Labelled(work, expected, what, called, others or {}).verdict(mistakes or {})
    for mistake, numbers in [(None, expected), *(mistakes or {}).items()]:
        if text := work.shown(numbers, within=max(MAX_APART, MAX_COLUMNS * np.size(numbers))):
            doubt = None if mistake else typed_in(work, text, np.ravel(numbers)[:16])
            return doubt or verdict(mistake, text.place, observed=numbers, expected=expected, values=numbers)
    if np.size(expected) > 1 and all(places := [work.shown(each) for each in np.ravel(expected)]) and places[0]:
        return review(f"Each of {what} is shown somewhere, but not together. Is that enough?", places[0].place)
    if work.holds(expected):
        return missing(f"{what} in the output (your code computes it, so print it)")
    texts = (text for text in work.texts if work.is_here(text.place) and len(text.decimals) >= np.size(expected))
    if text := next(texts, None):
        return review(f"Are any of these numbers meant as {what}? They do not agree.", text.place, expected=expected)
    return missing(what)


def misnamed_numbers(work: Work, values: Array, shown: str, names: Mapping[str, str]) -> Finding | None:
    """As `misnamed`, wherever all these are printed. Parameters among them must be numbered in their order."""
    for text in (text for text in work.texts if not text.is_joined):
        for spots in text.sightings(values, work.tolerance.rtol, MAX_COLUMNS):
            if (text.numbers[spots] == text.numbers[spots].round(1)).all():
                continue
            labels = [next(Caption(text, spot).names(), "") for spot in spots]
            numbered = [name for name in map(name_of, labels) if name and name.number is not None]
            for first, second in itertools.pairwise(numbered):
                if (first.number or 0) > (second.number or 0):
                    return mislabelled(first.words, "one parameter", "another", text.place)
            labels = labels if any(labels) else [text.before(min(spots)).strip(" :=[(")]  # of the vector as a whole
            # A longer label, or one with numbers of its own, may speak of something else too.
            terse = (label if len(label.split()) < 4 and not re.search(r"(?<!\w)\d", label) else "" for label in labels)
            if all(false := [misnamed([label], shown, names, text.place) for label in terse]):
                return false[0]
    return None


def _forms(accepted: Any) -> list[float]:
    """A share may be given in percent."""
    numbers = [float(each) for each in (accepted if isinstance(accepted, tuple) else [accepted])]
    shares = [
        each
        for each in (accepted if isinstance(accepted, tuple) else [accepted])
        if isinstance(each, float) and 0 < each <= 1
    ]
    return numbers + [100 * share for share in shares]


def _is_plain(accepted: Any) -> bool:
    return all(form == np.round(form) < 5 or form == 100 for form in _forms(accepted))


def _is_large(text: Text, spot: int) -> bool:
    return not _is_plain(int(text.numbers[spot]))


def _name(pattern: str) -> str:
    return re.sub(r"\\b|\(\?.*?\)|[^\w -]", "", pattern.split("|")[0])


@dataclass
class _Labelled:
    work: Work
    expected: Named
    what: str
    called: str | None
    others: Mapping[str, Named]

    def verdict(self, mistakes: Mapping[Mistake, Named]) -> Finding:
        false = None
        for text, spots in self._sightings(self.expected):
            if (objection := self._false_name(text, spots) or self._outweighed(text, spots)) is None:
                right = [_forms(each)[0] for each in self.expected.values()]
                doubt = typed_in(self.work, text, right) or self._false_elsewhere()
                return doubt or passed(text.place, facts={self.what: self._in_words()})
            false = false or objection
        if false and false.status in ("fail", "review"):
            return false
        for mistake, numbers in mistakes.items():
            differs = [key for key in numbers if not np.isclose(_forms(numbers[key])[0], _forms(self.expected[key])[0])]
            for text, spots in self._sightings(numbers) if differs else ():
                is_telling = all(self._key_at(text, spot) or text.numbers[spot] % 1 for spot in spots.values())
                if is_telling and (
                    not any(self._is_known(text, spots[key]) for key in differs) or self._is_own(text, spots)
                ):
                    return self._wrong(mistake, text, spots[differs[0]], differs[0])
        return self._apart() or self._otherwise()

    def _false_elsewhere(self) -> Finding | None:
        """A result that is right in one place may be shown again, as in a summary, under the wrong words."""
        telling = [key for key, each in self.expected.items() if _forms(each)[0] != round(_forms(each)[0], 2)]
        sightings = list(self._sightings(self.expected)) if len(telling) > 1 and self.others else []
        rightly = {text for text, spots in sightings if self._is_own(text, spots)}  # there, another result may equal it
        for text, spots in (each for each in sightings if each[0] not in rightly and not each[0].is_joined):
            label, spot = self._heading(text, spots)[0], min(spots.values())
            is_beside = label.strip() in text.line(spot) or label == Caption(text, spot).column
            false = self._false_name(text, spots) if is_beside and self._are_in_line(text, spots) else None
            if false and false.status == "fail":
                return false
        for first, second in itertools.combinations(telling if len(self.expected) > 2 else (), 2):
            exchanged = {**self.expected, first: self.expected[second], second: self.expected[first]}
            for text, spots in self._sightings(exchanged):
                is_false = all(
                    self._key_at(text, spots[key]) == key and not self._is_known(text, spots[key], key)
                    for key in (first, second)
                )
                if is_false and self._are_in_line(text, spots) and self.work.is_here(text.place):
                    label = Caption(text, spots[first]).listed or next(text.names(spots[first]))
                    return mislabelled(label, f"the {_name(first)}", f"the {_name(second)}", text.place)
        return None

    def _are_in_line(self, text: Text, spots: dict[str, int]) -> bool:
        """In one row, or evenly spaced as down one column, and so not gathered from several results."""
        ordered = sorted(spots.values())
        is_one_row = len({text.line(spot) for spot in ordered}) == 1
        return len({*ordered}) == len(ordered) and (is_one_row or len({*np.diff(ordered)}) == 1)

    def _in_words(self) -> str:
        return ", ".join(f"{_name(key)} {show(_forms(each)[0])}" for key, each in self.expected.items())

    def _outweighed(self, text: Text, spots: dict[str, int]) -> Finding | None:
        """A lone number without its name counts for less than another that has it."""
        if len(spots) > 1 or self._key_at(text, *spots.values()) or self._apart():
            return None
        return other if (other := self._otherwise()).status == "fail" else None

    def _spots(self, text: Text, accepted: Any) -> list[int]:
        known, slack = self.work.shared.setdefault(text, {}), self.work.tolerance.rtol
        if (key := (accepted, type(accepted))) not in known:
            found = [
                text.positions(form, slack * abs(form), in_percent=not 0 < form <= 1 and form % 1 != 0)
                for form in _forms(accepted)
            ]
            known[key] = sorted({int(spot) for each in found for spot in each})
        return known[key]

    def _key_at(self, text: Text, spot: int) -> str | None:
        """The quantity that the words by this number name."""
        known = self.work.shared.setdefault(tuple(self.expected), {})
        return (
            known[text, spot] if (text, spot) in known else known.setdefault((text, spot), self._read_key(text, spot))
        )

    def _read_key(self, text: Text, spot: int) -> str | None:
        if listed := Caption(text, spot).listed:
            return next((key for key in self.expected if re.search(key, plain(listed))), None)
        for label in text.names(spot):
            ends = {key: found[-1].end() for key in self.expected if (found := list(re.finditer(key, plain(label))))}
            if len(ends) > 1 and (listed := text.listed(spot, label, [*ends])):
                return listed
            if len(ends) > 2 and "[" in label:  # the layout of a matrix, which names no one number
                return None
            if ends:
                return (
                    next(iter(ends))
                    if len(ends) == 1 or " " not in label.strip()
                    else max(ends, key=lambda key: (ends[key], -list(ends).index(key)))
                )
        return None

    def _sightings(self, numbers: Named) -> Iterator[tuple[Text, dict[str, int]]]:
        """Wherever they all stand near each other, each under its own name or under none."""
        telling = {key for key, each in numbers.items() if not _is_plain(each)}
        for text in sorted(self.work.texts, key=lambda each: not self.work.is_here(each.place)):
            found = {}
            for key, accepted in numbers.items():
                spots = self._spots(text, accepted)[-200:]
                is_sure = len(telling - {key}) > 1  # then small counts need no name either
                names = {spot: self._key_at(text, spot) for spot in spots}
                is_named = (
                    None in names.values()
                    and (_is_plain(accepted) or _forms(accepted)[0] % 1)
                    and any(self._key_at(text, spot) == key for spot in range(len(text.numbers))[-80:])
                )
                found[key] = [
                    s
                    for s in spots
                    if names[s] == key
                    or (names[s] is None and not is_named and (is_sure or text.is_a_value(s) or _is_large(text, s)))
                ]
                if not found[key]:
                    break
            else:
                for anchor in min(found.values(), key=len)[-MAX_ANCHORS:]:
                    middle = sorted(text.nearest(each, anchor) for each in found.values())[len(found) // 2]
                    near = {key: text.nearest(each, middle) for key, each in found.items()}
                    if max(abs(spot - anchor) for spot in near.values()) <= MAX_APART:
                        yield text, near

    def _heading(self, text: Text, spots: dict[str, int]) -> tuple[str, list[str]]:
        """The nearest words that name a result, and which results they name."""
        known = self.work.shared.setdefault(text, {})
        if self.called and (key := frozenset(spots.values())) not in known:
            known[key] = list(text.titles(list(spots.values())))
        for label in known[key] if self.called else ():
            if named := [name for name in (self.called or "", *self.others) if re.search(name, plain(label))]:
                return label, named
        return "", []

    def _is_own(self, text: Text, spots: dict[str, int]) -> bool:
        return self.called in self._heading(text, spots)[1]

    def _false_name(self, text: Text, spots: dict[str, int]) -> Finding | None:
        label, named = self._heading(text, spots)
        if not named or self.called in named:
            return None
        is_far = label.strip() not in text.line(min(spots.values()))
        if is_far and not any(re.search(self.called or "", plain(each.text)) for each in self.work.texts):
            return None  # its own heading is in words that we cannot read, and this is an earlier result's
        other = self.others[named[0]]
        if all(
            spots[key] in self._spots(text, other[key]) for key in spots if key in other
        ):  # they are equal, and these are the other's
            return missing(self.what)
        theirs = {spot for each in other.values() for spot in self._spots(text, each)}
        if len(spots) > 2 and theirs.issuperset(spots.values()):
            return review(f"Two results have these numbers in another order. Is one shown as {self.what}?", text.place)
        return mislabelled(label, "another result", self.what, text.place)

    def _apart(self) -> Finding | None:
        """Each may be shown in a cell of its own, under its name."""
        places = []
        for key, accepted in self.expected.items():
            shown = ((text, spot) for text in self.work.texts for spot in self._spots(text, accepted)[-50:])
            named = (
                text
                for text, spot in shown
                if self._key_at(text, spot) == key and not self._false_name(text, {key: spot})
            )
            if (text := next(named, None)) and (doubt := typed_in(self.work, text, _forms(accepted)[:1])):
                return doubt
            places.append(text.place if text else None)
        return passed(places[0]) if all(places) else None

    def _is_known(self, text: Text, spot: int, key: str | None = None) -> bool:
        results = (self.expected, *self.others.values())
        return any(
            spot in self._spots(text, each)
            for numbers in results
            for name, each in numbers.items()
            if key in (None, name)
        )

    def _wrong(self, why: Mistake, text: Text, spot: int, key: str) -> Finding:
        number = text.numbers[spot]
        observed, expected = f"{_name(key)} {show(number)}", _forms(self.expected[key])[0]
        return failed(why, text.place, observed=observed, expected=expected, method="exact", values=text.interval(spot))

    def _otherwise(self) -> Finding:
        """A number under one of the names that is no result's contradicts it. One under no name may be it."""
        wrong: list[tuple[bool, bool, bool, int, Text, int, str]] = []
        lacking = [key for key, each in self.expected.items() if not any(self._spots(t, each) for t in self.work.texts)]
        doubt = None
        for text in (text for text in self.work.texts if self.work.is_here(text.place) and not text.is_joined):
            for spot in (
                spot for spot in range(len(text.numbers))[-400:] if text.is_a_value(spot) or len(text.numbers) < 60
            ):
                key = self._key_at(text, spot)
                heading = self._heading(text, {"": spot})[1] if key else []
                if (
                    key
                    and not self._is_known(text, spot, key)
                    and not text.is_in_a_log([spot])
                    and (not heading or self.called in heading)
                ):
                    if text.is_a_value(spot) or isinstance(self.expected[key], int | np.integer):
                        wrong.append(
                            (
                                not heading,
                                key not in lacking,
                                not self._is_known(text, spot),
                                len(wrong),
                                text,
                                spot,
                                key,
                            )
                        )
                elif not (key or doubt) and 0 < text.numbers[spot] < 1 and not self._is_known(text, spot):
                    doubt = doubt or (
                        None if self.work.is_typed(text.numbers[spot]) or text.is_in_a_log([spot]) else text.place
                    )
        if wrong:
            text, spot, key = min(wrong)[4:]
            other = next((name for name, each in self.expected.items() if spot in self._spots(text, each)), None)
            if other and all(self._spots(text, each) for each in self.expected.values()):  # or it is by chance
                return mislabelled(
                    Caption(text, spot).listed or next(text.names(spot)),
                    f"the {_name(key)}",
                    f"the {_name(other)}",
                    text.place,
                )
            is_typed = text.numbers[spot] != text.numbers[spot].round(1) and self.work.is_typed(text.numbers[spot])
            why = Mistake(
                "", f"What is shown as the {_name(key)} does not agree with {self.what}.", slip=f"value {key}"
            )
            number, slack = text.interval(spot)
            makers = self.work.flow.holders(number, slack / (abs(number) or 1))[:8]
            is_broadcast = any(map(self.work.is_from_broadcast, makers))
            return self._wrong(MADE_UP if is_typed else BROADCAST if is_broadcast else why, text, spot, key)
        is_nameless = not any(
            self._key_at(text, spot) for text in self.work.texts for spot in range(len(text.numbers))[-60:]
        )
        return (
            review(f"Are these numbers {self.what}?", doubt)
            if doubt and is_nameless and lacking
            else missing(self.what)
        )
