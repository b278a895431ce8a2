"""The marking app, through Flask's test client."""

import io
import re

import docx
import nbformat
import pillow_heif
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from documents import SIGMA, photo, word_report
from factories import (
    make_check,
    make_class,
    make_discussion,
    make_exercise,
    make_image,
    make_mark,
    make_result,
    make_store,
)
from nbformat import v4
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from grader.cli.review import review
from grader.errors import InputError
from grader.intake.pictures import reference_to
from grader.reports import overview
from grader.reports.class_files import write_class_files
from grader.results.marks import Marks, total
from grader.results.store import write_atomically
from grader.review.access import Access
from grader.review.app import create_app

DISCUSSION = "/students/s01/ex1/discussion"


class Examiner:
    """A browser that has opened the link. s01 is right, s02 is flawed, and s03 could not be judged."""

    def __init__(self, root):
        self.store, self.access = make_store(root, make_class(3)), Access()
        self.app = self.access.entrance(create_app(self.store, self.access))
        self.client = self.app.test_client()
        self.client.get(self.access.link(80).removeprefix("http://127.0.0.1:80"))

    def get(self, path, **options):
        return self.client.get(self.access.prefix + path, **options)

    def page(self, path):
        response = self.get(path)
        assert response.status_code == 200
        return BeautifulSoup(response.text, "html.parser")

    def form(self, path):
        return {field["name"]: field["value"] for field in self.page(path).select("#mark input")}

    def post(self, path, form):
        return self.client.post(self.access.prefix + path, data=form)

    def mark(self, path, points, comment="", **more):
        return self.post(path, self.form(path) | {"points": points, "comment": comment, **more})

    def total(self, student="s01"):
        return total(self.store.result(student), self.store.marks(student))

    def view(self, file, content):
        write_atomically(self.store.folder("s01") / "work" / file, content)
        return self.get(f"/work/s01/{file}")


@pytest.fixture
def examiner(tmp_path):
    return Examiner(tmp_path)


def test_a_mark_reaches_every_file_and_leads_to_the_next_answer(examiner):
    response = examiner.mark(DISCUSSION, "1,25", "Says <b>why</b>.")
    root = examiner.store.root
    assert response.location.endswith("/students/s02/ex1/discussion")
    assert "Says &lt;b&gt;why" in (root / "students/s01/report.html").read_text()
    for file in ("oral/s01.html", "index.html", "grades.csv"):
        assert "25.25" in (root / file).read_text()


def test_skipped_answers_come_round_again_before_the_overview(examiner):
    assert examiner.mark("/students/s03/ex1/discussion", "1").location.endswith(DISCUSSION)
    examiner.mark(DISCUSSION, "1")
    assert examiner.mark("/students/s02/ex1/discussion", "1").location == f"{examiner.access.prefix}/"


def test_a_comment_is_offered_for_the_same_question_only(examiner):
    examiner.mark(DISCUSSION, "0.5", 'No "variance"')
    (button,) = examiner.page("/students/s02/ex1/discussion").select(".reuse button")
    assert (button["data-comment"], button["data-points"]) == ('No "variance"', "0.5")
    assert not examiner.page("/students/s02/ex2/discussion").select(".reuse button")


def test_an_override_needs_a_reason_and_can_be_withdrawn(examiner):
    path = "/students/s01/ex1/loss"
    assert "give a reason" in examiner.mark(path, "0").text
    examiner.mark(path, "0", "Copied")
    assert examiner.total().score == 21
    examiner.mark(path, "", withdraw="")
    assert examiner.total().score == 24
    assert re.search("Withdrawn.*Copied", examiner.page(path).select_one("#history").text, re.DOTALL)


def test_a_review_item_is_resolved_without_a_reason(examiner):
    assert "s02" in examiner.page("/").select_one("#checks").text
    assert examiner.mark("/students/s02/ex4/norms", "3").location.endswith("/students/s03/ex1/loss")
    assert "s02" not in examiner.page("/").select_one("#checks").text
    assert examiner.total("s02").score == 17


@pytest.mark.parametrize("points", ["", "-1", "1.6", "nan", "one", "1e0"])
def test_bad_points_are_refused_and_the_comment_is_kept(examiner, points):
    response = examiner.mark(DISCUSSION, points, "A long comment")
    assert "from 0 to 1.5" in response.text and "A long comment" in response.text
    assert not examiner.store.marks("s01").history


def test_a_mark_on_changed_work_is_flagged_until_it_is_confirmed(examiner):
    examiner.mark(DISCUSSION, "1", "Fine")
    examiner.store.save_result(make_result(work_digest="work-2"))
    assert "Work changed" in examiner.page("/").select_one("#students").text
    examiner.post(DISCUSSION, examiner.form(DISCUSSION))
    assert "Work changed" not in examiner.page("/").text
    assert examiner.total().score == 25


def test_a_page_from_before_a_regrade_or_another_mark_saves_nothing(examiner):
    before_regrade = examiner.form(DISCUSSION) | {"points": "0"}
    examiner.store.save_result(make_result(work_digest="work-2"))
    assert examiner.post(DISCUSSION, before_regrade).status_code == 422
    before_mark = examiner.form(DISCUSSION) | {"points": "0"}
    examiner.mark(DISCUSSION, "1")
    assert examiner.post(DISCUSSION, before_mark).status_code == 422
    assert [mark.points for mark in examiner.store.marks("s01").history] == [1]


def test_a_file_that_cannot_be_written_is_reported_and_the_mark_is_kept(examiner):
    (examiner.store.root / "grades.csv").mkdir()
    examiner.mark(DISCUSSION, "1")
    assert "could not be updated" in examiner.page("/").text
    assert examiner.total().score == 25


def reuse_keys(examiner):
    return {one["data-key"]: one["data-comment"] for one in examiner.page(DISCUSSION).select(".reuse button")}


def test_reuse_letters_never_change_their_meaning(examiner):
    examiner.mark(DISCUSSION, "1", "First")
    examiner.mark("/students/s02/ex1/discussion", "0.5", "Second")
    examiner.mark(DISCUSSION, "1", "First")
    assert reuse_keys(examiner) == {"a": "First", "b": "Second"}
    examiner.mark(DISCUSSION, "1", "Third")
    assert reuse_keys(examiner) == {"b": "Second", "d": "Third"}


def test_a_mark_saved_during_a_regrade_comes_back_and_can_be_sent_again(examiner):
    form = examiner.form(DISCUSSION) | {"points": "1", "comment": "Long <thought>"}
    (examiner.store.folder("s01") / "result.json").unlink()
    page = BeautifulSoup(examiner.post(DISCUSSION, form).text, "html.parser")
    again = {field["name"]: field["value"] for field in page.select("#mark input")} | {"comment": page.textarea.text}
    examiner.store.save_result(make_result())
    examiner.post(DISCUSSION, again)
    assert [(mark.points, mark.comment) for mark in examiner.store.marks("s01").history] == [(1, "Long <thought>")]


def test_a_form_from_before_a_restart_is_shown_again_but_not_saved(examiner):
    form = examiner.form(DISCUSSION) | {"points": "1", "comment": "Long <thought>"}
    restarted = Examiner(examiner.store.root)
    response = restarted.client.post(examiner.access.prefix + DISCUSSION, data=form)
    assert BeautifulSoup(response.text, "html.parser").textarea.text.strip() == "Long <thought>"
    assert restarted.access.prefix not in response.text and not examiner.store.marks("s01").history


@pytest.mark.parametrize(("points", "flagged"), [("0", True), ("3", False)])
def test_a_decision_that_the_grader_later_contradicts_is_flagged(examiner, points, flagged):
    path = "/students/s02/ex4/norms"
    examiner.mark(path, points, "By eye")
    examiner.store.save_result(make_result("s02"))
    assert ("Verdict changed" in examiner.page("/").select_one("#checks").text) == flagged
    assert any(line.disputed for line in examiner.total("s02").lines) == flagged
    examiner.mark(path, points, "Still so")
    assert "Verdict changed" not in examiner.page("/").text


def test_a_contradicted_mark_keeps_the_total_provisional_even_from_the_first_release():
    discussions = [make_mark(exercise) for exercise in ("ex1", "ex2", "ex3", "ex4")]
    decided, overridden = make_mark("ex4", "norms", 0), make_mark("ex4", "norms", 0, comment="Not explained")
    assert total(make_result(), Marks(history=[*discussions, decided])).provisional
    assert not total(make_result(), Marks(history=[*discussions, overridden])).provisional


def test_marks_of_nobody_are_named_and_can_be_moved(examiner):
    examiner.store.add_mark("hw-old", make_mark(work_digest="older", comment="Kept"))
    examiner.mark("/students/s02/ex1/discussion", "1")
    assert "belong to nobody" in (examiner.store.root / "index.html").read_text()
    assert "hw-old" in examiner.page("/").select_one(".unclaimed").text
    examiner.post("/unclaimed", {"former": "hw-old", "form_token": examiner.access.form_token, "student": "s01"})
    assert [line.mark.comment for line in examiner.total().lines if line.stale] == ["Kept"]
    assert "belong to nobody" not in examiner.page("/").text + (examiner.store.root / "index.html").read_text()


def test_a_damaged_marks_file_stops_only_its_student(examiner):
    write_atomically(examiner.store.root / "marks/s02.json", "{")
    assert "s02.json is damaged" in examiner.page("/").select_one("#unreadable").text
    assert examiner.mark(DISCUSSION, "1").location.endswith("/students/s03/ex1/discussion")
    assert "s02.json is damaged" in examiner.get("/students/s02").text
    assert (examiner.store.root / "marks/s02.json").read_text() == "{"


def test_a_save_reads_one_student_and_leaves_the_files_that_a_full_pass_would(examiner, monkeypatch):
    examiner.mark(DISCUSSION, "1")
    examiner.store.save_result(make_result("s03", {"loss": "fail"}, name="s01"))
    examiner.mark(DISCUSSION, "0.5")
    read, original = [], overview.read_without_charts
    monkeypatch.setattr(overview, "read_without_charts", lambda *given: read.append(given[1]) or original(*given))
    examiner.mark("/students/s02/ex1/curves", "3", "Explained")
    assert read == ["s02"]
    files = [examiner.store.root / name for name in ("index.html", "grades.csv")]
    written = [file.read_bytes() for file in files]
    write_class_files(examiner.store)
    assert [file.read_bytes() for file in files] == written


@pytest.mark.parametrize(
    ("source", "place", "anchor"),
    [
        ("a = 1\nb = 2\n", {"line": 2}, "line-2"),
        ("# Exercise 1\na = 1\n\n# Exercise 2\nb = 2\n", {"file": None}, "line-4"),
        ("# %%\na = 1\n# %% [markdown]\n# ## Exercise 2\n# %%\nb = 2\n", {"file": None}, "cell-1"),
    ],
)
def test_the_work_opens_at_the_check_or_else_at_its_exercise(examiner, source, place, anchor):
    check = make_check("plot", "review", **{"file": "hw.py", "cell": None} | place)
    exercises = [make_exercise("ex1"), make_exercise("ex2", [check])]
    examiner.store.save_result(make_result(exercises=exercises, graded_files=["hw.py"]))
    assert f'id="{anchor}"' in examiner.view("hw.py", source).text
    assert examiner.page("/students/s01/ex2/plot").iframe["src"].endswith(f"/hw.py#{anchor}")


def test_only_the_browser_with_the_link_gets_in(examiner):
    stranger = examiner.app.test_client()
    for path in ("/", "/?token=wrong", "/?token=é", f"{examiner.access.prefix}/"):
        response = stranger.get(path)
        assert response.status_code == 403
        assert examiner.access.prefix not in response.text
    assert stranger.get(f"/?token={examiner.access.token}", headers={"Host": "other.test"}).status_code == 400
    assert examiner.mark(DISCUSSION, "1", form_token="").status_code == 403
    assert not examiner.store.marks("s01").history


@pytest.mark.parametrize("path", ["/students/..", "/students/s01/ex1/absent", "/work/s01/../result.json"])
def test_only_the_class_and_its_stored_work_are_served(examiner, path):
    assert examiner.get(path).status_code == 404


def test_a_name_stays_text_on_every_page(examiner):
    examiner.store.save_result(make_result(name="<marquee>x"))
    for path in ("/", "/students/s01", DISCUSSION, "/reports/s01"):
        page = examiner.page(path)
        assert "<marquee>x" in page.text and not page.select("marquee")


def test_a_notebook_shows_its_outputs_but_nothing_that_runs_or_loads(examiner):
    active = '<script>x()</script><img src="pixel.png" onerror="x()"><meta http-equiv="refresh" content="0">'
    outputs = [
        v4.new_output("display_data", {"image/png": make_image().base64}),
        v4.new_output("display_data", {"text/html": f"<table><tr><td>0.278</td></tr></table>{active}<!--"}),
        v4.new_output("display_data", {"application/javascript": "x()"}),
        v4.new_output("stream", text=active),
        v4.new_output("error", ename="NameError", evalue=active),
    ]
    cells = [v4.new_code_cell(active, outputs=outputs), v4.new_markdown_cell(f"$x^2$ ![](pixel.png) {active}")]
    response = examiner.view("hw (1).ipynb", nbformat.writes(v4.new_notebook(cells=cells)))
    main = BeautifulSoup(response.text, "html.parser").main
    assert main.td.text == "0.278" and main.math and "NameError" in main.text
    assert not main.select("script, meta")
    assert [image["src"][:14] for image in main.select("img")] == ["data:image/png"]
    assert response.headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")
    assert examiner.access.token not in response.text and examiner.access.form_token not in response.text


def word_document():
    document, content = docx.Document(), io.BytesIO()
    document.add_paragraph("rate < 1")
    document.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("code/hw.py", "rate < 1"),
        ("answers.md", "rate < 1"),
        ("answers.docx", word_document()),
        ("bom.ipynb", "\ufeff" + nbformat.writes(v4.new_notebook(cells=[v4.new_code_cell("rate < 1")]))),
        ("bare.ipynb", '{"nbformat": 4, "cells": [{"cell_type": "code", "source": "rate < 1"}]}'),
        ("truncated.ipynb", '{"cells": [{"source": "rate < 1'),
    ],
    ids=lambda value: value if isinstance(value, str) and "rate" not in value else "",
)
def test_every_kind_of_work_can_be_read(examiner, file, content):
    assert "rate < 1" in BeautifulSoup(examiner.view(file, content).text, "html.parser").main.text


def test_a_word_document_is_shown_whole(examiner):
    main = BeautifulSoup(examiner.view("hw.docx", word_report()).text, "html.parser").main
    assert main.pre.text == "def f(x):\n    return w*x + b"
    assert (main.math.mfrac.text, main.math.mfrac.msup.text) == (f"{SIGMA}2B", f"{SIGMA}2")
    assert [cell.text for cell in main("td")] == ["batch", "variance", "5", "1.41"]
    assert main.img["src"].startswith("data:image/png;base64,iVBOR")
    assert "see the original" in main.mark.text


@pytest.mark.parametrize(
    ("file", "form"), [("a.jpg", "JPEG"), ("b (1).PNG", "PNG"), ("c.heic", "HEIF"), ("d.tif", "TIFF")]
)
def test_a_photo_is_shown_alone_in_a_text_and_as_an_answer(examiner, file, form):
    pillow_heif.register_heif_opener()
    examiner.store.save_result(make_result(exercises=[make_exercise(checks=[make_discussion(reference_to(file))])]))
    alone = examiner.view(f"photos/{file}", photo(form)).text
    linked = examiner.view("answers.md", f'<img width=9 src="C:\\Users\\me\\{file}">').text
    for page in (alone, linked, examiner.get(DISCUSSION).text):
        assert re.match("data:image/(jpeg|png);base64,", BeautifulSoup(page, "html.parser").img["src"])


def test_a_pasted_picture_stands_in_its_text(examiner):
    encoded = make_image().base64
    cells = [
        v4.new_markdown_cell("Before ![](attachment:a.png) after", attachments={"a.png": {"image/png": encoded}}),
        v4.new_markdown_cell(f"Before ![](data:image/png;base64,{encoded * 20}) after"),
    ]
    main = BeautifulSoup(examiner.view("hw.ipynb", nbformat.writes(v4.new_notebook(cells=cells))).text, "html.parser")
    assert [(image.previous_sibling, image.next_sibling) for image in main("img")] == [("Before ", " after")] * 2


def test_every_original_can_be_downloaded_and_none_is_opened_as_a_page(examiner):
    contents = {"old é.doc": b"\xd0\xcf\0", "page.html": b"<script>x()</script>Text"}
    assert all("<script>" not in examiner.view(file, content).text for file, content in contents.items())
    responses = [examiner.client.get(link["href"]) for link in examiner.page(DISCUSSION).select(".original")]
    assert [response.data for response in responses] == list(contents.values())
    assert all(response.headers["Content-Disposition"].startswith("attachment") for response in responses)


def test_a_pdf_goes_to_the_browsers_viewer_and_is_never_sniffed(examiner):
    response = examiner.view("hw.PDF", b"%PDF-1.4")
    assert (response.mimetype, response.headers["X-Content-Type-Options"]) == ("application/pdf", "nosniff")


def test_apps_can_be_mounted_side_by_side(tmp_path):
    access, changed = Access(), []
    stores = {name: make_store(tmp_path / name, make_class(2)) for name in ("one", "two")}
    apps = {f"/{name}": create_app(store, access, after_change=changed.append) for name, store in stores.items()}
    client = access.entrance(DispatcherMiddleware(NotFound(), apps)).test_client()
    root = f"{access.prefix}/two"
    assert client.get(root + DISCUSSION).status_code == 403
    client.get(f"/?token={access.token}")
    for path in ("/", "/students/s01", DISCUSSION):
        page = BeautifulSoup(client.get(root + path).text, "html.parser")
        addresses = [tag.get("href") or tag["src"] for tag in page.body.select("[href], [src]")]
        assert addresses and all(address.startswith(f"{root}/") for address in addresses)
    form = {field["name"]: field["value"] for field in page.select("#mark input")}
    assert client.post(root + DISCUSSION, data=form | {"withdraw": ""}).location == root + DISCUSSION
    assert (changed, len(stores["two"].marks("s01").history), stores["one"].marks("s01").history) == (["s01"], 1, [])


def test_a_folder_without_results_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no results"):
        CliRunner().invoke(review, [str(tmp_path)], catch_exceptions=False)
