"""The data file is served where the work means it, to any reader, and nowhere else."""

import pickle
from multiprocessing.reduction import ForkingPickler

import pytest
from submissions.building import EX2, TINY, grader, homework, messages, verdicts, write

from grader.assignment.data import table
from grader.batch.preparation import completed, outline
from grader.intake.model import HandIn, Student
from grader.results.store import Store

RIGHT = "pass pass pass"
POINTS = (TINY / "points.csv").read_text()
TOP = "import os, glob, gzip, io, pathlib, shutil, zipfile\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt"
SERVED = "points.csv was served in its place"


@pytest.fixture
def reading(grade):
    def run(source, ex2=EX2, **files):
        work = homework(top=TOP, ex2=ex2, ex3=source and f"{source}\nprint(rows['height'].mean())")
        return grade(
            str(TINY), HandIn(Student("s01", "s01"), {"hw.ipynb": work} | {k: v.encode() for k, v in files.items()})
        )

    return run


@pytest.mark.parametrize(
    "source",
    [
        "import polars as pl\nrows = pl.read_csv('data/points.csv')",
        "import polars as pl\nrows = pl.scan_csv(pathlib.Path('/content/drive/points.csv')).collect()",
        "import polars as pl\nrows = pl.read_csv('https://data.invalid/points.csv?raw=true')",
        "rows = pd.read_csv('points.csv.zip')",
        r"rows = pd.read_csv(gzip.open('..\\..\\sets\\Points.csv.gz'))",
        "zipfile.ZipFile('/content/points.zip').extractall('in')\nrows = pd.read_csv('in/points.csv')",
        "rows = pd.read_csv(shutil.copy('~/Downloads/points (1).csv', 'mine.csv'))",
        "import kagglehub\nfolder = kagglehub.dataset_download('a/b')\nrows = pd.read_csv(glob.glob(folder + '/*')[0])",
        "import kagglehub as k\nrows = k.load_dataset(k.KaggleDatasetAdapter.PANDAS, 'a/b', 'points.csv')",
    ],
)
def test_any_reader_is_served(reading, source):
    pytest.importorskip("polars" if "polars" in source else "pandas")
    result = reading(source)
    assert (verdicts(result), result.errors, result.notes) == (RIGHT, [], []), messages(result)


CACHES = [
    "try:\n    print(pd.read_csv('log.csv')['loss'])\nexcept FileNotFoundError:\n    pass",
    "assert not os.path.exists('points_results.csv')\npd.Series([1]).to_csv('points_results.csv')",
    "assert not glob.glob('runs/*.csv')",
]


@pytest.mark.parametrize("cache", CACHES)
@pytest.mark.parametrize("name", ["points.csv", "renamed.csv"])
def test_a_cache_is_not_the_data(reading, cache, name):
    result = reading(f"rows = pd.read_csv('{name}')", ex2=f"{cache}\n{EX2}")
    assert (verdicts(result), result.errors) == (RIGHT, []), messages(result)


@pytest.mark.parametrize("cache", CACHES)
def test_nor_is_it_in_work_that_reads_no_data(reading, cache):
    result = reading("", ex2=f"{cache}\n{EX2}")
    assert (verdicts(result), result.errors, result.notes) == ("pass pass missing", [], []), messages(result)


@pytest.mark.parametrize(
    ("source", "asked"),
    [
        ("rows = pd.read_csv('https://data.invalid/other.csv')", "https://data.invalid/other.csv"),
        ("rows = pd.read_csv(zipfile.ZipFile('archive.zip').open('points.csv'))", "archive.zip"),
        ("rows = pd.read_csv('sets/' + os.listdir('sets')[0])", "sets/"),
        ("try:\n    rows = pd.read_csv('a.csv')\nexcept OSError:\n    rows = {'height': np.ones(2)}", "a.csv"),
    ],
)
def test_the_report_says_what_the_data_stood_for(reading, source, asked):
    result = reading(source)
    assert verdicts(result) == RIGHT, messages(result)
    assert result.notes == [f"The work reads {asked}, and the assignment's {SERVED}."]


@pytest.mark.parametrize(
    ("source", "files"),
    [
        ("rows = pd.read_csv('https://data.invalid/scaled.csv') * 2", {}),
        ("rows = pd.read_csv('other.csv')[['petals']]", {}),
        ("rows = pd.read_csv('points.csv')[['petals']]", {"points.csv": "petals\n1\n"}),
    ],
)
def test_work_that_may_be_for_other_data_goes_to_a_person(reading, source, files):
    result = reading(source, **files)
    assert verdicts(result) == "pass pass review"
    assert SERVED in result.exercises[2].checks[0].message


@pytest.mark.parametrize("options", ["", "sep=';', decimal=','"])
def test_an_own_copy_is_read_in_the_form_that_the_code_expects(reading, options):
    own = {"data/points.csv": POINTS.replace(",", ";").replace(".", ",")}
    result = reading(f"rows = pd.read_csv('data/points.csv', {options})", **own)
    assert (verdicts(result), result.notes) == (RIGHT, [])


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    rows = "".join(f"{k},{k % 7}.25\n" for k in range(100_000))
    return write(tmp_path_factory.mktemp("large"), {"points.csv": f"width,height\n{rows}"}) / "points.csv"


def test_a_large_file_is_shared_and_each_run_has_it_whole(tmp_path, large):
    same = (
        "rows, parsed = pd.read_csv('../data/points.csv'), pd.read_csv(open('points.csv'))\n"
        "pd.testing.assert_frame_equal(rows, parsed, check_exact=True)\n"
        "assert rows.values.flags == parsed.values.flags and os.path.islink('points.csv')\n"
        "print(rows.height.mean())\nrows.loc[:, 'height'] = 0.0\nassert pd.read_csv('points.csv').height.any()\n"
        "rows.to_csv('points.csv')\nassert not pd.read_csv('points.csv').height.any()"
    )
    source = write(tmp_path / "class", {f"s0{k}.ipynb": homework(top=TOP, ex3=same) for k in range(3)})
    assert grader("grade", TINY, source, "--out", tmp_path / "out", "--data", large, "--jobs", 2, "--unconfined") == 0
    assert [(result.score, result.errors) for result in Store(tmp_path / "out").results()] == [(3, [])] * 3


def test_a_large_file_goes_through_no_pipe(large):
    request = completed(outline(str(TINY), confined=False), large)
    sent = bytes(ForkingPickler.dumps(request))
    assert len(sent) < 1_000
    assert pickle.loads(sent) == pickle.loads(pickle.dumps(request)) == request


def test_a_small_table_is_the_callers_own():
    table(POINTS.encode(), ("height",))[:] = 0
    assert table(POINTS.encode(), ("height",))[0, 0] == 1.25
