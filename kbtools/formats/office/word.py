"""The body of a Word document as plain text that keeps its lists and tables."""

from collections.abc import Iterator
from typing import Any

from kbtools.formats.office.package import office_package
from kbtools.formats.upload import Source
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


def read_word(path: Source) -> str:
    """Paragraphs, list items and table rows, a line each and in order, with changes accepted.

    Page headers, footers, footnotes, comments and struck-out words are left out.
    """
    import docx

    with office_package(path, MAX_DOCUMENT_BYTES) as package:
        document = docx.Document(package)
        listing = {style.styleId for style in document.styles.element if _is_list_item(style)}
        return "\n".join(_lines(document.element.body, listing))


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
        for box in _within(block, "txbxContent"):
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
