"""Whatever befalls a results folder, nothing that a person wrote is lost, and its pages agree."""

import csv
import itertools
import re
import shutil
import sys
from concurrent.futures import Future
from pathlib import Path

import pytest
from factories import make_mark
from submissions.building import TINY, grader, homework, write

from grader.assignment.loading import load_assignment
from grader.batch import workers
from grader.batch.step import Grader
from grader.results.store import Store
from grader.review.roster import Roster
from grader.runner import nursery
from grader.runner.launcher import launcher

RIGHT, WRONG = homework(), homework(ex2="plt.plot([1, 2])")
FORMAT_1 = Path(__file__).parent / "submissions" / "format_1"  # graded and marked by the release of that format
WORKSHEET = "Identifier,Grade,Maximum grade\n" + "".join(f"Participant {id},,100\n" for id in (101, 102, 103))
GRADEBOOK = "Student,ID,Homework (7)\nPoints Possible,,4\nOne,11,\nTwo,12,\nThree,13,\n"
FILES = {
    "class/Student One_101_assignsubmission_file/hw.ipynb": RIGHT,
    "class/Student Two_102_assignsubmission_file/hw.ipynb": WRONG,
    "worksheet.csv": WORKSHEET,
    "gradebook.csv": GRADEBOOK,
    "double.toml": "points.ex2.squares = 5",
    "loose.toml": "tolerance.rtol = 0.01",
    "points.csv": "width,height\n1,7.5\n2,8.25\n",
}
GRADE = ["grade", TINY, "class", "--out", "out", "--unconfined"]
EXPORT = ["export", "moodle", "out", "worksheet.csv", "--out", "filled.csv", "--provisional"]
OUT = Store(Path("out"))


@pytest.fixture(scope="module")
def warm():
    started = launcher(confined=False)
    yield started
    started.close()


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, warm):
    """The real command, but with one warm runner for its workers."""

    def submit(self, hand_in, stored):
        future = Future()
        future.set_result(Grader(self.request, warm).grade(hand_in, stored))
        return future

    monkeypatch.setattr(workers.LocalWorkers, "submit", submit)
    monkeypatch.setattr(nursery.interpreters, "can_fork", lambda: False)
    monkeypatch.chdir(write(tmp_path, FILES))


def column(path, name):
    return [row[name] for row in csv.DictReader(Path(path).read_text("utf-8-sig").splitlines())]


def agreed_scores():
    """Those of grades.csv, once each student's pages are seen to show the same."""
    scores = dict(zip(column("out/grades.csv", "student"), column("out/grades.csv", "score"), strict=True))
    for student, score in scores.items():
        for page in (Path(f"out/students/{student}/report.html"), Path(f"out/oral/{student}.html")):
            text = re.sub(r"<[^>]*>", "", page.read_text("utf-8").partition("<body")[2]) if page.exists() else ""
            assert re.findall(r"([\d.]+)\s*/\s*[\d.]+", text)[:1] == ([score] if score else []), page
    return list(scores.values())


def mark(student, points):
    seen = OUT.result(student).work_digest
    OUT.add_mark(student, make_mark(points=points, max_points=1, work_digest=seen))


@pytest.fixture(scope="module")
def writes():
    """Calls each of its members before any write of this process."""
    listeners = []

    def hook(event, arguments):
        if listeners and (event in ("os.mkdir", "os.rename") or (event == "open" and "w" in (arguments[1] or ""))):
            listeners[0]()

    sys.addaudithook(hook)
    return listeners


@pytest.mark.parametrize("again", [False, True], ids=["first run", "new rubric and new work"])
def test_whichever_write_fails_the_next_run_gives_the_grades_of_a_clean_one(writes, again):
    Path("out").mkdir()
    if again:
        grader(*GRADE)
        mark("moodle-102", 0.5)
        write(Path("class"), {"Student One_101_assignsubmission_file/hw.ipynb": homework(ex3="")})
    else:
        shutil.rmtree("class/Student Two_102_assignsubmission_file")
    shutil.copytree("out", "before")
    command = [*GRADE, "--rubric", "double.toml"]
    assert grader(*command) == 0
    clean = Path("out/grades.csv").read_bytes()
    for doomed in itertools.count():
        shutil.rmtree("out")
        shutil.copytree("before", "out")
        counter = itertools.count()

        def fail(counter=counter, doomed=doomed):
            if next(counter) == doomed:
                raise OSError(28, "No space left on device")

        writes.append(fail)
        code = grader(*command)
        writes.clear()
        if next(counter) <= doomed:
            break
        assert code == 2 or Path("out/grades.csv").read_bytes() == clean
        if Path("out/grades.csv").exists():
            agreed_scores()
        assert (grader(*command), Path("out/grades.csv").read_bytes()) == (0, clean)
        assert agreed_scores() == (["6", "2.5"] if again else ["7"])
    assert doomed > 20


@pytest.mark.parametrize("command", [GRADE, EXPORT, ["review", "out"]], ids=["grade", "export", "review"])
def test_pages_follow_marks_that_are_restored_or_removed(command, monkeypatch):
    monkeypatch.setattr("grader.review.server.serve", lambda *_: None)
    grader(*GRADE)
    mark("moodle-102", 0.5)
    assert (grader(*command), agreed_scores()) == (0, ["3", "2.5"])
    shutil.rmtree("out/marks")
    assert (grader(*command), agreed_scores()) == (0, ["3", "2"])


def test_damaged_marks_cost_one_students_pages_and_stay_as_they_are():
    grader(*GRADE)
    write(Path("out"), {"marks/moodle-101.json": "{"})
    for rubric in ([], ["--rubric", "loose.toml"]):
        assert (grader(*GRADE, *rubric), agreed_scores()) == (0, ["", "2"])
    assert Path("out/marks/moodle-101.json").read_text() == "{"


def test_an_edited_grades_csv_is_set_aside(caplog):
    for edit in ("oral,30", "oral,28"):
        grader(*GRADE)
        Path("out/grades.csv").write_text(edit)
    for _ in range(2):
        assert (grader(*GRADE), agreed_scores()) == (0, ["3", "2"])
    assert [path.read_text() for path in sorted(Path("out").glob("grades-*"))] == ["oral,30", "oral,28"]
    assert "grades-edited-2.csv" in caplog.text


@pytest.mark.parametrize("option", ["--junit out/marks/s.json", "--junit out/grades.csv", "--out out/marks"])
def test_no_other_output_goes_among_the_results(option):
    grader(*GRADE)
    assert (grader(*GRADE, *option.split()), agreed_scores()) == (2, ["3", "2"])
    assert not Path("out/marks").exists()


def test_the_folder_keeps_its_rubric_until_told_otherwise(capsys):
    grader(*GRADE, "--rubric", "double.toml")
    Path("double.toml").unlink()
    assert (grader(*GRADE), agreed_scores()) == (0, ["7", "2"])
    assert "rubric that this folder was last given" in capsys.readouterr().out
    assert (grader(*GRADE, "--default-rubric"), agreed_scores()) == (0, ["3", "2"])
    assert "were out of 8, and are now out of 4" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("first", "second", "says"),
    [
        ("--data points.csv", "", "data file has changed"),
        ("--cell-timeout 9", "", "was 9 s"),
        ("", "--rubric loose.toml", "rubric has changed"),
    ],
)
def test_no_setting_changes_in_silence(capsys, first, second, says):
    grader(*GRADE, *first.split())
    for expected in (True, False):
        capsys.readouterr()
        grader(*GRADE, *second.split())
        assert (says in capsys.readouterr().out) == expected


@pytest.mark.parametrize("change", ["--rubric double.toml", "--rubric loose.toml", "--data points.csv"])
def test_a_change_that_was_cut_short_is_not_exported(monkeypatch, capsys, change):
    grader(*GRADE)
    save = Store.save_result

    def killed(store, result):
        save(store, result)
        shutil.copytree("out", "killed")  # as it would be left
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Store, "save_result", killed)
        grader(*GRADE, *change.split())
    shutil.rmtree("out")
    Path("killed").rename("out")
    assert grader(*EXPORT) == 2
    assert "not comparable" in capsys.readouterr().err
    assert not Path("filled.csv").exists() and not Path("out/grades.csv").exists()
    assert (grader(*GRADE, *change.split()), grader(*EXPORT)) == (0, 0)


def test_a_result_under_other_points_is_not_exported():
    grader(*GRADE)
    old = OUT.result("moodle-101")
    grader(*GRADE, "--rubric", "double.toml")
    OUT.save_result(old)
    assert grader(*EXPORT) == 2


@pytest.mark.parametrize("points", [0.333333, 1 / 3, 0.66666, 0.0004])
def test_right_work_has_full_marks_at_any_points(points):
    shutil.rmtree("class/Student Two_102_assignsubmission_file")
    keys = load_assignment(str(TINY)).rubric.points
    Path("thirds.toml").write_text("\n".join(f"points.{key} = {points}" for key in keys))
    assert grader(*GRADE, "--rubric", "thirds.toml", "--fail-under", 100) == 0
    mark("moodle-101", 1)
    assert grader(*EXPORT) == 0
    assert column("out/grades.csv", "score") == column("out/grades.csv", "max_score")
    assert column("filled.csv", "Grade")[0] == "100.00"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_rubric_is_read_as_notepad_saves_it(encoding):
    content = "# più peso, 5 €\r\n[points]\r\nex2.squares = 5\r\n".encode(encoding)
    assert load_assignment(str(TINY)).with_rubric(content, "mine").rubric.points["ex2.squares"] == 5


def test_marks_given_during_anonymous_grading_reach_the_gradebook(capsys):
    export = ["export", "canvas", "out", "gradebook.csv", "--out", "filled.csv"]
    masked = {"anon_aB3xK_9001_hw.ipynb": RIGHT, "anon_aB3xK_9002_notes.md": "Notes."}
    masked |= {"LATE_anon_ab3xk_9003_hw.ipynb": WRONG, "anon_12345_9004_hw.ipynb": homework(ex3="")}
    grader("grade", TINY, write(Path("masked"), masked), *GRADE[3:])
    assert agreed_scores() == ["2", "3", "2"]
    for student, points in zip(OUT.course().students, (0, 1, 0.5), strict=True):
        mark(student, points)
    assert grader(*export) == 2
    assert "End the anonymous grading" in capsys.readouterr().err
    names = ["one_11_9001_hw.ipynb", "one_11_9002_notes.md", "two_LATE_12_9003_hw.ipynb", "three_13_9004_hw.ipynb"]
    grader("grade", TINY, write(Path("named"), dict(zip(names, masked.values(), strict=True))), *GRADE[3:])
    assert (agreed_scores(), grader(*export)) == (["4", "2", "2.5"], 0)
    assert column("filled.csv", "Homework (7)")[1:] == ["4.00", "2.50", "2.00"]


def test_a_folder_of_format_1_opens_whole_and_keeps_its_marks():
    shutil.copytree(FORMAT_1, "out")
    marks = {path.name: path.read_bytes() for path in FORMAT_1.glob("marks/*")}
    shutil.rmtree("class")
    for result in OUT.results():
        shutil.copytree(
            OUT.folder(result.student) / "work", f"class/{result.name}_{result.lms_id}_assignsubmission_file"
        )
    for _ in ("as released", "graded again"):
        totals = [row.total for row in Roster(OUT).read().rows]
        assert [(each.score, each.provisional) for each in totals] == [(4, False), (2, True), (2.75, False)]
        assert totals[0].lines[1].mark.comment == "Says why, più o meno."
        assert grader(*EXPORT[:-1]) == 0
        assert (column("filled.csv", "Grade"), agreed_scores()) == (["100.00", "68.75", ""], ["4", "2", "2.75"])
        assert grader(*GRADE) == 0
        assert {path.name: path.read_bytes() for path in Path("out/marks").glob("*.json")} == marks
    assert not list(Path("out").glob("grades-*"))
