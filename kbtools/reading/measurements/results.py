"""What follows a test's name: its value or level, and when and where that was taken."""

from dataclasses import dataclass, field
from typing import cast

from kbtools.model.case import Level
from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.lexer import Item
from kbtools.reading.measurements.notes import BRACKETS, range_before_value, read_notes

LOOKAHEAD = 16
"""The most items that any rule looks ahead, which keeps time in proportion to length."""

_MARKS = (":", "=", "|", "-")


@dataclass(slots=True)
class Tail:
    """What is said after a name. `end` is the position after the last item that says it.

    Values joined by "and" may belong to a list of names: they end at the character `last`.
    A `void` number is no result, but how far it moved, say. `within` is a specimen named after it.
    """

    end: int
    amounts: list[Amount] = field(default_factory=list)
    by_slash: bool = True
    last: int = 0
    word: Item | None = None
    denied: bool = False
    void: bool = False
    specimen: str = ""
    within: str = ""
    earlier: bool | None = None
    site: str = ""
    treated: bool = False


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
        if says or item.value is not None or item.unit or item.key in ("\n", ""):
            break
    return at


def read_tail(items: list[Item], start: int, *, moved: bool = False) -> Tail:
    """Pass over linking words to a value or, failing that, stop at the last level on the way.

    `moved` says that the name came after words such as "a drop in".
    """
    tail, header, comparator, trend, denied = Tail(start), None, None, False, False
    at = start
    while at < start + LOOKAHEAD:
        item, roles = items[at], items[at].roles
        if (aside := max(after_aside(items, at), _after_day(items, at))) > at:
            at = aside
            continue
        if item.value is not None and not _is_date(items, at):
            if tail.word and "detected" in tail.word.roles:
                break
            before = items[at - 1 - (items[at - 1] is comparator)]
            by = "change" in before.roles or (moved and "size of change" in before.roles)
            by = by or "change after" in items[at + 1].roles
            result = _after_change(items, at) if by or "origin" in before.roles else at
            tail.void = (by and result == at) or "no result after" in items[at + 1].roles
            if tail.void and tail.word:  # "Prolonged by 5 seconds" is only prolonged.
                break
            first = _read_result(items, result, comparator, tail)
            first.level = first.level or (None if trend or denied else level_in(tail.word))
            if header and not first.unit_text:
                first.unit, first.unit_text = header.unit, header.unit_text
            return tail
        if "level" in roles or "detected" in roles:
            if tail.word or _qualifies_next(items, at):
                break
            tail.word, tail.denied, tail.end = item, denied, at + 1
        elif "comparator" in roles:
            comparator = item
        elif "specimen" in roles and not tail.word and not items[at + 1].name:
            tail.specimen = roles["specimen"]
        elif item.unit and item.value is None:
            header = item
        elif item.has("trend", "change", "origin", "not"):
            denied = "not" in roles
            trend = trend or not denied
        elif "site" in roles:
            tail.site = roles["site"]
        elif "earlier" in roles or "current" in roles:
            tail.earlier = "earlier" in roles
        elif item.value is None and not _is_link(items, at):
            break
        at += 1
    return tail


def _read_result(items: list[Item], at: int, comparator: Item | None, tail: Tail) -> Amount:
    """Read the values from here, or from past the reference range that a table puts first."""
    sign = comparator.roles["comparator"] if comparator else ""
    own, at = range_before_value(items, at, sign) or (None, at)
    while "arrow" in items[at + 1].roles and items[at + 2].value is not None:
        at += 2
    _read_values(items, at, tail)
    first, before = tail.amounts[0], items[at - 1]
    first.dashed = before.key == "-" and before.end == items[at].start
    if own:
        first.limits = own.limits
        if not first.unit_text:
            first.unit, first.unit_text = own.unit, own.unit_text
    elif comparator:
        first.comparator, first.deniable = sign, comparator.key.isalpha()
    return first


def specimen_after(items: list[Item], at: int) -> str:
    """The specimen of "30 mg/dL in the CSF", unless it belongs to a name after it."""
    is_within = "within" in items[at].roles and not items[at + 2].name
    return items[at + 1].roles.get("specimen", "") if is_within else ""


def _after_day(items: list[Item], at: int) -> int:
    """The position after "on day 3" or "on 12/03", if the result is still to come."""
    if "day" not in items[at].roles:
        return at
    if items[at + 1].value is None:
        return at + 1 if items[at + 1].key[:1].isdigit() else at
    end = at + 4 if items[at + 2].key == "/" else at + 2
    return end if not items[at + 1].unit and _is_link(items, end) else at


def _is_date(items: list[Item], at: int) -> bool:
    unit = items[at].unit
    return unit is not None and unit.quantity == "time" and "ago" in items[at + 1].roles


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
        is_row = after.value is not None and (after.unit or items[at + 2].key not in (".", ")"))
        is_field = "specimen" in after.roles and not items[at + 2].name and item.key == ","
        return bool(is_row or is_field or "noun" in after.roles or after.unit)
    if item.key in _MARKS or item.key in BRACKETS or item.key in BRACKETS.values():
        return True
    return "link" in item.roles or "noun" in item.roles or item.key.startswith("..")


def _after_change(items: list[Item], at: int) -> int:
    """In "from 1.0 to 3.2" and "fell 4 to 9" the second value is the current one."""
    for ahead in range(at + 1, at + 5):
        if items[ahead].name or items[ahead].key in (".", "\n", ","):
            break
        if "to" in items[ahead].roles and items[ahead + 1].value is not None:
            return ahead + 1
    return at


def _read_values(items: list[Item], at: int, tail: Tail) -> None:
    """Read "120/80", or "120 and 80", with what follows the last."""
    tail.amounts = [amount_of(items[at])]
    tail.end = read_notes(items, at + 1, tail.amounts[0])
    end = tail.end
    while "join" in items[end].roles or items[end].key == "over":
        value = end + 1 + ("join" in items[end + 1].roles)
        if items[value].value is None or len(tail.amounts) > LOOKAHEAD:
            break
        if (unit := items[value].unit) and unit.quantity == "time" and items[end].key == "over":
            break
        if items[end].key not in ("/", "over") and items[value + 1].name:
            break
        tail.by_slash &= items[end].key in ("/", "over")
        tail.amounts.append(amount_of(items[value]))
        end = read_notes(items, value + 1, tail.amounts[-1])
        tail.end = end if tail.by_slash else tail.end
    tail.last = items[end - 1].end
    _read_occasion(items, tail)


def _read_occasion(items: list[Item], tail: Tail) -> None:
    """Note when and where the value was taken, and take a newer that follows without the name."""
    is_current = in_clause = False
    tail.within = specimen_after(items, tail.end)
    for at in range(tail.end, tail.end + LOOKAHEAD):
        item = items[at]
        tail.treated = tail.treated or "on treatment" in item.roles
        if item.name or item.key in (".", "\n", ""):
            return
        in_clause = in_clause or "join" in item.roles or item.key in ("(", ";")
        if "current" in item.roles:
            is_current = True
            tail.earlier = tail.earlier if in_clause else False
        elif "site" in item.roles and not in_clause:
            tail.site = tail.site or item.roles["site"]
        elif "earlier" in item.roles and not in_clause:
            tail.earlier = True
        elif item.value is not None and is_current and len(tail.amounts) == 1:
            newer, older = amount_of(item), tail.amounts[0]
            if newer.unit in (None, older.unit) and not items[at + 1].name:
                newer.unit, newer.unit_text = older.unit, older.unit_text
                tail.amounts, tail.end, tail.earlier = [newer], at + 1, False
            return
        elif is_current and "link" not in item.roles:
            return
