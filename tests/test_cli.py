"""`grader check` and `grader grade` as scripts and CI jobs use them."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from submissions.building import TINY, contents, grader, homework, write

from grader.batch import single, workers
from grader.results.store import write_atomically
from grader.scoring import result as result_module

FILES = {
    "class/right.ipynb": homework(),
    "class/wrong.ipynb": homework(ex2="plt.plot([1, 2])"),
    "folders/s01/hw.ipynb": homework(),
    "mine/students/s01.ipynb": homework(),
    "site/index.html": "<p>My course</p>",
    "photo.png": b"\x89PNG\r\n\x1a\n\0",
    "narrow.csv": "width\n1\n",
    "points.toml": "[points]\nex2.squares = 4",
    "misspelt.toml": "[points]\nex2.sqares = 4",
    "empty.toml": "",
    "broken.toml": "[points",
    "nobody/.keep": "",
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, grader_for):
    """Checks borrow one warm runner: starting another takes far longer than the work."""
    tiny = grader_for(str(TINY))
    if tiny._launcher is None:
        tiny._launcher = single.launcher(confined=tiny.request.confined, hidden=tiny.request.unreadable)
    borrowed = type("Borrowed", (), {"start": tiny._launcher.start, "wait": tiny._launcher.wait, "close": int})
    monkeypatch.setattr(single, "launcher", lambda **_: borrowed)
    shutil.copytree(TINY, tmp_path / "tiny")
    monkeypatch.chdir(write(tmp_path, FILES))


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("class/right.ipynb", 0),
        ("folders/s01", 0),
        ("class/wrong.ipynb", 1),
        ("class/wrong.ipynb --fail-under 66", 0),
        ("class/wrong.ipynb --fail-under 67", 1),
        ("class/right.ipynb --fail-under 100", 0),
        ("class/wrong.ipynb --fail-under 34 --rubric points.toml", 1),
    ],
)
def test_exit_codes_of_check(arguments, code):
    assert grader("check", "tiny", *arguments.split()) == code


def test_a_fault_of_ours_exits_3(tmp_path, monkeypatch, capsys):
    checks = tmp_path / "tiny" / "checks.py"
    checks.write_text(checks.read_text().replace("7381 / 2520", "1 / 0"))
    assert grader("check", "tiny", "class/right.ipynb") == 3
    assert "The grader failed" in capsys.readouterr().out
    monkeypatch.setattr(result_module, "find_answers", None)
    assert grader("check", "tiny", "class/right.ipynb") == 3
    assert "a fault in descent-grader" in capsys.readouterr().err


def test_outputs_of_check_and_grade_agree(tmp_path, capsys):
    assert grader("check", "tiny", "class/wrong.ipynb", "--json", "--junit", "one.xml", "--report", "r/one.html") == 1
    checked = json.loads(capsys.readouterr().out)
    assert [checked[key] for key in ("format", "student", "score", "pending", "max_score")] == [1, "wrong", 2, 1, 4]
    assert "These are not the squares." in (tmp_path / "r" / "one.html").read_text("utf-8")
    assert [case.get("name") for case in ElementTree.parse("one.xml").findall(".//failure/..")] == ["squares"]

    command = ["grade", "tiny", "class", "--out", "class/results", "--unconfined"]
    assert grader(*command, "--junit", "all.xml") == 0
    stored = json.loads((tmp_path / "class/results/students/wrong/result.json").read_bytes())
    assert stored | {"verdict_digest": "", "judge_digest": ""} == checked
    assert len(ElementTree.parse("all.xml").findall("testsuite")) == 2
    assert [grader(*command, "--fail-under", percent) for percent in (66, 67)] == [0, 1]
    assert grader("grade", "sgd", *command[2:]) == 2
    assert "holds the results of tiny" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("check nothing class/right.ipynb", "No such assignment: nothing"),
        ("check tiny absent.ipynb", "absent.ipynb does not exist"),
        ("check tiny photo.png", "photo.png"),
        ("check tiny", "Missing argument 'PATH'"),
        ("check tiny class/right.ipynb --jsn", "--json"),
        ("check tiny class/right.ipynb --data absent.csv", "absent.csv"),
        ("check tiny class/right.ipynb --data narrow.csv", "height"),
        ("check tiny class/right.ipynb --data photo.png", "photo.png"),
        ("check tiny class/right.ipynb --rubric misspelt.toml", "`points.ex2.sqares`"),
        ("check tiny class/right.ipynb --rubric broken.toml", "broken.toml is not valid TOML"),
        ("check tiny class/right.ipynb --rubric empty.toml", "empty.toml is empty"),
        ("check tiny class/right.ipynb --rubric absent.toml", "absent.toml"),
        ("check tiny class/right.ipynb --rubric class", "class"),
        ("check tiny class/right.ipynb --cell-timeout 0", "--cell-timeout"),
        ("check tiny class/right.ipynb --cell-timeout nan", "--cell-timeout"),
        ("check tiny class/right.ipynb --fail-under 101", "--fail-under"),
        ("check tiny class/right.ipynb --report class/right.ipynb", "would destroy"),
        ("check tiny class/right.ipynb --report both --junit both", "would overwrite"),
        ("check tiny folders/s01 --junit folders/s01/hw.ipynb", "would destroy"),
        ("check tiny class/right.ipynb --report class", "is a folder"),
        ("grade tiny class", "--out"),
        ("grade tiny absent --out out", "absent"),
        ("grade tiny photo.png --out out", "not a folder or a sound zip"),
        ("grade tiny nobody --out out", "no submissions"),
        ("grade tiny class --out photo.png", "is a file"),
        ("grade tiny class --out class", "among the submissions"),
        ("grade tiny mine/students --out mine", "among the submissions"),
        ("grade tiny folders --out folders/s01", "hw.ipynb"),
        ("grade tiny class --out site", "index.html"),
        ("grade tiny class --out out --jobs 0", "--jobs"),
        ("grade tiny class --out out --rubric misspelt.toml", "Did you mean `points.ex2.squares`"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(tmp_path, capsys, monkeypatch, command, says):
    monkeypatch.setattr(workers, "unavailable", lambda: None)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    before = contents(tmp_path)
    assert grader(*command.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert says in err
    assert contents(tmp_path) == before


def test_without_confinement_grade_refuses_and_check_runs(tmp_path, monkeypatch, capsys):
    for module in (workers, single):
        monkeypatch.setattr(module, "unavailable", lambda: "confinement needs Linux")
    assert grader("grade", "tiny", "class", "--out", "out") == 2
    assert "confinement needs Linux" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
    assert grader("grade", "tiny", "folders", "--out", "out", "--unconfined") == 0
    assert grader("check", "tiny", "class/right.ipynb") == 0


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "grades.csv").mkdir()
    with pytest.raises(OSError) as failure:
        write_atomically(tmp_path / "grades.csv", "")
    assert failure.value.filename == str(tmp_path / "grades.csv")
