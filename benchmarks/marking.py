"""How long saving a mark takes in a small class and in a large one: `python -m benchmarks.marking`."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
from msgspec.structs import replace

from grader.results.store import Store
from grader.review.access import Access
from grader.review.app import create_app

SAMPLES = Path(__file__).parents[1] / "student_submissions"
SIZES = (8, 400)
SAVES = 200


def enlarged(graded: Store, folder: Path, size: int) -> Store:
    """The sample class, repeated under other ids."""
    store, results = Store(folder), [result for result in graded.results() if result.score is not None]
    students = [f"s{number:03}" for number in range(size)]
    for number, student in enumerate(students):
        result = results[number % min(len(results), SIZES[0])]
        shutil.copytree(graded.folder(result.student), store.folder(student))
        store.save_result(replace(result, student=student, name=student))
    store.save_course(replace(graded.course(), students=students))
    return store


class Marker:
    def __init__(self, store: Store) -> None:
        access, course = Access(), store.course()
        self._client = access.entrance(create_app(store, access)).test_client()
        self._client.get(f"/?token={access.token}")
        exercise = course.discussions[0].exercise
        self._pages = [f"{access.prefix}/students/{student}/{exercise}/discussion" for student in course.students]
        for number in range(len(self._pages)):  # a class that is already marked has the most to show
            self.save(number)

    def save(self, number: int) -> tuple[float, float]:
        """Seconds until the mark is in every file, and until the next answer's page has come too."""
        page = self._pages[number % len(self._pages)]
        form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self._client.get(page).text))
        start = time.perf_counter()
        reply = self._client.post(page, data=form | {"points": "0.5", "comment": f"Remark {number % 5}"})
        saved = time.perf_counter()
        assert reply.status_code == 303
        self._client.get(self._pages[(number + 1) % len(self._pages)])
        return saved - start, time.perf_counter() - start


@click.command()
@click.argument("assignment", default="sgd")
def main(assignment: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        graded = Store(Path(scratch, "graded"))
        command = ["grade", assignment, SAMPLES / assignment, "--out", graded.root, "--unconfined"]
        subprocess.run([sys.executable, "-m", "grader", *command], check=True, stdout=subprocess.DEVNULL)
        markers = [Marker(enlarged(graded, Path(scratch, str(size)), size)) for size in SIZES]
        # In turns and on the same students, so that a busy machine slows both alike.
        times = [[marker.save(number % SIZES[0]) for marker in markers] for number in range(SAVES)]
    for part, label in enumerate(("The save", "With the next page")):
        small, large = (1000 * statistics.median(turn[side][part] for turn in times) for side in (0, 1))
        click.echo(
            f"{label}: {small:.1f} ms with {SIZES[0]} students, {large:.1f} ms with {SIZES[1]}, {large / small:.2f}x"
        )


if __name__ == "__main__":
    main()
