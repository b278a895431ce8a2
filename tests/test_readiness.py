"""Whether a notebook can be shown at the exam as it was saved."""

import pytest
from submissions.building import EX1, EX2, EX3, IMPORTS, TINY, code, homework, notebook, script

from grader.intake.model import HandIn, Student

PLOT = [{"output_type": "display_data", "metadata": {}, "data": {"image/png": "iVBORw0KGgo="}}]
ERROR = [{"output_type": "error", "ename": "NameError", "evalue": "x", "traceback": []}]
SAVED = code(EX2, PLOT)


@pytest.fixture
def result_of(grade):
    return lambda content, name="hw.ipynb": grade(str(TINY), HandIn(Student("s01", "s01"), {name: content}))


@pytest.mark.parametrize(
    "ex2",
    [
        SAVED,
        code("plt.plot([1, 2])", PLOT),
        [SAVED, code("# to do", count=None), code("", count=None)],
        [SAVED, "plt.plot([1, 2])\nplt.savefig('a.png')\nplt.close()"],
        [code("import not_installed as tool"), code("tool.draw()", PLOT)],
    ],
    ids=["right", "wrong", "empty cells", "plot only saved to a file", "package absent here"],
)
def test_ready_whatever_the_score(result_of, ex2):
    result = result_of(homework(ex2=ex2))
    assert (result.ready, result.not_ready) == (True, [])


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        (code("x = 1", count=None), "never run"),
        (code("x = 1", ERROR), "saved with an error"),
        (code("plt.plot(deleted)", PLOT), "saved as working, but failing on a fresh run"),
        (code("import os\nos._exit(1)"), "saved as working, but failing on a fresh run"),
        (code("x = 1", PLOT), "saved with a plot that a fresh run does not draw"),
        (code(EX2), "saved without the plot that a fresh run shows"),
    ],
)
def test_each_reason_names_its_cell_and_costs_nothing(result_of, cell, problem):
    result = result_of(homework(ex2=[SAVED, cell]))
    assert result.not_ready == [f"1 cell {problem}, the first being hw.ipynb, 7th cell."]
    assert (result.ready, result.score) == (False, 3)


def test_no_saved_plot(result_of):
    assert result_of(homework()).not_ready == ["No plot is saved in the notebook: run it and save it."]


def test_an_unanswered_discussion(result_of):
    assert result_of(notebook(IMPORTS, EX1, SAVED, EX3)).not_ready == ["The discussion is unanswered for ex1."]


def test_a_script_has_nothing_to_show(result_of):
    assert "no saved output" in result_of(script(), "hw.py").not_ready[0]
