"""How long the presenting illness has lasted: the first duration that is said of a complaint."""

from itertools import islice

from kbtools.model.measurements import Limits
from kbtools.reading.measurements.text.items import OPENING_ITEMS, OPENING_SECTIONS, Item

UNPROMPTED_DAYS = Limits(1 / 24, 550)
"""Less is taken for one spell and more for an old illness, unless the sentence has a complaint."""

JUST_NOW_DAYS = 1.5
"""Whatever happened less long ago dates the illness, if nothing else does."""

_NEAR = 14


def illness_duration(items: list[Item]) -> tuple[Item, float] | None:
    """The words that give the duration, and its days."""
    complaint = excluded = dated = False
    event: tuple[Item, float] | None = None
    told = (item for item in items if item.sentence.section in OPENING_SECTIONS)
    items = list(islice(told, OPENING_ITEMS + _NEAR))
    for at, item in enumerate(items[:OPENING_ITEMS]):
        if item.key in (".", "\n"):
            complaint = excluded = dated = False
        elif not item.roles and item.value is None:
            continue
        elif "new clause" in item.roles or (dated and "join" in item.roles):
            excluded = dated = False
        elif "not the illness" in item.roles:
            excluded = True
        elif "complaint" in item.roles:
            complaint, excluded = True, False
        elif days := _days(item):
            dated = True
            before, after = _clause(items[:at][::-1]), _clause(items[at + 1 : at + _NEAR + 1])
            plausible = complaint or UNPROMPTED_DAYS.holds(days)
            if excluded or _dates_another_thing(before, after):
                continue
            if plausible and _is_duration(item, before, after):
                return item, days
            is_ago = bool(after) and "ago" in after[0].roles and not _is_other(after)
            if is_ago and days < JUST_NOW_DAYS:
                event = event or (item, days)
    return event


def _is_other(items: list[Item]) -> bool:
    """Whether something that is not the illness comes before any complaint or conjunction."""
    for item in items:
        if "not the illness" in item.roles:
            return True
        if item.key == "and" or "complaint" in item.roles or "onset" in item.roles:
            break
    return False


def _dates_another_thing(before: list[Item], after: list[Item]) -> bool:
    """A duration that opens its sentence is of what follows: "For 2 days he has taken ..."."""
    opening = ("duration follows", "duration within")
    is_first = bool(before) and all(any(role in each.roles for role in opening) for each in before)
    return is_first and _is_other([each for each in after if each.key != ","][:4])


def _days(item: Item) -> float | None:
    return float(item.roles["moment"]) if "moment" in item.roles else item.days


def _clause(items: list[Item]) -> list[Item]:
    """The items up to the end of the sentence, without hyphens."""
    end = next((n for n, item in enumerate(items[:_NEAR]) if item.key in (".", "\n")), _NEAR)
    return [item for item in items[:end] if item.key != "-"]


def _is_duration(item: Item, before: list[Item], after: list[Item]) -> bool:
    following = after[0].roles if after else {}
    if "age" in following or "not the illness" in following:
        return False
    if "duration precedes" in following or "duration of" in following:
        subject = after[1:4]
        end = next((n for n, each in enumerate(subject) if "join" in each.roles), None)
        return not any("not the illness" in each.roles for each in subject[:end])
    if "duration follows" in item.roles:
        return True
    if "ago" in following:
        return any("onset" in each.roles for each in before + after)
    if "moment" in item.roles and any("onset" in each.roles for each in before[:4]):
        return True
    for each in before:
        if "duration follows" in each.roles:
            return True
        if "duration within" not in each.roles and "to" not in each.roles and each.value is None:
            break
    return False
