"""A test's name with the words that belong to it, and lists of such names."""

from dataclasses import dataclass
from typing import cast

from kbtools.reading.measurements.text.items import LOOKAHEAD, Item
from kbtools.reading.measurements.text.tails import after_aside
from kbtools.reading.measurements.vocabulary import Entry

_BEFORE_NAME = ("article", "adjective", "corrected", "specimen", "specimen before name")
_NEAR = 6


@dataclass(slots=True)
class Name:
    """A name in a list of them. `start` takes in its adjectives, and `end` its nouns."""

    item: Item
    entry: Entry
    at: int
    start: int
    end: int
    specimen: str = ""
    corrected: bool = False

    @property
    def is_panel(self) -> bool:
        return self.entry.panel is not None and not self.entry.tests


def is_name(items: list[Item], at: int) -> bool:
    """The "blood" of "blood glucose" is not, though it names a test of urine."""
    item = items[at]
    return bool(item.name) and not ("specimen before name" in item.roles and items[at + 1].name)


def has_company(items: list[Item], at: int) -> bool:
    """Whether a name that is often something else, as P and PT are, stands among other tests."""
    if items[at].sentence.section in ("examination", "results"):
        return True
    near = (items[other].name for other in range(at - _NEAR, at + _NEAR + 1) if other != at)
    return any(name and "ambiguous" not in name.roles for name in near) or items[at + 1].key == "/"


def names_from(items: list[Item], at: int, free: int) -> list[Name]:
    """A name and those joined to it: "AST, ALT and serum bilirubin". None starts before `free`."""
    names = [name_at(items, at, free)]
    while len(names) < LOOKAHEAD:
        at = end = names[-1].end
        while at < end + 2 and "join" in items[at].roles:
            at += 1
        joined = at > end
        while at < end + 6 and items[at].has(*_BEFORE_NAME) and not is_name(items, at):
            at += 1
        if not joined or not items[at].name or "abnormal name" in items[at].roles:
            break
        names.append(name_at(items, at, free))
    return names


def name_at(items: list[Item], at: int, free: int) -> Name:
    start, end, specimen = at, at + 1, items[at].roles.get("specimen", "")
    while start > max(free, at - 4) and items[start - 1].has(*_BEFORE_NAME):
        start -= 1
        roles = items[start].roles
        specimen = roles.get("specimen") or specimen or roles.get("specimen before name", "")
    while end < at + LOOKAHEAD:
        after = end + 1 if "noun" in items[end].roles else after_aside(items, end)
        if after == end:
            break
        end = after
    corrected = any("corrected" in item.roles for item in items[start:at])
    return Name(items[at], cast("Entry", items[at].name), at, start, end, specimen, corrected)
