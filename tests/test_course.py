"""A course whose homeworks come in one download, and the students' side of a course."""

import json
import shutil
from pathlib import Path

import pytest
from factories import make_mark
from submissions.building import contents, grader, notebook, write
from term import ON_TIME, RIGHT, course_file, download, sample, table, worksheet
from test_release import install

from grader.assignment.loading import load_assignment
from grader.batch.workers import LocalWorkers
from grader.course.folder import TermFolder
from grader.course.pieces import cut
from grader.course.sorting import Bundle, Candidate, Sorter
from grader.intake.model import HandIn, Student
from grader.results.store import Store

# Neither names nor order say which is which.
ALL = {f"{letter}.ipynb": sample(name) for letter, name in zip("dacb", RIGHT, strict=True)}
SOME = {"work/first.py": sample("logistic-regression", "s04_short_script.py"), "second.ipynb": sample("perceptron")}
COURSE = ["course", "course.toml", "--out", "out", "--unconfined"]
A, B = "a@example.org", "b@example.org"


def hand_in(folder, second):
    download(folder, "all", [(1, "Student One", "a", ON_TIME, ALL), (2, "Student Two", "b", ON_TIME, second)])


@pytest.fixture(scope="module")
def graded(tmp_path_factory, stand_in):
    folder = tmp_path_factory.mktemp("course")
    hand_in(folder, SOME)
    assert grader("course", course_file(folder, stand_in, "all", sgd="weight = 2"), "--out", folder / "out") == 0
    return folder


@pytest.fixture
def ran(graded, tmp_path, monkeypatch):
    """Works in a copy of the graded course, and lists what is graded there."""
    monkeypatch.chdir(shutil.copytree(graded, tmp_path / "copy"))
    submit, jobs = LocalWorkers.submit, []

    def noting(self, hand_in, *rest):
        jobs.append((Path(self.request.folder).name, sorted(hand_in.files)))
        return submit(self, hand_in, *rest)

    monkeypatch.setattr(LocalWorkers, "submit", noting)
    return jobs


def result(assignment, student):
    return Store(Path("out", assignment)).result(student)


def test_each_homework_gets_its_own_files_and_the_total_is_their_weighted_mean(ran):
    assert [result(name, "moodle-1").graded_files for name in RIGHT] == [[file] for file in ALL]
    rows = table("out/grades.csv")
    assert list(rows[A])[:7] == ["student", "name", *RIGHT, "total"]
    for student, row in zip(("moodle-1", "moodle-2"), rows.values(), strict=True):
        results = {name: own for name in RIGHT if (own := result(name, student))}
        assert {name: float(row[name]) for name in RIGHT if row[name]} == {n: one.score for n, one in results.items()}
        shares = [own.score / own.max_score * (2 if name == "sgd" else 1) for name, own in results.items()]
        assert float(row["total"]) == pytest.approx(100 * sum(shares) / 5, abs=1e-4)
    assert [(row["ready"], row["sgd"] == "") for row in rows.values()] == [("true", False), ("false", True)]
    assert "sgd: not handed in." in rows[B]["reason"]


def test_one_more_homework_is_all_that_runs_or_changes(ran):
    earlier = result("perceptron", "moodle-2")
    sheet = contents(Path("out/oral"))[Path(f"out/oral/{A}.html")]
    hand_in(Path(), SOME | {"third.ipynb": sample("logistic-data")})
    assert grader(*COURSE) == 0
    assert {file for _, files in ran for file in files} == {"third.ipynb"}
    assert ran.count(("logistic_data", ["third.ipynb"])) == 1
    assert result("perceptron", "moodle-2") == earlier
    assert table("out/grades.csv")[B]["logistic-data"] == table("out/grades.csv")[A]["logistic-data"]
    assert contents(Path("out/oral"))[Path(f"out/oral/{A}.html")] == sheet


def test_lecture_code_is_discounted_in_each_homework_s_similar_work(ran):
    def reason():
        return "".join(row["reason"] for row in table("out/perceptron/similar.csv", "first").values())

    hand_in(Path(), {"second.ipynb": sample("perceptron") + b"\n"})
    assert grader(*COURSE) == 0
    assert "statements of code" in reason()
    assert 'href="perceptron/similar.csv"' in Path("out/index.html").read_text("utf-8")
    write(Path(), {"notes/week1.ipynb": sample("perceptron")})
    Path("course.toml").write_text(f'lectures = ["notes"]\n{Path("course.toml").read_text()}')
    assert grader(*COURSE) == 0
    assert "statements of code" not in reason()


def test_the_worksheet_of_the_one_download_gets_the_total_and_so_does_any_by_address(ran):
    Path("final.csv").write_text(worksheet([(1, "Student Two", "b", "-"), (9, "Student One", "a", "-")]))
    totals = {id: f"{float(row['total']):.2f}" for id, row in table("out/grades.csv").items()}
    for arguments in (["all.csv"], ["final.csv", "--homework", "total"]):
        assert grader("export", "moodle", "out", *arguments, "--out", "filled.csv", "--provisional") == 0
        assert {id: row["Grade"] for id, row in table("filled.csv", "Email address").items()} == totals
    assert grader("export", "moodle", "out", "final.csv", "--out", "filled.csv", "--provisional") == 2


def test_a_term_that_was_cut_short_or_overtaken_is_not_exported(ran, capsys):
    export = ["export", "moodle", "out", "--out", "filled"]
    folder = TermFolder(Path("out"))
    term = folder.term()
    term.finished = False
    folder.save(term)
    assert grader(*export) == 2
    assert (grader(*COURSE), ran, grader(*export)) == (0, [], 0)
    write(Path("other"), {"s01.py": "import numpy"})
    assert grader("grade", "perceptron", "other", "--out", "out/perceptron", "--unconfined") == 0
    assert "has been graded on another download" in Path("out/index.html").read_text("utf-8")
    assert grader(*export) == 2
    assert capsys.readouterr().err.count("run `grader course` again") == 2


def test_an_earlier_results_folder_joins_with_its_marks_and_canvas_gets_every_column(ran):
    work = {"one_11_901_hw.ipynb": sample("perceptron"), "two_LATE_12_902_hw.py": "import numpy"}
    Path("mine.toml").write_text("points.ex3.discussion = 5")
    Path("later").mkdir()
    assert grader("grade", "perceptron", write(Path("hw"), work), "--out", "old", "--rubric", "mine.toml") == 0
    before = Store(Path("old")).result("canvas-11")
    Store(Path("old")).add_mark("canvas-11", make_mark("ex3", points=5, max_points=5, work_digest=before.work_digest))
    shutil.move("old", write(Path("term"), {".keep": ""}) / "perceptron")
    blocks = [
        f'[[homework]]\nassignment = "{a}"\nsubmissions = "{s}"\n' for a, s in [("perceptron", "hw"), ("sgd", "later")]
    ]
    Path("course.toml").write_text("".join(blocks))
    ran.clear()
    assert (grader("course", "course.toml", "--out", "term"), ran) == (0, [])
    assert float(table("term/grades.csv")["canvas-11"]["perceptron"]) == before.score + 5

    Path("book.csv").write_text("Student,ID,HW (7),Term (8)\nPoints Possible,,100,100\nOne,11,,\n")
    columns = ["--column", "perceptron=HW", "--column", "Term"]
    assert grader("export", "canvas", "term", "book.csv", "--out", "filled.csv", *columns, "--provisional") == 0
    percent, row = 100 * (before.score + 5) / before.max_score, table("filled.csv", "ID")["11"]
    assert [float(row["HW (7)"]), float(row["Term (8)"])] == pytest.approx([percent, percent / 2], abs=0.006)


def test_a_student_checks_everything_with_one_wheel_and_one_command(graded, tmp_path, stand_in):
    out = tmp_path / "theirs"
    assert grader("release", graded / "course.toml", "--out", out) == 0
    assert "all.zip" not in (out / "course.toml").read_text()
    write(out, {f"{name}/homework.ipynb": sample(name) for name in RIGHT if name != "logistic-data"})
    shutil.rmtree(out / "logistic-data")
    arguments = ["check", out / "course.toml", out, "--data", stand_in.parent, "--report", tmp_path / "report.html"]
    results = json.loads(install(out, tmp_path / "venv")(*arguments, "--json"))
    ours = table(graded / "out" / "grades.csv")[A]
    assert {one["assignment"]: one["score"] for one in results} == {name: float(ours[name]) for name in list(RIGHT)[:3]}
    assert len(list(tmp_path.glob("report-*.html"))) == 3


CODE = "import numpy\nprint(1)"


@pytest.mark.parametrize(
    ("files", "pieces"),
    [
        ({"all/hw1/a.py": CODE, "all/hw1/b.png": "", "all/HW2.py": CODE, "all/hw2 notes.md": ""}, [2, 2]),
        (
            {"a.ipynb": notebook("import tools"), "a.pdf": "", "tools.py": "open('x.csv')", "x.csv": "", "b.py": CODE},
            [4, 1],
        ),
        (
            {"ex1.py": CODE, "ex2.py": CODE, "other/ex1.ipynb": notebook(CODE), "other/ex2.ipynb": notebook(CODE)},
            [2, 2],
        ),
        ({"mine/a.ipynb": notebook(CODE), "mine/b.ipynb": notebook(CODE), "answers.md": ""}, [1, 1]),
        ({"SGD/a.ipynb": notebook(CODE), "SGD/b.ipynb": notebook(CODE), "c.py": CODE}, [2, 1]),
    ],
)
def test_files_that_belong_together_stay_together(files, pieces):
    files = {name: content.encode() if isinstance(content, str) else content for name, content in files.items()}
    assert [len(piece.files) for piece in cut(files, ["sgd"])] == pieces


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({"answers.md": b"Because."}, {"sgd": ["answers.md", "sgd.py"]}),
        ({"hw3.pdf": b"%PDF-1.7"}, {"sgd": ["sgd.py"], "perceptron": ["hw3.pdf"]}),
        ({"scan.pdf": b"%PDF-1.7"}, {"sgd": ["scan.pdf", "sgd.py"], "perceptron": ["scan.pdf"]}),
    ],
)
def test_a_document_that_may_be_a_whole_homework_is_never_dropped(extra, expected):
    names = ["sgd", "perceptron"]
    work = HandIn(Student("s01", "s01"), {"sgd.py": CODE.encode()} | extra)
    assert Sorter(list(map(load_assignment, names))).bundle(work).sorted({}, names) == expected


@pytest.mark.parametrize(("share", "found"), [(7 / 8, ["own"]), (1, ["own", "related"])])
def test_work_that_happens_to_pass_most_of_a_related_homework_is_not_taken_for_it(share, found):
    bundle = Bundle([Candidate(["a.ipynb"], "a", {"own": 1, "related": 0.9}, None)])
    assert list(bundle.sorted({"a": {"own": 1, "related": share}}, ["own", "related"])) == found
