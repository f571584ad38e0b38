"""Mapped cases on the terminal: the marked text, its findings, and what is left to do."""

from collections import Counter
from collections.abc import Callable, Sequence

from rich.text import Text

from kbtools.model.case import Candidate, Doubt, MappedCase
from kbtools.reports.differential import patient_title
from kbtools.reports.marked_text import context_of, left_out_of, pieces
from kbtools.reports.terminal import bare_table, console, printable

_MARKS = {
    "present": ("+", "bold green"),
    "absent": ("-", "bold red"),
    "doubtful": ("?", "yellow"),
    "known": ("*", "bold blue"),
    "unused": ("~", "dim"),
}
_LONGEST_TO_DO = 25


def show_mapped_case(case: MappedCase, surrogates: Callable[[str], Sequence[Candidate]]) -> None:
    out = console()
    out.print(printable(patient_title(case)), style="bold")
    if case.text.strip():
        out.print(_marked(case), soft_wrap=not out.is_terminal)
    if case.findings:
        table = bare_table(("Status", "Finding", "Id", "Words", "Method", "Context"))
        for mention in case.findings:
            cells = (
                mention.name,
                mention.finding,
                _one_line(mention.text),
                mention.method,
                context_of(mention),
            )
            table.add_row(Text(mention.status, _MARKS[mention.status][1]), *map(printable, cells))
        out.print(table)
    for known in case.known:
        out.print(
            printable(f"Known: {known.name} ({known.disease}), from {_one_line(known.text)!r}")
        )
    for line in left_out_of(case):
        context = f"; {line.context}" if line.context else ""
        out.print(
            printable(
                f"Left out: {_one_line(line.text)!r} as {line.meaning} ({line.reason}{context})"
            )
        )
    for doubt in case.review:
        out.print(
            printable(
                f"Review: {_one_line(doubt.text)} ({doubt.reason}){_choices(doubt.candidates)}"
            )
        )
    for phrase in case.unmapped:
        choices = _choices(surrogates(phrase))
        out.print(
            printable(f"Unmapped: {_one_line(phrase)}{choices and ' (surrogates?)'}{choices}")
        )
    out.print()


def _marked(case: MappedCase) -> Text:
    """The text with each kind of word under its sign, legible without colour too."""
    text = Text()
    for piece in pieces(case):
        if piece.kind:
            sign, style = _MARKS[piece.kind]
            text.append(f"[{sign}{printable(piece.text)}]", style)
        else:
            text.append(printable(piece.text))
    return text


def describe_doubt(doubt: Doubt) -> str:
    """A doubtful phrase and its numbered candidates."""
    lines = [f"{_one_line(doubt.text)!r}: {doubt.reason}."]
    lines += (
        f"  {number}. {c.name} ({c.finding}, {c.score:.2f})"
        for number, c in enumerate(doubt.candidates, start=1)
    )
    return "\n".join(lines)


class ToDo:
    """A batch's unmatched phrases, by the number of cases that have each."""

    def __init__(self) -> None:
        self.cases = 0
        self._counts: Counter[str] = Counter()

    def add(self, case: MappedCase) -> None:
        self.cases += 1
        phrases = (*case.unmapped, *(doubt.text for doubt in case.review))
        self._counts.update({_one_line(phrase).lower() for phrase in phrases})

    def report(self) -> str:
        """The commonest phrases as lines of text; nothing for a single case."""
        if self.cases < 2 or not self._counts:
            return ""
        ranked = sorted(self._counts.items(), key=lambda item: (-item[1], item[0]))
        lines = [f"{count:6}  {phrase}" for phrase, count in ranked[:_LONGEST_TO_DO]]
        title = f"Commonest of {len(ranked):,} unmatched phrases, by cases (of {self.cases:,}):"
        return "\n".join([title, *lines])


def _choices(candidates: Sequence[Candidate]) -> str:
    return ": " * bool(candidates) + "; ".join(f"{c.name} {c.score:.2f}" for c in candidates)


def _one_line(text: str) -> str:
    return " ".join(text.split())
