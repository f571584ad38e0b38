"""YAML, loaded within the limits, with the line of every key and item."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from kbtools.formats.documents import TOO_DEEP, Document
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_NESTING, MAX_YAML_NODES

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_QUOTE_IT = 'Indent with spaces, and put quotes around text that holds ": " or starts with { or [.'


class YamlMapping(dict[str, Any]):
    """`lines` holds the line of each key."""

    lines: dict[str, int]


class YamlList(list[Any]):
    """`lines` holds the line of each item."""

    lines: list[int]


def line_at(value: Any, path: Sequence[str | int], line: int) -> int:
    """The line that a path of keys and positions leads to, as far as it can be followed."""
    for step in path:
        try:
            line, value = value.lines[step], value[step]
        except (AttributeError, LookupError, TypeError):
            continue
    return line


@dataclass(slots=True)
class _Collection:
    """A list or a mapping that is still being read. A mapping's keys and values alternate."""

    is_mapping: bool
    anchor: str | None
    line: int
    nodes_before: int
    values: list[Any] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)

    def finished(self, file: str) -> YamlMapping | YamlList:
        if not self.is_mapping:
            items = YamlList(self.values)
            items.lines = self.lines
            return items
        mapping = YamlMapping()
        mapping.lines = {}
        for key, value, line in zip(
            self.values[::2], self.values[1::2], self.lines[::2], strict=True
        ):
            if not isinstance(key, str):
                message = "a key is blank, a list or a mapping. Put quotes around the text."
                raise InputError(message, Place(file, line))
            if key in mapping:
                message = f"the key {key!r} stands twice, so one would be lost. Merge the two."
                raise InputError(message, Place(file, line))
            mapping[key], mapping.lines[key] = value, line
        if isinstance(mapping.get("<<"), dict):
            for key, value in mapping.pop("<<").items():
                mapping.setdefault(key, value)
                mapping.lines.setdefault(key, mapping.lines["<<"])
        return mapping


def yaml_documents(text: str, file: str) -> list[Document]:
    """A YAML stream's documents; one that is a list gives its items.

    Every scalar but a null stays text, so `no`, `0123` and dates are as they were typed.
    """
    return [
        (Place(file, line), value)
        for start, whole in yaml_stream(text, file)
        for line, value in (
            zip(whole.lines, whole, strict=True)
            if isinstance(whole, YamlList)
            else [(start, whole)]
        )
        if value is not None
    ]


def yaml_stream(text: str, file: str) -> list[tuple[int, Any]]:
    """Each document that is not empty, with its first line."""
    import yaml

    try:
        stream = _compose(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), file)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        message = f"not valid YAML ({error.problem}). {_QUOTE_IT}"
        raise InputError(message, Place(file, line)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        message = "not valid YAML (a control character). Delete it."
        raise InputError(message, Place(file, line)) from None
    documents = zip(stream.lines, stream.values, strict=True)
    return [(line, value) for line, value in documents if value is not None]


def _compose(events: Iterator[Any], file: str) -> _Collection:
    # Built from events, so that depth and aliases are refused before they cost anything.
    import yaml

    stack = [_Collection(False, None, 1, 0)]
    anchors: dict[str | None, tuple[Any, int]] = {}
    nodes = 0
    value: Any
    for event in events:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            value = None if event.value in _NULLS and not event.style else event.value
            anchors[event.anchor] = value, 1
            nodes += 1
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append(_Collection(kind is yaml.MappingStartEvent, event.anchor, line, nodes))
            nodes += 1
            if len(stack) > MAX_NESTING + 1:
                raise InputError(TOO_DEEP, Place(file, line))
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            done = stack.pop()
            value, line = done.finished(file), done.line
            anchors[done.anchor] = value, nodes - done.nodes_before
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = f"*{event.anchor} names no anchor. Put it in quotes."
                raise InputError(message, Place(file, line))
            value, size = anchors[event.anchor]
            nodes += size
        else:
            continue
        stack[-1].values.append(value)
        stack[-1].lines.append(line)
        if nodes > MAX_YAML_NODES:
            raise InputError(
                f"more than the limit of {MAX_YAML_NODES:,} values, with aliases expanded. "
                "Split it into several files.",
                Place(file, line),
            )
    return stack[0]
