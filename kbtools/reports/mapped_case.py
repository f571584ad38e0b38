"""Mapped cases on the terminal: the marked text, its findings, and what is left to do."""

from collections import Counter
from collections.abc import Callable, Sequence

from rich.table import Table
from rich.text import Text

from kbtools.model.case import Candidate, Doubt, MappedCase, Span
from kbtools.reports.terminal import console, printable

_MARKS = {"present": ("+", "bold green"), "absent": ("-", "bold red"), "review": ("?", "yellow")}
_LONGEST_TO_DO = 25


def show_mapped_case(case: MappedCase, surrogates: Callable[[str], Sequence[Candidate]]) -> None:
    out = console()
    age = [] if case.age is None else [f"age {case.age:.3g}"]
    out.print(printable(", ".join([case.id, *age, *filter(None, [case.sex])])), style="bold")
    if case.text.strip():
        out.print(marked_text(case))
    if case.findings:
        table = Table("Status", "Finding", "Id", "Words", "Method", box=None, pad_edge=False)
        for column in table.columns:
            column.overflow = "fold"
        for mention in case.findings:
            cells = (mention.name, mention.finding, _one_line(mention.text), mention.method)
            table.add_row(Text(mention.status, _MARKS[mention.status][1]), *map(printable, cells))
        out.print(table)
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


def marked_text(case: MappedCase) -> Text:
    """The text with [+present], [-absent] and [?doubtful] words, legible without colour too."""
    marked: list[tuple[Span, str]] = [(m.span, m.status) for m in case.findings if m.span]
    marked += [(doubt.span, "review") for doubt in case.review if doubt.span]
    text, done = Text(), 0
    for (start, end), kinds in _merged(marked):
        signs = "".join(sign for kind, (sign, _) in _MARKS.items() if kind in kinds)
        style = _MARKS[kinds.pop() if len(kinds) == 1 else "review"][1]
        text.append(printable(case.text[done:start]))
        text.append(f"[{signs}{printable(case.text[start:end])}]", style)
        done = end
    return text.append(printable(case.text[done:].rstrip()))


def _merged(marked: list[tuple[Span, str]]) -> list[tuple[Span, set[str]]]:
    merged: list[tuple[Span, set[str]]] = []
    for (start, end), kind in sorted(marked):
        if merged and start < merged[-1][0][1]:
            (first, last), kinds = merged.pop()
            merged.append(((first, max(last, end)), kinds | {kind}))
        else:
            merged.append(((start, end), {kind}))
    return merged


def question(doubt: Doubt) -> str:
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
