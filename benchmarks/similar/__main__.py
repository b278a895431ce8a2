"""`python -m benchmarks.similar [ASSIGNMENT...]`. With copydetect installed, its figures stand beside ours."""

import io
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from itertools import combinations
from pathlib import Path

import click
import msgspec

from benchmarks.similar.classes import Copy, partial_copies, solutions, whole_copies, written_in
from benchmarks.similar.disguises import ALL_FOUR, PLAIN
from benchmarks.similar.restructurings import RESTRUCTURINGS
from benchmarks.similar.rewrites import REWRITES
from benchmarks.stand_ins import request_for
from grader.assignment.catalogue import built_in
from grader.assignment.loading import load_assignment
from grader.batch.workers import LocalWorkers, default_jobs
from grader.intake.model import HandIn, Student
from grader.results.store import Store
from grader.similar.comparing import matches
from grader.similar.given import given_to_class
from grader.similar.traits import TRAITS, Traits

Files = dict[str, bytes]
Pairs = list[tuple[int, int]]
SEED = 100  # the weights were set with 0 to 2
INDEPENDENT = "independent pairs"
ALLOWED = 500  # independent pairs, for each that is listed


def traits(assignment: str, works: list[Files], run: bool = True) -> Iterator[Traits]:
    with closing(LocalWorkers(request_for(assignment), default_jobs())) as workers:
        for files in works:
            graded = workers.submit(HandIn(Student("s", "s"), files), None if run else b"").result()
            yield msgspec.msgpack.decode(graded.files[TRAITS], type=Traits)


def ours(
    assignment: str, works: list[Files], pairs: Pairs, copies: list[Copy], run: bool
) -> Iterator[tuple[str, bool]]:
    loaded = load_assignment(assignment)
    with tempfile.TemporaryDirectory() as empty:
        given = given_to_class(Store(Path(empty)), [loaded.file("starter"), loaded.folder / "handout.md"], None)
    originals = list(traits(assignment, works))

    def listed(everyone: list[Traits]) -> set[tuple[int, int]]:
        return {(match.first.student, match.second.student) for match in matches(everyone, given)}

    alone = listed(originals)
    yield from ((INDEPENDENT, pair in alone) for pair in pairs)
    for copy, own in zip(copies, traits(assignment, [copy.files for copy in copies], run), strict=True):
        place = len(works) if copy.replaces is None else copy.replaces
        pair = min(copy.original, place), max(copy.original, place)
        yield copy.disguise, pair in listed([*originals[:place], own, *originals[place + 1 :]])


def copydetect(
    assignment: str, works: list[Files], pairs: Pairs, copies: list[Copy]
) -> Iterator[tuple[str, bool, bool]]:
    """At its default threshold, and at the best one for this class that lists 1 independent pair in 500."""
    from copydetect import CodeFingerprint, compare_files, defaults

    def fingerprint(files: Files, boilerplate: list[int]) -> CodeFingerprint:
        texts = [content.decode() for content in files.values()]
        if texts[0].startswith("{"):
            texts = [cell["source"] for cell in json.loads(texts[0])["cells"]]
        code = io.StringIO("\n".join(texts))
        return CodeFingerprint("work.py", defaults.NOISE_THRESHOLD, 1, boilerplate, language="python", fp=code)

    def similarity(*pair: CodeFingerprint) -> float:
        return max(compare_files(*pair)[1])

    starter = list(fingerprint({"starter": load_assignment(assignment).file("starter").read_bytes()}, []).hashes)
    originals = [fingerprint(files, starter) for files in works]
    scores = [(INDEPENDENT, similarity(originals[first], originals[second])) for first, second in pairs]
    strict = sorted(score for _, score in scores)[-1 - len(scores) // ALLOWED]
    scores += [(one.disguise, similarity(originals[one.original], fingerprint(one.files, starter))) for one in copies]
    return ((name, score > defaults.DISPLAY_THRESHOLD, score > strict) for name, score in scores)


@click.command()
@click.argument("assignments", nargs=-1)
@click.option("--round", "rounds", type=int, multiple=True, help="Count only this round's pairs and copies.")
@click.option("--run-copies", is_flag=True, help="Slow. Without it, a copy's values, settings and slips are not known.")
def main(assignments: tuple[str, ...], rounds: tuple[int, ...], run_copies: bool) -> None:
    for assignment in assignments or built_in():
        works, counted = solutions(assignment), written_in(assignment, rounds)
        pairs = [pair for pair in combinations(range(len(works)), 2) if counted.intersection(pair)]
        disguises = PLAIN | REWRITES | RESTRUCTURINGS
        copies = [copy for name, how in disguises.items() for copy in whole_copies(works, name, how, SEED)]
        copies += [copy for seed in (SEED, SEED + 1) for copy in partial_copies(works, "one exercise", ALL_FOUR, seed)]
        copies = [copy for copy in copies if copy.original in counted]
        table = defaultdict(lambda: defaultdict(list))
        for name, found in ours(assignment, works, pairs, copies, run_copies):
            table[name]["ours"].append(found)
        for name, default, strict in copydetect(assignment, works, pairs, copies) if find_spec("copydetect") else ():
            table[name]["copydetect"].append(default)
            table[name][f"copydetect at 1 in {ALLOWED}"].append(strict)
        click.echo(f"\n{assignment}: listed")
        for name, tools in table.items():
            cells = "".join(f"  {tool} {sum(found):>3}" for tool, found in tools.items())
            click.echo(f"  {name:<26} of {len(tools['ours']):>4}:{cells}")


if __name__ == "__main__":
    main()
