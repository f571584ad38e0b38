"""What follows a test's name: its value or level, and the range and flags after that."""

from dataclasses import dataclass, field
from typing import cast

from kbtools.mapping.measurements.amounts import Amount
from kbtools.mapping.measurements.lexer import Item
from kbtools.model.case import Level
from kbtools.model.measurements import Limits

LOOKAHEAD = 16
"""The most items that any rule looks ahead, which keeps time in proportion to length."""

_OPENERS = {"(": ")", "[": "]"}
_MARKS = (":", "=", "|", "-")


@dataclass(slots=True)
class Tail:
    """What is said after a name. `end` is the position after the last item that says it.

    Values joined by "and" may belong to a list of names: they end at the character `last`.
    """

    end: int
    amounts: list[Amount] = field(default_factory=list)
    by_slash: bool = True
    last: int = 0
    word: Item | None = None
    denied: bool = False
    specimen: str = ""
    earlier: bool | None = None
    site: str = ""


def level_in(item: Item | None) -> Level | None:
    return cast("Level | None", item.roles.get("level")) if item else None


def amount_of(item: Item) -> Amount:
    value = item.value
    if value is not None and item.upper is not None:
        value = (value + item.upper) / 2
    return Amount(value=value, unit=item.unit, unit_text=item.unit_text)


def after_aside(items: list[Item], at: int) -> int:
    """The position after brackets that hold no result, such as "(AST)"; else the same one."""
    closer = _OPENERS.get(items[at].key)
    if closer is None:
        return at
    for end in range(at + 1, at + LOOKAHEAD):
        item = items[end]
        if item.key == closer:
            return end + 1
        says = not item.roles.keys().isdisjoint(("level", "detected", "specimen"))
        if says or item.value is not None or item.unit or item.key in ("\n", ""):
            break
    return at


def read_tail(items: list[Item], start: int) -> Tail:
    """Pass over linking words to a value or, failing that, stop at the last level on the way."""
    tail, header, comparator, trend, denied = Tail(start), None, None, False, False
    at = start
    while at < start + LOOKAHEAD:
        item, roles = items[at], items[at].roles
        if (aside := after_aside(items, at)) > at:
            at = aside
            continue
        if item.value is not None and not _is_date(items, at):
            if tail.word and "detected" in tail.word.roles:
                break
            _read_values(items, _after_change(items, at) if trend else at, tail)
            first = tail.amounts[0]
            if comparator:
                first.comparator = comparator.roles["comparator"]
                first.deniable = comparator.key.isalpha()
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
        elif "trend" in roles or "not" in roles:
            trend, denied = trend or "trend" in roles, "not" in roles
        elif "site" in roles:
            tail.site = roles["site"]
        elif "earlier" in roles or "current" in roles:
            tail.earlier = "earlier" in roles
        elif item.value is None and not _is_link(items, at):
            break
        at += 1
    return tail


def _is_date(items: list[Item], at: int) -> bool:
    unit = items[at].unit
    return unit is not None and unit.quantity == "time" and "ago" in items[at + 1].roles


def _qualifies_next(items: list[Item], at: int) -> bool:
    """Whether a level belongs to the name after it, as in "iron studies (low ferritin)"."""
    after, before = items[at + 1], items[at - 1]
    return before.key == "(" and (after.name is not None or "specimen" in after.roles)


def _is_link(items: list[Item], at: int) -> bool:
    item, before, after = items[at], items[at - 1], items[at + 1]
    if item.key == "-":  # Not that of the vertebrae C4-5.
        return not (before.end == item.start and item.end == after.start and len(before.key) == 1)
    if item.key in ("\n", ","):
        is_row = after.value is not None and (after.unit or items[at + 2].key not in (".", ")"))
        is_field = "specimen" in after.roles and not items[at + 2].name and item.key == ","
        return bool(is_row or is_field or "noun" in after.roles or after.unit)
    if item.key in _MARKS or item.key in _OPENERS or item.key in _OPENERS.values():
        return True
    return "link" in item.roles or "noun" in item.roles


def _after_change(items: list[Item], at: int) -> int:
    """In "from 1.0 to 3.2" the second value is the current one."""
    for ahead in range(at + 1, at + 5):
        if items[ahead].name or items[ahead].key in (".", "\n", ","):
            break
        if "to" in items[ahead].roles and items[ahead + 1].value is not None:
            return ahead + 1 if items[at - 1].key == "from" else at
    return at


def _read_values(items: list[Item], at: int, tail: Tail) -> None:
    """Read "120/80", or "120 and 80", with what follows the last."""
    tail.amounts = [amount_of(items[at])]
    tail.end = _read_notes(items, at + 1, tail.amounts[0])
    end = tail.end
    while "join" in items[end].roles or items[end].key == "over":
        value = end + 1 + ("join" in items[end + 1].roles)
        if items[value].value is None or len(tail.amounts) > LOOKAHEAD:
            break
        if items[end].key not in ("/", "over") and items[value + 1].name:
            break
        tail.by_slash &= items[end].key in ("/", "over")
        tail.amounts.append(amount_of(items[value]))
        end = _read_notes(items, value + 1, tail.amounts[-1])
        tail.end = end if tail.by_slash else tail.end
    tail.last = items[end - 1].end
    _read_occasion(items, tail)


def _read_occasion(items: list[Item], tail: Tail) -> None:
    """Note when and where the value was taken, and take a newer that follows without the name."""
    is_current = in_clause = False
    for at in range(tail.end, tail.end + LOOKAHEAD):
        item = items[at]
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


def _read_notes(items: list[Item], at: int, amount: Amount) -> int:
    """Take in a reference range, a flag, and the same value in another unit."""
    for _ in range(4):
        first = at + (items[at].key in (";", ",", "|"))
        closer = _OPENERS.get(items[first].key)
        inner = first + (closer is not None)
        end = _read_range(items, inner, amount, needs_label=items[at].key == ",")
        if end == inner:
            end = _read_flag(items, inner, amount, closer)
        if end == inner and closer and items[inner].unit and items[inner].value is not None:
            end = inner + 1 if items[inner + 1].key == closer else inner
        if end == inner:
            break
        at = end + (items[end].key == closer)
    return at


def _read_flag(items: list[Item], at: int, amount: Amount, closer: str | None) -> int:
    level = items[at].roles.get("flag") or items[at].roles.get("level")
    if not level or items[at + 1].key not in ((closer,) if closer else ("\n", "", "|")):
        return at
    if not closer and items[at - 1].key in (",", ";"):
        return at
    amount.level = cast("Level", level)
    return at + 1


def _read_range(items: list[Item], start: int, amount: Amount, *, needs_label: bool) -> int:
    at = start
    while at < start + 6 and ("range" in items[at].roles or items[at].key in (":", "=", ",")):
        at += 1
    labelled = at > start and "range" in items[start].roles
    comparator = items[at].roles.get("comparator")
    at += comparator is not None
    first = last = items[at]
    if first.value is None or (needs_label and not labelled):
        return start
    upper = first.upper
    if "to" in items[at + 1].roles and items[at + 2].value is not None:
        at, last = at + 2, items[at + 2]
        upper = last.value
    if last.unit and amount.unit and last.unit != amount.unit:
        return start
    if comparator and upper is None and (labelled or items[start - 1].key in _OPENERS):
        is_upper = comparator.startswith("<")
        amount.limits = Limits(None, first.value) if is_upper else Limits(first.value, None)
    elif upper is not None and first.value < upper and not items[at + 1].unit:
        amount.limits = Limits(first.value, upper)
    else:
        return start
    if last.unit and not amount.unit_text:
        amount.unit, amount.unit_text = last.unit, last.unit_text
    return at + 1
