"""Runs the trials that sorting asks for. What they show is remembered, and no work runs twice for one homework."""

import pickle
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import fmean

import msgspec

from grader.assignment.loading import Assignment
from grader.batch.request import digest, work_digest
from grader.batch.step import Graded
from grader.batch.workers import Workers
from grader.course.sorting import CONVINCING, Bundle, Candidate, Shares, Sorter, only
from grader.errors import InputError
from grader.intake.model import Entry, HandIn
from grader.results.model import Result
from grader.results.store import to_json, write_atomically


class Reusing:
    """Workers that hand back a trial's result when the same work comes to be graded."""

    def __init__(self, workers: Workers, spool: Path) -> None:
        self._workers, self._spool = workers, spool
        self.size = workers.size

    def keep(self, hand_in: HandIn, graded: Graded) -> None:
        self._spool.mkdir(exist_ok=True)
        self._path(hand_in).write_bytes(pickle.dumps(graded))

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]:
        self.size = self._workers.size
        if not (self._spool.exists() and (path := self._path(hand_in)).exists()):
            return self._workers.submit(hand_in, stored, reseed)
        future: Future[Graded] = Future()
        future.set_result(pickle.loads(path.read_bytes()))
        return future

    def close(self) -> None:
        self._workers.close()

    def _path(self, hand_in: HandIn) -> Path:
        return self._spool / digest([hand_in.student.id.encode(), work_digest(hand_in).encode()])


class _Memory(msgspec.Struct):
    standard: str = ""
    bundles: dict[str, Bundle] = {}  # by the digest of the whole hand-in
    shares: Shares = {}


class Trials:
    """`memory` is a file, and holds only under the same `standard`: a digest of the checks, the data and the grader."""

    def __init__(self, homeworks: list[tuple[Assignment, Reusing]], memory: Path | None, standard: str = "") -> None:
        self._workers = {assignment.name: workers for assignment, workers in homeworks}
        self._sorter = Sorter([assignment for assignment, _ in homeworks])
        self._path, self._memory = memory, _Memory(standard)
        with suppress(FileNotFoundError, msgspec.DecodeError):
            if memory and (stored := msgspec.json.decode(memory.read_bytes(), type=_Memory)).standard == standard:
                self._memory = stored
        self._running: dict[Future[Graded], tuple[HandIn, Candidate, str]] = {}
        self._unsound: set[str] = set()

    def sort(self, entries: list[Entry], advance: Callable[[], object]) -> dict[str, list[Entry]]:
        """Each homework's entries, which read only that homework's files."""
        shares, bundles, known = self._memory.shares, [], self._memory.bundles
        self._memory.bundles = {}
        for entry in entries:
            work = work_digest(hand_in := entry.read())
            bundles.append(self._memory.bundles.setdefault(work, known.get(work) or self._sorter.bundle(hand_in)))
        try:
            while self._round(entries, bundles, advance):
                advance = int  # later rounds are short
        finally:
            self._remember(bundles)
        found: dict[str, list[Entry]] = {name: [] for name in self._workers}
        for entry, bundle in zip(entries, bundles, strict=True):
            for name, files in bundle.sorted(shares, list(found)).items():
                found[name].append(Entry(entry.student, partial(_read, entry, files)))
        return found

    def _round(self, entries: list[Entry], bundles: list[Bundle], advance: Callable[[], object]) -> bool:
        wanted = [list(bundle.trials(self._memory.shares)) for bundle in bundles]
        for entry, bundle, trials in zip(entries, bundles, wanted, strict=True):
            whole = entry.read() if trials else HandIn(entry.student, {})
            for candidate, name in trials:
                hand_in, workers = only(whole, candidate.files + bundle.common), self._workers[name]
                self._running[workers.submit(hand_in, None)] = hand_in, candidate, name
                while len(self._running) >= 2 * workers.size:
                    self._collect()
            advance()
        while self._running:
            self._collect()
        return any(wanted)

    def _collect(self) -> None:
        for future in wait(self._running, return_when=FIRST_COMPLETED).done:
            hand_in, piece, name = self._running.pop(future)
            if isinstance(error := future.exception(), InputError | OSError):
                raise error
            result = None if error else future.result().result
            if result and not result.fault:
                share = _share(result)
                self._workers[name].keep(hand_in, future.result())
            else:  # a fault is no evidence, so the wording stands
                share = CONVINCING if piece.fit[name] == 1 else 0.0
            self._memory.shares.setdefault(piece.digest, {})[name] = share
            if not result or result.fault or result.missing_packages:
                self._unsound.add(piece.digest)

    def _remember(self, bundles: list[Bundle]) -> None:
        """Not what a fault or an absent package may have spoilt."""
        pieces = {candidate.digest for bundle in bundles for candidate in bundle.candidates} - self._unsound
        shares = {piece: tried for piece, tried in self._memory.shares.items() if piece in pieces}
        if self._path:
            write_atomically(self._path, to_json(msgspec.structs.replace(self._memory, shares=shares)))


def _share(result: Result) -> float:
    return fmean(check.share for exercise in result.exercises for check in exercise.checks if not check.manual)


def _read(entry: Entry, files: list[str]) -> HandIn:
    return only(entry.read(), files)
