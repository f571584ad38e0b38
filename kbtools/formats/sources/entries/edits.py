"""Changing a YAML file's values in place, so that every other line stays byte for byte.

A round trip through a YAML library would indent, wrap and quote the whole file afresh. Here the
reader's own parser says where each value stands, and only those stretches are rewritten.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

import yaml

from kbtools.formats.yaml_documents import yaml_stream
from kbtools.model.errors import InputError, Place

Route = tuple[str | int, ...]
"""The keys and positions that lead to a value."""

Item = tuple[str | None, Any]
"""A key, or None in a list, and its value."""

_BREAK = re.compile(r"\r\n|\r|\n")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_COMMENT = r"#[^\r\n]*"
_BOM = "\ufeff"
_READ_AS_TYPED = ("str", "int", "float")


class Quoted(str):
    """Text that is written in quotes, as other readers would take it for a number."""


def edited(text: str, file: str, new: dict[str, Any], is_block: Callable[[Route], bool]) -> str:
    """The text, changed as little as possible so that it reads as `new`.

    A comment goes only with the line that it ends. An added key follows the one before it in
    `new`. `is_block` says which added lists and mappings take a line for each item.
    """
    body = text.removeprefix(_BOM)
    document = _Document(body, is_block)
    try:
        document.change((), _value_of(body, file), new)
        is_right = _value_of(document.text, file) == new
    except (InputError, yaml.YAMLError, LookupError):
        is_right = False
    if not is_right:
        raise InputError(
            "this change would alter other values too, as where an anchor (&) or an alias (*) "
            "shares them. Make it in a text editor.",
            Place(file),
        )
    return text.removesuffix(body) + document.text


def routes_by_line(text: str, under: Route) -> dict[int, Route]:
    """For each line of the value at `under`, the route that all values on it have in common."""
    body, routes = text.removeprefix(_BOM), dict[int, Route]()

    def visit(node: _Node, route: Route) -> None:
        for number, child in enumerate(node.children):
            own = (*route, number if child.key is None else child.key)
            if own[: len(under)] == under[: len(own)]:
                known = routes.get(child.line)
                if len(own) >= len(under) and (known is None or node.style == "block"):
                    routes[child.line] = own[len(under) :]
                elif known is not None and len(node.children) > 1:
                    routes[child.line] = known[: max(len(route) - len(under), 0)]
                visit(child, own)

    visit(_parsed(body), ())
    return routes


def _value_of(text: str, file: str) -> Any:
    return next((value for _, value in yaml_stream(text, file)), {})


@dataclass(slots=True)
class _Node:
    """A value's stretch of the text. `head` is where its key or its dash starts."""

    start: int
    end: int
    line: int
    style: str
    head: int
    is_mapping: bool = False
    key: str | None = None
    key_end: int = 0
    children: list["_Node"] = field(default_factory=list)


def _parsed(text: str) -> _Node:
    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    return _node(first, events, text) if first else _Node(0, 0, 1, "", 0)


def _node(event: Any, events: Iterator[Any], text: str) -> _Node:
    start, end, line = event.start_mark.index, event.end_mark.index, event.start_mark.line + 1
    if not isinstance(event, yaml.CollectionStartEvent):
        end = start + len(text[start:end].rstrip())
        return _Node(start, end, line, getattr(event, "style", None) or "", start)
    style = "flow" if event.flow_style else "block"
    node = _Node(start, end, line, style, start, isinstance(event, yaml.MappingStartEvent))
    reached = max(end - 1, 0)
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        if node.is_mapping:
            child = _node(next(events), events, text)
            child.key, child.key_end = getattr(inner, "value", ""), inner.end_mark.index
            child.head, child.line = inner.start_mark.index, inner.start_mark.line + 1
        else:
            child = _node(inner, events, text)
            if style == "block":
                child.head = _find("-", text, reached, child.start) or 0
        reached = child.end
        node.children.append(child)
    node.end = reached if style == "block" else inner.end_mark.index  # type: ignore[union-attr]
    return node


def _find(mark: str, text: str, start: int, end: int) -> int | None:
    """Where a mark stands between two values, outside any comment."""
    found = re.compile(f"{_COMMENT}|{mark}").finditer(text, start, end)
    return next((match.start() for match in found if match[0] == mark), None)


class _Document:
    """Each step changes one stretch, and the text is then parsed again."""

    def __init__(self, text: str, is_block: Callable[[Route], bool]) -> None:
        self.text, self._is_block = text, is_block
        self._root: _Node | None = None
        self._break = found[0] if (found := _BREAK.search(text)) else "\n"
        self._step = next(self._steps(self._at(())), 2)

    def change(self, route: Route, old: Any, new: Any) -> None:
        if old == new:
            return
        node = self._at(route)
        is_alike = isinstance(new, dict if node.is_mapping else list)
        if not route and node.start == node.end:
            self._add_lines(len(self.text), self._lines(route, _items(new), 0))
        elif not (node.children and new and is_alike):
            self._replace(route, new)
        elif not node.is_mapping:
            self._change_list(route, old, new)
        elif node.style == "block" and self._shares_line(node) and old.keys() != new.keys():
            self._replace(route, new)
        else:
            self._change_mapping(route, old, new)

    def _change_mapping(self, route: Route, old: dict[str, Any], new: dict[str, Any]) -> None:
        keys, position = [child.key for child in self._at(route).children], 0
        for key, value in new.items():
            if key in keys:
                self.change((*route, key), old[key], value)
                position = keys.index(key) + 1
            elif key not in old or old[key] != value:
                self._insert(route, position, [(key, value)])
                keys.insert(position, key)
                position += 1
        for key in [key for key in old if key not in new and key in keys]:
            self._remove(route, keys.index(key))
            keys.remove(key)

    def _change_list(self, route: Route, old: list[Any], new: list[Any]) -> None:
        matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
        for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
            paired = min(end - start, new_end - new_start)
            if added := new[new_start + paired : new_end]:
                self._insert(route, end, _items(added))
            for position in reversed(range(start + paired, end)):
                self._remove(route, position)
            for offset in range(paired):
                self.change((*route, start + offset), old[start + offset], new[new_start + offset])

    def _replace(self, route: Route, new: Any) -> None:
        node = self._at(route)
        parent = self._at(route[:-1]) if route else None
        in_block = parent is not None and parent.style == "block"
        written = _flow(new, in_block, node.style)
        if node.style == "block" and node.key is not None:
            colon = self.text.index(":", node.key_end) + 1
            self._drop_lines(node.children[0].head, node.end)
            self._splice(colon, colon, f" {written}")
        elif node.start < node.end:
            self._splice(node.start, node.end, written)
        elif in_block and node.key is not None and self._takes_lines(route, new):
            lines = self._lines(route, _items(new), self._column(node.head) + self._step)
            self._add_lines(self._line_end(node.end), lines)
        else:
            self._splice(node.start, node.end, f" {written}")

    def _insert(self, route: Route, position: int, items: list[Item]) -> None:
        node = self._at(route)
        if node.style == "flow":
            self._insert_in_flow(node, position, [_flow_item(item) for item in items])
            return
        indent = self._column(node.children[0].head)
        lines = self._lines(route, items, indent)
        gap = [""] * (self._is_spaced(node) and len(lines) > 1)
        if position:
            at = self._line_end(node.children[position - 1].end)
            while (line := _LINE.match(self.text, at)) and re.match(rf" {{{indent}}} +#", line[0]):
                at = line.end()
            self._add_lines(at, gap + lines)
        else:
            self._add_lines(self._above_comments(node.children[0].head), lines + gap)

    def _insert_in_flow(self, node: _Node, position: int, items: list[str]) -> None:
        beside = node.children[max(position - 1, 0)]
        comma = self._comma_after(node, max(position - 1, 0))
        indent = " " * self._column(beside.head)
        if not position:
            gap = self._break + indent if self._starts_line(beside.head) else " "
            self._splice(beside.head, beside.head, "".join(f"{item},{gap}" for item in items))
        elif self._has_own_line(beside, comma):
            lines = [f"{indent}{item}," for item in items]
            lines[-1] = lines[-1] if comma else lines[-1][:-1]
            self._add_lines(self._line_end(beside.end), lines)
            self._splice(beside.end, beside.end, "" if comma else ",")
        else:
            self._splice(beside.end, beside.end, "".join(f", {item}" for item in items))

    def _remove(self, route: Route, position: int) -> None:
        node = self._at(route)
        child = node.children[position]
        if node.style == "block":
            self._drop_lines(child.head, child.end)
            return
        comma = self._comma_after(node, position)
        if self._has_own_line(child, comma):
            self._drop_lines(child.head, child.end)
        elif comma:
            rest = self.text[comma + 1 : self._line_end(comma)]
            self._splice(comma, comma + 1 + len(rest) - len(rest.lstrip(" ")), "")
            self._splice(child.head, child.end, "")
        elif self._starts_line(child.head) or not position:
            self._splice(child.head, child.end, "")
        else:
            before = self._comma_after(node, position - 1) or child.head
            self._splice(before, child.end, "")

    def _lines(self, route: Route, items: list[Item], indent: int) -> list[str]:
        lines = []
        for key, value in items:
            head = " " * indent + ("-" if key is None else f"{_scalar(key, True)}:")
            if key is not None and self._takes_lines((*route, key), value):
                lines += [head, *self._lines((*route, key), _items(value), indent + self._step)]
            else:
                lines.append(f"{head} {_flow(value, True)}")
        return lines

    def _takes_lines(self, route: Route, value: Any) -> bool:
        return bool(value) and isinstance(value, dict | list) and self._is_block(route)

    def _add_lines(self, at: int, lines: list[str]) -> None:
        is_open = at > 0 and self.text[at - 1] not in "\r\n"
        self._splice(at, at, self._break * is_open + "".join(line + self._break for line in lines))

    def _drop_lines(self, start: int, end: int) -> None:
        start, end = self._line_start(start), self._line_end(end)
        lines = _LINE.findall(self.text, start, end)
        self._splice(start, end, "".join(line for line in lines if line.lstrip().startswith("#")))

    def _splice(self, start: int, end: int, text: str) -> None:
        self.text, self._root = self.text[:start] + text + self.text[end:], None

    def _at(self, route: Route) -> _Node:
        node = self._root = self._root or _parsed(self.text)
        for step in route:
            keys = (child.key for child in node.children)
            node = node.children[step if isinstance(step, int) else [*keys].index(step)]
        return node

    def _steps(self, node: _Node) -> Iterator[int]:
        """How far the file indents a mapping under its key."""
        for child in node.children if node.style == "block" else ():
            if child.style == "block" and child.is_mapping:
                yield self._column(child.children[0].head) - self._column(child.head)

    def _is_spaced(self, node: _Node) -> bool:
        """Whether blank lines part its items. A lone entry is taken to want them."""
        first, *others = node.children
        if not others:
            return node is self._root and first.style == "block" and first.is_mapping
        between = self.text[self._line_end(first.end) : self._line_start(others[0].head)]
        return any(not line.strip() for line in _LINE.findall(between))

    def _above_comments(self, index: int) -> int:
        """The start of the comments just over a line, unless they head the file."""
        start = at = self._line_start(index)
        for line in reversed(_LINE.findall(self.text, 0, start)):
            if not line.lstrip().startswith("#"):
                return at
            at -= len(line)
        return start

    def _comma_after(self, node: _Node, position: int) -> int | None:
        limit = next((child.head for child in node.children[position + 1 :]), node.end)
        return _find(",", self.text, node.children[position].end, limit)

    def _has_own_line(self, node: _Node, comma: int | None) -> bool:
        end = self._line_end(node.end)
        is_last = re.fullmatch(rf"\s*,?\s*(?:{_COMMENT})?\s*", self.text[node.end : end])
        return self._starts_line(node.head) and bool(is_last) and (comma or 0) < end

    def _shares_line(self, node: _Node) -> bool:
        return not self._starts_line(node.children[0].head)

    def _starts_line(self, index: int) -> bool:
        return not self.text[self._line_start(index) : index].strip()

    def _column(self, index: int) -> int:
        return index - self._line_start(index)

    def _line_start(self, index: int) -> int:
        return max(self.text.rfind("\n", 0, index), self.text.rfind("\r", 0, index)) + 1

    def _line_end(self, index: int) -> int:
        found = _BREAK.search(self.text, index)
        return found.end() if found else len(self.text)


def _items(value: dict[str, Any] | list[Any]) -> list[Item]:
    return [*value.items()] if isinstance(value, dict) else [(None, item) for item in value]


def _flow(value: Any, in_block: bool, style: str = "") -> str:
    if not isinstance(value, dict | list):
        return "~" if value is None else _scalar(value, in_block, style)
    items = ", ".join(map(_flow_item, _items(value)))
    return f"{{{items}}}" if isinstance(value, dict) else f"[{items}]"


def _flow_item(item: Item) -> str:
    key, value = item
    return ("" if key is None else f"{_scalar(key, False)}: ") + _flow(value, False)


def _scalar(text: str, in_block: bool, style: str = "") -> str:
    """In the quotes that `style` names, and otherwise in none if it then reads back the same."""
    if style == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    if style != '"' and not isinstance(text, Quoted) and _can_be_plain(text, in_block):
        return text
    return str(yaml.dump(str(text), default_style='"', allow_unicode=True, width=1 << 30)).rstrip()


def _can_be_plain(text: str, in_block: bool) -> bool:
    dumper = yaml.SafeDumper(None, allow_unicode=True)  # type: ignore[arg-type]
    allowed: Any = dumper.analyze_scalar(text)
    tag = dumper.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    # The emitter would quote an id such as HP:0000956 between brackets, where it reads well.
    is_code = re.fullmatch(r"\w+:\w+", text)
    is_plain = allowed.allow_block_plain if in_block else allowed.allow_flow_plain or is_code
    return bool(text and is_plain and text.isprintable() and tag.endswith(_READ_AS_TYPED))
