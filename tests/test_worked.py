"""`grader reference`, in a real kernel."""

import json

import nbformat
import pytest
from own_assignment import write_assignment

from grader.authoring.worked import write_reference
from grader.errors import InputError


@pytest.fixture
def own(tmp_path):
    return write_assignment(tmp_path / "averages")


def figures(out):
    return [path.name for path in sorted(out.glob("figures/*")) if path.read_bytes().startswith(b"\x89PNG")]


def test_a_stand_in_gives_everything_and_is_named_in_each_file(tmp_path, stand_in, grade, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    caveat, *_ = write_reference("sgd", tmp_path, stand_in)
    metrics, notebook = json.loads((tmp_path / "metrics.json").read_text()), nbformat.read(tmp_path / "worked.ipynb", 4)
    assert "not the genuine insurance.csv" in caveat
    assert caveat == metrics["caveat"] == notebook.cells[0].source.strip("*")
    assert metrics["ex1"]["least_squares"] == pytest.approx([1, 2], abs=0.1)
    assert len(metrics["ex4"]["by_batch_size"]["10"]["final_parameters"]) == 4
    assert len(figures(tmp_path)) == 4
    nbformat.validate(notebook)
    result = grade("sgd", tmp_path / "worked.ipynb")
    assert (result.passed, result.not_ready) == (True, [])


def test_without_data_its_exercise_is_left_out_and_no_older_figure_stays(own, tmp_path):
    out = tmp_path / "out"
    assert "points.txt" not in " ".join(write_reference(str(own), out, None))
    assert figures(out) == ["figure-01.png", "figure-02.png"]
    assert json.loads((out / "metrics.json").read_text()) == {"top": 16}
    (own / "points.txt").unlink()
    caveat, *_ = write_reference(str(own), out, None)
    assert caveat.startswith("Left out for want of points.txt") and "ex2" in caveat
    assert figures(out) == ["figure-01.png"]


def test_a_failing_solution_is_one_line_that_names_the_cell(own, tmp_path):
    (own / "solution.py").write_text("# %%\nx = 1\n# %%\nx / 0")
    (own / "checks.py").write_text((own / "checks.py").read_text() + "homework.metrics = None")
    lines = write_reference(str(own), tmp_path / "out", None)
    assert "declares no metrics" in next(lines)
    with pytest.raises(InputError, match=r"2nd cell: ZeroDivisionError: division by zero$"):
        next(lines)
    assert not (tmp_path / "out").exists()


def test_an_assignment_without_a_solution_is_refused(own, tmp_path):
    (own / "solution.py").unlink()
    with pytest.raises(InputError, match="no worked solution"):
        list(write_reference(str(own), tmp_path / "out", None))
