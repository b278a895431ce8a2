"""The student's report, its charts, and the prose in it."""

import re

import pytest
from bs4 import BeautifulSoup
from factories import (
    make_check,
    make_course,
    make_discussion,
    make_exercise,
    make_flawed_result,
    make_image,
    make_mark,
    make_result,
    make_store,
    make_unjudged_result,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.intake.model import Image, Skipped
from grader.reports import charts
from grader.reports.oral import oral_sheet
from grader.reports.student import student_report
from grader.reports.student_files import write_student_files
from grader.reports.text import MAX_MARKDOWN, markdown
from grader.reports.wording import place
from grader.results.marks import Marks
from grader.results.model import Chart, RunError, Trace

MARKUP = '"><script>alert(1)</script><img src=x>'


def parse(html):
    return BeautifulSoup(html, "html.parser")


def words(node):
    return " ".join(node.get_text(" ").split())


def coordinates(shape):
    numbers = [int(number) / charts.ZOOM for number in re.findall(r"-?\d+", shape.path.replace("h0", ""))]
    return numbers[::2], numbers[1::2]


def test_a_wrong_check_says_what_where_and_how():
    check = words(parse(student_report(make_flawed_result())).find(id="ex2-variance"))
    for part in ["Wrong", "1 / 3", "variance summed", "Yours 720", "Expected 7.2", "5th cell", "Compared exactly"]:
        assert part in check


@pytest.mark.parametrize(
    ("cell", "phrase"), [(0, "1st cell, "), (10, "11th cell, "), (21, "22nd cell, "), (112, "113th cell, "), (None, "")]
)
def test_cells_are_named_by_their_position_from_one(cell, phrase):
    assert place("a.ipynb", cell, 3) == f"a.ipynb, {phrase}line 3"


def test_the_first_error_then_the_costliest_checks_are_to_be_fixed_first():
    page = parse(student_report(make_flawed_result()))
    links = [link["href"] for link in page.select(".fixes a")]
    assert links == ["#run-errors", "#ex3-levels", "#ex1-curves", "#ex2-variance"]
    assert all(page.find(id=link[1:]) for link in links)


def test_marks_make_the_score_final_and_settle_a_fault():
    result = make_result(statuses={"variance": "fail"})
    history = [make_mark(exercise.id, points=1.5) for exercise in result.exercises]
    history.append(make_mark("ex2", "variance", 3, comment="Accepted on appeal."))
    assert "22 / 30 Provisional" in words(parse(student_report(result)))
    page = words(parse(student_report(result, Marks(history=history))))
    assert "30 / 30 Final" in page
    assert "Accepted on appeal." in page
    assert "Fix first" not in page


def test_a_mark_on_earlier_work_is_flagged():
    page = student_report(make_result(), Marks(history=[make_mark(work_digest="older")]))
    assert "on an earlier version" in page


def test_unjudged_work_shows_its_reason_and_no_zero():
    page = words(parse(student_report(make_unjudged_result())))
    assert "is a PDF" in page
    assert "0 /" not in page


def test_students_text_stays_text_on_both_pages():
    chart = Chart(MARKUP, MARKUP, MARKUP, [Trace(MARKUP, "student", [0, 1], [0, 1])])
    texts = dict.fromkeys(["message", "observed", "expected", "file"], MARKUP)
    check = make_check("loss", "fail", notes=[MARKUP], facts={MARKUP: MARKUP}, charts=[chart], **texts)
    result = make_result(
        name=MARKUP,
        exercises=[make_exercise(checks=[check, make_discussion(MARKUP)])],
        errors=[RunError(MARKUP, 1, 1, MARKUP)],
        skipped=[Skipped(MARKUP, MARKUP)],
        **{field: [MARKUP] for field in ("not_ready", "notes", "graded_files", "missing_packages")},
    )
    marks = Marks(history=[make_mark(comment=MARKUP)])
    for html in student_report(result, marks), oral_sheet(result, make_course(), [], marks):
        assert not parse(html).select("script, img")
        assert MARKUP in parse(html).h1.text


@pytest.mark.parametrize(
    "text",
    [
        "![plot](https://example.org/a.png)",
        "[a](javascript:alert(1))",
        r"$\text{<script>alert(1)</script>}$",
        r"$\text{&#x3C;img src=x&#x3E;}$",
        r"$\href{javascript:alert(1)}{x} \style{position:fixed}{y}$",
        "$$a$$ (<script>)",
        "\\begin{align}\\text{<img src=x>}\\end{align}",
    ],
)
def test_markdown_loads_and_runs_nothing(text):
    page = parse(markdown(text))
    assert page.text.strip()
    assert not page.select("script, [src], [href], [style]")


def test_latex_is_typeset_and_prices_are_not():
    page = parse(markdown(r"Variance $\sigma^2$, for charges of $500 or $900."))
    assert [formula.msup.text for formula in page("math")] == ["\N{GREEK SMALL LETTER SIGMA}2"]
    assert "$500 or $900" in page.text


def test_nested_latex_is_typeset():
    assert len(parse(markdown("$" + r"\frac{1}{1+" * 20 + "x" + "}" * 20 + "$"))("mfrac")) == 20


@pytest.mark.parametrize(
    "latex", ["x^", r"\newcommand{\a}{\a\a}\a", "{" * 51 + "}" * 51, "{" * 900 + "}" * 900, r"\sqrt " * 60 + "x"]
)
def test_latex_that_cannot_be_typeset_is_shown_as_written(latex):
    assert parse(markdown(f"${latex}$")).code.text == latex


def test_overlong_prose_is_cut_with_a_notice():
    assert "Only the first" in markdown("a" * (MAX_MARKDOWN + 1))


def test_a_log_axis_spaces_decades_evenly_and_puts_values_on_their_ticks():
    drawing = charts.draw(Chart("", "", "", [Trace("a", "student", [0, 1, 2, 3], [1000, 100, 10, 1])], log_y=True))
    _, heights = coordinates(drawing.shapes[0])
    assert heights[1] - heights[0] == pytest.approx(heights[3] - heights[2], abs=0.2)
    ticks = {tick.label: tick.position for tick in drawing.y_ticks}
    assert ticks == pytest.approx(dict(zip(["1000", "100", "10", "1"], heights, strict=True)), abs=0.2)


def test_the_student_is_drawn_over_the_reference_in_the_same_colour():
    traces = [Trace(label, role, [0, 1], [0, 1]) for label in "ab" for role in ("student", "reference")]
    shapes = charts.draw(Chart("", "", "", traces)).shapes
    assert [shape[:2] for shape in shapes] == [("reference", 0), ("reference", 1), ("student", 0), ("student", 1)]


def test_thinning_keeps_a_spike():
    values = [float(step == 7_777) for step in range(20_000)]
    _, heights = coordinates(charts.draw(Chart("", "", "", [Trace("", "student", [*range(20_000)], values)])).shapes[0])
    assert len(heights) <= charts.MAX_POINTS + 2
    assert min(heights) < charts.TOP + 10


FINITE = st.floats(allow_nan=False, allow_infinity=False)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(FINITE, FINITE), min_size=1, max_size=4), st.booleans(), st.booleans())
def test_any_finite_values_stay_inside_the_frame(points, log_x, log_y):
    xs, ys = map(list, zip(*points, strict=True))
    drawing = charts.draw(Chart("", "", "", [Trace("", "student", xs, ys)], log_x, log_y))
    across, down = coordinates(drawing.shapes[0])
    assert all(drawing.left - 1 <= x <= charts.RIGHT + 1 for x in across)
    assert all(charts.TOP - 1 <= y <= charts.BOTTOM + 1 for y in down)


def test_the_oral_sheet_asks_first_about_the_students_own_mistakes():
    page = parse(oral_sheet(make_flawed_result(), make_course(), []))
    second = words(page.select(".block")[1])
    assert second.index("notice variance-summed") < second.index("doubled the batch size")
    assert "learning rate: 0.05" in second
    assert "loss-halved" not in page.text


def test_the_oral_sheet_shows_the_error_of_a_crash():
    message = "ValueError: operands could not be broadcast together " + "with shapes (200,) and (200, 2) " * 6
    sheet = oral_sheet(make_result(errors=[RunError("hw.py", None, 14, message)]), make_course(), [])
    assert f"Error in hw.py, line 14: {message.strip()}" in words(parse(sheet))


@pytest.mark.parametrize(
    "text", ["2*x*y", "w*x + b and w*y", "(a+b)*c*(d)", "x**2 + y**2", "w^* and b^*", "2*-x*.5", "in __init__ too"]
)
def test_arithmetic_in_a_comment_stays_as_typed(text):
    assert text in parse(student_report(make_result(), Marks(history=[make_mark(comment=text)]))).text


def test_emphasis_is_still_emphasis():
    page = parse(markdown("*very* **noisy**, (*so*) **S**tochastic *with 2*x inside*"))
    assert [tag.text for tag in page(["em", "strong"])] == ["very", "noisy", "so", "S", "with 2*x inside"]


def test_only_real_images_of_a_sane_size_reach_the_oral_sheet():
    good = make_image()
    images = [
        Image('image/png" onerror="alert(1)', good.base64),
        Image("image/png", MARKUP),
        Image("text/html", "PHNjcmlwdD4="),
        make_image(5_001, 5_001),
    ]
    page = parse(oral_sheet(make_result(), make_course(), images))
    assert [image["src"] for image in page("img")] == [f"data:image/png;base64,{good.base64}"]
    assert "1 of 4 saved plots" in words(page)


def test_student_files_apply_stored_marks_and_keep_answers_from_the_student(tmp_path):
    import nbformat.v4 as v4

    result = make_flawed_result()
    store = make_store(tmp_path, [result])
    store.add_mark("s02", make_mark(comment="Say why."))
    cell = v4.new_code_cell("plot()", outputs=[v4.new_output("display_data", {"image/png": make_image().base64})])
    (store.folder("s02") / "work").mkdir()
    (store.folder("s02") / "work/homework.ipynb").write_text(v4.writes(v4.new_notebook(cells=[cell])))
    write_student_files(store, store.course(), result)
    report, sheet = (
        (tmp_path / name).read_text(encoding="utf-8") for name in ("students/s02/report.html", "oral/s02.html")
    )
    assert "Say why." in report
    assert len(parse(sheet)("img")) == 1
    assert "off by a fixed factor" in sheet
    assert "off by a fixed factor" not in report
