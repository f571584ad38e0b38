"""JSON and YAML, loaded within the limits and with errors that name the line."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_NESTING, MAX_YAML_NODES

Document = tuple[Place, Any]
"""A value, and the place where it starts."""

_TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels. Flatten it."
_SPACE = re.compile(r"\s*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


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


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {key!r} stands twice, so one would be lost. Merge the two.")
    return mapping


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys, strict=False)


def json_documents(text: str, start: Place) -> Iterator[Document]:
    """Each of the JSON values that follow one another in a text which begins at `start`."""
    line, counted, position = start.line or 1, 0, 0
    while (position := _after_space(text, position)) < len(text):
        line += text.count("\n", counted, position)
        counted, place = position, Place(start.file, line)
        try:
            value, position = _DECODER.raw_decode(text, position)
            _check_json(value, text[counted:position])
        except json.JSONDecodeError as error:
            raise InputError(
                f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}). "
                "Look for a missing or extra quote, comma or bracket.",
                Place(start.file, (start.line or 1) + error.lineno - 1),
            ) from None
        except RecursionError:
            raise InputError(_TOO_DEEP, place) from None
        except InputError as error:
            raise InputError(error.message, place) from None
        except ValueError:
            raise InputError(
                "holds an overlong number or half of a Unicode escape. Remove it.", place
            ) from None
        yield place, value


def _after_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _check_json(value: Any, source: str) -> None:
    if source.count("[") + source.count("{") > MAX_NESTING:
        level = [value]
        for _ in range(MAX_NESTING):
            level = [
                child
                for parent in level
                for child in (parent.values() if isinstance(parent, dict) else parent)
                if isinstance(child, dict | list)
            ]
        if level:
            raise InputError(_TOO_DEEP)
    if _SURROGATE_ESCAPE.search(source):
        json.dumps(value, ensure_ascii=False).encode()  # A lone surrogate could not be printed.


@dataclass
class _Collection:
    """A YAML list or mapping that is still being read."""

    is_mapping: bool
    anchor: str | None
    place: Place
    nodes_before: int
    items: list[Document] = field(default_factory=list)

    def value(self) -> Any:
        values = [value for _, value in self.items]
        if not self.is_mapping:
            return values
        if any(isinstance(key, dict | list) for key in values[::2]):
            raise InputError("a key is a list or a mapping. Put quotes around the text.")
        mapping = _unique_keys(list(zip(map(str, values[::2]), values[1::2], strict=True)))
        return {**mapping.pop("<<"), **mapping} if isinstance(mapping.get("<<"), dict) else mapping


def yaml_documents(text: str, file: str) -> list[Document]:
    """A YAML stream's documents; one that is a list gives its items.

    Every scalar but a null stays text, so `no`, `0123` and dates are as they were typed.
    """
    import yaml

    try:
        return _compose(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), file)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "a control character"
        message = (
            f"not valid YAML ({problem}). Indent with spaces, and put text that holds "
            '": " in quotes, or on lines under "text: |".'
        )
        place = Place(file, mark.line + 1 if mark else None)
        raise InputError(_TOO_DEEP if "nesting" in problem else message, place) from None


def _compose(events: Iterator[Any], file: str) -> list[Document]:
    # Built from events, so that depth and aliases are refused before they cost anything.
    import yaml

    stack = [_Collection(False, None, Place(file), 0)]
    anchors: dict[str | None, tuple[Any, int]] = {}
    nodes = 0
    for event in events:
        place = Place(file, event.start_mark.line + 1)
        if isinstance(event, yaml.CollectionStartEvent):
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            stack.append(_Collection(is_mapping, event.anchor, place, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            try:
                value = done.value()
            except InputError as error:
                raise InputError(error.message, done.place) from None
            anchors[done.anchor] = value, nodes - done.nodes_before
            spread = len(stack) == 1 and not done.is_mapping
            stack[-1].items += done.items if spread else [(done.place, value)]
        elif isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value.lower() in ("", "~", "null")
            anchors[event.anchor] = (None if is_null else event.value), 1
            stack[-1].items.append((place, anchors[event.anchor][0]))
            nodes += 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise InputError(f"*{event.anchor} names no anchor. Put it in quotes.", place)
            stack[-1].items.append((place, anchors[event.anchor][0]))
            nodes += anchors[event.anchor][1]
        if len(stack) > MAX_NESTING + 1:
            raise InputError(_TOO_DEEP, place)
        if nodes > MAX_YAML_NODES:
            raise InputError(
                f"more than the limit of {MAX_YAML_NODES:,} values, with aliases expanded. "
                "Split it, or use JSON lines.",
                place,
            )
    return [(place, value) for place, value in stack[0].items if value is not None]
