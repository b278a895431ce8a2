"""The course file, who is who across downloads, and who was late. No work is run."""

from datetime import datetime

import pytest
from submissions.building import contents, grader, write
from term import DUE, LATE, ON_TIME, worksheet

from grader.course.enrolment import enrol
from grader.course.file import read_course
from grader.course.folder import Lateness
from grader.errors import InputError
from grader.intake.listing import list_class

ONE, TWO = "Student One", "Student Two"


def moodle(*people):
    return [f"{name}_{number}_assignsubmission_file/hw.py" for number, name in people]


@pytest.fixture
def people(tmp_path):
    """From the files, and perhaps the worksheet, of an sgd and a perceptron download."""

    def run(first, second, sheets=(None, None), sgd="", end="", shared=False):
        blocks = []
        for name, files, sheet in zip(("sgd", "perceptron"), (first, second), sheets, strict=True):
            write(tmp_path / name, dict.fromkeys(files, "import numpy"))
            blocks.append(f'[[homework]]\nassignment = "{name}"\nsubmissions = "{"sgd" if shared else name}"')
            if sheet:
                write(tmp_path, {f"{name}.csv": sheet if isinstance(sheet, str | bytes) else worksheet(sheet)})
                blocks.append(f'worksheet = "{name}.csv"')
            blocks.append(sgd if name == "sgd" else end)
        course = read_course(write(tmp_path, {"course.toml": "\n".join(blocks)}) / "course.toml")
        students = {path: [entry.student for entry in list_class(path).entries] for path in course.by_download()}
        return {person.id: person for person in enrol(course, students)}

    return run


def joined(people):
    return sorted([one.student for one in person.deliveries.values()] for person in people.values())


def test_namesakes_are_joined_by_address_though_their_numbers_swap(people):
    sheets = [(1, ONE, "a", "-"), (2, ONE, "b", "-")], [(1, ONE, "B", "-"), (2, ONE, "a", "-")]
    found = people(moodle((1, ONE), (2, ONE)), moodle((1, ONE), (2, ONE)), sheets)
    assert list(found) == ["a@example.org", "b@example.org"]
    assert joined(found) == [["moodle-1", "moodle-2"], ["moodle-2", "moodle-1"]]


def test_without_a_worksheet_only_a_unique_name_joins_and_the_rest_is_asked(people):
    found = people(moodle((1, ONE), (2, TWO), (3, TWO)), moodle((3, ONE.upper()), (1, TWO)))
    assert joined(found) == [["moodle-1"], ["moodle-1", "moodle-3"], ["moodle-2"], ["moodle-3"]]
    assert [id for id, person in found.items() if person.question] == [
        *("perceptron-moodle-1", "sgd-moodle-2", "sgd-moodle-3")
    ]


@pytest.mark.parametrize(
    ("name", "sheets"),
    [
        ("Participant", (None, None)),
        (ONE, ([(1, ONE, "a", "-"), (2, ONE, "b", "-")], None)),
        (ONE, ([(1, ONE, "a", "-")], [(7, ONE, "b", "-")])),
    ],
    ids=["blind", "a namesake who has not handed in", "two addresses"],
)
def test_one_name_is_not_always_one_person(people, name, sheets):
    assert len(people(moodle((1, name)), moodle((7, name)), sheets)) == 2


def test_the_instructor_settles_it(people):
    same = '[same]\n"a@example.org" = ["perceptron/moodle-7"]'
    found = people(moodle((1, ONE)), moodle((7, "Participant")), ([(1, ONE, "a", "-")], None), end=same)
    assert (joined(found), found["a@example.org"].question) == ([["moodle-1", "moodle-7"]], None)


def test_plain_folders_join_by_name_and_canvas_by_id(people):
    first = ["s01.py", "one_11_901_hw.py", "one_12_902_hw.py"]
    found = people(first, ["s01/hw.py", "renamed_LATE_11_903_hw.py", "two_13_904_hw.py"], end=DUE)
    assert joined(found) == [["canvas-11", "canvas-11"], ["canvas-12"], ["canvas-13"], ["s01", "s01"]]
    assert [id for id, person in found.items() if any(one.late for one in person.deliveries.values())] == ["canvas-11"]


def test_each_member_has_the_teams_hand_in(people):
    sheet = (
        "Identifier,Full name,Email address,Group\nParticipant 5,A,a@example.org,Red\nParticipant 6,B,b@example.org,Red"
    )
    found = people(moodle((6, "Red")), moodle((1, "B")), (sheet, None))
    assert joined(found) == [["moodle-6"], ["moodle-6", "moodle-1"]]


@pytest.mark.parametrize(
    ("time", "days"),
    [
        (ON_TIME, 0),
        ("Tuesday, 2 February 2027, 12:00\u202fAM", 1),
        ("Tuesday, February 2, 2027, 11:59 PM", 1),
        ("mercoledì, 3 febbraio 2027, 09:05", 2),
        ("2027-03-01 10:00", 28),
    ],
)
def test_each_day_begun_costs_the_penalty(people, time, days):
    found = people(moodle((1, ONE)), ["x.py"], ([(1, ONE, "a", time)], None), sgd=f"{DUE}\nlate_penalty = 10")
    late = found["a@example.org"].deliveries["sgd"].late
    assert (late and (late.days, late.penalty)) == ((days, min(10 * days, 100)) if days else None)


def test_extensions_and_unknown_times(people):
    rows = [(1, ONE, "a", LATE), (2, TWO, "b", LATE), (3, "Three", "c", "-"), (4, "Four", "d", "-")]
    rules = f'{DUE}\nlate_penalty = 5\nextensions = {{"A@example.org" = 2027-02-03, "d@example.org" = 2027-03-01}}'
    found = people(moodle((1, ONE), (2, TWO), (3, "Three")), ["x.py"], (rows, None), sgd=rules)
    a, b, c = (found[f"{user}@example.org"].deliveries["sgd"] for user in "abc")
    assert (a.late, b.late, c.late) == (None, Lateness(2, 10, datetime(2027, 2, 3, 9, 5)), None)
    assert [bool(one.doubt) for one in (a, b, c)] == [False, False, True]


def test_a_later_upload_does_not_make_an_earlier_homework_of_the_same_download_late(people):
    found = people(moodle((1, ONE)), [], ([(1, ONE, "a", LATE)], None), DUE, "due = 2027-03-01", shared=True)
    assert [one.late for one in found["a@example.org"].deliveries.values()] == [None, None]


@pytest.mark.parametrize(
    ("rows", "sgd", "end", "cause"),
    [
        ([(1, TWO, "b", "-")], "", "", "matches 0 of its 1 hand-ins"),
        ([(1, ONE, "a", "01/02/2027 10:00")], DUE, "", "cannot be sure of the time"),
        (None, f"{DUE}\nlate_penalty = 5", "", "needs `due`, and a `worksheet`"),
        (None, "extensions = {s1 = 2027-02-03}", "", "extension for s1"),
        (None, "", '[same]\ns01 = ["sgd/moodle-9"]', "no such hand-in"),
        (None, "", '[same]\ns01 = ["perceptron/s02"]', "would both be s01's"),
        (None, "", '[columns]\nmail = "E-Mail"', "`columns.mail` is not one of"),
    ],
)
def test_what_cannot_be_joined_or_dated_is_refused(people, rows, sgd, end, cause):
    with pytest.raises(InputError, match=cause):
        people(moodle((1, ONE)), ["s01.py", "s02.py"], (rows, None), sgd, end)


BLOCK = '[[homework]]\nassignment = "perceptron"\nsubmissions = "class"\n'


@pytest.mark.parametrize(
    ("text", "out", "says"),
    [
        ('title = "Methods"', "out", "homework"),
        (BLOCK + "wieght = 2", "out", "wieght"),
        (BLOCK + "weight = -1", "out", "weight"),
        (BLOCK + "weight = 0", "out", "every weight is 0"),
        (BLOCK + 'due = "tomorrow"', "out", "must be a date"),
        (BLOCK + 'rubric = "absent.toml"', "out", "absent.toml"),
        (BLOCK * 2, "out", "a name of its own"),
        (BLOCK.replace("perceptron", "preceptron"), "out", "No such assignment"),
        (BLOCK.replace("class", "absent.zip"), "out", "absent.zip"),
        (BLOCK.replace("class", "downloads\\new.zip"), "out", "with / between folders"),
        (BLOCK.replace('submissions = "class"', ""), "out", "needs `submissions`"),
        (BLOCK, "class/out", "among the submissions"),
        (BLOCK, "site", "index.html"),
        (BLOCK, "notes", "files that are not results"),
    ],
)
def test_a_bad_course_gets_one_line_and_changes_nothing(tmp_path, capsys, monkeypatch, text, out, says):
    monkeypatch.setattr("grader.runner.interpreters.can_fork", lambda: False)
    files = {"course.toml": text, "class/s01.py": "", "site/index.html": "", "notes/perceptron/mine.md": ""}
    before = contents(write(tmp_path, files))
    assert grader("course", tmp_path / "course.toml", "--out", tmp_path / out, "--unconfined") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
    assert contents(tmp_path) == before
