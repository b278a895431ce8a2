"""The step that grades one submission. It is the same for `check`, for a class, and on a cluster."""

from types import TracebackType

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.data import is_altered, own_copy
from grader.assignment.loading import load_assignment
from grader.batch.copies import served
from grader.batch.deadline import Overdue, within
from grader.batch.request import Request
from grader.batch.selection import selected
from grader.evidence.model import Evidence
from grader.evidence.reader import read_evidence
from grader.intake.model import HandIn, Image, Program, Submission
from grader.release.borrowed import WITHHELD, open_own_work
from grader.reports.plots import REDRAWN, redraw
from grader.results.model import Result
from grader.runner.launcher import Launcher, RunnerFault, launcher
from grader.runner.nursery import Nursery
from grader.runner.preloading import worth_loading
from grader.runner.serving import Data, run, shared_path
from grader.sandbox.job import Job
from grader.scoring.result import judge, without_data
from grader.similar.traits import TRAITS, traits_of

JUDGING_SECONDS = 120  # of CPU time for one submission, which usually takes under one


class Graded(Struct):
    result: Result
    evidence: bytes | None  # None if there is nothing new to store
    images: list[Image]
    files: dict[str, bytes] = {}  # for the examiner, by name in the student's folder


class Grader:
    def __init__(self, request: Request, started: Launcher | None = None, nursery: Nursery | None = None) -> None:
        self.request = request
        self.assignment = load_assignment(request.folder).with_rubric(request.rubric, "the rubric")
        self._launcher, self._nursery = started, nursery
        spec = self.assignment.homework.data
        self.notes = []
        if spec and request.data and is_altered(request.data, spec):
            self.notes = [f"Graded with a stand-in or altered data file, not the genuine {spec.name}."]

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._launcher:
            self._launcher.close()

    def grade(
        self, hand_in: HandIn, stored: bytes | None = None, *, reseed: int | None = None, in_class: bool = True
    ) -> Graded:
        """With `stored` evidence, no student code runs, unless running it is what tells which files count."""
        submission = open_own_work(hand_in, self.assignment)
        spec = self.assignment.homework.data
        content = self.request.data or (own_copy(spec, hand_in.files) if spec else None)
        data, notes = served(self.assignment, content, hand_in.files)
        stored = None if submission.pairs or submission.reserves else stored
        streams: dict[tuple[str, ...], bytes] = {}

        def stream_of(programs: list[Program]) -> bytes:
            if (files := tuple(program.file for program in programs)) not in streams:
                streams[files] = self._run(replace(submission, programs=programs), data, reseed)
            return streams[files]

        def trial(programs: list[Program]) -> Result:
            result = self._judge(
                replace(submission, programs=programs), read_evidence(stream_of(programs)), content, None
            )
            if result.fault and result.score is None:
                raise RunnerFault((result.problem or "").partition(": ")[2])
            return result

        stream, fault = stored, None
        try:
            unjudged = without_data(self.assignment, content)
            submission = selected(submission, trial, [one for one in self.assignment.topics if one.id not in unjudged])
            if stream is None and submission.programs:
                stream = stream_of(submission.programs)
        except RunnerFault as error:
            fault = str(error)
        evidence = read_evidence(stream or b"")
        result = self._judge(submission, evidence, content, fault)
        result.notes += notes + self.notes
        cells = [cell for program in submission.programs for cell in program.cells]
        images = [image for cell in cells for image in cell.saved_images]
        files = {}
        if in_class:
            files[REDRAWN] = redraw(submission.programs, evidence.axes)
            files[TRAITS] = traits_of(
                submission, evidence, result, other_data=bool(notes or self.notes or evidence.substituted)
            )
        return Graded(result, None if stored else stream, images, files)

    def unjudged(self, hand_in: HandIn, fault: str) -> Graded:
        """The result of a student on whose work the grader itself failed."""
        submission = Submission(hand_in.student, hand_in.files, skipped=hand_in.skipped)
        return Graded(
            judge(self.assignment, submission, read_evidence(b""), None, fault), None, [], {REDRAWN: b"", TRAITS: b""}
        )

    def _judge(self, submission: Submission, evidence: Evidence, data: bytes | None, fault: str | None) -> Result:
        """A check that never ends must not hold up the class."""
        try:
            return within(JUDGING_SECONDS, lambda: judge(self.assignment, submission, evidence, data, fault))
        except Overdue:
            fault = f"the checks were stopped after {JUDGING_SECONDS:g} s of CPU time."
        return judge(self.assignment, submission, read_evidence(b""), data, fault)

    def _run(self, submission: Submission, data: Data | None, reseed: int | None) -> bytes:
        homework = self.assignment.homework
        job = Job(
            programs=submission.programs,
            shared_data=shared_path(data.content) if data else None,
            seed=homework.seed,
            reseed=self.request.reseed if reseed is None else reseed,
            probes=list(homework.probes),
            withheld=WITHHELD,
            limits=self.request.limits,
            imports=worth_loading(submission.programs, submission.files),
        )
        self._launcher = self._launcher or launcher(
            confined=self.request.confined, hidden=self.request.unreadable, nursery=self._nursery, first=job
        )
        return run(self._launcher, job, submission.files, data)
