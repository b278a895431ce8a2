"""What students are given: all that they need, and none of the answers."""

import json
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from own_assignment import SECRET, write_assignment
from packaging.utils import parse_wheel_filename
from submissions.building import contents, grader, write
from wheel.wheelfile import WheelFile

from grader.assignment.catalogue import built_in
from grader.assignment.examiner import course_of
from grader.assignment.loading import load_assignment
from grader.errors import InputError
from grader.release.bundle import write_release

SAMPLES = Path(__file__).parent.parent / "student_submissions"


@pytest.fixture
def own(tmp_path):
    return write_assignment(tmp_path / "Week 01_averages")


def release(assignment, out, rubric=None):
    """Every file that students get, by name. Reading the wheel also verifies its hashes."""
    write_release(str(assignment), out, rubric)
    files = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}
    (name,) = [name for name in files if name.endswith(".whl")]
    del files[name]
    with WheelFile(out / name) as wheel:
        return files | {f"wheel/{member}": wheel.read(member) for member in wheel.namelist()}


def install(out, folder):
    """A Python with the wheel and our dependencies. Their folder is not a site, so its link to the checkout is dead."""
    venv.create(folder, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    with WheelFile(next(out.glob("*.whl"))) as wheel:
        wheel.extractall(paths["purelib"])
    Path(paths["purelib"], "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    command = [Path(paths["scripts"], "python"), "-I", "-m", "grader"]
    return lambda *words: subprocess.run([*command, *words], capture_output=True, text=True, check=False).stdout


def long_lines(text):
    return {line.strip("# ") for line in text.splitlines() if len(line) > 70}


@pytest.mark.parametrize("name", built_in())
def test_no_solution_sample_or_model_answer_is_released(name, tmp_path):
    files, assignment = release(name, tmp_path), load_assignment(name)
    forbidden = {"solution", "solutions", "scaffold", "planted", "student_submissions"}
    assert not [file for file in files if forbidden & set(Path(file).with_suffix("").parts)]
    assert not [file for file in files if file.endswith(("examiner.toml", ".pyc", "insurance.csv"))]
    assert [file for file in files if file.endswith("/checks.py")] == [
        f"wheel/assignments/{assignment.folder.name}/checks.py"
    ]
    assert [file for file in files if file.startswith("wheel/reference/")] == ["wheel/reference/__init__.py"]
    course = course_of(assignment)
    answers = [one.model_answer for one in course.discussions]
    answers += [one.answer for questions in course.exercise_questions.values() for one in questions]
    everything = b"\n".join(files.values()).decode()
    assert (secrets := long_lines("\n".join(answers)))
    assert not [line for line in secrets if line in everything]
    for work in [assignment.file("solution"), *SAMPLES.glob(f"{name}/**/*.py")]:
        lines = long_lines(work.read_text())
        assert sum(line in everything for line in lines) <= len(lines) / 4


def test_only_the_shared_code_that_the_checks_import_is_released(tmp_path):
    files = release("sgd", tmp_path)
    assert "wheel/assignments/common/minibatch.py" in files
    assert "wheel/assignments/common/logistic.py" not in files


def test_release_lists_all_that_can_be_read_beside_the_grader(own, tmp_path, capsys):
    assert grader("release", own, "--out", tmp_path / "out") == 0
    listed = [line.strip() for line in capsys.readouterr().out.splitlines() if line.startswith("  ")]
    home = f"assignments/{own.name}/"
    assert {f"{home}checks.py: plotted, squares, points", f"{home}maths/counting.py: enough"} <= set(listed)
    members = [name.removeprefix("wheel/") for name in release(own, tmp_path / "out") if name.startswith("wheel/")]
    assert [line.partition(":")[0] for line in listed] == [
        name for name in members if not name.startswith(("grader/", "descent_grader"))
    ]


def test_the_self_check_alone_gives_the_instructors_verdicts(tmp_path, stand_in, grade):
    write_release("sgd", tmp_path / "out", None)
    grader = install(tmp_path / "out", tmp_path / "venv")
    sample = SAMPLES / "sgd" / "s04_last_minute.ipynb"
    theirs, ours = json.loads(grader("check", "sgd", sample, "--data", stand_in, "--json")), grade("sgd", sample)
    assert theirs["score"] == ours.score > 0
    assert [(check["status"], check["mistake"]) for part in theirs["exercises"] for check in part["checks"]] == [
        (check.status, check.mistake) for part in ours.exercises for check in part.checks
    ]


def test_an_instructors_folder_gives_up_only_what_is_allowed(own, tmp_path):
    files = release(own, tmp_path / "out")
    assert not [name for name, content in files.items() if SECRET.encode() in content]
    home = f"wheel/assignments/{own.name}/"
    assert {name.removeprefix(home) for name in files if name.startswith(home)} == {
        *("checks.py", "maths/__init__.py", "maths/counting.py", "handout.md", "points.txt", "rubric.toml")
    }
    assert {name for name in files if not name.startswith("wheel/")} == {
        *("README.md", "handout.md", "pictures/points.png", "points.txt", "starter.py", "starter.ipynb"),
        *(".github/workflows/self-check.yml", ".released.json"),
    }


def test_an_instructors_self_check_stands_alone_with_its_data_and_rubric(own, tmp_path):
    (tmp_path / "changes.toml").write_text("[points]\nex2.points = 5\n[tolerance]\nrtol = 0.01")
    files = release(own, tmp_path / "out", tmp_path / "changes.toml")
    grader = install(tmp_path / "out", tmp_path / "venv")
    assert json.loads(grader("check", "Week 01-averages", own / "solution.py", "--json"))["score"] == 3 + 5
    assert len(grader("list").splitlines()) == 1
    assert b"rtol = 0.01" in files[f"wheel/assignments/{own.name}/rubric.toml"]


def test_the_released_folder_earns_nothing_and_hides_no_work(tmp_path, grade):
    write_release("sgd", tmp_path, None)
    untouched = grade("sgd", tmp_path)
    assert not untouched.score
    assert not [check.answer for part in untouched.exercises for check in part.checks if check.answer]
    sample = SAMPLES / "sgd" / "s04_last_minute.ipynb"
    (tmp_path / "homework.ipynb").write_bytes(sample.read_bytes())
    inside, alone = grade("sgd", tmp_path), grade("sgd", sample)
    assert (inside.graded_files, inside.score, inside.pending) == (["homework.ipynb"], alone.score, alone.pending)


def test_a_starter_notebook_loses_its_saved_outputs(own, tmp_path):
    (own / "starter.py").unlink()
    cell = nbformat.v4.new_code_cell("# TODO", outputs=[nbformat.v4.new_output("stream", text=SECRET)])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), own / "starter.ipynb")
    starter = nbformat.reads(release(own, tmp_path / "out")["starter.ipynb"].decode(), 4)
    nbformat.validate(starter)
    assert [(cell.source, cell.outputs) for cell in starter.cells] == [("# TODO", [])]


def test_a_changed_release_replaces_the_wheel_with_one_that_pip_will_install(own, tmp_path):
    first = write_release(str(own), tmp_path / "out", None)[-1]
    (own / "rubric.toml").write_text("[points]\nex1.squares = 4")
    second = write_release(str(own), tmp_path / "out", None)[-1]
    assert list((tmp_path / "out").glob("*.whl")) == [second]
    old, new = (str(parse_wheel_filename(path.name)[1]) for path in (first, second))
    assert old != new
    assert new in second.name


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("def late():\n    from . import solution", "would hand out the worked solution"),
        ("open(__file__.replace('checks.py', 'notes.md')).close()", "not released.*notes.md"),
    ],
)
def test_checks_that_need_a_private_file_are_refused(own, tmp_path, addition, cause):
    (own / "checks.py").write_text((own / "checks.py").read_text() + addition)
    with pytest.raises(InputError, match=cause):
        write_release(str(own), tmp_path / "out", None)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"handout.md": "Mine", "worked.ipynb": SECRET}, "holds other files.*worked.ipynb"),
        ({"README.md": "Mine"}, "README.md in .* has been edited"),
        ({".github/workflows/self-check.yml": "Mine"}, "has been edited"),
        ({"results/course.json": SECRET}, "holds other files.*results/course.json"),
    ],
)
def test_releasing_again_erases_no_edit_and_hands_out_no_stranger(own, tmp_path, files, cause):
    out = write(tmp_path / "out", {".git/HEAD": "main"})
    assert write_release(str(own), out, None) == write_release(str(own), out, None)
    before = contents(write(out, files))
    with pytest.raises(InputError, match=cause):
        write_release(str(own), out, None)
    assert contents(out) == before


def test_neither_answers_nor_other_homework_go_into_a_release(own, tmp_path, capsys):
    write_release(str(own), tmp_path / "out", None)
    before = contents(tmp_path / "out")
    assert grader("reference", own, "--out", tmp_path / "out" / "expected") == 2
    assert grader("release", "perceptron", "--out", tmp_path / "out") == 2
    assert contents(tmp_path / "out") == before


def test_a_folder_that_holds_other_files_is_refused(own):
    with pytest.raises(InputError, match="holds other files"):
        write_release(str(own), own.parent, None)
