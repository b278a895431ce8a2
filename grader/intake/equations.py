"""Word's equations (Office Math, ECMA-376 part 1, 22.1) as LaTeX. The Word converter leaves them out."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

# By element. `<e>` stands for the child `e`.
_FORMS = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}{<e>}",
    "limLow": r"\underset{<lim>}{<e>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "func": r"<fName>\,<e>",
}
_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0305": "bar", "\u0307": "dot", "\u0308": "ddot", "\u20d7": "vec"}
_SPECIAL = {"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", **{sign: f"\\{sign}" for sign in "{}$%#_&"}}


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def latex(element: Element) -> str:
    """An element that is not known gives its children in order, so no symbol is lost."""
    name = local_name(element)
    if name == "t":
        return _escaped(element.text or "")
    if name == "del" or name.endswith("Pr"):
        return ""
    children = [(local_name(child), latex(child)) for child in element]
    part, whole = defaultdict(str, children), "".join(text for _, text in children)
    listed = [text for child, text in children if child in ("e", "mr")]
    match name:
        case "r" if _setting(element, "nor", "0") not in ("0", "off", "false"):
            return rf"\text{{{whole}}}"
        case "f" if _setting(element, "type", "") == "noBar":
            return rf"{{{part['num']} \atop {part['den']}}}"
        case "rad":
            return rf"\sqrt[{part['deg']}]{{{part['e']}}}" if part["deg"] else rf"\sqrt{{{part['e']}}}"
        case "nary":
            limits = "".join(f"{sign}{{{part[end]}}}" for sign, end in (("_", "sub"), ("^", "sup")) if part[end])
            return f"{_escaped(_setting(element, 'chr', '∫'))}{limits}{{{part['e']}}}"
        case "d":
            opening, closing = (_escaped(_setting(element, *end)) or "." for end in (("begChr", "("), ("endChr", ")")))
            return rf"\left{opening}{_escaped(_setting(element, 'sepChr', '|')).join(listed)}\right{closing}"
        case "acc":
            accent = _setting(element, "chr", "\u0302")
            return rf"\{_ACCENTS.get(accent) or f'overset{{{_escaped(accent)}}}'}{{{whole}}}"
        case "bar":
            return rf"\{'overline' if _setting(element, 'pos', 'bot') == 'top' else 'underline'}{{{whole}}}"
        case "mr":
            return " & ".join(listed)
        case "m" | "eqArr":
            return r"\begin{matrix}" + r" \\ ".join(listed) + r"\end{matrix}"
    return re.sub(r"<(\w+)>", lambda slot: part[slot[1]], _FORMS[name]) if name in _FORMS else whole


def _setting(element: Element, name: str, default: str) -> str:
    """A switch that is present without a value is on, and gives the empty string."""
    setting = element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}")
    return default if setting is None else next(iter(setting.attrib.values()), "")


def _escaped(text: str) -> str:
    return "".join(_SPECIAL.get(character, character) for character in text)
