"""Filling in Moodle's worksheet and Canvas's gradebook."""

import csv
import io
import zipfile

import pytest
from click.testing import CliRunner
from factories import EXERCISES, make_mark, make_result, make_store, make_unjudged_result
from submissions.building import contents, grader, write, zipped

from grader.cli.export import export
from grader.errors import InputError

ENGLISH = "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments"
ITALIAN = "Identificativo;Nome completo;Valutazione;Valutazione massima;Ultima modifica (valutazione);Commenti"
GRADEBOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (7),Homework 2 (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"One, Student",11,007,one,A,4.50,,90
"One, Student",12,008,two,A,3.00,EX,60
"Three, Student",13,009,three,A,,,
"""


def build_class(root, lms):
    """11 ends with 28 of 30 and their namesake 12 with 0; 13 is provisional, and 14 could not be judged."""
    nothing = {check: "missing" for _, checks in EXERCISES.values() for check in checks}
    results = [
        make_result("a", name="Student One", lms=lms, lms_id="11"),
        make_result("b", nothing, name="Student One", lms=lms, lms_id="12"),
        make_result("c", name="Student Three", lms=lms, lms_id="13"),
        make_unjudged_result("d", name="Student Four", lms=lms, lms_id="14"),
    ]
    store = make_store(root, results)
    for exercise in EXERCISES:
        store.add_mark("a", make_mark(exercise, points=1.0, comment="Clear enough."))
        store.add_mark("b", make_mark(exercise, points=0.0))
    return store


@pytest.fixture
def fill(tmp_path):
    def run(lms, sheet, *options, out="out.csv", graded_from=None):
        store = build_class(tmp_path / "results", graded_from or lms)
        source = tmp_path / "sheet.csv"
        source.write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode("utf-8-sig"))
        arguments = [lms, store.root, source, "--out", tmp_path / out, *options]
        output = CliRunner().invoke(export, list(map(str, arguments)), catch_exceptions=False).output
        text = (tmp_path / out).read_bytes().decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text, newline=""))), output

    return run


def worksheet(*ids, maximum="30.00"):
    return "\n".join([ENGLISH, *(f"Participant {id},Student,,{maximum},-," for id in ids)])


def column(rows, index):
    return [row[index] for row in rows[1:]]


def test_only_final_totals_are_filled_and_the_rest_is_listed(fill):
    rows, output = fill("moodle", worksheet(12, 11, 13, 14, 99))
    assert rows[0] == ENGLISH.split(",")
    assert column(rows, 2) == ["0.00", "28.00", "", "", ""]
    lines = output.splitlines()
    listed = {lines[index + 1]: line for index, line in enumerate(lines[:-1])}
    for id, heading in [(12, "Graded 0"), (13, "provisional"), (14, "could not be judged"), (99, "no graded work")]:
        assert heading in listed[f"  - Student (Participant {id})"]


def test_provisional_totals_on_request_but_never_unjudged_work(fill):
    rows, output = fill("moodle", worksheet(13, 14), "--provisional")
    assert column(rows, 2) == ["24.00", ""]
    assert "Provisional" in rows[1][5]
    assert "no row in the sheet: 2\n  - Student One (11)" in output


def test_italian_worksheet_saved_by_excel_is_scaled_and_returns_with_commas(fill):
    rows, _ = fill("moodle", f"sep=;\r\n{ITALIAN}\r\n;;;;;\r\nPartecipante11;Studente Unò;;100,00;-\r\n")
    assert rows[0] == ITALIAN.split(";")
    assert rows[1][:4] == ["Partecipante11", "Studente Unò", "93.33", "100,00"]


def test_columns_named_by_the_user(fill):
    options = ["--id-column", "ID", "--grade-column", "Bewertung", "--max-column", "Bestwertung"]
    rows, _ = fill("moodle", "ID,Bewertung,Bestwertung\nTeilnehmer/in11,,15", *options)
    assert rows[1] == ["Teilnehmer/in11", "14.00", "15"]


def test_the_teachers_cells_are_kept_and_our_comment_is_updated(fill):
    ours = "<p>Points by exercise: ex1 1/7.5, ex2 2/7.5, ex3 0/7.5, ex4 0/7.5</p>"
    sheet = f'{ENGLISH}\nParticipant 11,A,20,30,-,"{ours}<p>Mine</p>"\nParticipant 12,B,,30,-,"See ""me"",\r\nsoon"\n'
    rows, output = fill("moodle", sheet + "Participant 13,C,17,30,-,Late\n")
    assert column(rows, 2) == ["28.00", "0.00", "17"]
    assert column(rows, 5) == [
        "<p>Points by exercise: ex1 7/7.5, ex2 7/7.5, ex3 7/7.5, ex4 7/7.5</p><p>Mine</p>",
        'See "me",\r\nsoon',
        "Late",
    ]
    assert "20 -> 28.00" in output


@pytest.mark.parametrize(
    ("before", "out_of", "after"),
    [("", "7.5", ""), ("Well done.", "10", "See me."), ("", "7.5", "2 plots lack labels."), ("", "7", ". Fine.")],
)
def test_our_comment_is_replaced_after_moodle_has_stripped_its_tags(fill, before, out_of, after):
    old = "Provisional points by exercise: " + ", ".join(f"{exercise} 1.25/{out_of}" for exercise in EXERCISES)
    rows, output = fill("moodle", f'{ENGLISH}\nParticipant 11,A,5,30,-,"{before}{old}{after}"')
    assert rows[1][5] == f"{before}<p>Points by exercise: ex1 7/7.5, ex2 7/7.5, ex3 7/7.5, ex4 7/7.5</p>{after}"
    assert "Comments already" not in output


def test_a_comment_of_ours_that_the_teacher_edited_is_theirs(fill):
    edited = "Points by exercise: ex1 1/7.5 (see me), ex2 2/7.5, ex3 0/7.5, ex4 0/7.5"
    rows, output = fill("moodle", f'{ENGLISH}\nParticipant 11,A,5,30,-,"{edited}"')
    assert rows[1][5] == edited
    assert "Comments already" in output


@pytest.mark.parametrize(
    "sheet", [worksheet(11), f"{ENGLISH}\nParticipant 11,A,28,30,-,", f"{ITALIAN}\nPartecipante11;A;;30;lunedì;"]
)
def test_the_teacher_is_always_told_to_allow_updating(fill, sheet):
    assert "always tick 'Allow updating records" in fill("moodle", sheet)[1]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8"])
def test_a_sheet_is_read_in_the_encodings_that_excel_saves(fill, encoding):
    sheet = f"{ITALIAN}\r\nPartecipante11;Unò;;30;-;Costa 5 €, perché\r\n".replace(";", "\t").encode(encoding)
    assert fill("moodle", sheet)[0][1] == ["Partecipante11", "Unò", "28.00", "30", "-", "Costa 5 €, perché"]


@pytest.mark.parametrize(("given", "written"), [("\t", ","), (";", ";"), (",", ",")])
def test_canvas_gets_a_separator_that_it_reads(fill, tmp_path, given, written):
    text = io.StringIO()
    csv.writer(text, delimiter=given).writerows(csv.reader(GRADEBOOK.splitlines()))
    fill("canvas", text.getvalue(), "--column", "8")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(), delimiter=written))
    assert rows[3][:7] == ["One, Student", "11", "007", "one", "A", "4.50", "9.33"]


@pytest.mark.parametrize(
    "name", ["results/marks/a.json", "results/marks/new.csv", "results/grades.csv", "link.csv", "data.csv", "work.zip"]
)
@pytest.mark.parametrize("option", ["--out", "--feedback"])
def test_an_export_replaces_only_an_earlier_export(fill, tmp_path, option, name):
    for _ in range(2):
        fill("moodle", worksheet(11), "--feedback", tmp_path / "results" / "feedback.zip")
    (tmp_path / "link.csv").symlink_to("results/marks/b.json")
    write(tmp_path, {"data.csv": "age,bmi\n1,2", "work.zip": zipped({"s01.py": ""})})
    before = contents(tmp_path)
    arguments = ["moodle", tmp_path / "results", tmp_path / "sheet.csv", "--out", tmp_path / "out.csv"]
    assert grader("export", *arguments, option, tmp_path / name) == 2
    assert {path: found for path, found in contents(tmp_path).items() if path.name != ".lock"}.items() <= before.items()


def test_a_groups_id_is_never_taken_for_a_participants(fill):
    sheet = "Identifier,Group,Grade,Maximum grade\nParticipant 11,Other,,30\nParticipant 5,Student_Three,,30"
    rows, _ = fill("moodle", sheet + "\nParticipant 6,Student Three,,30", "--provisional")
    assert column(rows, 2) == ["", "24.00", "24.00"]


def test_feedback_zip_holds_the_current_reports_of_exported_students(fill, tmp_path):
    fill("moodle", worksheet(11, 12, 13), "--feedback", tmp_path / "feedback.zip")
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        assert archive.namelist() == [f"Student One_{id}_assignsubmission_file_/feedback.html" for id in (11, 12)]
        assert b"Clear enough." in archive.read(archive.namelist()[0])


@pytest.mark.parametrize("name", ["sheet.csv", "link.csv"])
def test_the_download_is_never_overwritten(fill, tmp_path, name):
    (tmp_path / "link.csv").symlink_to("sheet.csv")
    with pytest.raises(InputError, match="would overwrite"):
        fill("moodle", worksheet(11), out=name)
    assert (tmp_path / "sheet.csv").read_text("utf-8-sig") == worksheet(11)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "no column 'Identifier'"),
        ("Identifier,Grade,Scale\nParticipant 11,,Pass", "--max-column"),
        (worksheet(11, maximum="nan"), "must be a number above 0"),
        (worksheet(11, maximum="30,00,,,x"), "line 2: 10 cells"),
        (worksheet(11) + '"open', "quotes do not pair up"),
        (worksheet(77), "No row matches"),
        (b"PK\x03\x04\x14\0\xff", "is a workbook"),
    ],
)
def test_an_unusable_worksheet_is_refused_with_its_cause(fill, tmp_path, sheet, cause):
    with pytest.raises(InputError, match=cause):
        fill("moodle", sheet)
    assert not (tmp_path / "out.csv").exists()


def test_ids_of_another_platform_are_not_matched(fill):
    with pytest.raises(InputError, match="no Moodle ids"):
        fill("moodle", worksheet(11), graded_from="canvas")


@pytest.mark.parametrize("assignment", ["homework 2", "8", "Homework 2 (8)"])
def test_canvas_changes_only_the_chosen_cells(fill, assignment):
    rows, output = fill("canvas", GRADEBOOK, "--column", assignment)
    assert rows == list(csv.reader(GRADEBOOK.replace("4.50,,", "4.50,9.33,").splitlines()))
    assert "Excused" in output


def test_canvas_does_not_guess_between_assignments(fill):
    with pytest.raises(InputError, match=r"--column .* 'Homework 1 \(7\)', 'Homework 2 \(8\)'"):
        fill("canvas", GRADEBOOK)
