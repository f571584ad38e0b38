"""What JSON and YAML documents share: their places, unique keys, and typed records."""

from collections import Counter
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_NESTING

Document = tuple[Place, Any]
"""A value, and the place where it starts."""

TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels. Flatten it."


class Record(BaseModel):
    """A part of an outside format. Keys may be camelCase or snake_case; others are passed over."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        populate_by_name=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )


_R = TypeVar("_R", bound=Record)


def validated(kind: type[_R], document: object, standard: str, place: Place) -> _R:
    """The document as a record, or an error with the path to its first fault."""
    try:
        return kind.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        path = ".".join(map(str, fault["loc"])) or kind.__name__
        cause = "should be an object" if fault["type"] == "model_type" else fault["msg"].lower()
        raise InputError(f"{path}: {cause}. Correct it to follow {standard}.", place) from None


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The pairs as a mapping, unless a key is repeated."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {key!r} stands twice, so one would be lost. Merge the two.")
    return mapping
