"""Curators' shorthand for many wordings: "{chest|substernal} {pain|ache}" stands for four."""

import itertools
import math
import re

from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_WORDINGS


def expand_wordings(phrase: str, place: Place | None = None) -> list[str]:
    """Every wording of a phrase. Braces without a bar between them are ordinary text."""
    wordings = (
        " ".join("".join(words).split()) for words in itertools.product(*choices_of(phrase, place))
    )
    return [wording for wording in dict.fromkeys(wordings) if wording]


def choices_of(phrase: str, place: Place | None = None) -> list[list[str]]:
    """The alternatives for each part of a phrase. Raises if they make too many wordings."""
    parts = re.split(r"\{([^{}|]*\|[^{}]*)\}", phrase)
    choices = [part.split("|") if odd % 2 else [part] for odd, part in enumerate(parts)]
    if math.prod(map(len, choices)) > MAX_WORDINGS:
        raise InputError(
            f"a phrase expands to more than {MAX_WORDINGS:,} wordings. Split it into rows.", place
        )
    return choices
