"""Values that stand before their test's name, or have none: "128 pulse", "VS 38.9 122 88/54"."""

from collections.abc import Iterator, Sequence

from kbtools.model.measurements import Measurement
from kbtools.reading.measurements.amounts import Amount, fits, values_of
from kbtools.reading.measurements.text.items import ENDS, LOOKAHEAD, Item
from kbtools.reading.measurements.text.moments import is_value
from kbtools.reading.measurements.text.names import Name
from kbtools.reading.measurements.text.notes import read_notes
from kbtools.reading.measurements.text.tails import Group, amount_of, read_group, read_tail


def value_before(
    items: list[Item], name: Name, free: int, tests: list[Measurement]
) -> Group | None:
    """The value of "26% eosinophils", "86/50 BP" or "18/30 on the MMSE". `tests` are the name's."""
    last = name.start - 1
    is_score = "within" in items[last].roles
    last -= is_score
    if last < free or not is_value(items, last):
        return None
    is_pair = last - 2 >= free and items[last - 1].key == "/" and is_value(items, last - 2)
    at = last - 2 * is_pair
    group = Group(at, name.end, [amount_of(item) for item in items[at : last + 1 : 2]])
    amount, after = group.amounts[0], items[name.end]
    amount.comparator = items[at - 1].roles.get("comparator")
    if is_score:
        is_out_of = is_pair and any(items[last].value == test.possible.high for test in tests)
        return group if is_out_of else None
    if after.unit and after.value is None and not amount.unit_text:
        amount.unit, amount.unit_text, group.end = after.unit, after.unit_text, name.end + 1
    elif _has_own_value(items, name):
        return None
    if after.key == "(":
        group.end = read_notes(items, name.end, amount)
    if is_pair:
        return group if name.entry.panel and len(name.entry.panel.measurements) == 2 else None
    if amount.unit_text:
        return group if any(fits(test, amount.unit) for test, _ in name.entry.tests) else None
    before = items[at - 1]
    is_listed = before.key in (*ENDS, ":", ";", "|") or before.has("join", "article") or before.name
    for test in tests:
        if "counted" in test.traits and test.unit.startswith("/"):
            counted = amount_of(items[at])
            counted.unit, counted.unit_text = test.scales[0].unit, test.unit
            if values_of(test, counted):
                group.amounts = [counted]
                return group
        if values_of(test, amount) and (is_listed or "." in items[at].key) and not after.is_plain:
            return group
    return None


def _has_own_value(items: list[Item], name: Name) -> bool:
    """In a run of names and numbers by turns, each name has the number after it if the last has."""
    tail = read_tail(items, name.end)
    if items[name.end].key == "," or read_notes(items, name.end, Amount()) > name.end + 3:
        return False
    if tail.group and items[tail.end].name and items[name.end].key in ("(", "\n"):
        return False
    if not tail.group or tail.group.at > name.end:
        return bool(tail.group or tail.word) or items[name.end].key == ":"
    for _ in range(LOOKAHEAD):
        if not items[tail.end].name:
            return True
        following = tail.end + 1
        tail = read_tail(items, following)
        if not tail.group or items[following].key in (",", "\n"):
            return bool(tail.word)
    return True


def vital_signs(
    items: list[Item], at: int, order: Sequence[Measurement]
) -> Iterator[tuple[Group, Measurement | None]]:
    """A row of bare numbers with a blood pressure among them, which is given with no test.

    Each other number is the first test of the customary `order` that is left and that it suits.
    """
    groups: list[Group] = []
    while len(groups) <= len(order) and is_value(items, at):
        groups.append(group := read_group(items, at))
        at = group.end + (items[group.end].key in (",", "|", "-", ";"))
    if len(groups) < 3 or sum(len(group.amounts) == 2 for group in groups) != 1:
        return
    left = list(order)
    whole = [g for g in groups if len(g.amounts) == 1 and not g.amounts[0].unit]
    for group in groups:
        amount, test = group.amounts[0], None
        if len(group.amounts) == 1:
            # Only a temperature has decimals, and a whole number is one only if it leads all.
            is_first = "." in items[group.at].key or (group is groups[0] and len(whole) > 2)
            suited = (each for each in left if each is not order[0] or is_first or amount.unit)
            if (test := next((each for each in suited if values_of(each, amount)), None)) is None:
                return
            left.remove(test)
        yield group, test


def is_pressure(items: list[Item], group: Group) -> bool:
    """Whether two whole numbers, the first well above the second, belong to nothing else."""
    first, *rest = (amount.value or 0 for amount in group.amounts)
    if len(rest) != 1 or items[group.at - 1].is_plain or items[group.at - 1].key == "/":
        return False
    is_owned = items[group.at - 1].key == ":" and items[group.at - 2].is_plain
    return (
        not is_owned
        and first % 1 == rest[0] % 1 == 0
        and rest[0] >= 30
        and 1.2 < first / rest[0] < 4
    )
