"""Where our time goes: the start of a class is graded by one worker, in a fresh process, with a clock on each stage.

Usage: python -m benchmarks.speed.phases SCRATCH ASSIGNMENT CLASS_FOLDER [DATA_FILE]. It writes SCRATCH/phases.json.
"""

import time

STARTED = time.perf_counter()  # the imports below are part of the start-up
# ruff: noqa: E402

import json
import sys
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from grader.batch.classroom import Classroom
from grader.batch.preparation import completed, outline
from grader.batch.request import Request
from grader.batch.step import Graded, Grader
from grader.intake.listing import list_class
from grader.intake.model import ClassList, Entry, HandIn
from grader.results.store import Store
from grader.runner.launcher import launcher
from grader.sandbox.job import Job

SAMPLE = 20


class TimedLauncher:
    def __init__(self, request: Request) -> None:
        self._inner = launcher(confined=request.confined, hidden=request.unreadable)
        self.running = 0.0

    def start(self, job: Job) -> int:
        began = time.perf_counter()
        pid = self._inner.start(job)
        self.running += time.perf_counter() - began
        return pid

    def wait(self, seconds: float) -> int | None:
        began = time.perf_counter()
        code = self._inner.wait(seconds)
        self.running += time.perf_counter() - began
        return code

    def close(self) -> None:
        self._inner.close()


class TimedWorker:
    size = 1

    def __init__(self, request: Request) -> None:
        self.launcher = TimedLauncher(request)
        self.grader = Grader(request, self.launcher)
        self.grading = 0.0

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]:
        began = time.perf_counter()
        future: Future[Graded] = Future()
        future.set_result(self.grader.grade(hand_in, stored, reseed=reseed))
        self.grading += time.perf_counter() - began
        return future

    def close(self) -> None:
        self.launcher.close()

    def stages(self, entries: list[Entry], out: Path) -> dict[str, float]:
        """Seconds for all of the entries together."""
        out.mkdir(parents=True)
        self.grading = self.launcher.running = 0.0
        began = time.perf_counter()
        Classroom(self.grader, Store(out), self, lambda: None).grade(ClassList(entries, []))
        code = self.launcher.running
        return {"code": code, "judging": self.grading - code, "reports": time.perf_counter() - began - self.grading}


def main(scratch: str, assignment: str, folder: str, data: str | None = None) -> None:
    request = completed(outline(assignment, confined=True), Path(data) if data else None)
    entries = list_class(Path(folder)).entries[:SAMPLE]
    with closing(TimedWorker(request)) as worker:
        # Much is loaded on first use, so start-up is whatever the same work no longer costs a second time.
        worker.stages(entries[:2], Path(scratch, "cold"))
        cold = time.perf_counter() - STARTED
        warm = sum(worker.stages(entries[:2], Path(scratch, "warm")).values())
        each = {stage: total / len(entries) for stage, total in worker.stages(entries, Path(scratch, "all")).items()}
    Path(scratch, "phases.json").write_text(json.dumps({"start-up": cold - warm, **each}))


if __name__ == "__main__":
    main(*sys.argv[1:])
