"""Further values of a test that follow its first with no name, and lists of names and values."""

from collections.abc import Iterator

from kbtools.reading.measurements.amounts import Amount, fits
from kbtools.reading.measurements.text.items import ENDS, LOOKAHEAD, Item
from kbtools.reading.measurements.text.moments import is_cue, is_value
from kbtools.reading.measurements.text.names import Name
from kbtools.reading.measurements.text.tails import (
    Group,
    after_aside,
    is_when,
    level_in,
    read_group,
)

_LONGEST_SERIES = 60
_BETWEEN_VALUES = ("link", "join", "noun", "article", "comparator", "within", "day", "ago", "level")


def respectively(names: list[Name], groups: list[Group]) -> list[Group]:
    """A value for each name of "AST and ALT are 90 and 400" or "AST/ALT 90/400"; else none."""
    first, last = groups[0], groups[-1].amounts[-1]
    sizes = [len(n.entry.panel.measurements) if n.is_panel and n.entry.panel else 1 for n in names]
    if len(names) == 1:  # "H and H are 9 and 27" is 9/27.
        is_pair = sizes == [2] and [len(group.amounts) for group in groups] == [1, 1]
        return [Group(first.at, groups[1].end, [*first.amounts, last])] if is_pair else []
    if len(first.amounts) == len(names) == sum(sizes):
        groups, last = [Group(first.at, first.end, [a]) for a in first.amounts], first.amounts[-1]
    elif [len(group.amounts) for group in groups] != sizes:
        return []
    for name, group in zip(names, groups, strict=True):
        if any(fits(test, last.unit) for test, _ in name.entry.tests):
            share([group], last)
    return groups


def of_one_test(name: Name, groups: list[Group]) -> list[Group]:
    """A series as far as it is one test's. After a mere comma, a number needs a unit or a third."""
    tests = [test for test, _ in name.entry.tests]
    first, own = groups[0], groups[0].amounts[-1].unit
    kept = 1
    for count, group in enumerate(groups[1:], start=2):
        unit = group.amounts[-1].unit
        if (len(group.amounts) > 1) != (len(first.amounts) > 1) and not first.change:
            break
        if unit and tests and not any(fits(test, unit) for test in tests):
            break
        if group.sure or (own in (None, unit) if unit else not own and count > kept + 1):
            kept = count
    return groups[:kept]


def share(groups: list[Group], source: Amount | Item) -> None:
    """Give a unit, and the range that goes with it, to the values that have none."""
    for amount in (group.amounts[-1] for group in groups):
        if not amount.unit_text:
            amount.unit, amount.unit_text = source.unit, source.unit_text
        if isinstance(source, Amount) and amount.unit == source.unit:
            amount.limits = amount.limits or source.limits


def series_after(items: list[Item], group: Group, *, is_row: bool) -> Iterator[Group]:
    """The values that follow one without its name: "from 1.0 to 3.2", "2.9 (baseline 0.8)"."""
    for _ in range(_LONGEST_SERIES):
        if (following := _next_value(items, group, is_row)) is None:
            return
        yield (group := following)


def _next_value(items: list[Item], last: Group, is_row: bool) -> Group | None:
    """Words may lead to it that say when it was taken, but none that could name something else."""
    is_led = is_foreign = is_referred = is_new_sentence = False
    aside = last.end
    for at in range(last.end, last.end + 2 * LOOKAHEAD):
        item = items[at]
        if at < aside or (aside := after_aside(items, at)) > at:
            continue
        if not item.key or (item.key == "." and is_new_sentence):
            break
        if item.key == "\n" and (is_row or not is_when(items, at + 1)):
            break
        if item.name and "treatment" not in item.roles:
            break
        if is_led and not is_foreign and _is_last_word(items, at):
            return Group(at, at + 1, [Amount(level=level_in(item))])
        if is_value(items, at) and not _is_dose(item):
            is_near = not items[at - 1].is_plain and "comparator" not in items[at - 1].roles
            if not is_referred and (is_foreign or (is_new_sentence and not is_led)):
                break
            group = read_group(items, at)
            after = items[group.end]
            is_cued = is_led or is_referred or _is_cued(items, group.end) or is_row
            group.sure = is_cued and (is_near or is_row)
            is_owned = after.is_plain or (after.name and not is_led and not is_row)
            return None if is_owned and not (is_led and group.amounts[-1].unit) else group
        if item.key in (".", "\n", ";", "(", "[") or ("join" in item.roles and not is_referred):
            is_led = is_foreign = is_referred = False
            is_new_sentence = is_new_sentence or item.key == "."
        elif item.has("same test", "after", "treatment"):
            is_referred = True
        elif item.has("specimen", "specimen before name", "on treatment"):
            continue
        elif is_cue(items, at) or item.has("to", "arrow", "trend", "change", "site"):
            is_led = True
        else:
            is_foreign = is_foreign or (item.key.isalpha() and not item.has(*_BETWEEN_VALUES))
    return None


def _is_last_word(items: list[Item], at: int) -> bool:
    """Whether a level ends its clause, as in "but is now high"."""
    after, before = items[at + 1], items[at - 1]
    is_led = before.has("link", "current") and items[at - 2].value is None
    return "level" in items[at].roles and is_led and after.key in (*ENDS, ",", ";")


def _is_dose(item: Item) -> bool:
    return item.unit is not None and item.unit.quantity in ("dose", "not a result", "volume")


def _is_cued(items: list[Item], end: int) -> bool:
    """Whether the words after a value say when, where or in what it was taken."""
    for at in range(end, end + 4):
        if is_cue(items, at) or items[at].has("site", "specimen", "on treatment"):
            return True
        if items[at].key in (*ENDS, ",", ";") or items[at].name or items[at].value is not None:
            break
    return False
