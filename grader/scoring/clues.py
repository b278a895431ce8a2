"""What speaks for or against each line as the cause of a failed finding. Every clue has a strength up to 1."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from grader.evidence.records import Place
from grader.judge.findings import Finding
from grader.judge.runs import Run
from grader.judge.work import Work
from grader.scoring.forms import DRAWS, LABELS, forms_of
from grader.scoring.leads import Leads
from grader.scoring.listing import Listing
from grader.scoring.syntax import STRING, Syntax

Clues = dict[Place, dict[str, float]]
Hints = Mapping[str, str | tuple[str, str]]
_Clue = tuple[str, Iterable[Place] | dict[Place, float]]  # without strengths, each line has it in full

LABELLING = 6  # statements from one that draws, in which its labels are set
NOISE_SLACK = 0.12  # a run's noise level is only estimated
_NUMBER = re.compile(r"(?<![\w.])(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_STEM, _TOKEN = re.compile(r"(?<![a-z])(?:[a-z]{3}|f1)"), re.compile(r"[\w.]+")
_SETS = re.compile(r"=|\.append|\": ")
_COMMON = set(
    _STEM.findall("the and not you this that are with for its run plot value one each range return label where from")
)


class Inquiry:
    """One for each submission. What `passed` speaks for the lines that it came from."""

    def __init__(self, work: Work, listing: Listing, hints: Hints, passed: list[Finding]) -> None:
        self._work, self._tape, self._listing, self._hints, self._passed = work, work.tape, listing, hints, passed
        cells = {(site.place.file, site.place.cell) for site in work.tape.sites}
        self._syntax = Syntax(
            {place: text for place, text in listing.lines.items() if (place.file, place.cell) in cells}
        )
        self._texts = {place: self._text(place) for place, code in self._syntax.code.items() if code}

    def clues(self, finding: Finding, leads: Leads) -> Clues:
        """For each line that something ties to the finding, in the order of the work."""
        ties: list[_Clue] = [(name, _by_rank(lines)) for name, lines in leads.lines.items()]
        ties += [*self._paths(finding, leads), *self._hinted(finding, leads.run), *self._mentions(finding, leads)]
        found: Clues = defaultdict(dict)
        for name, lines in [*ties, *self._history(leads), *self._standing]:
            for place, strength in (lines if isinstance(lines, dict) else dict.fromkeys(lines, 1.0)).items():
                found[place][name] = strength
        tied = {place for _, lines in ties for place in lines}
        return {place: found[place] for place in self._texts if place in tied}

    def _paths(self, finding: Finding, leads: Leads) -> Iterator[_Clue]:
        """How each line leads to what is wrong, on the tape and in the source."""
        syntax, lines = self._syntax, leads.lines
        yield "confirmed", [leads.confirmed] if leads.confirmed else []
        yield "flows", list(leads.distances)
        yield "flows nearby", _by_distance(leads.distances)
        seen = [finding.place] if finding.place else []
        figure = [] if leads.kind in ("step", "habit") else self._figure(finding.place)
        yield "seen", seen
        yield "in figure", figure
        yield "draws figure", _shared_out([place for place in figure if re.search(DRAWS, syntax.code[place])])
        roots = [*lines["root"], *lines["callers"], *lines.get("starts", []), *(figure or seen)]
        feeding = syntax.feeding(roots, self._tape.statement_at(leads.moment))
        yield "feeds", list(feeding)
        yield "feeds nearby", _by_distance(feeding)
        around = [each for root in lines["root"] if root in syntax.at for each in syntax.at[root].enclosing]
        yield "encloses", _by_rank(each.lines[0] for each in around)
        yield "in same block", [place for place, each in syntax.at.items() if set(around).intersection(each.enclosing)]
        for drawn in [place for place in lines.get("held", []) if re.search(DRAWS, syntax.code.get(place, ""))][:1]:
            after = [syntax.at[drawn], *syntax.after(syntax.at[drawn], LABELLING - 1)]
            yield "after drawing", _by_distance({place: k for k, each in enumerate(after) for place in each.lines})
            yield "feeds drawing", _by_distance(syntax.feeding([drawn], self._tape.statement_at(leads.shown_at - 1)))
        yield "in exercise", [place for place in self._texts if self._work.exercise_at(place) == self._work.exercise]

    def _figure(self, place: Place | None) -> list[Place]:
        """The statements that draw or label, from the figure before up to the one that showed at this place."""
        ends = {axes.place for axes in self._work.axes}
        if place not in ends or place not in self._syntax.at:
            return []
        last, found = self._syntax.at[place], list[Place]()
        end = max(each.order for each in self._syntax.statements[last.order :] if last in (each, *each.enclosing))
        for each in self._syntax.statements[end::-1]:
            is_apart = each.function is not last.function or each.lines[0].cell != place.cell
            if each.order < last.order and (is_apart or ends.intersection(each.lines)):
                break
            if any(re.search(f"{DRAWS}|{LABELS}", self._syntax.code[line]) for line in each.lines):
                found += each.lines
        return found

    def _hinted(self, finding: Finding, run: Run | None) -> Iterator[_Clue]:
        by_words = (hints for words, hints in self._hints.items() if " " in words and words in finding.message)
        if not (hints := self._hints.get(finding.mistake.id if finding.mistake else "") or next(by_words, None)):
            return
        texts = {place: text + _settings_among(self._numbers[place], run) for place, text in self._texts.items()}
        for name, hint in zip(("hinted", "telltale"), [hints] if isinstance(hints, str) else hints, strict=False):
            lines = [place for place, text in texts.items() if re.search(hint, text, re.I | re.M)]
            yield name, lines
            yield f"{name} rarely", _shared_out(lines)

    def _mentions(self, finding: Finding, leads: Leads) -> Iterator[_Clue]:
        """The words and numbers that each line has in common with the finding."""
        said, quoted = _stems(f"{finding.message} {finding.view.title if finding.view else ''}"), finding.observed or ""
        targets = {place: text[: found.start()] for place, text in self._texts.items() if (found := _SETS.search(text))}
        yield "names it", [place for place, target in targets.items() if said & _stems(target)]
        yield "mentions it", [place for place, stems in self._stems.items() if stems & said]
        yield "names observed", [place for place, stems in self._stems.items() if stems & _stems(quoted)]
        observed = _numbers(quoted).union(leads.values.tolist() if leads.kind == "setting" else ())
        observed |= {float(f"{each:.2g}") for each in observed if quoted.startswith("about")}
        observed -= {0, 1, 2, *_numbers(finding.expected or "")}
        yield "has observed", _shared_out([place for place, own in self._numbers.items() if own & observed])
        if words := set(_TOKEN.findall(label := finding.words or "")):
            yield (
                "writes label",
                _by_rank(filter(self._texts.get, self._listing.lines_with(label.strip(), finding.place))),
            )
            strings = {
                place: " ".join(each[0] for each in STRING.finditer(text)) for place, text in self._texts.items()
            }
            shares = {
                place: len(words.intersection(_TOKEN.findall(text))) / len(words) for place, text in strings.items()
            }
            yield "shares words", {place: share for place, share in shares.items() if share}

    def _history(self, leads: Leads) -> Iterator[_Clue]:
        """A line that has served an earlier exercise or a right run has most likely been checked there."""
        work, tape, first = self._work, self._tape, self._first_runs
        end = max(leads.moment, leads.shown_at if leads.shown_at < len(tape) else 0)
        yield "ran later", [place for place, event in first.items() if event > end]
        yield "ran elsewhere first", [place for place, event in first.items() if not work.is_called_here(event)]
        earlier = [place for place, event in first.items() if event <= leads.moment]
        yield "new", {place: 10 / (10 + rank) for rank, place in enumerate(reversed(earlier))}
        yield "in other exercise", [place for place in self._texts if not work.is_here(place)]
        runs = {each.run for each in self._passed if each.run and not each.run.is_probe} - {leads.run}
        sites = {site for run in runs for each in run.passes[:2] for site in tape.events[each.start : each.end]}
        yield "in a right run", {tape.sites[site].place for site in sites}

    @cached_property
    def _standing(self) -> list[_Clue]:
        """The clues that hold whatever the finding."""
        places = {each.place for each in self._passed if each.place}
        return [
            *forms_of(self._syntax, self._work.exercise_at).items(),
            (
                "feeds a pass",
                {line for place in places for line in self._syntax.feeding(self._figure(place) or [place], place)},
            ),
        ]

    @cached_property
    def _first_runs(self) -> dict[Place, int]:
        found: dict[Place, int] = {}
        for site, events in self._work.flow.by_site.items():
            found.setdefault(self._tape.sites[site].place, events[0])
        return found

    @cached_property
    def _stems(self) -> dict[Place, set[str]]:
        return {place: _stems(text) for place, text in self._texts.items()}

    @cached_property
    def _numbers(self) -> dict[Place, set[float]]:
        return {place: _numbers(text) for place, text in self._texts.items()}

    def _text(self, place: Place) -> str:
        """Without its comment. A function's result reads as an assignment to the function's name."""
        text, statement = re.sub(r" #[^\"']*$", "", self._syntax.texts[place]).strip(), self._syntax.at[place]
        if statement.returns and statement.function:
            return f"{statement.function.name} = {text.removeprefix('return ')}"
        return text


def _settings_among(numbers: set[float], run: Run | None) -> str:
    """A tag such as «rate», on a line of its own, for each setting of the run that is one of these numbers."""
    if run is None:
        return ""
    noise = [run.deviation, run.deviation**2] if run.deviation else []
    settings = {
        "rate": ([run.rate or 0], 1e-3),
        "start": ([] if run.data else run.start, 1e-3),
        "noise": (noise, NOISE_SLACK),
    }
    return "".join(
        f"\n«{name}»"
        for name, (values, slack) in settings.items()
        if any(abs(abs(value) - number) < slack * number for value in values for number in numbers)
    )


def _by_rank(places: Iterable[Place]) -> dict[Place, float]:
    return {place: 1 / rank for rank, place in enumerate(dict.fromkeys(places), 1)}


def _by_distance(distances: dict[Place, int]) -> dict[Place, float]:
    return {place: 2 / (2 + distance) for place, distance in distances.items()}


def _shared_out(places: list[Place]) -> dict[Place, float]:
    """The more lines have a clue, the less it tells."""
    return {place: len(places) ** -0.5 for place in places}


def _stems(text: str) -> set[str]:
    return set(_STEM.findall(text.casefold())) - _COMMON


def _numbers(text: str) -> set[float]:
    return {float(each.replace("_", "")) for each in _NUMBER.findall(text)}
