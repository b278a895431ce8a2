"""A Word document as HTML, with its pictures, tables, code and equations. Equations are LaTeX in `<var>`."""

import base64
import io
import re
import zipfile
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import mammoth

from grader.intake.equations import latex, local_name
from grader.intake.pictures import PLOT, drawn_by_matplotlib

_PARTS = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_MONOSPACED = re.compile(r"consol|courier|menlo|monaco|\bmono\b|\bcode\b|cascadia|typewriter", re.I)
_CODE_STYLE = re.compile(r"\bcod(ic)?e\b|preformat|verbatim|macro", re.I)
_STYLES = """
r.Equation => var:fresh
r.Omitted => mark:fresh
r.Code => code
p.Code => pre:separator('\\n')
p[style-name='Title'] => h1:fresh
u => u
"""
_UNCONVERTED = ("drawing//{*}chart", "drawing//{*}relIds", "object")  # `relIds` is SmartArt
_ONLY_IN_WORD = "[A chart, diagram or embedded object: see the original]"


def word_html(content: bytes, with_pictures: bool) -> str:
    """Without pictures, each `<img>` only says whether it is a plot."""
    converted = mammoth.convert_to_html(
        _spelled_out(content),
        style_map=_STYLES,
        include_embedded_style_map=False,
        transform_document=mammoth.transforms.paragraph(_with_code_styles),
        convert_image=mammoth.images.img_element(lambda image: _picture(image, with_pictures)),
    )
    return str(converted.value)


def _picture(image: Any, embedded: bool) -> dict[str, str]:
    with image.open() as file:
        content = file.read()
    source = f"data:{image.content_type};base64,{base64.b64encode(content).decode()}" if embedded else ""
    return {"alt": PLOT if drawn_by_matplotlib(content) else "picture", "src": source}


def _with_code_styles(paragraph: Any) -> Any:
    """Code is pasted into Word with nothing but its typeface to tell it by."""
    runs = mammoth.transforms.get_descendants_of_type(paragraph, mammoth.documents.Run)
    written = [run for run in runs if mammoth.extract_raw_text_from_element(run).strip()]
    if _CODE_STYLE.search(paragraph.style_name or "") or (written and all(map(_is_code, written))):
        return paragraph.copy(style_id="Code", style_name=None, numbering=None)
    return mammoth.transforms.run(lambda run: run.copy(style_id="Code") if _is_code(run) else run)(paragraph)


def _is_code(run: Any) -> bool:
    return bool(_MONOSPACED.search(run.font or "") or _CODE_STYLE.search(run.style_name or ""))


def _spelled_out(content: bytes) -> io.BytesIO:
    """The document with text in place of what the converter would drop without a word."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(result, "w") as copy:
        for name in source.namelist():
            part = source.read(name)
            if _PARTS.fullmatch(name):
                root = ElementTree.fromstring(part)
                _spell_out(root, root.tag.removesuffix(local_name(root)))
                part = ElementTree.tostring(root)
            copy.writestr(name, part)
    return result


def _spell_out(parent: Element, namespace: str) -> None:
    for position, child in enumerate(parent):
        name = local_name(child)
        if name == "oMath":
            parent[position] = _run(namespace, "Equation", f"${latex(child).strip() or '{}'}$")
        elif name == "oMathPara":
            lines = (f"$${latex(line).strip() or '{}'}$$" for line in child.iterfind("{*}oMath"))
            parent[position] = _run(namespace, "Equation", " ".join(lines))
        elif name == "r" and any(child.find(f"{{*}}{path}") is not None for path in _UNCONVERTED):
            parent[position] = _run(namespace, "Omitted", _ONLY_IN_WORD)
        else:
            _spell_out(child, namespace)


def _run(namespace: str, style: str, text: str) -> Element:
    run = Element(f"{namespace}r")
    properties = ElementTree.SubElement(run, f"{namespace}rPr")
    ElementTree.SubElement(properties, f"{namespace}rStyle", {f"{namespace}val": style})
    ElementTree.SubElement(run, f"{namespace}t").text = text
    return run
