"""The header of a table of values: its columns are dates or specimens, or else they are tests."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from kbtools.reading.measurements.text.items import Item
from kbtools.reading.measurements.text.moments import is_cue, is_value

_LONGEST_HEADER = 120
_LONGEST_TITLE = 8


@dataclass(slots=True)
class Header:
    """`labels` are the positions of each column's items. `names` has the columns that are tests."""

    items: list[Item]
    labels: list[range]
    names: dict[range, int]

    @property
    def has_specimens(self) -> bool:
        return any("specimen" in self.items[label.start].roles for label in self.labels)

    def corner(self, line: range) -> range:
        """The items over the rows' names, which may give the whole table's specimen."""
        first = next((each for each in self.labels if self._holds_values(each)), line)
        is_only = sum(any("specimen" in self.items[at].roles for at in e) for e in self.labels) == 1
        return range(
            line.start, first.stop if is_only and first.start == line.start else first.start
        )

    def is_range(self, label: range | None) -> bool:
        heading = self.items[label.start] if label else None
        return bool(heading and heading.has("range", "level") and "result" not in heading.roles)

    def labels_of(self, values: list[int]) -> list[range | None]:
        """The column of each value of a row: by its cell if cells are missing, else in order."""
        wanted = list(self.names) or [each for each in self.labels if self._holds_values(each)]
        first = self.items[self.labels[0].start]
        is_table = bool(first.sentence.row and self.items[values[0]].sentence.row)
        if is_table and (len(values) != len(wanted) or _is_ruled(first)):
            return [self._above(self.items[at]) for at in values]
        return [*wanted] if len(values) == len(wanted) else [None] * len(values)

    def _holds_values(self, label: range) -> bool:
        return any(_opens_label(self.items, at) for at in label)

    def _above(self, value: Item) -> range | None:
        header, row = self.items[self.labels[0].start].sentence.row, value.sentence.row
        if header is None or row is None:
            return None
        cell = _cell_of(value)
        if len(row.cells) == len(header.cells) + 1 and self._holds_values(self.labels[0]):
            cell -= not self.names  # The corner cell is left out.
        elif len(row.cells) != len(header.cells) and not _is_ruled(value):
            column = row.cells[cell].column
            distances = [abs(each.column - column) for each in header.cells]
            cell = distances.index(min(distances))
        return next(
            (each for each in self.labels if _cell_of(self.items[each.start]) == cell), None
        )


def header_of(items: list[Item], line: range) -> Header | None:
    """The header that a line is, if it holds no value and names two columns or more."""
    first = items[line.start]
    if first.sentence.closer or not 1 < len(line) <= _LONGEST_HEADER:
        return None
    says = (first.name or not first.sentence.row) and any(
        items[at].has("level", "detected") for at in line
    )
    if says or any(is_value(items, at) for at in line):
        return None
    named = [at for at in line if _is_test(items[at])]
    labels = _cells(items, line) if _is_ruled(first) else _runs(items, line, named)
    names = {each: at for each in labels for at in reversed(each) if at in named}
    cued = [each for each in labels if any(_opens_label(items, at) for at in each)]
    plain = sum(items[at].is_plain for at in line)
    if not first.sentence.row and (plain > len(labels) or any(items[at].key == "," for at in line)):
        return None
    if len(names) > 1 or (names and first.sentence.row and named[0] > line.start and not cued):
        return Header(items, labels, names)
    return Header(items, labels, {}) if len(cued) > (not first.sentence.row) and not names else None


def is_title(items: list[Item], line: range) -> bool:
    """Whether a line may head those below it: it is short, and states nothing."""
    is_short = len(line) <= _LONGEST_TITLE and not items[line.start].sentence.closer
    return is_short and not any(is_value(items, at) or _is_test(items[at]) for at in line)


def is_row_of_values(items: list[Item], line: range) -> bool:
    if any(_is_test(items[at]) and not is_cue(items, at) for at in line):
        return False
    return bool(items[line.start].sentence.row) or sum(items[at].is_plain for at in line) < 3


def _is_test(item: Item) -> bool:
    name = item.name
    is_pair = name and name.panel and len(name.panel.measurements) == 2
    return bool(name and (name.tests or is_pair)) and "specimen before name" not in item.roles


def _opens_label(items: list[Item], at: int) -> bool:
    return is_cue(items, at) or items[at].has("specimen", "specimen before name", "result")


def _is_ruled(item: Item) -> bool:
    """Whether its row is parted by bars or tabs, so that each column has its cell."""
    return bool(item.sentence.row and item.sentence.row.table.is_ruled)


def _cell_of(item: Item) -> int:
    cells = item.sentence.row.cells if item.sentence.row else []
    filled = [number for number, cell in enumerate(cells) if cell.tokens]
    at = bisect_right(filled, item.start, key=lambda number: cells[number].tokens[0].start)
    return filled[at - 1] if at else 0


def _cells(items: list[Item], line: range) -> list[range]:
    inside = (at for at in line if items[at].key != "|")
    groups = (list(group) for _, group in groupby(inside, key=lambda at: _cell_of(items[at])))
    return [range(group[0], group[-1] + 1) for group in groups]


def _runs(items: list[Item], line: range, named: list[int]) -> list[range]:
    """Columns that only spaces part: each starts at a test or a cue that is outside brackets."""
    starts, depth = [], 0
    for at in line:
        item, before = items[at], items[at - 1]
        depth += (item.key == "(") - (item.key == ")")
        is_part = (item.clock is not None and before.date) or "day number" in before.roles
        is_part = is_part or (before.days is not None and item.has("ago", "later"))
        opens = at in named if named else _opens_label(items, at) or "range" in item.roles
        if opens and depth <= 0 and not is_part:
            starts.append(at - bool(named and at > line.start and "specimen" in before.roles))
    return list(map(range, starts, [*starts[1:], line.stop]))
