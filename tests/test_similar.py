"""Similar work: what is listed, what is discounted, and who gets to see it."""

import csv
import random
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from factories import make_result, make_store
from nbformat import v4

from benchmarks.similar.classes import script_of, solutions
from benchmarks.similar.disguises import ALL_FOUR, exercises
from benchmarks.similar.rewrites import REWRITES
from grader.errors import InputError
from grader.evidence.model import Evidence
from grader.evidence.records import Output, Place
from grader.intake.model import HandIn, Student
from grader.intake.opening import open_submission
from grader.results.store import Store, write_atomically
from grader.review.access import Access
from grader.review.app import create_app
from grader.similar import traits
from grader.similar.given import given_to_class, read_lectures
from grader.similar.listing import list_similar, stored_similar
from grader.similar.outputs import unproduced
from grader.similar.traits import TRAITS, traits_of

SAMPLES = Path(__file__).parents[1] / "student_submissions/logistic-regression"
WORKS = [source for files in solutions("sgd")[:12] if (source := script_of(files))]
PROSE = (
    "Each step of plain descent reads every row, so the path is a smooth arc which creeps along the floor of the "
    "valley. A single row gives a rough guess at that direction, and two hundred rough guesses carry us much further "
    "than one careful stride, although they never quite settle at the bottom of the bowl."
)


def opened(work):
    files = work if isinstance(work, dict) else {"work.py": work}
    encoded = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
    return open_submission(HandIn(Student("s", "s"), encoded), [])


def compared(folder, works, lectures=(), starter=None):
    students = [f"s{number:02}" for number in range(len(works))]
    store = make_store(folder, [make_result(student, exercises=[]) for student in students])
    for student, work in zip(students, works, strict=True):
        write_atomically(store.folder(student) / TRAITS, traits_of(opened(work), Evidence(), store.result(student)))
    found = list_similar(store, students, given_to_class(store, [starter], read_lectures(lectures)))
    return {(int(pair.first.student[1:]), int(pair.second.student[1:])): pair.reason for pair in found.pairs}


@pytest.mark.parametrize("size", [2, 8])
@pytest.mark.parametrize("disguise", [ALL_FOUR, REWRITES["everything"]])
def test_a_disguised_copy_is_listed_and_independent_work_is_not(tmp_path, size, disguise):
    assert list(compared(tmp_path, [*WORKS[: size - 1], disguise(WORKS[0], random.Random(0))])) == [(0, size - 1)]


def test_one_exercise_is_enough(tmp_path):
    source = next(work for work in WORKS[:7] if "3" in exercises(work))
    taken = ALL_FOUR("import numpy as np, matplotlib.pyplot as plt\n" + exercises(source)["3"], random.Random(0))
    assert list(compared(tmp_path, [*WORKS[:7], f"{WORKS[7]}\n{taken}"])) == [(WORKS.index(source), 7)]


def test_a_few_lines_are_listed_if_their_numbers_and_strings_are_the_same_too(tmp_path):
    lines = """
rows = np.insert(table, len(table), (1, -0.5), axis=0)
for model in (first(), second()):
    model.refit(rows, np.insert(labels, len(labels), -1)).tabulate("with the outlier")
print("moved by", np.abs(model.w - before).max().round(3))
"""
    others = re.sub(r'".*?"', '"result"', re.sub(r"\d", "7", lines))
    for ending, listed in ((ALL_FOUR(f"import numpy as np{lines}", random.Random(0)), [(0, 1)]), (others, [])):
        assert list(compared(tmp_path, [WORKS[0] + lines, f"{WORKS[1]}\n{ending}", *WORKS[2:8]])) == listed


def test_prose_is_compared_across_kinds_of_file_and_line_breaks(tmp_path):
    works = [{"a.py": WORKS[0], "answers.md": PROSE}, f"{WORKS[1]}\n# " + PROSE.replace(", ", "\n# "), *WORKS[2:5]]
    assert "lines of prose" in compared(tmp_path, works[::-1])[3, 4]


def test_everyone_in_a_ring_is_paired_but_what_most_share_is_discounted(tmp_path):
    def with_shared(students):
        return [f"{work}\n{WORKS[8]}" if number < students else work for number, work in enumerate(WORKS[:8])]

    assert set(compared(tmp_path, with_shared(3))) == {(0, 1), (0, 2), (1, 2)}
    assert not compared(tmp_path, with_shared(6))


def test_the_starter_and_named_lectures_are_discounted_and_lectures_are_kept(tmp_path):
    (given := tmp_path / "given.py").write_text(WORKS[8])
    (notes := tmp_path / "notes.md").write_text(f"Lecture 4\n\n```python\n{WORKS[8]}\n```")
    works = [f"{WORKS[8]}\n{WORKS[0]}", f"{WORKS[8]}\n{WORKS[1]}", *WORKS[2:5], WORKS[8], WORKS[8]]
    assert not compared(tmp_path / "a", works, starter=given)
    assert (0, 1) in compared(tmp_path / "b", works[:5])
    assert not compared(tmp_path / "b", works[:5], lectures=[notes])
    assert not compared(tmp_path / "b", works[:5])
    (tmp_path / "empty").mkdir()
    for path in ("absent", "empty"):
        with pytest.raises(InputError, match=path):
            read_lectures([tmp_path / path])


def test_identical_files_are_listed_whatever_they_hold(tmp_path):
    works = [{"a.jpg": b"scan"}, {"b.jpg": b"scan"}, "", "", "x = (" * 10_000, "x = " + "-" * 5_000 + "1"]
    assert compared(tmp_path, works) == {(0, 1): "The files are identical."}


def test_a_fault_in_comparing_costs_no_grade(grade, monkeypatch, caplog):
    monkeypatch.setattr(traits, "Collector", None)
    assert grade("logistic-regression", SAMPLES / "s02_neuron_class.py").score == 13
    assert "is not compared" in caplog.text


def notebook(source, printed):
    cell = v4.new_code_cell(source, outputs=[v4.new_output("stream", text=printed)])
    return nbformat.writes(v4.new_notebook(cells=[cell]))


@pytest.mark.parametrize(
    ("source", "saved", "listed"),
    [
        ("print('loss', f())", "loss 0.1759\n", True),
        ("np.random.seed(3); print('loss', f())", "loss 0.1759\n", True),
        ("print('loss', f(np.random.rand()))", "accuracy 0.95\n", True),
        ("print('loss', f(np.random.rand()))", "loss 0.1759\n", False),
        ("print('loss', f())", "loss np.float64(0.69315)\n", False),
        ("print('loss', time.time() - start)", "loss 0.1759\n", False),
    ],
)
def test_saved_output_that_the_code_does_not_produce(source, saved, listed):
    evidence = Evidence(outputs=[Output(0, Place("hw.ipynb", 0, 1), "loss 0.693147\n")])
    found = unproduced(opened({"hw.ipynb": notebook(source, saved)}), evidence, make_result(exercises=[]), False)
    assert [(cell.saved, cell.fresh) for cell in found] == [(saved.strip(), "loss 0.693147")] * listed


def test_grading_lists_a_copy_for_the_instructor_alone(tmp_path):
    source, out = tmp_path / "class", tmp_path / "out"
    original = (SAMPLES / "s02_neuron_class.py").read_text()
    works = {
        "first.py": f"{original}\nnote = '<marquee>'",
        "second.py": ALL_FOUR(original, random.Random(0)),
        "third.ipynb": (SAMPLES / "s01_bias_column.ipynb").read_text(),
        "typed.ipynb": notebook("print('loss', 1 / 3)", "loss 0.4321\n"),
    }
    for name, text in works.items():
        write_atomically(source / name, text)
    arguments = ["logistic-regression", str(source), "--out", str(out), "--unconfined", "--jobs", "1"]
    printed = subprocess.run(
        [sys.executable, "-m", "grader", "grade", *arguments], capture_output=True, text=True
    ).stdout
    with (out / "similar.csv").open(encoding="utf-8", newline="") as table:
        assert [(row["first"], row["second"]) for row in csv.DictReader(table)] == [("first", "second")]
    assert "Similar work: 1 pair" in printed and "Similar work: 1 pair" in (out / "index.html").read_text()
    store = Store(out)
    assert list(stored_similar(store).unproduced) == ["typed"]
    assert store.result("first").score == store.result("second").score == 13
    assert store.result("typed").not_ready[0].startswith("1 cell saved with output that is out of date")
    assert "run all cells and save" in (store.folder("typed") / "report.html").read_text()
    for path in out.glob("students/*/re*.*"):
        assert not re.search(r"[Ss]imilar|Alike|does not give|0\.4321", path.read_text()), path

    access = Access()
    client = access.entrance(create_app(store, access)).test_client()
    client.get(f"/?token={access.token}")
    listing = BeautifulSoup(client.get(f"{access.prefix}/similar").text, "html.parser")
    assert "loss 0.4321" in listing.select_one("#unproduced").text
    page = BeautifulSoup(client.get(listing.select_one("#pairs a")["href"]).text, "html.parser")
    assert [bool(side("mark")) for side in page.select(".texts")] == [True, True]
    assert "<marquee>" in page.text and not page("marquee")
