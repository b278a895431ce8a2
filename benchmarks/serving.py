"""A server on loopback, with one student and then a rush: `python -m benchmarks.serving [ASSIGNMENT [WORK...]]`."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil
import requests

SAMPLES = Path(__file__).parents[1] / "student_submissions"
COMMAND = [sys.executable, "-m", "grader"]
REPEATS = 5
MB = 2**20


class Server(NamedTuple):
    link: str
    process: subprocess.Popen[str]

    def post(self, assignment: str, files: dict[str, bytes], accept: str = "application/json") -> requests.Response:
        parts = [("work", file) for file in files.items()]
        return client().post(self.link, {"assignment": assignment}, files=parts, headers={"Accept": accept})

    def memory(self) -> tuple[int, int]:
        """Of the process that serves the pages, and of all. Shared pages count once."""
        root, sizes = psutil.Process(self.process.pid), []
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.Error):
                sizes.append(process.memory_full_info().pss)
        return sizes[0], sum(sizes)


class Rush(NamedTuple):
    replies: list[requests.Response]
    seconds: float
    page_seconds: list[float]
    memory: list[tuple[int, int]]


def client() -> requests.Session:
    session = requests.Session()
    session.trust_env = False  # or a proxy's settings could take it off loopback
    return session


@contextmanager
def serving(folder: Path, *arguments: object, **environment: str) -> Iterator[Server]:
    """Its secret, its uploads and its log are in `folder`."""
    command = [*COMMAND, "serve", *map(str, arguments), "--port", "0"]
    environment = {**os.environ, "XDG_STATE_HOME": str(folder), **environment}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            if not (link := re.search(r"http://\S+", process.stdout.readline())):
                raise RuntimeError((folder / "log").read_text())
            yield Server(link[0], process)
        finally:
            process.terminate()
            process.communicate()


def rush(server: Server, assignment: str, uploads: list[dict[str, bytes]], within: float) -> Rush:
    """The uploads start evenly over `within` seconds, from one address, while somebody keeps opening the page."""
    started, pages, memory = time.monotonic(), [], []

    def send(number: int) -> requests.Response:
        time.sleep(max(started + within * number / len(uploads) - time.monotonic(), 0))
        return server.post(assignment, uploads[number])

    with ThreadPoolExecutor(len(uploads)) as senders:
        replies = [senders.submit(send, number) for number in range(len(uploads))]
        while not pages or not all(reply.done() for reply in replies):
            page = client().get(server.link)
            page.raise_for_status()
            pages.append(page.elapsed.total_seconds())
            if len(pages) % 5 == 1:
                memory.append(server.memory())
            time.sleep(0.1)
    return Rush([reply.result() for reply in replies], time.monotonic() - started, pages, memory)


def _checked(assignment: str, work: Path, options: list[str]) -> tuple[float, dict]:
    started = time.monotonic()
    run = subprocess.run([*COMMAND, "check", assignment, work, "--json", *options], capture_output=True, check=False)
    return time.monotonic() - started, json.loads(run.stdout)


def _alone(server: Server, assignment: str, work: Path, options: list[str]) -> dict:
    """In turns, so that a busy machine slows both alike. Gives the result of `grader check`."""
    served, checked = [], []
    for _ in range(REPEATS):
        served.append(server.post(assignment, {work.name: work.read_bytes()}).elapsed.total_seconds())
        seconds, result = _checked(assignment, work, options)
        checked.append(seconds)
    here, there = statistics.median(served), statistics.median(checked)
    click.echo(f"{work.name}: {here:.2f} s (first {served[0]:.2f}), {there:.2f} s by check, {here / there:.0%}")
    return result


@click.command()
@click.argument("assignment", default="logistic-regression")
@click.argument("works", nargs=-1, type=Path)
@click.option("--data")
@click.option("--uploads", default=100, show_default=True)
@click.option("--within", default=10.0, show_default=True, help="Seconds in which they are sent.")
def main(assignment: str, works: tuple[Path, ...], data: str | None, uploads: int, within: float) -> None:
    works = works or tuple(sorted(filter(Path.is_file, (SAMPLES / assignment).iterdir())))
    options = ["--data", data] if data else []
    with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch), assignment, *options) as server:
        expected = [_alone(server, assignment, work, options) for work in works]
        idle, files = server.memory(), [{work.name: work.read_bytes()} for work in works]
        seen = rush(server, assignment, [files[number % len(files)] for number in range(uploads)], within)
    outcomes: Counter[str] = Counter()
    for number, reply in enumerate(seen.replies):
        is_refusal = "Retry-After" in reply.headers and "Try again" in reply.text
        outcomes[
            "right" if reply.json() == expected[number % len(works)] else "try again" if is_refusal else "wrong"
        ] += 1
    click.echo(f"{uploads} uploads in {within:g} s, all answered after {seen.seconds:.0f} s: {dict(outcomes)}")
    median, worst = (1000 * measure(seen.page_seconds) for measure in (statistics.median, max))
    click.echo(f"The page meanwhile: median {median:.0f} ms, worst {worst:.0f} ms")
    for part, label in enumerate(("the pages' process", "all processes")):
        peak = max(sample[part] for sample in seen.memory)
        click.echo(f"Memory of {label}: {idle[part] // MB} MB idle, {peak // MB} MB at most")
    sys.exit(bool(outcomes["wrong"]))


if __name__ == "__main__":
    main()
