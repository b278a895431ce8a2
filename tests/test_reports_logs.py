"""The terminal, JUnit XML and the job summary."""

import io
from xml.etree import ElementTree

from bs4 import BeautifulSoup
from factories import (
    make_check,
    make_class,
    make_discussion,
    make_exercise,
    make_flawed_result,
    make_result,
    make_store,
    make_unjudged_result,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from grader.reports.job_summary import append_job_summary
from grader.reports.junit import junit_xml
from grader.reports.terminal import print_class, print_result
from grader.reports.text import plain

PIECES = [":", "::error", "#", "##[", "[", "\x1b[0m", "\x1b]0;", "\x9b", "\x00", "\r", "\n", "\u2028", " ", "\ud800"]


def saying(text):
    check = make_check("loss", "fail", message=text, observed=text, file=text)
    return make_result(name=text, exercises=[make_exercise(checks=[check])], not_ready=[text], graded_files=[text])


def test_check_shows_the_fault_and_ends_with_what_is_not_ready(capsys):
    print_result(make_flawed_result())
    output = " ".join(capsys.readouterr().out.split())
    assert "Yours: 720, 141, 32.6 Expected: 7.2, 1.41, 0.326 Mistake: variance summed Seen in: 5th cell" in output
    assert "Score: 14 / 30 (provisional" in output
    assert output.endswith("- Two cells were never run.")
    assert "ready for the exam" not in output


def test_check_ends_with_ready(capsys):
    print_result(make_result())
    assert capsys.readouterr().out.endswith("ready for the exam.\n")


def test_unjudged_work_prints_no_zero(capsys):
    print_result(make_unjudged_result())
    output = capsys.readouterr().out
    assert "is a PDF" in output
    assert "0 /" not in output


def test_a_console_without_greek_letters_still_prints(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr("sys.stdout", console)
    print_result(saying("rate η"))
    assert b"rate ?" in console.buffer.getvalue()


def test_wrapped_text_is_never_a_command_or_markup(capsys):
    print_result(saying("[red]x[/] \x1b[2J ##[error] " + "word ::error::x " * 30))
    output = capsys.readouterr().out
    assert "[red]x[/]" in output
    assert not any(command in output for command in ("::", "##[", "\x1b"))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_fit_for_a_log_and_for_xml(text):
    assert plain(text).isprintable()
    assert "::" not in plain(text)
    assert "##[" not in plain(text)
    assert ElementTree.fromstring(junit_xml([saying(text)])).get("failures") == "1"


def test_the_class_summary_names_the_report_and_absent_packages(tmp_path, capsys):
    print_class(make_store(tmp_path, [*make_class(3), make_result("s04", missing_packages=["torch"])]))
    output = capsys.readouterr().out
    for part in ["4 students", "3 provisional, 1 without a grade", "- torch", str(tmp_path / "index.html")]:
        assert part in output


def test_junit_counts_failures_skips_and_unjudged_work():
    root = ElementTree.fromstring(junit_xml(make_class(3)))
    assert root.attrib == {"tests": "25", "failures": "3", "errors": "1", "skipped": "9"}
    assert "Yours: 720" in root.find(".//testcase[@name='variance']/failure").text


def test_an_unanswered_discussion_does_not_fail_the_build():
    result = make_result(exercises=[make_exercise(checks=[make_discussion(None)])])
    assert ElementTree.fromstring(junit_xml([result])).get("failures") == "0"


def summary(results, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    append_job_summary(results)
    return (tmp_path / "summary.md").read_text(encoding="utf-8")


def rendered(text):
    return BeautifulSoup(MarkdownIt().enable("table").render(text), "html.parser")


def test_outside_github_no_result_is_even_read(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    results = make_class(1)
    append_job_summary(results)
    assert next(results).student == "s01"


def test_one_result_is_summarised_in_detail_and_as_text(tmp_path, monkeypatch):
    text = r"a | b \| <img src=x> ![i](x) `c`"
    page = rendered(summary([saying(text)], tmp_path, monkeypatch))
    assert f"Yours: {text}" in page.tbody("td")[3].text
    assert not page.select("img, code")


def test_several_results_are_appended_as_a_table(tmp_path, monkeypatch):
    (tmp_path / "summary.md").write_text("Earlier step")
    page = rendered(summary(make_class(3), tmp_path, monkeypatch))
    assert page.p.text == "Earlier step"
    assert [row("td")[1].text for row in page.tbody("tr")] == ["24 / 30", "14 / 30", ""]


def test_a_summary_stays_under_githubs_limit(tmp_path, monkeypatch):
    text = summary([make_unjudged_result(problem="é" * 500)] * 1_200, tmp_path, monkeypatch)
    assert len(text.encode()) < 2**20
    assert "left out" in text.splitlines()[-1]
