"""Which files of a hand-in count is decided by what they do."""

import pytest
from submissions.building import (
    ANSWER,
    EX1,
    EX2,
    EX3,
    IMPORTS,
    TINY,
    cells,
    homework,
    markdown,
    messages,
    notebook,
    script,
    verdicts,
    write,
)

from grader.intake.listing import list_class
from grader.intake.model import HandIn, Student

RIGHT = "pass pass pass"
WRONG = homework(ex2=EX2.replace("** 2", "** 3"))
SHARED = IMPORTS + "".join(f"\nsetting_{k} = {k}" for k in range(12))
OTHER = "words = sorted(['b', 'a'])\nprint(words)"


@pytest.fixture
def graded(grade):
    def run(files):
        encoded = {name: content.encode() if isinstance(content, str) else content for name, content in files.items()}
        return grade(str(TINY), HandIn(Student("s01", "s01"), encoded))

    return run


@pytest.mark.parametrize(
    "names",
    [
        ["average.py", "parabola.py", "series.py"],
        ["hw21.py", "hw22.py", "hw23.py"],
        ["lab1.py", "lab2.py", "lab3.py"],
        ["first.py", "old_faithful.py", "the_final_one.py"],
    ],
)
@pytest.mark.parametrize("top", [IMPORTS, SHARED], ids=["own", "shared"])
def test_every_part_runs_whatever_its_name(graded, names, top):
    result = graded({name: f"{top}\n{part}" for name, part in zip(names, (EX3, EX2, EX1), strict=True)})
    assert (verdicts(result), result.graded_files, result.skipped) == (RIGHT, names, []), messages(result)


def test_a_part_in_other_words_runs_when_its_exercise_is_missing(graded):
    assert verdicts(graded({"hw.ipynb": homework(ex1=""), "z.py": "x = 7381 / 2520\nprint(x)"})) == RIGHT


def test_a_file_that_a_package_stops_counts_only_if_it_is_about_what_is_missing(graded):
    work = {"hw1.ipynb": homework(ex1="")}
    results = [graded(work | {"hw5.py": f"import not_installed\nnot_installed.{name}()"}) for name in ("harmonic", "f")]
    assert list(map(verdicts, results)) == ["review pass pass", "missing pass pass"]


def test_two_students_unfinished_work_is_not_made_one(graded):
    own = "import numpy\nprint(7381 / 2520)\n" + EX3.replace("np.", "numpy.")
    assert "several students" in graded({"s01.ipynb": homework(ex3=""), "s02.ipynb": notebook(own)}).problem


def test_a_file_that_adds_nothing_is_left_out(graded):
    result = graded({"hw1.ipynb": homework(ex1=""), "hw5.ipynb": notebook(OTHER, "1 / 0")})
    assert (verdicts(result), result.graded_files, result.errors) == ("missing pass pass", ["hw1.ipynb"], [])
    assert [(skipped.file, skipped.reason) for skipped in result.skipped] == [("hw5.ipynb", "another homework")]


@pytest.mark.parametrize(
    ("final", "draft"),
    [
        ("hw.ipynb", "old/hw.ipynb"),
        ("hw.ipynb", "hw_draft.ipynb"),
        ("hwFinal.ipynb", "hw.ipynb"),
        ("hw_v10.ipynb", "hw_v9.ipynb"),
    ],
)
@pytest.mark.parametrize("is_right", [True, False])
def test_the_final_version_counts_for_better_or_worse(graded, final, draft, is_right):
    wordy = notebook(*cells(ex2=EX2 if not is_right else EX2.replace("** 2", "** 3")), markdown(ANSWER * 9))
    result = graded({final: homework() if is_right else WRONG, draft: wordy})
    assert (verdicts(result), result.graded_files) == (RIGHT if is_right else "pass fail pass", [final])


def test_the_version_that_goes_further_counts(graded):
    result = graded({"a.ipynb": homework(top=f"{SHARED}\nx = 1", ex3=""), "b.ipynb": homework(top=SHARED)})
    assert (verdicts(result), result.graded_files) == (RIGHT, ["b.ipynb"])


@pytest.mark.parametrize(
    "files",
    [
        {"hw.ipynb": homework(), "hw (1).ipynb": WRONG},
        {"hw.ipynb": WRONG, "hw.py": script()},
        {"a.ipynb": homework(ex1=EX1.replace("11", "12")), "b.ipynb": homework(ex3=EX3.replace("1]", "0]"))},
    ],
)
def test_a_person_chooses_between_versions_that_differ(graded, files):
    result = graded(files)
    assert result.score is None
    assert all(name in result.problem for name in files)


def test_versions_that_earn_the_same_need_nobody_and_lose_no_answer(graded):
    second = "The total grows because each block of reciprocals adds more than one half, without end."
    other = notebook(IMPORTS, markdown("## Exercise 1"), EX1.replace("k", "n"), markdown(second), EX2, EX3)
    result = graded({"hw.ipynb": homework(), "hw (1).ipynb": other})
    assert result.score == 3
    assert all(text in result.exercises[0].checks[-1].answer for text in (ANSWER, second))


@pytest.mark.parametrize(
    "paths",
    [
        ["monday/s01.ipynb", "monday/s02.ipynb", "monday/s03.ipynb", "tuesday/s04.ipynb", "tuesday/s05.ipynb"],
        ["monday/s01/hw.ipynb", "monday/s02/hw.ipynb", "tuesday/s03/hw.ipynb", "tuesday/s04/hw.ipynb"],
        ["a/s01.py", "a/s02.py", "b/s03.py", "b/s04.py"],
    ],
)
def test_a_folder_of_several_students_raises_a_question(grade, tmp_path, paths):
    write(tmp_path, {path: script() if path.endswith(".py") else homework() for path in paths})
    for entry in list_class(tmp_path).entries:
        result = grade(str(TINY), entry.read())
        assert result.score is None
        assert "several students" in result.problem


PASTED = "data:image/png;base64," + "iVBORw0K" * 300_000


@pytest.mark.parametrize(
    "cell", [markdown(f"![plot]({PASTED})"), markdown(f'<img src="{PASTED}">'), f"logo = '{PASTED}'"], ids=range(3)
)
def test_a_pasted_picture_counts_toward_no_limit(graded, cell):
    assert verdicts(graded({"hw.ipynb": notebook(*cells(), cell)})) == RIGHT


@pytest.mark.parametrize(
    "cell",
    [
        f"### Discussion\n{ANSWER}",
        f"%%markdown\n{ANSWER}",
        f'answer = "{ANSWER}"',
        f"x = [1, 2, 3]\n{ANSWER}\n" + "y = 1\n" * 30,
    ],
    ids=["bare", "magic", "string", "among-code"],
)
def test_an_answer_in_a_code_cell_reaches_a_person(graded, cell):
    result = graded(
        {"hw.ipynb": notebook(IMPORTS, markdown("## Exercise 1"), EX1, cell, markdown("## Exercise 2"), EX2, EX3)}
    )
    assert (verdicts(result), result.exercises[0].checks[-1].status) == (RIGHT, "review")
    assert ANSWER in result.exercises[0].checks[-1].answer


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1252"])
def test_a_script_in_another_encoding_runs(graded, encoding):
    assert verdicts(graded({"hw.py": f"perché = 1\n{script().decode()}".encode(encoding)})) == RIGHT
