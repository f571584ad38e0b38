"""How far each heading holds."""

from collections.abc import Callable
from dataclasses import dataclass

from kbtools.model.attributes import Section
from kbtools.reading.document.headings import Title
from kbtools.reading.document.lines import Line
from kbtools.reading.document.parts import Heading
from kbtools.reading.document.tokens import Token

_LISTS = ("past", "medicines", "allergies", "family")
"""Sections that end with their line or their list. To run on would hide the present illness."""

_CLOSING = ("assessment", "plan", "advice", "course")
_BY_SYSTEM = ("systems", "examination", "results", *_CLOSING)
"""Sections that are divided by parts of the body."""


@dataclass(slots=True)
class _Open:
    """A heading in force: for its "line" and the items under it, its "block", or "on" and on."""

    heading: Heading
    reach: str
    line: Line
    is_alone: bool
    is_empty: bool


class Outline:
    """The headings in force, as a document's lines and headings are met in order."""

    def __init__(self) -> None:
        self._open: list[_Open] = []
        self._seen: set[Section] = set()
        self._lines = 0

    @property
    def headings(self) -> tuple[Heading, ...]:
        return tuple(each.heading for each in self._open)

    @property
    def section(self) -> Section | None:
        return next((o.heading.section for o in reversed(self._open) if o.heading.section), None)

    def start_line(self, line: Line) -> None:
        self._lines += 1
        for depth, each in enumerate(self._open):
            if not _goes_on(each, line):
                del self._open[depth:]
                break
            each.is_empty = False

    def resume(self) -> None:
        """The text has turned to the present illness, which ends a list on the same line."""
        self._close(lambda each: each.heading.section in _LISTS and not each.is_alone)

    def end_peer(self, line: Line) -> None:
        """A heading in capitals that is no known title still ends a section that is titled so."""
        self._close(
            lambda each: (
                each.is_alone
                and each.line.text.isupper()
                and each.line.indent >= line.indent
                and each.heading.section in (*_LISTS, "assessment", "advice")
            )
        )

    def end_list(self, *, is_own: bool) -> None:
        """A list has said that it is empty: "NKDA". It `is_own` if it follows a label."""
        last = self._open[-1] if self._open else None
        if last and last.heading.section in _LISTS and (is_own or last.is_alone):
            self._open.pop()

    def add(self, tokens: list[Token], title: Title | None, line: Line, *, is_alone: bool) -> None:
        denies = bool(title and title.implies == "negation")
        title = None if denies and not is_alone else title  # Within a line it is a cue.
        section = self._section_of(title)
        heading = Heading(tokens, section, title.implies if title and section else "")
        if section is None:
            # A label replaces those of its own rank: alone on a line, or within one.
            self._close(
                lambda each: (
                    not each.heading.section
                    and (is_alone or not each.is_alone)
                    and (each.line is line or each.line.indent >= line.indent)
                    and (each.line is line or not line.bullet or bool(each.line.bullet))
                )
            )
            reach = "block" if is_alone else "line"
        else:
            self._close(lambda each: not _encloses(each, section, line, is_alone))
            self._seen.add(section)
            reach = "block" if denies else self._reach(section, is_alone)
        if section and title and title.kind == "part":
            # "Lungs:" opens an examination, which outlasts the label.
            self._open.append(_Open(Heading([], section), "on", line, is_alone, is_alone))
            heading, reach = Heading(tokens), "block" if is_alone else "line"
        self._open.append(_Open(heading, reach, line, is_alone, is_alone))

    def _close(self, ends: Callable[[_Open], bool]) -> None:
        depth = next((depth for depth, each in enumerate(self._open) if ends(each)), None)
        if depth is not None:
            del self._open[depth:]

    def _section_of(self, title: Title | None) -> Section | None:
        current = self.section
        if title is None or (title.kind == "part" and current in _BY_SYSTEM):
            return None
        if title.kind == "conclusion":
            is_note = not self._seen.isdisjoint(("present illness", "examination", "past"))
            return "assessment" if is_note and not self._is_report() else "results"
        is_test = (title.kind, title.section) == ("open", "results")
        if is_test and current in ("plan", "advice"):
            # "Labs:" under a plan that has a line of its own lists orders.
            return title.section if self._open[0].reach == "block" else None
        return title.section

    def _is_report(self) -> bool:
        return self.section == "results" and any(
            each.heading.tokens and each.heading.tokens[0].text == "findings" for each in self._open
        )

    def _reach(self, section: Section, is_alone: bool) -> str:
        if section in _LISTS or (section in _CLOSING and self._lines == 1):
            return "block" if is_alone else "line"
        return "block" if section in _CLOSING and not is_alone else "on"


def _goes_on(each: _Open, line: Line) -> bool:
    if each.reach == "on":
        return line.gap != "rule" or each.is_empty or bool(line.row)
    is_item = bool(line.bullet and not each.line.bullet) or line.indent > each.line.indent
    if each.reach == "line":
        return is_item and not line.gap
    return not line.gap or each.is_empty or (is_item and line.gap == "blank")


def _encloses(each: _Open, section: Section, line: Line, is_alone: bool) -> bool:
    """Whether a section stays open under a new one: "At discharge" over "Exam:"."""
    outer = each.heading.section
    if not each.is_alone or each.line is line:
        return False
    if line.bullet and not each.line.bullet:
        return True
    if outer is None:
        return not is_alone and section in ("examination", "results")
    if outer == "course":
        return not is_alone and section in ("examination", "results")
    return outer == section and not is_alone and section in ("examination", "results")
