"""A case's text, cut at the words that gave its findings and its doubts."""

from collections.abc import Iterator
from typing import NamedTuple

from kbtools.model.case import MappedCase, Span


class Piece(NamedTuple):
    """A run of a case's text. `kind` is present, absent, doubtful or, if unmarked, empty."""

    text: str
    kind: str = ""
    meaning: str = ""


def pieces(case: MappedCase) -> Iterator[Piece]:
    """The whole text, cut at its marks. Marks that overlap become one."""
    marks: list[tuple[Span, str, str]] = [
        *((m.span, m.status, f"{m.name}: {m.status}") for m in case.findings if m.span),
        *((d.span, "doubtful", "Doubtful: not used") for d in case.review if d.span),
    ]
    marks.sort(reverse=True)
    done = 0
    while marks:
        (start, end), kind, meaning = marks.pop()
        kinds, meanings = {kind}, [meaning]
        while marks and marks[-1][0][0] < end:
            (_, further), kind, meaning = marks.pop()
            end = max(end, further)
            kinds.add(kind)
            meanings.append(meaning)
        yield Piece(case.text[done:start])
        # A high value also denies the low one, but what it says is that something is present.
        kind = next(kind for kind in ("present", "absent", "doubtful") if kind in kinds)
        yield Piece(case.text[start:end], kind, "; ".join(meanings))
        done = end
    yield Piece(case.text[done:].rstrip())
