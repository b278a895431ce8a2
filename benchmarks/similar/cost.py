"""What finding similar work adds to grading a large class: `python -m benchmarks.similar.cost [STUDENTS]`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.speed.classes import from_corpus
from benchmarks.speed.rows import LIGHT
from grader.batch import step
from grader.batch.preparation import completed, outline
from grader.intake.listing import read_hand_in
from grader.results.store import Store
from grader.similar.given import given_to_class
from grader.similar.listing import list_similar

SAMPLE = 100  # students whose traits are timed


@click.command()
@click.argument("students", default=1000)
def main(students: int) -> None:
    """On the lightest notebooks, where the share is largest. Workers run side by side, and the comparison alone."""
    with tempfile.TemporaryDirectory() as scratch:
        cohort = from_corpus(LIGHT, students, Path(scratch, "class"), None)
        store, start = Store(Path(scratch, "out")), time.perf_counter()
        command = ["grade", LIGHT, cohort.folder, "--out", store.root, "--jobs", "2"]
        subprocess.run([sys.executable, "-m", "grader", *command], check=True, stdout=subprocess.DEVNULL)
        whole = time.perf_counter() - start

        times, traits_of = [], step.traits_of

        def timed(*arguments, **options) -> bytes:
            start = time.process_time()
            traits = traits_of(*arguments, **options)
            times.append(time.process_time() - start)
            return traits

        step.traits_of = timed
        with step.Grader(completed(outline(LIGHT, confined=True))) as grader:
            for work in cohort.works[:SAMPLE]:
                grader.grade(read_hand_in(cohort.folder / work.id))
        each, start = sum(times) / len(times), time.process_time()
        pairs = list_similar(store, store.course().students, given_to_class(store, [], None)).pairs
        comparing = time.process_time() - start
    added = each * students / 2 + comparing
    click.echo(f"{whole:.1f} s in all; {1000 * each:.1f} ms a student and {comparing:.2f} s to list {len(pairs)} pairs")
    click.echo(f"Added: {added / (whole - added):.1%}")


if __name__ == "__main__":
    main()
