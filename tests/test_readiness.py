"""Whether a notebook can be shown at the exam as it was saved."""

import io

import pytest
from matplotlib.figure import Figure
from pypdf import PdfWriter
from submissions.building import ANSWER, EX1, EX2, EX3, IMPORTS, TINY, code, homework, notebook, script

from grader.intake.model import HandIn, Student

PLOT = [{"output_type": "display_data", "metadata": {}, "data": {"image/png": "iVBORw0KGgo="}}]
ERROR = [{"output_type": "error", "ename": "NameError", "evalue": "x", "traceback": []}]
SAVED = code(EX2, PLOT)


@pytest.fixture
def result_of(grade):
    def run(content, name="hw.ipynb", beside=None):
        return grade(str(TINY), HandIn(Student("s01", "s01"), {name: content, **(beside or {})}))

    return run


def figure(kind):
    drawing, content = Figure(figsize=(1, 1)), io.BytesIO()
    drawing.savefig(content, format=kind)
    return content.getvalue()


def pictureless_pdf():
    writer, content = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    writer.write(content)
    return content.getvalue()


def printed(text):
    return [{"output_type": "stream", "name": "stdout", "text": text}]


@pytest.mark.parametrize(
    "ex2",
    [
        SAVED,
        code("plt.plot([1, 2])", PLOT),
        [SAVED, code("# to do", count=None), code("", count=None)],
        [SAVED, "plt.plot([1, 2])\nplt.savefig('a.png')\nplt.close()"],
        [code("import not_installed as tool"), code("tool.draw()", PLOT)],
        code("x, y = np.mgrid[:3, :3]\nplt.figure().add_subplot(projection='3d').plot_surface(x, y, x * y)", PLOT),
        code("plt.fill_between([0, 1], [1, 2])\nplt.show()", PLOT),
        [SAVED, "plt.imshow(np.eye(2))\nplt.savefig('a.png')\nplt.close()"],
        [SAVED, "open('on_my_laptop.txt')"],
        [SAVED, code("print('loss', 1 / 8)", printed("loss 0.125\n"))],
        [SAVED, code("print('draw', np.random.rand())", printed("draw 0.125\n"))],
        [SAVED, code("import pandas as pd\nprint(pd.DataFrame([np.arange(15) / 7]))", printed("0  1.142857\n"))],
        ["import time\ndef timed(): print('took', time.time())", SAVED, code("timed()", printed("took 0.125\n"))],
    ],
    ids=[
        *("right", "wrong", "empty cells", "plot only saved to a file", "package absent here", "surface", "filled"),
        *("picture only saved to a file", "file absent here", "same output", "unseeded", "wide table", "timed"),
    ],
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
        (code("x = 1", PLOT), "saved with output that is out of date"),
        (code("print('loss', 1 / 4)", printed("loss 0.125\n")), "saved with output that is out of date"),
        (code(EX2), "saved without the plot that a fresh run shows"),
    ],
)
def test_each_reason_names_its_cell_and_costs_nothing(result_of, cell, problem):
    result = result_of(homework(ex2=[SAVED, cell]))
    (reason,) = result.not_ready
    assert reason.startswith(f"1 cell {problem}: hw.ipynb, 7th cell, ")
    assert f"under “Exercise 2”, starting “{cell['source'].splitlines()[0]}”" in reason
    assert (result.ready, result.score) == (False, 3)


def test_a_notebook_that_only_saves_its_plots_can_hand_them_in(result_of):
    work = homework(ex2="plt.plot([1, 2])\nplt.savefig('a.png')\nplt.close()")
    (reason,) = result_of(work).not_ready
    assert "plt.show()" in reason
    assert "hand in the plots' files" in reason
    assert result_of(work, beside={"a.png": figure("png")}).ready


def test_a_notebook_that_was_never_run_is_told_so_once(result_of):
    (reason,) = result_of(homework(ex2=code(EX2, count=None))).not_ready
    assert "never run" in reason


def test_an_unanswered_discussion(result_of):
    (reason,) = result_of(notebook(IMPORTS, EX1, SAVED, EX3)).not_ready
    assert "the discussion of ex1." in reason


ANSWERS = {"answers.md": f"## Exercise 1\n\n{ANSWER}".encode()}


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_a_script_is_ready_with_its_plots(result_of, kind):
    assert result_of(script(), "hw.py", ANSWERS | {f"plots.{kind}": figure(kind)}).not_ready == []


@pytest.mark.parametrize("beside", [{}, {"notes.pdf": pictureless_pdf()}], ids=["alone", "text-only PDF"])
def test_a_script_without_its_plots_is_not(result_of, beside):
    (reason,) = result_of(script(), "hw.py", ANSWERS | beside).not_ready
    assert "No plots were found" in reason


@pytest.mark.parametrize("slip", ["x = (", "x = 1 / 0"])
def test_a_script_that_stops_is_not_ready(result_of, slip):
    result = result_of(script(ex3=slip), "hw.py", ANSWERS | {"notes.pdf": pictureless_pdf(), "a.png": figure("png")})
    assert result.not_ready == ["The code stops with an error at hw.py, line 11. Fix it."]


def test_saved_numbers_are_not_doubted_when_the_data_was_replaced(result_of):
    work = homework(ex2=SAVED, ex3=code(EX3, printed("123.456\n")))
    assert not result_of(work).ready
    assert result_of(work, beside={"points.csv": b"x,height\n1,123.456\n"}).not_ready == []
