import pytest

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
    [("1 x 3\n4 5 6", "line 1: column 2 is 'x'"), ("1 2\n3 4\n5", "line 3: column 2 is empty"), ("a b", "no rows")],
)
def test_a_fault_in_a_headerless_table_is_named(text, message):
    with pytest.raises(InputError, match=message):
        table(text, None)
