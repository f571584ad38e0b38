"""A case's age and sex, either of which may be left unstated."""

from kbtools.model.ages import parse_age
from kbtools.model.errors import InputError
from kbtools.model.typed_values import Sex, parse_sex

_NOT_STATED = frozenset(
    ("", "-", "?", "na", "n/a", "nan", "none", "null", "u", "unknown", "other", "not stated")
)


def stated_age(text: str) -> float | None:
    """Years, or None for a word such as unknown. Anything else is an InputError."""
    return None if text.casefold() in _NOT_STATED else parse_age(text)


def stated_sex(text: str) -> Sex | None:
    """The sex, or None for a word such as unknown. Anything else is an InputError."""
    sex = parse_sex(text)
    if sex is None and text.casefold() not in _NOT_STATED:
        raise InputError(f"sex is {text[:40]!r}. Write male, female or unknown.")
    return sex
