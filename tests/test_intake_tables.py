import gzip

import pytest
from submissions.building import zipped

from grader.assignment.data import instructor_data
from grader.assignment.loading import load_assignment
from grader.assignment.model import DataFile
from grader.errors import InputError
from grader.intake.tables import read_table

COLUMNS = ["age", "bmi", "charges"]
CLEAN = "age,sex,bmi,charges\n19,female,27.9,16884.924\n18,male,33.77,1725.5523\n"
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
POINTS = "-0.12345678901234568 1e-07 1\n2.5 0.25 -1\n"


def table(text, columns=COLUMNS):
    return read_table(text.encode(), "rows.csv", columns).decode()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        EUROPEAN,
        "sep=;\n" + EUROPEAN.replace("16884", "16.884"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("16884.924", '"$16,884.924"'),
        CLEAN.replace("age,sex,bmi", " Age,Sex ,BMI"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Charges by age,,,\n\n" + CLEAN.replace("\n", ",\n,,,\n"),
    ],
)
def test_a_saved_table_becomes_the_clean_one(text):
    assert table(text) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("bmi", "weight"), "no column named bmi"),
        (CLEAN.replace("33.77", "n/a"), "line 3: bmi is 'n/a'"),
        (CLEAN.replace("33.77", "1e999"), "line 3: bmi is '1e999'"),
        (CLEAN.replace("33.77", ""), "line 3: bmi is empty"),
        (CLEAN.replace("33.77", "33,77"), "line 3: 5 values where 4"),
        (CLEAN.replace("sex", "AGE"), "two columns are named age"),
        ("age;bmi;charges\n1;2;1,234\n", "line 2: '1,234' may have decimals or thousands"),
        ("age,bmi,charges\n", "no rows"),
        ("PK\3\4\0", "save it as CSV"),
        ("age,bmi,charges\n1,2,3\n4,5\n6,7,8\n", "line 3: charges is empty"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        table(text)


@pytest.mark.parametrize(
    "text",
    [
        POINTS,
        POINTS.replace(" ", ","),
        POINTS.replace(" ", ", "),
        POINTS.replace(" ", "\t").replace(".", ","),
        POINTS.replace(" ", ";").replace(".", ","),
        "\ufeffPoints of 2025\nx1 x2 y\n\n  " + POINTS.replace(" ", "   ").replace("\n", " \r\n") + "# end",
    ],
)
def test_a_headerless_table_keeps_every_digit(text):
    assert table(text, None) == POINTS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 x 3\n4 5 6", "line 1: column 2 is 'x'"),
        ("1 2\n3 4\n5", "line 3: column 2 is empty"),
        ("a b", "no rows"),
        ("#DIV/0! 2 3\n4 5 6", "line 1: column 1"),
    ],
)
def test_a_fault_in_a_headerless_table_is_named(text, message):
    with pytest.raises(InputError, match=message):
        table(text, None)


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1252"])
def test_other_encodings_are_read(encoding):
    text = CLEAN.replace("female", "féminin")
    assert read_table(text.encode(encoding), "rows.csv", COLUMNS).decode() == text


def test_a_packed_table_is_read():
    for name, content in {"a.csv.gz": gzip.compress(CLEAN.encode()), "a.zip": zipped({"a.csv": CLEAN})}.items():
        assert read_table(content, name, COLUMNS).decode() == CLEAN
    with pytest.raises(InputError, match="one file"):
        read_table(zipped({"a.csv": CLEAN, "b.csv": CLEAN}), "a.zip", COLUMNS)


def test_rows_of_bare_numbers_keep_their_places_among_the_others():
    mixed = "age;bmi;charges\n1;2;3\n4; 5,5;6\n\n7;8;-9\n1;1;1"
    assert table(mixed) == "age,bmi,charges\n1,2,3\n4,5.5,6\n7,8,-9\n1,1,1\n"


def test_columns_are_put_in_the_declared_layout(tmp_path, monkeypatch):
    assignment = load_assignment("sgd")
    spec = DataFile("rows.csv", tuple(COLUMNS), layout=("age", "sex", "bmi", "charges"))
    monkeypatch.setattr(assignment.homework, "data", spec)
    (tmp_path / "rows.csv").write_text("".join(",".join(["x", *row.split(",")[::-1]]) + "\n" for row in CLEAN.split()))
    assert instructor_data(assignment, tmp_path).decode() == CLEAN


def perceptron_data(folder, text):
    (folder / "points.txt").write_text(text)
    return instructor_data(load_assignment("perceptron"), folder / "points.txt").decode()


@pytest.mark.parametrize("text", ["0.5 2 1\n1.5 3 0\n", "1 0.5 2\n-1 1.5 3\n", "y,a,b\n1.0,0.5,2\n0.0,1.5,3\n"])
def test_labels_are_put_as_the_handout_has_them(tmp_path, text):
    assert perceptron_data(tmp_path, text) == "0.5 2 1\n1.5 3 -1\n"


@pytest.mark.parametrize("text", ["0.5 2 1\n1.5 3 2\n", "1 2 0\n0 3 1\n"])
def test_labels_that_cannot_be_told_are_refused(tmp_path, text):
    with pytest.raises(InputError, match="labels -1 and 1 in its last column"):
        perceptron_data(tmp_path, text)
