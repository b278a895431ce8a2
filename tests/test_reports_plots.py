"""The plots on the oral sheet of a script, which saves no output."""

import pytest
from bs4 import BeautifulSoup
from documents import photo, saved_plot

from grader.assignment.examiner import course_of
from grader.batch.folder import ResultsFolder
from grader.batch.request import Digests
from grader.intake.model import HandIn, Student
from grader.reports.student_files import write_student_files
from grader.results.store import Store

SCRIPT = b"""
import matplotlib.pyplot as plt
plt.plot([3, 2, float("nan"), 1], label="batch 10")
plt.title("Loss")
plt.figure()
plt.scatter([0, 1, 2], [0, 1, 2], c=[0, 1, 1])
plt.show()
"""


@pytest.mark.parametrize(("beside", "redrawn", "saved"), [({}, 2, 0), ({"out/loss.png": saved_plot()}, 0, 1)])
def test_a_script_has_its_plots_on_the_sheet_and_every_file_is_kept(tmp_path, grader_for, beside, redrawn, saved):
    grader, store = grader_for("logistic-regression"), Store(tmp_path)
    hand_in = HandIn(Student("s01", "s01"), {"hw.py": SCRIPT, "answers.jpg": photo(), **beside})
    course = course_of(grader.assignment)
    ResultsFolder(store, course, Digests(grader.request, grader.assignment.rubric)).save(hand_in, grader.grade(hand_in))
    write_student_files(store, course, store.result("s01"))  # as after a mark
    plots = BeautifulSoup((tmp_path / "oral/s01.html").read_bytes(), "html.parser").select_one(".plots")
    assert (len(plots("svg")), len(plots("img"))) == (redrawn, saved)
    assert saved or ("Loss" in plots.text and "batch 10" in plots.text and "class 2" in plots.text)
    assert {file: (store.folder("s01") / "work" / file).read_bytes() for file in hand_in.files} == hand_in.files
