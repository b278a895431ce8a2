"""Answers that are not plain Markdown under an exercise: in Word, in pictures, or among other homeworks."""

import io

import pytest
from bs4 import BeautifulSoup
from documents import SIGMA, equation, photo, saved_plot, symbols, word_report, word_with
from PIL import Image
from test_intake_opening import ANSWERS, CODE, EXPECTED, WHOLE, Text, answers, notebook, pdf

from grader.intake.equations import latex
from grader.intake.markup import as_typed, from_html
from grader.reports.text import markdown


def shown(text):
    return BeautifulSoup(markdown(text), "html.parser")


def test_a_word_answer_keeps_its_equation_table_and_code():
    found = answers({"hw.ipynb": WHOLE, "report.docx": word_report()})
    page = shown(found["ex2"])
    assert "2*x*y" in page.p.text and page.math.mfrac.msup.text == f"{SIGMA}2"
    assert [cell.text for cell in page(["th", "td"])] == ["batch", "variance", "5", "1.41"]
    assert page.pre.text == "def f(x):\n    return w*x + b\n"
    assert "see the original" in found["ex1"]


X, Y = f"<m:e>{symbols('x')}</m:e>", f"<m:e>{symbols('y')}</m:e>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"<m:rad><m:deg/>{X}</m:rad>", r"\sqrt{x}"),
        (
            f'<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr><m:sub>{symbols("i")}</m:sub><m:sup/>{X}</m:nary>',
            "∑_{i}{x}",
        ),
        (f'<m:d><m:dPr><m:begChr m:val="{{"/><m:endChr m:val=""/></m:dPr>{X}</m:d>', r"\left\{x\right."),
        (f'<m:acc><m:accPr><m:chr m:val="‾"/></m:accPr>{Y}</m:acc>', r"\overset{‾}{y}"),
        (f"<m:acc>{Y}</m:acc>", r"\hat{y}"),
        (f"<m:m><m:mr>{X}{Y}</m:mr><m:mr>{Y}{X}</m:mr></m:m>", r"\begin{matrix}x & y \\ y & x\end{matrix}"),
        (f"<m:borderBox>{X}</m:borderBox>{symbols('5%')}", r"x5\%"),
    ],
)
def test_equations(body, expected):
    assert latex(equation(body)) == expected
    assert shown(f"${expected}$").math


@pytest.mark.parametrize("text", ["2*x*y", "a *b* c", "_a_ and __b__", "`w`", r"\(x\)", "&lt;", "w[i](x)", "~~a~~"])
def test_plain_text_reads_as_typed(text):
    assert shown(as_typed(text)).text.strip() == text


def test_powers_and_stars_survive_in_online_text_and_pdf():
    assert shown(from_html("<p>x<sup>2</sup>/B<sub>max</sub> *a*</p>")).text.strip() == "x^2/B_(max) *a*"
    text = f"{ANSWERS[1]} It is *exactly* 2*x*y."
    assert shown(answers({"hw.ipynb": WHOLE, "a.pdf": pdf("Exercise 2", text)})["ex2"]).text.strip() == text


def scan():
    content = io.BytesIO()
    Image.new("L", (64, 48)).save(content, "PDF")
    return content.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"IMG_0001.JPG": photo()},
        {"scans/page 1.heic": b"any"},
        {"hw.ipynb": notebook(Text("[My answers](page.jpg)"), *CODE), "page.jpg": photo()},
        {"hw.ipynb": notebook(*CODE, "Image('page.jpg')"), "page.jpg": photo()},
        {"hw.ipynb": notebook(Text("# ![image.png](attachment:image.png)"), *CODE)},
        {"hw.ipynb": notebook(*CODE, Text(f'<img src="data:image/png;base64,{"A" * 50_000}" width=400>'))},
        {"answers.docx": word_with(photo())},
        {"answers.pdf": scan()},
    ],
)
def test_a_picture_may_hold_any_answer(files):
    found = answers({"hw.ipynb": WHOLE} | files)
    assert list(found) == list(EXPECTED) and all(len(text) < 200 for text in found.values())


@pytest.mark.parametrize(
    "files",
    [
        {"loss.png": saved_plot()},
        {"hw.ipynb": notebook(*CODE, "plt.savefig('out/loss.jpg')"), "out/loss.jpg": photo()},
        {"hw.ipynb": notebook(Text('<a href="x"><img src="https://example.org/badge.svg"/></a>'), *CODE)},
        {"plots.docx": word_with(saved_plot())},
    ],
)
def test_plots_and_badges_are_no_answers(files):
    assert answers({"hw.ipynb": WHOLE} | files) == {}


def test_a_loose_photo_is_shown_with_the_typed_answers():
    found = answers({"hw.ipynb": notebook(Text("# Exercise 2"), CODE[1], Text(ANSWERS[1])), "more.jpg": photo()})
    assert found["ex2"].startswith(ANSWERS[1]) and found["ex2"].endswith("](/more.jpg)")


def term(heading, own=2):
    other = "The singular values decrease quickly, so a small rank is better, because little is lost."
    return "\n\n".join(
        f"{heading.format(homework)}\n\n"
        + "\n\n".join(f"### Exercise {n}\n\n{text if homework == own else other}" for n, text in enumerate(ANSWERS, 1))
        for homework in range(1, 5)
    )


@pytest.mark.parametrize("program", ["hw2.ipynb", "sgd.ipynb"])
@pytest.mark.parametrize(
    "heading", ["## HW{}", "# Homework {}: notes", "**Compito {}**", "HW {}", "## Answers to HW{}"]
)
def test_each_homework_gets_its_own_part_of_one_answers_file(program, heading):
    assert answers({program: WHOLE, "answers.md": term(heading)}) == EXPECTED


def test_a_file_without_a_part_for_this_homework_goes_to_a_person_without_the_others_text():
    found = answers({"hw5.ipynb": WHOLE, "answers.md": term("## HW{}")})
    assert set(found.values()) == {"The answer may be in answers.md, under the heading of another homework."}


def test_a_heading_that_recalls_another_homework_divides_nothing():
    cells = [Text("# Homework 2"), Text("## HW1 functions"), CODE[0], Text("## Exercise 2"), CODE[1], Text(ANSWERS[1])]
    assert answers({"hw2.ipynb": notebook(*cells)}) == {"ex2": ANSWERS[1]}
