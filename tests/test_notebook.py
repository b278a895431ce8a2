"""The check inside a notebook, in a real kernel."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from own_assignment import write_assignment

from grader.notebook import _freshness
from grader.release.notebooks import fresh_notebook

SAMPLE = Path(__file__).parent.parent / "student_submissions" / "sgd" / "s04_last_minute.ipynb"
BEHIND = "not what you last ran"
COLAB = """
import json, sys, types
sent = {"ipynb": json.load(open("hw.ipynb"))}
editor = types.SimpleNamespace(blocking_request=lambda kind, timeout_sec: sent if kind == "get_ipynb" else None)
sys.modules["google.colab"] = types.SimpleNamespace(_message=editor)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("student")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return write_assignment(tmp_path_factory.mktemp("averages"))


@pytest.fixture(scope="module")
def line(own):
    return f"import grader.notebook; grader.notebook.check({str(own)!r})"


@pytest.fixture(scope="module")
def kernel(folder, own, line):
    """Runs cells in the kernel of hw.ipynb, as Jupyter starts it, and gives the last one's outputs."""
    work = fresh_notebook(own / "solution.py")
    work.cells += [new_code_cell("saved = True"), new_code_cell(line)]
    nbformat.write(work, folder / "hw.ipynb")
    client = NotebookClient(new_notebook(), timeout=120)

    def run(*sources):
        for source in sources:
            client.nb.cells.append(cell := new_code_cell(source))
            client.execute_cell(cell, len(client.nb.cells) - 1)
        return cell.outputs

    with client.setup_kernel(cwd=folder, env=os.environ | {"JPY_SESSION_NAME": str(folder / "hw.ipynb")}):
        yield run


@pytest.fixture
def run(kernel, folder):
    yield kernel
    kernel(
        f"import sys; sys.modules.pop('google.colab', 0); __vsc_ipynb_file__, __session__ = None, r'{folder}/hw.ipynb'"
    )
    (folder / "other.ipynb").unlink(missing_ok=True)


def shown(outputs):
    (output,) = outputs
    return output.data["text/plain"] if "data" in output else output.text


def test_the_report_is_shown_for_the_saved_file(run, line):
    (output,) = run(line)
    assert set(output.data) == {"text/html", "text/plain"}
    for text in output.data.values():
        assert "Score: 4 / 5" in text
        assert "Checked hw.ipynb as it was saved" in text
        assert BEHIND not in text


def test_a_cell_that_was_run_but_not_saved_is_noticed(run, line):
    assert BEHIND not in shown(run("len('a scratch cell, since deleted')", line))
    assert BEHIND in shown(run("saved = True", line))


SETUP, SLIP, FIXED, PLOT = "import numpy as np", "w = w + rate * slope", "w = w - rate * slope", "plt.plot(path)"
CHECK = "grader.notebook.check('sgd')"
FIRST_RUN = [SETUP, SLIP, PLOT, CHECK]


@pytest.mark.parametrize(
    ("ran", "counts", "behind"),
    [
        ([*FIRST_RUN, "np.shape(w)", CHECK], [1, 2, 3, 4], False),
        ([*FIRST_RUN, SLIP + " / 2", CHECK, CHECK], [1, 2, 3, 6], False),
        ([SETUP, FIXED, SLIP, PLOT, CHECK], [1, 3, 4, None], False),
        (["len('scratch')", CHECK], [1, 2, 3, 4], False),
        ([*FIRST_RUN, SETUP, FIXED, PLOT, CHECK], [1, 2, 3, 4], True),
        ([*FIRST_RUN, FIXED, CHECK], [1, 2, 3, 4], True),
        ([SETUP, FIXED, PLOT, CHECK], [1, 2, 3, 4], True),
        ([SETUP, "x = descend()", PLOT, CHECK], [1, 2, 3, 4], True),
        ([SETUP, "x = descend()", SLIP, PLOT, CHECK], [1, 2, 3, 4], True),
    ],
    ids=[
        *("scratch cell", "copy tried before saving", "earlier version", "new kernel"),
        *("fix and run all", "fix alone", "fix and restart", "rewrite and restart", "insert and restart"),
    ],
)
def test_the_warning_is_for_unsaved_runs_of_the_notebook_s_own_cells(ran, counts, behind, tmp_path, monkeypatch):
    cells = [new_code_cell(source, execution_count=count) for source, count in zip(FIRST_RUN, counts, strict=True)]
    nbformat.write(new_notebook(cells=cells), tmp_path / "hw.ipynb")
    shell = SimpleNamespace(history_manager=SimpleNamespace(input_hist_raw=["", *ran]))
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    assert (BEHIND in _freshness(tmp_path / "hw.ipynb")) == behind


def test_vs_code_names_the_notebook(run, line, folder):
    (folder / "other.ipynb").write_bytes((folder / "hw.ipynb").read_bytes())
    assert "Checked other.ipynb" in shown(run(f"__vsc_ipynb_file__ = r'{folder}/other.ipynb'", line))


def test_a_renamed_notebook_is_found_unless_two_could_be_meant(run, line, folder):
    assert "Checked hw.ipynb" in shown(run("__session__ = 'Untitled.ipynb'", line))
    (folder / "other.ipynb").write_bytes((folder / "hw.ipynb").read_bytes())
    assert "This could be hw.ipynb or other.ipynb: give its path" in shown(run(line))


def test_colab_is_asked_for_the_notebook(run, line):
    text = shown(run(COLAB, line))
    assert "Score: 4 / 5" in text
    assert "as it is in the editor" in text


def test_a_wrong_name_is_a_message_and_no_error(run):
    assert shown(run("import grader.notebook; grader.notebook.check('sdg')")).startswith("Not checked. No such")


@pytest.mark.parametrize("was_run", [True, False])
def test_the_cell_and_its_saved_output_change_nothing(run, grade, stand_in, tmp_path, was_run):
    notebook = nbformat.read(SAMPLE, 4)
    nbformat.write(notebook, path := tmp_path / "hw.ipynb")
    before = grade("sgd", path)
    cell = new_code_cell(f"import grader.notebook; grader.notebook.check('sgd', r'{path}', data=r'{stand_in}')")
    if was_run:
        cell.update(outputs=run(cell.source), execution_count=99)
        assert f"Score: {before.score:g} /" in shown(cell.outputs)
    notebook.cells.append(cell)
    nbformat.write(notebook, path)
    assert grade("sgd", path) == before


def test_the_line_after_a_closing_discussion_moves_no_answer(grade, tmp_path):
    notebook = nbformat.read(SAMPLE.with_name("s05_never_run.ipynb"), 4)
    nbformat.write(notebook, path := tmp_path / "hw.ipynb")
    before = grade("sgd", path)
    notebook.cells.append(new_code_cell('import grader.notebook; grader.notebook.check("sgd")'))
    nbformat.write(notebook, path)
    assert grade("sgd", path) == before


def test_a_script_checks_itself_once(own, line, tmp_path):
    (tmp_path / "hw.py").write_text(f"import matplotlib.pyplot as plt\nplt.plot([0, 1, 4])\n{line}")
    printed = subprocess.run([sys.executable, tmp_path / "hw.py"], capture_output=True, text=True, check=True).stdout
    assert printed.count("Score: 3 / 5") == 1
    assert "Errors in the run" not in printed
