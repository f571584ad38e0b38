"""A table's own column names, read as the fields of a case."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from kbtools.formats.cases.native import FIELDS, field_meant, field_named
from kbtools.formats.column_names import column_name
from kbtools.model.errors import InputError, Place
from kbtools.model.near_match import did_you_mean

GivenColumns = Mapping[str, str] | Sequence[str] | str | None

_JOINED = ("text", "positive", "negative", "known", "reference")


@dataclass(frozen=True)
class Columns:
    """`fields` gives the field of each of the table's own headings. None gives the `unread`."""

    fields: Mapping[str, str]
    unread: frozenset[str] = frozenset()

    @classmethod
    def of(cls, given: GivenColumns) -> Self:
        """From pairs of a field and a heading, in either order: a dict, or "text=Notes".

        A field with no heading, as "sex=", is not read from the column that has its name.
        """
        if isinstance(given, Mapping):
            pairs = list(given.items())
        else:
            items = [given] if isinstance(given, str) else list(given or ())
            if bare := [item for item in items if "=" not in item]:
                raise InputError(
                    f"--column {bare[0]!r} has no =. Write FIELD=HEADING, as in text=Notes."
                )
            pairs = [item.partition("=")[::2] for item in items]
        fields: dict[str, str] = {}
        unread = set()
        for pair in pairs:
            if not pair[1].strip() and (field := field_named(pair[0])):
                unread.add(field)
                continue
            readings = [
                (heading.strip(), field)
                for find in (field_named, field_meant)
                for ours, heading in (pair, pair[::-1])
                if heading.strip() and (field := find(ours))
            ]
            if not readings:
                raise InputError(
                    f"the column {'='.join(pair)!r} is not understood. Write FIELD=HEADING, "
                    f"where FIELD is one of: {', '.join(FIELDS)}."
                )
            fields.update(readings[:1])
        return cls(fields, frozenset(unread))

    @property
    def options(self) -> list[str]:
        """As a command would give them."""
        pairs = [f"{field}={heading}" for heading, field in self.fields.items()]
        pairs += [f"{field}=" for field in sorted(self.unread)]
        return [word for pair in pairs for word in ("--column", pair)]

    def field_of(self, heading: str) -> str | None:
        return self._by_name.get(column_name(heading))

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {column_name(own): field for own, field in self.fields.items()}

    def check(self, header: Iterable[str], place: Place | None = None) -> None:
        headings = [heading for heading in header if heading]
        for own in self.fields:
            if column_name(own) not in map(column_name, headings):
                remedy = did_you_mean(own, headings) or f" There are: {', '.join(headings)[:200]}."
                raise InputError(f"there is no column {own!r}.{remedy}", place)

    def renamed(self, row: Mapping[str, Any]) -> dict[str, Any]:
        """Columns of one field are joined. One that only has that field's name gives way."""
        if not self.fields and not self.unread:
            return dict(row)
        mapped, kept = defaultdict(list), {}
        for heading, cell in row.items():
            if field := self.field_of(heading):
                mapped[field].append(cell)
            elif field_named(heading) not in {*self.fields.values(), *self.unread}:
                kept[heading] = cell
        for field, cells in mapped.items():
            if len(cells) > 1 and field not in _JOINED:
                raise InputError(f"{field} is given two columns. Name one.")
            said = (cell for cell in cells if isinstance(cell, str) and cell)
            kept[field] = cells[0] if len(cells) == 1 else "\n".join(said)
        # Whoever names the columns has not misspelt one: "Position" is no slip for "positive".
        given = set(map(field_named, kept))
        return kept | {field: "" for field in _JOINED if field not in given}


OURS = Columns({})
