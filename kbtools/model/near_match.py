"""The name that was probably meant, for a message about one that is unknown."""

from collections.abc import Iterable, Mapping

_ALIKE = 75
_LONGEST = 200


def near_match(name: str, known: Iterable[str] | Mapping[str, str]) -> str | None:
    """The likest of `known`, if any is close. A mapping leads from wordings to what to offer."""
    from rapidfuzz import fuzz, process

    near = process.extractOne(
        name[:_LONGEST], list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_ALIKE
    )
    if near is None:
        return None
    return known[near[0]] if isinstance(known, Mapping) else near[0]


def did_you_mean(name: str, known: Iterable[str] | Mapping[str, str]) -> str:
    """A sentence to append, with the space before it; or nothing."""
    near = near_match(name, known)
    return f" Did you mean {near}?" if near else ""
