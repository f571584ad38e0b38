"""A mapped case in words: its text cut at each mention, and what was left out of it."""

from collections.abc import Iterator
from typing import NamedTuple

from kbtools.model.case import MappedCase, Mention, Span

_KINDS = ("present", "absent", "doubtful", "known", "unused")
"""Of marks that overlap, the first shows: a high value also denies the low one."""


class Piece(NamedTuple):
    """A run of a case's text. `kind` is one of `_KINDS` or, if unmarked, empty."""

    text: str
    kind: str = ""
    meaning: str = ""
    span: Span | None = None


def pieces(case: MappedCase) -> Iterator[Piece]:
    """The whole text, cut at its marks. Marks that overlap become one."""
    marks: list[tuple[Span, str, str]] = [
        *((m.span, m.status, _meaning(m)) for m in case.findings if m.span),
        *((d.span, "doubtful", "Doubtful: not used") for d in case.review if d.span),
        *((k.span, "known", f"{k.name}: known") for k in case.known if k.span),
        *((m.span, "unused", f"{m.name}: left out, {m.reason}") for m in case.left_out if m.span),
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
        kind = next(kind for kind in _KINDS if kind in kinds)
        yield Piece(case.text[start:end], kind, "; ".join(meanings), (start, end))
        done = end
    yield Piece(case.text[done:].rstrip())


class LeftOut(NamedTuple):
    """Words that do not count, with all that they would have meant."""

    text: str
    meaning: str
    reason: str
    context: str


def left_out_of(case: MappedCase) -> list[LeftOut]:
    meanings: dict[tuple[str, str, str], dict[str, None]] = {}
    for mention in case.left_out:
        name = mention.name if mention.status == "present" else f"no {mention.name}"
        meanings.setdefault((mention.text, mention.reason, context_of(mention)), {})[name] = None
    return [
        LeftOut(text, ", ".join(names), reason, context)
        for (text, reason, context), names in meanings.items()
    ]


def context_of(mention: Mention) -> str:
    """A mention's attributes, but for those that go without saying."""
    unsaid = (None, "patient", "present", "absent", "now", "this illness")
    return ", ".join(value for value in vars(mention.attributes).values() if value not in unsaid)


def _meaning(mention: Mention) -> str:
    context = context_of(mention)
    return f"{mention.name}: {mention.status}" + (f" ({context})" if context else "")
