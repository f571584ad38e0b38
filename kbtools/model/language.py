"""What the mapper is told by files: the tables of a language, and a user's reviewed decisions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kbtools.model.errors import Place

Polarity = Literal["present", "absent", "both"]
"""The statuses of a phrase that carry over to the finding that it is mapped to."""

Language = Mapping[str, Sequence[tuple[str, ...]]]
"""The rows of each table of `LANGUAGE_TABLES`, with its columns in that order."""

LANGUAGE_TABLES = {
    "words": ("kind", "words"),
    "common_words": ("language", "words"),
    "prefixes": ("prefixes",),
    "spellings": ("pattern", "replacement"),
    "endings": ("stage", "ending", "replacement", "shortest"),
    "equivalents": ("words",),
    "opposites": ("word", "opposite"),
    "denials": ("word", "denies"),
    "rewrites": ("phrase", "reading"),
    "idioms": ("phrase",),
    "cues": ("kind", "scope", "cue"),
    "sections": ("section", "kind", "implies", "heading"),
    "drugs": ("names", "wordings", "mark"),
    "drug_forms": ("form", "words"),
    "ages": ("word", "years"),
}


@dataclass(frozen=True, kw_only=True)
class Decision:
    """A reviewer's answer: the phrase means the finding, or does not. None is any finding."""

    phrase: str
    finding: str | None
    accepted: bool
    polarity: Polarity = "both"
    name: str = ""
    place: Place | None = field(default=None, compare=False)
