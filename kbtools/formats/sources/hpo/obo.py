"""The terms of an OBO ontology, each with the line that defines it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place

_SYNONYM = re.compile(r'"((?:[^"\\]|\\.)*)"\s*([A-Z]*)')
_ESCAPE = re.compile(r"\\(.)")
_TRAILER = re.compile(r"\s+(?:!.*|\{[^{}]*=[^{}]*\}\s*(?:!.*)?)$")


@dataclass
class Term:
    """A [Term] stanza: its values by tag, each with its line."""

    line: int
    clauses: dict[str, list[tuple[str, int]]] = field(default_factory=dict)

    def values(self, tag: str) -> list[tuple[str, int]]:
        """A tag's values, without trailing comments, qualifiers and escapes."""
        return [(_unescape(_TRAILER.sub("", v)), line) for v, line in self.clauses.get(tag, [])]

    def first(self, tag: str) -> str:
        return next((value for value, _ in self.values(tag)), "")

    def synonyms(self) -> Iterator[tuple[str, str, int]]:
        """Text, scope and line. OBO reads a synonym with no scope as RELATED."""
        for value, line in self.clauses.get("synonym", []):
            if (match := _SYNONYM.match(value)) and "obsolete_synonym" not in value:
                yield _unescape(match[1]), match[2] or "RELATED", line


def read_obo(path: Path, faults: list[InputError]) -> tuple[str, list[Term]]:
    """An ontology's release and its terms."""
    header = Term(1)
    stanza, terms = header, []
    for number, text in enumerate(read_text(path).split("\n"), start=1):
        line = text.strip()
        tag, colon, value = line.partition(":")
        if line.startswith("["):
            stanza = Term(number)
            if line.casefold() == "[term]":
                terms.append(stanza)
        elif colon:
            stanza.clauses.setdefault(tag, []).append((value.strip(), number))
        elif line and not line.startswith("!") and stanza is not header:
            message = f'cannot read "{line[:80]}". Write "tag: value".'
            faults.append(InputError(message, Place(path, number)))
    faults.extend(
        InputError('this term has no id. Add an "id:" line.', Place(path, term.line))
        for term in terms
        if not term.first("id")
    )
    if not terms:
        raise InputError("there is no [Term] here. Give an ontology in OBO format.", Place(path))
    return header.first("data-version").rpartition("/")[2], [t for t in terms if t.first("id")]


def _unescape(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)
