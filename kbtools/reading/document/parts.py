"""What a document is made of."""

from dataclasses import dataclass, field

from kbtools.model.attributes import Section
from kbtools.reading.document.tokens import Token


@dataclass(slots=True, eq=False)
class Cell:
    """`column` counts the characters of its line before it."""

    tokens: list[Token]
    column: int


@dataclass(slots=True, eq=False)
class Row:
    cells: list[Cell]
    table: "Table" = field(repr=False)


@dataclass(slots=True, eq=False)
class Table:
    """In one that `is_ruled`, by bars or tabs, an empty cell is a cell too."""

    is_ruled: bool = False
    rows: list[Row] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Heading:
    """A title or a label, with its colon. One that opens a `section` may imply a kind of cue."""

    tokens: list[Token]
    section: Section | None = None
    implies: str = ""


@dataclass(slots=True, eq=False)
class Sentence:
    """A sentence, an item of a list, a heading or a table's row.

    Its first `label` tokens are a heading of its own. `headings` are all that are in force,
    outermost first. `line` counts lines once those that were only wrapped are rejoined, `bullet`
    is that line's, and `closer` is the mark that ends the sentence.
    """

    tokens: list[Token]
    label: int = 0
    headings: tuple[Heading, ...] = ()
    section: Section | None = None
    line: int = 0
    bullet: str = ""
    closer: str = ""
    row: Row | None = None


@dataclass(slots=True, eq=False)
class Document:
    text: str
    tokens: list[Token]
    sentences: list[Sentence]
    tables: list[Table]
