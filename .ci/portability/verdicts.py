"""Prints the verdict on every check of the sample classes and of the tests' ordinary habits, for comparing systems."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.results.store import Store

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT), str(ROOT / "tests")]

from submissions.building import TINY, write  # noqa: E402
from submissions.habits import AS_ELSEWHERE, STOPPED  # noqa: E402

from benchmarks.stand_ins import data_file  # noqa: E402


def show(assignment: str | Path, source: Path, out: Path, *options: str | Path) -> None:
    confinement = [] if sys.platform == "linux" else ["--unconfined"]
    command = [sys.executable, "-m", "grader", "grade", assignment, source, "--out", out, *options, *confinement]
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    for result in Store(out).results():
        for exercise in result.exercises:
            for check in exercise.checks:
                print(source.name, result.student, exercise.id, check.id, check.status, check.mistake, check.points)


with TemporaryDirectory() as name:
    folder = Path(name)
    for samples in sorted((ROOT / "student_submissions").iterdir()):
        data = ["--data", file] if (file := data_file(samples.name, folder)) else []
        show(samples.name, samples, folder / samples.name, *data)
    for student, files in (AS_ELSEWHERE | STOPPED).items():
        write(folder / "habits" / student, files if isinstance(files, dict) else {"hw.ipynb": files})
    show(TINY, folder / "habits", folder / "tiny", "--cell-timeout", "10")
