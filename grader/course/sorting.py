"""
Which homework each piece of a hand-in answers. Wording alone errs for one piece in twenty, and work earns points under
a related homework's checks too, so a piece is graded under each homework that it might answer.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.assignment.loading import Assignment
from grader.batch.request import work_digest
from grader.course.pieces import Piece, cut, slug
from grader.intake.kinds import kind_of
from grader.intake.model import HandIn
from grader.intake.vocabulary import Vocabulary, stems

CONVINCING = 0.9  # of the checks; supervised work passes up to 0.88 of those of logistic-regression
_BENEFIT = 0.25  # added to each share, so that wording decides for work that earns nothing

Shares = dict[str, dict[str, float]]  # of the checks passed, by a piece's digest and then by assignment


@dataclass
class Candidate:
    files: list[str]
    digest: str
    fit: dict[str, float]  # of its wording to each homework, the best being 1
    named: str | None


@dataclass
class Bundle:
    """One student's hand-in, without its contents."""

    candidates: list[Candidate] = field(default_factory=list)
    common: list[str] = field(default_factory=list)  # files for every homework that is handed in
    documents: list[str] = field(default_factory=list)  # which may be a whole homework each

    def trials(self, shares: Shares) -> Iterator[tuple[Candidate, str]]:
        """What must still be tried. Ask again once that is known."""
        open_ones = [one for one in self.candidates if not one.named]
        wanted = [(one, name) for one in open_ones for name in _worth_trying(one, shares.get(one.digest, {}))]
        if not wanted:  # one notebook can hold several homeworks
            answered = self._first_choices(shares)
            wanted = [(one, name) for one in open_ones for name in one.fit if name not in answered]
        return ((one, name) for one, name in wanted if name not in shares.get(one.digest, {}))

    def sorted(self, shares: Shares, assignments: list[str]) -> dict[str, list[str]]:
        """The files of each homework that was handed in."""
        chosen = self._first_choices(shares)
        for name in set(assignments) - set(chosen):
            chosen[name] = [one for one in self.candidates if shares.get(one.digest, {}).get(name, 0) >= CONVINCING]
        files = {name: {file for one in chosen[name] for file in one.files} for name in assignments}
        unanswered = [name for name in assignments if not files[name]]
        for name in unanswered or assignments:
            files[name] |= set(self.documents)
        return {name: sorted(own | set(self.common)) for name, own in files.items() if own or not self.candidates}

    def _first_choices(self, shares: Shares) -> dict[str, list[Candidate]]:
        chosen: dict[str, list[Candidate]] = {}
        for one in self.candidates:
            tried = shares.get(one.digest, {})
            name = one.named or max(tried, key=lambda name: (tried[name] + _BENEFIT) * one.fit[name])
            chosen.setdefault(name, []).append(one)
        return chosen


class Sorter:
    def __init__(self, assignments: list[Assignment]) -> None:
        self._names = [assignment.name for assignment in assignments]
        self._vocabulary = Vocabulary(
            {one.name: stems(" ".join(f"{topic.title} {topic.text}" for topic in one.topics)) for one in assignments},
            {one.name: tuple(word for topic in one.topics for word in topic.keywords) for one in assignments},
        )

    def bundle(self, hand_in: HandIn) -> Bundle:
        pieces = cut(hand_in.files, self._names)
        bundle = Bundle(common=sorted(hand_in.files.keys() - {file for piece in pieces for file in piece.files}))
        for piece in pieces:
            if piece.runs or piece.named:
                work = work_digest(only(hand_in, [*piece.files, *bundle.common]))
                bundle.candidates.append(Candidate(sorted(piece.files), work, self._fit(piece), piece.named))
            else:
                bundle.documents += piece.files
        bundle.documents += [file for file in bundle.common if _is_paper(file, hand_in.files[file])]
        return bundle

    def _fit(self, piece: Piece) -> dict[str, float]:
        names = slug(" ".join(piece.files))
        shares = self._vocabulary.shares(piece.text)
        fit = {name: (share + 0.01) * (1.5 if slug(name) in names else 1) for name, share in shares.items()}
        return {name: value / max(fit.values()) for name, value in fit.items()}


def only(hand_in: HandIn, files: list[str]) -> HandIn:
    wanted = set(files)
    kept = {file: content for file, content in hand_in.files.items() if file in wanted}
    return HandIn(hand_in.student, kept, hand_in.skipped, hand_in.problem)


def _worth_trying(candidate: Candidate, tried: dict[str, float]) -> list[str]:
    """The likeliest homework first. If that is not convincing, each one that could still do better."""
    likeliest = max(candidate.fit, key=candidate.fit.__getitem__)
    if likeliest not in tried:
        return [likeliest]
    if tried[likeliest] >= CONVINCING:
        return []
    to_beat = tried[likeliest] + _BENEFIT
    return [name for name, fit in candidate.fit.items() if name not in tried and (1 + _BENEFIT) * fit > to_beat]


def _is_paper(file: str, content: bytes) -> bool:
    return kind_of(file, content) in ("pdf", "docx", "opaque")
