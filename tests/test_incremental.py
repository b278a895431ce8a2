"""A second run does only what has changed, and reuses nothing that is stale."""

import shutil
from concurrent.futures import Future

import pytest
from submissions.building import EX2, TINY, homework, write

from grader.batch import request as request_module
from grader.batch.classroom import Classroom
from grader.batch.preparation import completed, outline
from grader.batch.step import Grader
from grader.intake.listing import list_class
from grader.results.marks import Mark, total
from grader.results.store import Store
from grader.runner.launcher import launcher

CLASS = {"s01.ipynb": homework(), "s02.ipynb": homework(ex2="plt.plot(1.01 * np.arange(1, 6) ** 2)")}
BOTH = ["s01", "s02"]


@pytest.fixture(scope="module")
def warm():
    started = launcher(confined=False)
    yield started
    started.close()


class Term:
    """Grades in this process, and notes whose code was started and who was judged."""

    size = 1

    def __init__(self, root, warm):
        self.root, self.store, self._warm = root, Store(root / "out"), warm
        self.assignment = shutil.copytree(TINY, root / "tiny", ignore=shutil.ignore_patterns("__pycache__"))
        write(root / "class", CLASS)

    def grade(self, data=None, rubric=None, **options):
        self.ran, self.judged = [], []
        request = completed(outline(str(self.assignment), confined=False, **options), data, rubric)
        self._grader = Grader(request, self)
        Classroom(self._grader, self.store, self, lambda: None).grade(list_class(self.root / "class"))
        return [result.score for result in self.store.results()]

    def submit(self, hand_in, stored):
        self.judged.append(hand_in.student.id)
        future = Future()
        future.set_result(self._grader.grade(hand_in, stored))
        return future

    def start(self, job):
        self.ran.append(self.judged[-1])
        return self._warm.start(job)

    def wait(self, seconds):
        return self._warm.wait(seconds)


@pytest.fixture
def term(tmp_path, warm):
    term = Term(tmp_path, warm)
    assert (term.grade(), term.ran) == ([3, 2], BOTH)
    return term


def test_only_new_or_changed_work_runs(term):
    assert (term.grade(), term.judged) == ([3, 2], [])
    write(term.root / "class", {"s02.ipynb": homework(), "s03.ipynb": homework(ex1="")})
    assert (term.grade(), term.ran, term.judged) == ([3, 3, 2], ["s02", "s03"], ["s02", "s03"])
    assert (term.store.folder("s02") / "work" / "s02.ipynb").read_bytes() == homework()
    (term.root / "class" / "s01.ipynb").unlink()
    assert (term.grade(), term.judged) == ([3, 2], [])


@pytest.mark.parametrize(
    ("rubric", "expected"), [("points.ex2.squares = 5", [7, 2]), ("tolerance.rtol = 0.05", [3, 3])]
)
def test_points_and_tolerances_are_judged_from_stored_evidence(term, rubric, expected):
    write(term.root, {"mine.toml": rubric})
    assert (term.grade(rubric=term.root / "mine.toml"), term.ran) == (expected, [])
    assert (term.grade(), term.ran) == ([3, 2], [])
    write(term.assignment, {"rubric.toml": rubric})
    assert (term.grade(), term.ran) == (expected, [])


def test_other_data_or_limits_run_everything_again(term):
    write(term.root, {"points.csv": "width,height\n1,7.5\n2,8.25\n"})
    assert (term.grade(data=term.root / "points.csv"), term.ran) == ([3, 2], BOTH)
    assert (term.grade(data=term.root / "points.csv", cell_timeout=9), term.ran) == ([3, 2], BOTH)


@pytest.mark.parametrize("file", ["checks.py", "expected.json", "data/expected.json"])
def test_a_change_to_the_checks_runs_everything_again(term, file):
    write(term.assignment, {file: (TINY / "checks.py").read_text() + "\n"})
    assert (term.grade(), term.ran) == ([3, 2], BOTH)


@pytest.mark.parametrize(("source", "version"), [("code_digest", "newer"), ("_versions", ["numpy 9"])])
def test_another_grader_or_library_runs_everything_again(term, monkeypatch, source, version):
    monkeypatch.setattr(request_module, source, lambda: version)
    assert (term.grade(), term.ran) == ([3, 2], BOTH)


def test_work_that_lacked_a_package_is_tried_again(term):
    write(term.root / "class", {"s02.ipynb": homework(ex2=f"import not_installed\n{EX2}")})
    term.grade()
    assert (term.grade(), term.ran) == ([3, 2], ["s02"])


def test_a_lost_report_or_a_damaged_result_is_made_again(term):
    (term.store.folder("s01") / "report.html").unlink()
    (term.store.folder("s02") / "result.json").write_text("{")
    assert (term.grade(), term.judged, term.ran) == ([3, 2], ["s02"], [])
    assert (term.store.folder("s01") / "report.html").is_file()


def test_marks_survive(term):
    seen = term.store.result("s02").work_digest
    mark = Mark(exercise="ex1", check="discussion", points=1, max_points=1, time="2026-01-01", work_digest=seen)
    term.store.add_mark("s02", mark)
    term.grade(cell_timeout=9)
    kept = total(term.store.result("s02"), term.store.marks("s02"))
    assert (kept.score, kept.provisional) == (3, False)
    write(term.root / "class", {"s02.ipynb": homework()})
    term.grade()
    flagged = total(term.store.result("s02"), term.store.marks("s02"))
    assert (flagged.score, flagged.provisional) == (4, True)
