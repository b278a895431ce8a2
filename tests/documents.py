"""Word files and pictures as students hand them in."""

import io

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image, PngImagePlugin

SIGMA = "\N{GREEK SMALL LETTER SIGMA}"


def photo(form="JPEG"):
    content = io.BytesIO()
    Image.new("RGB", (64, 48), "tan").save(content, form)
    return content.getvalue()


def saved_plot():
    content, signature = io.BytesIO(), PngImagePlugin.PngInfo()
    signature.add_text("Software", "Matplotlib version3.11.2, https://matplotlib.org/")
    Image.new("RGB", (64, 48), "white").save(content, "PNG", pnginfo=signature)
    return content.getvalue()


def symbols(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def equation(body):
    return parse_xml(f"<m:oMath {nsdecls('m')}>{body}</m:oMath>")


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def word_report():
    document = docx.Document()
    document.add_heading("Exercise 2")
    document.add_paragraph("The variance of 2*x*y is smaller for a larger batch, because errors cancel:")
    square = f"<m:sSup><m:e>{symbols(SIGMA)}</m:e><m:sup>{symbols(2)}</m:sup></m:sSup>"
    document.add_paragraph()._p.append(equation(f"<m:f><m:num>{square}</m:num><m:den>{symbols('B')}</m:den></m:f>"))
    for cell, text in zip(document.add_table(2, 2)._cells, ["batch", "variance", "5", "1.41"], strict=True):
        cell.text = text
    for line in ("def f(x):", "    return w*x + b"):
        document.add_paragraph().add_run(line).font.name = "Consolas"
    document.add_picture(io.BytesIO(saved_plot()))
    document.add_heading("Exercise 1")
    chart = f"<w:drawing {nsdecls('w', 'wp', 'c')}><wp:inline><c:chart/></wp:inline></w:drawing>"
    document.add_paragraph().add_run()._r.append(parse_xml(chart))
    return saved(document)


def word_with(picture):
    document = docx.Document()
    document.add_paragraph("My homework")
    document.add_picture(io.BytesIO(picture))
    return saved(document)
