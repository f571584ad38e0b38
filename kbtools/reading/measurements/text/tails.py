"""What follows a test's name: a level, or a value."""

from dataclasses import dataclass
from typing import cast

from kbtools.model.case import Level
from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.text.items import ENDS, LOOKAHEAD, Item
from kbtools.reading.measurements.text.moments import is_cue, is_value
from kbtools.reading.measurements.text.notes import BRACKETS, range_before_value, read_notes

_MARKS = (":", "=", "|", "-", "!")
_VERB_ENDINGS = ("ed", "ing", "ly")
_MOST_STRANGERS = 4
"""Words that no table knows may stand between a name and its value, if they start as a verb."""


@dataclass(slots=True)
class Group:
    """A number, or numbers joined by strokes as in 120/80, from `at` to before `end`.

    A `change` is how far a value moved. A group is `sure` unless only a separator led to it.
    """

    at: int
    end: int
    amounts: list[Amount]
    change: bool = False
    sure: bool = True


@dataclass(slots=True)
class Tail:
    """What is said after a name. `end` is the position after the last item that says it."""

    end: int
    group: Group | None = None
    word: Item | None = None
    denied: bool = False
    specimen: str = ""


def level_in(item: Item | None) -> Level | None:
    return cast("Level | None", item.roles.get("level")) if item else None


def amount_of(item: Item) -> Amount:
    value, other = item.value, item.other
    if value is not None and item.upper is not None:
        value, other = (value + item.upper) / 2, None
    return Amount(value=value, other=other, unit=item.unit, unit_text=item.unit_text)


def after_aside(items: list[Item], at: int) -> int:
    """The position after brackets that hold no result, such as "(AST)"; else the same one."""
    closer = BRACKETS.get(items[at].key)
    if closer is None:
        return at
    for end in range(at + 1, at + LOOKAHEAD):
        item = items[end]
        if item.key == closer:
            return end + 1
        says = item.has("level", "detected", "specimen")
        if says or is_value(items, end) or (item.unit and not item.days) or item.key in ENDS:
            break
    return at


def read_tail(items: list[Item], start: int, *, moved: bool = False) -> Tail:
    """Pass over linking words to a value or, failing that, stop at the last level on the way.

    `moved` says that the name came after words such as "a drop in".
    """
    tail, header, trend, denied = Tail(start), None, False, False
    at, strangers = start, 0
    while at < start + LOOKAHEAD:
        item, roles = items[at], items[at].roles
        if (aside := after_aside(items, at)) > at:
            at = aside
            continue
        if is_value(items, at):
            group = read_group(items, at, moved=moved)
            group.sure = not strangers
            if strangers and not _stands_free(items, group):
                break
            if tail.word and ("detected" in tail.word.roles or group.change):
                break  # "Prolonged by 5 seconds" is only prolonged.
            first = group.amounts[0]
            is_level = not (trend or denied or group.change)
            first.level = first.level or (level_in(tail.word) if is_level else None)
            if header and not first.unit_text:
                first.unit, first.unit_text = header.unit, header.unit_text
            tail.group, tail.end = group, group.end
            break
        if tail.word and is_when(items, at):
            break  # A value after "normal last year" is another occasion's.
        if "level" in roles or "detected" in roles:
            if tail.word or strangers or _qualifies_next(items, at):
                break
            tail.word, tail.denied, tail.end = item, denied, at + 1
        elif "specimen" in roles and not tail.word and not items[at + 1].name:
            tail.specimen = roles["specimen"]
        elif item.unit and item.value is None:
            header = item
        elif item.has("trend", "change", "origin", "not"):
            denied = "not" in roles
            trend = trend or not denied
        elif not (item.has("comparator", "site") or _is_link(items, at) or is_when(items, at)):
            is_verb = item.key.endswith(_VERB_ENDINGS) or (
                at > start and items[at - 1].key.isalpha()
            )
            strangers += 1
            is_small = item.has("article", "within", "day") and item.value is None
            if not (is_small or (item.is_plain and is_verb)) or strangers > _MOST_STRANGERS:
                break
        at += 1
    return tail


def _stands_free(items: list[Item], group: Group) -> bool:
    """Whether a number that unknown words led to is no count, and no other thing's value."""
    before, after = items[group.at - 1], items[group.end]
    is_led = before.has("to", "origin", "comparator", "trend") or before.key.endswith(_VERB_ENDINGS)
    has_unit = group.amounts[-1].unit is not None
    is_led = is_led or (len(group.amounts) == 2 and not has_unit)
    return (is_led or (before.has("link") and before.key != "of") or before.key == ":") and (
        has_unit or not (after.is_plain or after.name)
    )


def read_group(items: list[Item], at: int, *, moved: bool = False) -> Group:
    """Read the value here, or past the reference range that a table puts first, with its notes."""
    comparator = items[at - 1] if "comparator" in items[at - 1].roles else None
    sign = comparator.roles["comparator"] if comparator else ""
    before = items[at - 1 - bool(comparator)]
    own, at = range_before_value(items, at, sign) or (None, at)
    amounts = [first := amount_of(items[at])]
    end = read_notes(items, at + 1, first)
    while items[end].key in ("/", "over") and is_value(items, end + 1) and len(amounts) < LOOKAHEAD:
        amounts.append(amount_of(items[end + 1]))
        end = read_notes(items, end + 2, amounts[-1])
    first.dashed = items[at - 1].key == "-" and items[at - 1].end == items[at].start
    if own:
        first.limits = own.limits
        if not first.unit_text:
            first.unit, first.unit_text = own.unit, own.unit_text
    elif comparator:
        first.comparator, first.deniable = sign, comparator.key.isalpha()
    is_change = "change" in before.roles or (moved and "size of change" in before.roles)
    return Group(
        at, end, amounts, is_change or items[at + 1].has("change after", "no result after")
    )


def is_when(items: list[Item], at: int) -> bool:
    """Whether an item belongs to "on day 3" or "two days ago", between a name and its value."""
    item = items[at]
    is_lead = item.has("day", "article", "within") and is_cue(items, at + 1)
    return is_lead or "ago" in item.roles or (is_cue(items, at) and not item.name)


def _qualifies_next(items: list[Item], at: int) -> bool:
    """Whether a level belongs to the name after it, as in "CBC shows low platelets"."""
    after, before = items[at + 1], items[at - 1]
    of_panel = before.key == ":" and (name := items[at - 2].name) and name.panel
    introduced = before.key == "(" or "shows" in before.roles or bool(of_panel)
    return introduced and (after.name is not None or "specimen" in after.roles)


def _is_link(items: list[Item], at: int) -> bool:
    item, before, after = items[at], items[at - 1], items[at + 1]
    if item.key == "-":  # Not that of the vertebrae C4-5.
        is_level = len(before.key) == 1 < before.end - before.start
        return not (is_level and before.end == item.start and item.end == after.start)
    if item.key in ("\n", ","):
        is_field = "specimen" in after.roles and not items[at + 2].name and item.key == ","
        is_row = is_value(items, at + 1) and not _is_before_name(items, at + 1)
        is_noun = "noun" in after.roles and not after.name
        if after.has("origin", "same test") or (
            is_cue(items, at + 1) and (item.key == "\n" or not before.name)
        ):
            return True
        return bool(is_row or is_field or is_noun or (after.unit and after.value is None))
    if item.key in _MARKS or item.key in BRACKETS or item.key in BRACKETS.values():
        return True
    if "join" in item.roles:
        return "same test" in after.roles
    return "link" in item.roles or "noun" in item.roles or item.key in ("...", "_")


def _is_before_name(items: list[Item], at: int) -> bool:
    after = items[at + 3] if items[at + 1].key == "/" else items[at + 1]
    return bool(after.name) or (after.is_plain and not items[at].unit)
