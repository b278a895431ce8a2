"""What a check reports."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grader.evidence.records import Place
from grader.judge.printed import show
from grader.results.model import Chart, Method, Status

NOT_FOUND = "Not found: "


class Mistake:
    """A known way to go wrong, written as a variant of the reference.

    `variant` stands in for the reference function that it is compared with, and `changes` replace its arguments.
    Instead, `when(run)` may tell it of a run whose steps are right, with `shows(run)` for the finding's details, or
    `claimed(setting, value, run)` of a label that is false of the run.
    Mistakes with the same `slip` cost points once between them. With `recurs`, every occurrence costs.
    """

    def __init__(
        self,
        id: str,
        advice: str,
        variant: Callable[..., Any] | None = None,
        /,
        *,
        slip: str | None = None,
        recurs: bool = False,
        same_values_as: tuple[str, ...] = (),
        when: Callable[[Any], Any] | None = None,
        shows: Callable[[Any], dict[str, Any]] = lambda run: {},
        claimed: Callable[[str, Any, Any], Any] | None = None,
        **changes: Any,
    ) -> None:
        self.when, self.shows, self.claimed = when, shows, claimed
        self.id, self.advice, self.variant, self.changes = id, advice, variant, changes
        self.slip = None if recurs else slip or id
        self.same_values_as = same_values_as

    def __repr__(self) -> str:
        return f"Mistake({self.id!r})"


@dataclass(frozen=True)
class Note:
    """An accepted form that deserves a remark. The rubric may put a price on it."""

    id: str
    text: str


@dataclass
class Finding:
    """The verdict on one requirement. A check may return several, which share its points equally."""

    status: Status
    message: str = ""
    place: Place | None = None
    mistake: Mistake | None = None
    observed: Any = None  # words or numbers
    expected: Any = None
    method: Method | None = None
    notes: list[Note] = field(default_factory=list)
    chart: Chart | None = None  # charts of one check that share a title are merged
    facts: dict[str, str] = field(default_factory=dict)
    hides_work: bool = False  # until a person has answered, nothing that may follow from it is absent or wrong
    # What the search for the cause starts from: an event, wrong values, a label's words, or a run and its view.
    event: int | None = None
    values: Any = None
    words: str | None = None
    run: Any = None
    view: Any = None

    def __post_init__(self) -> None:
        self.observed, self.expected = (
            each if each is None or isinstance(each, str) else show(each) for each in (self.observed, self.expected)
        )

    @property
    def is_named(self) -> bool:
        return bool(self.mistake and self.mistake.id)


def passed(place: Place | None = None, method: Method = "exact", **details: Any) -> Finding:
    return Finding("pass", place=place, method=method, **details)


def failed(why: Mistake | str, place: Place | None = None, **details: Any) -> Finding:
    if isinstance(why, Mistake):
        return Finding("fail", why.advice, place, why, **details)
    return Finding("fail", why, place, **details)


def verdict(mistake: Mistake | None, place: Place | None, method: Method = "exact", **details: Any) -> Finding:
    """The finding for evidence that matched either the reference or a mistake."""
    return failed(mistake, place, method=method, **details) if mistake else passed(place, method, **details)


def missing(what: str) -> Finding:
    return Finding("missing", f"{NOT_FOUND}{what}.")


def review(why: str, place: Place | None = None, **details: Any) -> Finding:
    return Finding("review", why, place, **details)


MADE_UP = Mistake(
    "made-up", "These values do not come from running the method: compute them, and plot what you get.", recurs=True
)
LIBRARY_FIT = Mistake(
    "library-fit", "A ready-made solver stands in for the method that you were asked to write.", recurs=True
)
BROADCAST = Mistake(
    "broadcast",
    "An array of shape (n,) meets one of shape (n, 1), which NumPy turns into an n by n matrix. Check your shapes.",
)
