"""Ties every printed number to a run by its value, and compares the words beside it with what it is.

Few digits agree with something by chance, so a false label counts only if that chance is negligible.
"""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from grader.evidence.model import Array, Mark
from grader.judge.captions import Caption
from grader.judge.claims import described, mislabelled
from grader.judge.facts import Fact, data_columns, facts_of, sound_runs
from grader.judge.findings import Finding
from grader.judge.labels import Claim, claims_in
from grader.judge.passes import Pass, among, pooled
from grader.judge.printed import MIN_DIGITS, Text, show
from grader.judge.runs import Run
from grader.judge.vocabulary import ACCURACY, BIAS, COORDINATE, ERROR_RATE, LOSS, NORM, Name, is_bare, name_of
from grader.judge.work import Work, shared

MAX_CHANCE = 1e-4
MAX_NUMBERS = 240  # of one output, the last
EXACT = 1e-7  # how closely a value on the tape agrees with ours, as a share of it
STATEMENT = 120  # events before an output, among which are the values that it shows
MAX_PRINTS = 60  # of one output, the last
MOSTLY = 0.8  # of the numbers under a heading, for it to be their name


@dataclass(eq=False)
class _Number:
    """A printed number, and the facts that it agrees with."""

    caption: Caption
    output: Text
    facts: list[Fact]
    slack: float
    features: tuple[str, ...]

    @property
    def value(self) -> float:
        return self.facts[0].value

    @cached_property
    def name(self) -> Name | None:
        return _result_named(self.caption.names(), self.features)

    @cached_property
    def is_rightly_named(self) -> bool:
        """Also by a name that it shares, as with the rest of a vector."""
        name = self.name or _result_named([self.caption.own], self.features)
        return bool(name and any(fact.is_called(name) for fact in self.facts))

    @cached_property
    def is_nameless(self) -> bool:
        """No words but those of a run stand by it."""
        return all(is_bare(each) for each in (self.caption.column, self.caption.own, self.caption.lead))


def _result_named(labels: Iterable[str], features: tuple[str, ...] = ()) -> Name | None:
    return next((name for each in labels if (name := name_of(each, features)) and name.is_a_result), None)


class _Doubt(NamedTuple):
    chance: float  # that the number is what its words say, and only happens to agree with something else
    number: _Number
    words: str
    claimed: object
    shown: str


def false_numbers(work: Work) -> Iterator[Finding]:
    audit = _Audit(work)
    repeated = {part for text in work.texts for part in text.parts}
    for text in (text for text in work.texts if text not in repeated and len(audit.values)):
        for output, spots in text.by_output():
            if finding := audit.of_output(text, output, spots[-MAX_NUMBERS:]):
                yield finding
    for mark in (mark for mark in work.marks if mark.kind == "bars"):
        yield from audit.of_bars(mark)


class _Audit:
    def __init__(self, work: Work) -> None:
        self._work = work
        facts = (fact for replay, run in sound_runs(work) for fact in facts_of(replay, run))
        self._facts = sorted((fact for fact in facts if 0 < abs(fact.value) < np.inf), key=lambda fact: fact.value)
        self.values = np.array([fact.value for fact in self._facts])
        self._by_run: dict[Run, list[Fact]] = {}
        for fact in self._facts:
            self._by_run.setdefault(fact.run, []).append(fact)

    def of_output(self, text: Text, output: Text, spots: range) -> Finding | None:
        values = [spot for spot in spots if text.is_a_value(spot) and text.numbers[spot]]
        numbers = [number for spot in values if (number := self._tied(text, output, spot))]
        doubts = [doubt for each in numbers if (doubt := self._false_name(each) or self._false_owner(each))]
        doubts += [*self._false_heading(numbers, len(values)), *self._false_order(numbers)]
        doubts = sorted({doubt.number.value: doubt for doubt in doubts}.values(), key=lambda doubt: doubt.chance)
        tries = len(doubts) + len(values) - len(numbers)
        chances = np.cumprod([doubt.chance * tries / k for k, doubt in enumerate(doubts, 1)])
        if chances.min(initial=1) > MAX_CHANCE:
            return None
        _, number, words, claimed, shown = doubts[0]
        shown = f"{shown}, {show(text.numbers[number.caption.spot])}"
        finding = mislabelled(words.strip(" :=|[("), claimed, shown, output.place)
        finding.run = number.facts[0].run
        return finding

    def of_bars(self, mark: Mark) -> Iterator[Finding]:
        """A bar's height is known to the last digit, and its tick says whose it is."""
        for (at, height), (tick, words) in itertools.product(mark.points[:MAX_NUMBERS], mark.axes.ticks):
            alike = self._facts[slice(*self.values.searchsorted(height + abs(height) * np.array([-EXACT, EXACT])))]
            is_telling = all(f.is_final and f.kind in (LOSS, NORM) for f in alike) and height != round(height, 4)
            if abs(at - tick) < 0.45 and alike and is_telling and not all(fact.run.is_full for fact in alike):
                false = [next((c for c in claims_in(words, f.run) if not c.holds_of(f.run)), None) for f in alike]
                if false[0] and all(false):
                    shown = f"{alike[0]} of {described(alike[0].run, false[0])}"
                    yield replace(mislabelled(words, false[0], shown, mark.axes.place), run=alike[0].run)

    def _tied(self, text: Text, output: Text, spot: int) -> _Number | None:
        number, slack = text.interval(spot)
        slack += self._work.tolerance.rtol * abs(number)
        low, high = self.values.searchsorted([number - slack, number + slack])
        facts = [fact for fact in self._facts[low:high] if fact.run.began <= output.clock]
        return _Number(Caption(text, spot), output, facts, slack, (*data_columns(self._work.data),)) if facts else None

    def _chance(self, number: _Number, reach: float) -> float:
        """That a number which may lie anywhere within reach agrees with some fact as closely as this one does."""
        fact, own = number.facts[0], np.array([each.value for each in number.facts])
        slack, exact = number.slack, max(EXACT, self._work.tolerance.rounding) * abs(fact.value)
        is_fine = number.caption.text.digits(number.caption.spot) >= MIN_DIGITS
        for lone, every in _behind(self._work, number.output) if is_fine else ():
            alike = lone[np.abs(lone - fact.value) < 2 * number.slack]
            if among(own, every, exact).any() and among(alike, own, exact).all():
                slack = min(slack, exact)  # the statement held it to the last digit
        may_be_a_share = not (number.name and number.name.noun in (LOSS, NORM))
        if may_be_a_share and any(each.kind in (ACCURACY, ERROR_RATE) for each in number.facts) and fact.run.data:
            slack = max(slack, 0.5 / fact.run.data.n)  # shares of the same rows are often equal
        is_round = (np.abs(own - own.round(2)) < 1e-5 * np.abs(own)).any()  # as runs converge to
        if is_round or self._work.is_typed(number.caption.text.numbers[number.caption.spot]):
            return 1.0
        near = self.values[slice(*self.values.searchsorted([fact.value - reach, fact.value + reach]))]
        return float(len(np.unique((near / (2 * slack)).round())) * slack / reach)

    def _false_name(self, number: _Number, name: Name | None = None) -> _Doubt | None:
        name = name or number.name
        if name is None or any(fact.is_called(name) for fact in number.facts):
            return None
        fact = next((fact for fact in number.facts if fact.is_final), number.facts[0])
        return _Doubt(self._chance(number, abs(number.value) / 3), number, name.words, name, str(fact))

    def _false_heading(self, numbers: list[_Number], count: int) -> list[_Doubt]:
        """A heading names the numbers under it if they have no names of their own, and are of one kind."""
        doubts: list[_Doubt] = []
        for number in (number for number in numbers if not number.name and number.is_nameless):
            name = _result_named(number.caption.headings)
            doubts += filter(None, [name and self._false_name(number, name)])
        is_whole = len(doubts) >= max(MOSTLY * len(numbers), count / 2, 1) and doubts[0].number.caption.is_topmost
        return doubts if is_whole else []

    def _false_owner(self, number: _Number) -> _Doubt | None:
        """The words name another run, which has another value."""
        facts = [fact for fact in number.facts if not number.name or fact.is_called(number.name)]
        if not (facts and all(fact.is_final for fact in facts) and (number.is_rightly_named or number.is_nameless)):
            return None
        fact, said = facts[0], dict[str, tuple[Claim, str]]()
        title = number.caption.title if number.is_rightly_named else ""
        for words in (*number.caption.owners(), title if is_bare(re.sub("[-=#*]{2,}", "", title)) else ""):
            for claim in claims_in(words, fact.run):
                said.setdefault(claim.key, (claim, words))
        claims = [claim for claim, _ in said.values()]
        if any(all(claim.holds_of(each.run) for claim in claims) for each in facts):
            return None
        meant = (run for run in self._by_run if _is_alike(run, fact.run) and all(c.holds_of(run) for c in claims))
        rivals = [
            each.value
            for run in meant
            for each in self._by_run[run]
            if (each.kind, each.coordinate, each.is_final) == (fact.kind, fact.coordinate, True)
        ]
        if not rivals and (fact.run.is_full or fact.kind != LOSS):  # a run that we lack may end at the same point
            return None
        claim, words = next(pair for pair in said.values() if not pair[0].holds_of(fact.run))
        reach = np.abs(np.subtract(rivals or 0.99 * fact.value, fact.value)).min(initial=abs(fact.value))
        return _Doubt(self._chance(number, reach), number, words, claim, f"{fact} of {described(fact.run, claim)}")

    def _false_order(self, numbers: list[_Number]) -> Iterator[_Doubt]:
        """Weights that are numbered against their order, or one that is called b beside a bias that is called w."""
        named = [(each, fact) for each in numbers for fact in each.facts[-1:] if fact.coordinate is not None]
        named = [(each, fact) for each, fact in named if {f.coordinate for f in each.facts} == {fact.coordinate}]
        for pair in itertools.permutations(named[-12:], 2):
            (first, low), (second, high) = pair
            if low.run is not high.run or (low.coordinate or 0) >= (high.coordinate or 0):
                continue
            if abs(first.caption.spot - second.caption.spot) >= len(low.run.final):
                continue
            if not (first.name and first.name.noun == COORDINATE):
                continue
            if low.kind == BIAS:
                is_false = any(re.fullmatch(r"(?:final )?b", each.strip(), re.I) for each in second.caption.names())
            else:
                index = second.name and second.name.number
                is_false = index is not None and index < (first.name.number or 0) and _has_an_order(low.run)
            for each in (first, second) if is_false else ():
                claimed, shown = ("a weight", "the bias") if low.kind == BIAS else ("one parameter", "another")
                yield _Doubt(self._chance(each, abs(each.value) / 3), each, first.name.words, claimed, shown)


@shared
def _prints(work: Work) -> list[int]:
    return work.flow.calls("print".__eq__)


@shared
def _behind(work: Work, output: Text) -> list[tuple[Array, Array]]:
    """The lone numbers, and all, that the code held: as its statement ended, and in its calls of `print`."""
    tape, end = work.tape, output.clock
    ending, held = Pass(tape, max(end - STATEMENT, 0), end), []
    prints = [e for e in _prints(work) if e < end and tape.statement_at(e) == output.place]
    for call in prints[-MAX_PRINTS:]:
        own = (e for e in range(max(call - STATEMENT, 0), call) if tape.site(e).statement == tape.site(call).statement)
        held += [value for event in own if type(value := tape.values[event]) is float]
    return [(ending.settings, ending.numbers), (printed := pooled([held]), printed)]


def _is_alike(run: Run, other: Run) -> bool:
    """Of the same problem, by whatever rule."""
    if run.data and other.data:
        return run.data.key == other.data.key
    return run.method is other.method


def _has_an_order(run: Run) -> bool:
    """Whether the reference numbers the weights as the student does, or as the handout does."""
    if run.data and run.method and run.method.given:
        return bool(np.isin(run.data.features[:, 0], run.method.given[0][:, 0]).mean() > 0.8)
    is_one_array = run.data is None or len({column.event for column in run.data.columns[:-1]}) <= 1
    return bool(is_one_array and (np.diff(run.columns[run.has_bias :]) > 0).all())
