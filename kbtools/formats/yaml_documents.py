"""YAML, loaded within the limits and with errors that name the line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from kbtools.formats.documents import TOO_DEEP, Document, unique_keys
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_NESTING, MAX_YAML_NODES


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
        mapping = unique_keys(list(zip(map(str, values[::2]), values[1::2], strict=True)))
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
        raise InputError(TOO_DEEP if "nesting" in problem else message, place) from None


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
            raise InputError(TOO_DEEP, place)
        if nodes > MAX_YAML_NODES:
            raise InputError(
                f"more than the limit of {MAX_YAML_NODES:,} values, with aliases expanded. "
                "Split it, or use JSON lines.",
                place,
            )
    return [(place, value) for place, value in stack[0].items if value is not None]
