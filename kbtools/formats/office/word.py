"""The body of a Word document as plain text that keeps its lists and tables."""

import re
from collections.abc import Iterator
from typing import Any

from kbtools.formats.office.package import office_package
from kbtools.formats.text import warn
from kbtools.formats.upload import Source, place_in
from kbtools.model.limits import MAX_DOCUMENT_BYTES

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_NOT_SHOWN = (
    f"{_W}del",
    f"{_W}moveFrom",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_SYMBOLS = {
    **dict.fromkeys([("Wingdings", 0x6F), ("Wingdings", 0x71), ("Wingdings", 0xA8)], "☐"),
    **dict.fromkeys([("Wingdings", 0x78), ("Wingdings", 0xFD), ("Wingdings", 0xFE)], "☒"),
    **{
        ("Symbol", code): sign
        for code, sign in {0x6D: "µ", 0xA3: "≤", 0xAD: "↑", 0xAF: "↓", 0xB0: "°", 0xB3: "≥"}.items()
    },
}
_MOST_COLUMNS = 63
_NOTES = ("footnote", "endnote")
_MARGINS = {"header": "page header", "footer": "page footer", "comments": "comments"}
_PAGE_NUMBER = re.compile(r"(?i)\b(?:page|of)\b|[\W\d]")


def read_word(path: Source) -> str:
    """Paragraphs, list items and table rows, a line each and in order, with changes accepted.

    A text box or a footnote follows its paragraph. Struck-out words are left out. So, with a
    warning, are page headers, footers and comments: a letterhead may name a disease.
    """
    import docx

    with office_package(path, MAX_DOCUMENT_BYTES) as package:
        document = docx.Document(package)
        listing = {style.styleId for style in document.styles.element if _is_list_item(style)}
        parts = list(_parts(document))
        _place_notes(document.element.body, [part for kind, part in parts if kind not in _MARGINS])
        unread = {kind for kind, part in parts if _has_words(part)}
        if names := [name for kind, name in _MARGINS.items() if kind in unread]:
            remedy = "If it tells of the patient, move it into the body."
            warn(f"the text of the {' and '.join(names)} is not read. {remedy}", place_in(path))
        return "\n".join(_lines(document.element.body, listing))


def _parts(document: Any) -> Iterator[tuple[str, Any]]:
    """The parts with text beside the body, each with its kind."""
    from docx.oxml import parse_xml

    links = (link for link in document.part.rels.values() if not link.is_external)
    kinds = {link.target_part: link.reltype.rpartition("/")[2] for link in links}
    for part, kind in kinds.items():
        if kind in _MARGINS or kind.removesuffix("s") in _NOTES:
            yield kind, parse_xml(part.blob)


def _has_words(part: Any) -> bool:
    return bool(_PAGE_NUMBER.sub("", " ".join(text.text or "" for text in part.iter(f"{_W}t"))))


def _place_notes(body: Any, parts: list[Any]) -> None:
    """Move each note into the first reference to it."""
    notes = {(note.tag, note.get(f"{_W}id")): note for part in parts for note in part}
    for reference in list(body.iter(*(f"{_W}{kind}Reference" for kind in _NOTES))):
        key = reference.tag.removesuffix("Reference"), reference.get(f"{_W}id")
        if key in notes:
            reference.append(notes.pop(key))


def _within(parent: Any, *names: str) -> Iterator[Any]:
    """The outermost elements of these names, through content controls, links and insertions."""
    tags = [_W + name for name in names]
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _within(child, *names)


def _lines(parent: Any, listing: set[str]) -> Iterator[str]:
    for block in _within(parent, "p", "tbl"):
        if block.tag == f"{_W}tbl":
            yield from ("", *_table(block, listing), "")
            continue
        text = "".join(map(_run, _within(block, "r")))
        is_item = text.strip() and (_is_list_item(block) or block.style in listing)
        yield f"• {text}" if is_item else text
        for box in _within(block, "txbxContent", *_NOTES):
            yield from _lines(box, listing)


def _is_list_item(element: Any) -> bool:
    numbering = element.find(f"{_W}pPr/{_W}numPr/{_W}numId")
    return numbering is not None and numbering.get(f"{_W}val") != "0"


def _table(table: Any, listing: set[str]) -> Iterator[str]:
    for row in _within(table, "tr"):
        cells = [(cell, list(_lines(cell, listing))) for cell in _within(row, "tc")]
        if len(cells) == 1 or next(row.iter(f"{_W}tbl"), None) is not None:  # It only lays out.
            yield from (line for _, lines in cells for line in lines)
            continue
        texts = [""] * min(row.grid_before, _MOST_COLUMNS)
        for cell, lines in cells:
            text = "; ".join(filter(None, (" ".join(line.split()) for line in lines)))
            texts += [text.replace("|", "/"), *[""] * (min(cell.grid_span, _MOST_COLUMNS) - 1)]
        yield f"| {' | '.join(texts)} |"


def _run(run: Any) -> str:
    if (box := run.find(f"{_W}fldChar/{_W}ffData/{_W}checkBox")) is not None:
        state = "checked" if box.find(f"{_W}checked") is not None else "default"
        return "☒" if _is_on(box.find(_W + state)) else "☐"
    if _is_on(run.find(f"{_W}rPr/{_W}strike")) or _is_on(run.find(f"{_W}rPr/{_W}dstrike")):
        return ""
    text: str = run.text
    if text.isdecimal() and run.find(f"{_W}rPr/{_W}vertAlign[@{_W}val='superscript']") is not None:
        return f"^{text}"
    return "".join(map(_symbol, run.findall(f"{_W}sym"))) + text


def _symbol(symbol: Any) -> str:
    return _SYMBOLS.get((symbol.get(f"{_W}font"), int(symbol.get(f"{_W}char"), 16) & 0xFF), " ")


def _is_on(switch: Any) -> bool:
    return switch is not None and switch.get(f"{_W}val") not in ("0", "false", "off")
