"""A text as it is laid out: tokens, lines, lists, tables, sentences and sections."""

from kbtools.reading.document.layout import Layout
from kbtools.reading.document.parts import Cell, Document, Heading, Row, Sentence, Table
from kbtools.reading.document.tokens import Token, tokenise

__all__ = [
    "Cell",
    "Document",
    "Heading",
    "Layout",
    "Row",
    "Sentence",
    "Table",
    "Token",
    "tokenise",
]
