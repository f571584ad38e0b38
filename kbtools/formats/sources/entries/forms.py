"""An entry as a form holds it, and the way back into the curator's file.

A form's fields are the entry's keys in their usual spelling. Every value is text, every list is
a list, and what is blank is left out. What a form leaves as it was keeps its spelling in the file.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from kbtools.formats.sources.entries.edits import Quoted, Route, edited
from kbtools.formats.sources.entries.fields import Part, key_name
from kbtools.formats.sources.entries.models import Ages, Disease, Finding, Sexes
from kbtools.formats.sources.entries.reader import mapping_in
from kbtools.model.errors import InputError
from kbtools.model.kb.drafts import Fields, Kind

MODELS: dict[Kind, type[Part]] = {"disease": Disease, "finding": Finding}

_LISTS = ("synonyms", "icd10cm", "icd9cm", "is_a", "exclusive", "wordings", "publications")
_BY_ID = ("findings", "causes", "risks", "measured")
_BARE = ("probability", "ratio", "code")
_SPELLINGS = {("ages",): Ages.spelling, ("sexes",): Sexes.spelling}
_DEEPEST = 4
_MOST_ITEMS = 1000


def fields_of(written: Any) -> Fields:
    """The form of an entry, as it was read from a file or as a program gives it."""
    fields = _tidy(written, ())
    return fields if isinstance(fields, dict) else {}


def written_entry(text: str, file: str, kind: Kind, id_: str) -> Any:
    """An entry as its file's text has it. A file of findings that lacks it gives None."""
    whole = mapping_in(file, text)
    return whole if kind == "disease" else whole.get(id_)


def with_entry(text: str, file: str, kind: Kind, id_: str, fields: Fields) -> str:
    """The text of a file, with the entry changed or added."""
    whole = mapping_in(file, text.removeprefix("\ufeff"))
    written = whole if kind == "disease" else whole.get(id_)
    order = list(MODELS[kind].model_fields)
    ordered = dict(sorted(fields.items(), key=lambda item: order.index(item[0])))
    entry = _as_written(ordered, written or {}, ())
    depth = 0 if kind == "disease" else 1

    def is_block(route: Route) -> bool:
        return len(route) <= depth or route[depth:] in [(key,) for key in (*_BY_ID, "wordings")]

    return edited(text, file, _with_ids(whole, {id_: entry}) if depth else entry, is_block)


def changed(old: Fields, new: Fields) -> list[Route]:
    """The fields that differ, and of those that hold ids, each id."""
    return [
        route
        for key in old | new
        for route in _routes(key, old, new)
        if _got(old, route) != _got(new, route)
    ]


def carried_over(original: Fields, mine: Fields, theirs: Fields) -> tuple[Fields, list[Route]]:
    """`theirs` with the changes from `original` to `mine`, and where theirs stood in the way."""
    merged, clashes = deepcopy(theirs), []
    for route in changed(original, mine):
        if len(route) > 1 and not isinstance(theirs.get(str(route[0]), {}), dict):
            clashes.append(route)
            continue
        was, ours, now = (_got(fields, route) for fields in (original, mine, theirs))
        if route[0] in _LISTS:
            was, ours, now = was or [], ours or [], now or []
            kept = [item for item in now if item in ours or item not in was]
            ours = kept + [item for item in ours if item not in was and item not in now]
        elif now not in (was, ours):
            clashes.append(route)
            continue
        holder: Any = merged.setdefault(str(route[0]), {}) if len(route) > 1 else merged
        holder[route[-1]] = ours
        if ours is None:
            del holder[route[-1]]
    return fields_of(merged), clashes


def _routes(key: str, *entries: Fields) -> Iterator[Route]:
    values = [fields.get(key, {}) for fields in entries]
    if key in _BY_ID and all(isinstance(value, dict) for value in values):
        yield from dict.fromkeys((key, id_) for value in values for id_ in value)
    else:
        yield (key,)


def _got(fields: Any, route: Route) -> Any:
    for step in route:
        fields = (fields or {}).get(step)
    return fields


def _holds_ids(route: Route) -> bool:
    return len(route) == 1 and route[0] in _BY_ID


def _is_list(route: Route) -> bool:
    if route and _holds_ids(route[:-1]):
        return route[0] == "measured"
    return bool(route) and route[-1] in _LISTS


def _whole_text(value: object) -> str:
    if re.search(r"[\0\ud800-\udfff]", text := str(value)):
        raise InputError(f"{text[:40]!a} holds a broken character. Type it again.")
    return text


def _key(typed: object, route: Route) -> str:
    if _holds_ids(route):
        return _whole_text(typed)
    return _SPELLINGS.get(route, key_name)(_whole_text(typed))  # type: ignore[arg-type]


def _tidy(value: Any, route: Route) -> Any:
    is_many = isinstance(value, dict | list | tuple)
    if is_many and (len(route) >= _DEEPEST or len(value) > _MOST_ITEMS):
        where = " > ".join(str(step)[:40] for step in route[:2]) or "the entry"
        raise InputError(f"{where} is nested too deep, or has more than {_MOST_ITEMS:,} items.")
    if isinstance(value, list | tuple) or _is_list(route):
        items = value if isinstance(value, list | tuple) else [value]
        return [tidy for at, item in enumerate(items) if (tidy := _tidy(item, (*route, at)))]
    if not isinstance(value, dict):
        return "" if value is None else _whole_text(value).strip()
    keyed = {_key(typed, route): item for typed, item in value.items()}
    tidied = {key: _tidy(item, (*route, key)) for key, item in keyed.items()}
    if _holds_ids(route):  # A link without its number is a problem to show, not one to drop.
        blank: object = [{}] if route[0] == "measured" else ""
        return {key: item or blank for key, item in tidied.items()}
    filled = {key: item for key, item in tidied.items() if item}
    is_bare = route and len(filled) == 1 and next(iter(filled)) in _BARE
    return next(iter(filled.values())) if is_bare else filled


def _as_written(new: Any, written: Any, route: Route) -> Any:
    """`new`, in the spelling and the order of `written` wherever they say the same."""
    if written is not None and _tidy(written, route) == new:
        return written
    if isinstance(new, dict):
        return _mapping_as_written(new, written if isinstance(written, dict) else {}, route)
    if not isinstance(new, list):
        return Quoted(new) if route[0] == "icd9cm" and route[-1] != "share" else new
    if len(new) == 1 and not isinstance(written, list) and (written or route[0] == "measured"):
        return _as_written(new[0], written, (*route, 0))
    items = written if isinstance(written, list) else [written]
    tidied = [_tidy(item, (*route, 0)) for item in items]
    in_place = dict(enumerate(items)) if len(items) == len(new) else {}
    return [
        items[tidied.index(item)]
        if item in tidied
        else _as_written(item, in_place.get(at), (*route, at))
        for at, item in enumerate(new)
    ]


def _mapping_as_written(new: Fields, written: Fields, route: Route) -> Fields:
    typed = {_key(key, route): key for key in written}
    given = {
        typed.get(key, key): _as_written(value, written.get(typed.get(key, key)), (*route, key))
        for key, value in new.items()
    }
    if _holds_ids(route):
        return _with_ids({key: None for key in written if key in given}, given)
    blank = {own: written[own] for key, own in typed.items() if not _tidy(written[own], (key,))}
    return given | {key: value for key, value in blank.items() if key not in given}


def _with_ids(known: Fields, given: Fields) -> Fields:
    """A new id goes in its place where the ids are in order, and otherwise last."""
    ids = list(known)
    is_sorted = len(ids) > 1 and ids == sorted(ids)
    for id_ in [id_ for id_ in given if id_ not in known]:
        ids.insert(bisect(ids, id_) if is_sorted else len(ids), id_)
    return {id_: given.get(id_, known.get(id_)) for id_ in ids}
