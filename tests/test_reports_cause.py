"""What each report says of the code behind a failed check."""

from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup
from factories import make_check, make_course, make_exercise, make_mark, make_result
from submissions.building import code, markdown, notebook

from grader.intake.model import Student, Submission
from grader.intake.programs import read_program
from grader.reports.job_summary import append_job_summary
from grader.reports.junit import junit_xml
from grader.reports.oral import oral_sheet
from grader.reports.student import student_report
from grader.reports.terminal import print_result
from grader.results.marks import Marks
from grader.results.model import CodeLine, RunError
from grader.scoring.listing import Listing
from grader.scoring.signposts import Signposts

SLIP = "w = w + slope[::-1]  # <b>"
LOOP = f"def descend(w):\n    slope = gradient(w)\n    {SLIP}\n    return w"
WORK = notebook(
    markdown("## Exercise 1: **descent**\n```\n# no heading\n```"),
    code(LOOP, count=7),
    markdown("<h2>Plots</h2>"),
    code("plt.plot(descend(w))\nplt.show()", count=9),
)


@pytest.fixture(scope="module")
def signposts():
    programs = [read_program("hw.ipynb", WORK)]
    return Signposts(programs, Listing(Submission(Student("s01", "s01"), {}, programs)))


@pytest.fixture
def failing(signposts):
    def make(is_cause):
        lines = [CodeLine("hw.ipynb", 1, 3, f"    {SLIP}"), CodeLine("hw.ipynb", 3, 1, "plt.plot(descend(w))")]
        seen = CodeLine("hw.ipynb", 3, 2, "plt.show()")
        check = make_check("loss", "fail", file="hw.ipynb", cell=1, line=3, lines=lines, is_cause=is_cause, seen=seen)
        signposts.add_to(check)
        return make_result(exercises=[make_exercise(checks=[check])])

    return make


def roles(result):
    page = BeautifulSoup(student_report(result), "html.parser")
    return {part["data-role"]: part for part in page.select("[data-role]")}


def test_a_confirmed_cause_stands_in_its_code_beside_its_effect(failing):
    shown = roles(failing(True))
    assert list(shown) == ["cause", "seen", "related"]
    assert shown["cause"].select(".cause")[-1].text == f"    {SLIP}"
    assert "2nd cell, In [7], under “Exercise 1: descent”" in shown["cause"].text
    assert "slope = gradient(w)" in shown["cause"].text
    assert "4th cell, In [9], under “Plots”, starting “plt.plot(descend(w))”" in shown["seen"].text
    assert "plt.show()" in shown["seen"].text


def test_no_line_is_set_apart_unless_it_is_confirmed(failing):
    shown = roles(failing(False))
    assert list(shown) == ["sources", "seen"]
    assert SLIP in shown["sources"].text
    assert not shown["sources"].select(".cause")
    assert "may be in one of these lines. The likeliest: 2nd cell, line 3." in shown["sources"].text


def test_the_line_of_the_effect_is_not_singled_out_among_the_lines(failing):
    result = failing(False)
    check = result.exercises[0].checks[0]
    check.seen = check.lines[0]
    assert " ".join(roles(result)["seen"].text.split()) == "Seen in: 2nd cell, line 3"


def test_a_place_without_lines_is_only_where_it_was_seen():
    shown = roles(make_result(exercises=[make_exercise(checks=[make_check("loss", "fail", line=3)])]))
    assert list(shown) == ["seen"]
    assert "5th cell, line 3" in shown["seen"].text


@pytest.mark.parametrize("is_cause", [True, False])
def test_every_output_states_a_cause_only_when_it_is_confirmed(failing, is_cause, capsys, tmp_path, monkeypatch):
    result = failing(is_cause)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    append_job_summary([result])
    print_result(result)
    logs = [capsys.readouterr().out, fromstring(junit_xml([result])).find(".//failure").text]
    assert all(SLIP in log and "Seen in:" in log for log in logs)
    pages = [student_report(result), oral_sheet(result, make_course(), [])]
    assert all("# <b>" not in page for page in pages)
    summary = (tmp_path / "summary").read_text("utf-8").replace("\\", "")
    assert {"Cause:" in text for text in [*logs, *pages, summary]} == {is_cause}


def test_an_error_shows_its_line(signposts, capsys):
    print_result(make_result(errors=[signposts.located(RunError("hw.ipynb", 1, 2, "NameError"))]))
    output = " ".join(capsys.readouterr().out.split())
    assert "In [7], under “Exercise 1: descent”, starting “def descend(w):” 2 | slope = gradient(w)" in output


def test_an_old_mark_that_disagrees_does_not_say_that_the_work_changed():
    result = make_result(exercises=[make_exercise(checks=[make_check("loss")])])
    page = student_report(result, Marks(history=[make_mark("ex1", "loss", 1, comment="", verdict=None)]))
    assert "Provisional" in page
    assert "the automatic check disagree" in page
    assert "has changed" not in page
