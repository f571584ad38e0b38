"""The native case, and the lines that map-case writes, from a loaded JSON or YAML mapping."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from kbtools.formats.column_names import column_name
from kbtools.model.case import Case, Clue, terms_of
from kbtools.model.demographics import stated_age, stated_sex
from kbtools.model.errors import InputError, Place

FINDING_FIELDS = ("text", "positive", "negative")
_CONTENT = (*FINDING_FIELDS, "known", "reference")
FIELDS = ("id", "age", "sex", *_CONTENT, "mondo", "publication")
_ALIASES = {
    **{name: name for name in FIELDS},
    **{f"{name}s": name for name in _CONTENT},
    "case_id": "id",
    **dict.fromkeys(("age_(years)", "age_(yrs)", "age_(y)", "age_years", "age_in_years"), "age"),
}
_NO_REFERENCE = frozenset(("-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "unknown"))
_LIKELY_MEANT = {
    **dict.fromkeys(("present", "findings", "symptoms"), "positive"),
    **dict.fromkeys(("absent", "excluded"), "negative"),
    "diagnosis": "reference",
    "case": "id",
}


@lru_cache(maxsize=1024)
def field_named(key: str) -> str | None:
    """The field of a case that a key stands for, letter case aside."""
    return _ALIASES.get(column_name(key))


def field_meant(key: str) -> str | None:
    """The field that a common other name, such as diagnosis, is likely to stand for."""
    return _LIKELY_MEANT.get(column_name(key))


def native_case(
    document: dict[str, Any], place: Place, default_id: str, named: set[str] | None = None
) -> Case:
    """A case from its fields. A misspelt key is an error if it would lose findings.

    Any other key that is not read is named in a note, unless it is in `named`, which it joins.
    """
    fields: dict[str, Any] = {}
    unread = []
    for key, value in document.items():
        name = field_named(key)
        if name is None:
            unread.append(key)
        elif fields.setdefault(name, value) is not value:
            raise InputError(f"{name} stands twice, once as {key!r}. Merge the two.")
    for key in unread:
        if (meant := _misspelling_of(key)) in _CONTENT and meant not in fields:
            raise InputError(f"{key!r} is not a field of a case. Did you mean {meant!r}?")
    if unread and fields.keys().isdisjoint(FINDING_FIELDS):
        raise InputError(
            f"{_unread(unread[0])} A case gives its findings under text, positive or negative."
        )
    named = set() if named is None else named
    case = Case(
        id=_scalar(fields.get("id"), "id") or default_id,
        age=stated_age(_scalar(fields.get("age"), "age")),
        sex=stated_sex(_scalar(fields.get("sex"), "sex")),
        text=_prose(fields.get("text")),
        positive=_terms(fields.get("positive"), "positive"),
        negative=_terms(fields.get("negative"), "negative"),
        known=_terms(fields.get("known"), "known"),
        reference=tuple(
            term
            for term in _terms(fields.get("reference"), "reference")
            if term.casefold() not in _NO_REFERENCE
        ),
        mondo=_terms(fields.get("mondo"), "mondo"),
        publication=_scalar(fields.get("publication"), "publication") or None,
        notes=tuple(_unread(key) for key in unread if key not in named),
        others={
            column_name(key): str(document[key]).strip()
            for key in unread
            if isinstance(document[key], str | int | float)
        },
        place=place,
    )
    named.update(unread)
    return case


def is_mapped_case(document: dict[str, Any]) -> bool:
    return "case" in document and isinstance(document.get("findings"), list)


def mapped_case(document: dict[str, Any], place: Place, default_id: str) -> Case:
    """A line of map-case's output, perhaps corrected by hand. Its text is not mapped again."""
    terms: dict[str, list[str]] = {"present": [], "absent": []}
    for entry in document["findings"]:
        mention = entry if isinstance(entry, dict) else {"finding": entry, "status": "present"}
        term = _scalar(mention.get("finding") or mention.get("name"), "finding")
        status = _scalar(mention.get("status"), "status").lower()
        if not term or status not in terms:
            raise InputError(
                f"the finding {term!r} has the status {status!r}. Give each entry of findings a "
                '"finding", and a "status" of "present" or "absent".'
            )
        terms[status].append(term)
    review, unmapped = (
        [
            _scalar(e.get("text") if isinstance(e, dict) else e, key)
            for e in _listed(document.get(key))
        ]
        for key in ("review", "unmapped")
    )
    return Case(
        id=_scalar(document["case"], "case") or default_id,
        age=stated_age(_scalar(document.get("age"), "age")),
        sex=stated_sex(_scalar(document.get("sex"), "sex")),
        positive=tuple(dict.fromkeys(terms["present"])),
        negative=tuple(dict.fromkeys(terms["absent"])),
        known=_terms([_known(entry) for entry in _listed(document.get("known"))], "known"),
        reference=_terms(document.get("reference"), "reference"),
        publication=_scalar(document.get("publication"), "publication") or None,
        unmapped=tuple(unmapped),
        clues=tuple(map(_clue, _listed(document.get("clues")))),
        notes=tuple(f"left for review: {phrase}" for phrase in review),
        place=place,
    )


def _clue(entry: object) -> Clue:
    fields = entry if isinstance(entry, dict) else {"word": entry}
    word, count, finding = (_scalar(fields.get(key), key) for key in ("word", "count", "finding"))
    times = int(count[:9]) if count.isdecimal() else int(not count)
    return Clue(word=word.lower(), count=times, finding=finding or None)


def _known(entry: object) -> object:
    return entry.get("disease") or entry.get("name") if isinstance(entry, dict) else entry


@lru_cache(maxsize=1024)
def _misspelling_of(key: str) -> str | None:
    return next(iter(get_close_matches(column_name(key[:40]), FIELDS, n=1, cutoff=0.74)), None)


def _unread(key: str) -> str:
    meant = _LIKELY_MEANT.get(column_name(key)) or _misspelling_of(key)
    return f"the key {key!r} is not read." + (f" Did you mean {meant!r}?" if meant else "")


def _scalar(value: object, name: str) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool | dict | list):
        kind = {"dict": "a mapping", "list": "a list"}.get(type(value).__name__, "true or false")
        raise InputError(f"{name} holds {kind} where text belongs. Put the text in quotes.")
    return "" if value is None else str(value)


def _listed(value: object) -> list[Any]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def _prose(value: object) -> str:
    if isinstance(value, str):
        return value
    return "\n".join(_scalar(paragraph, "text") for paragraph in _listed(value))


def _terms(value: object, name: str) -> tuple[str, ...]:
    if isinstance(value, str):
        return terms_of(value)
    return terms_of(item if type(item) is str else _term(item, name) for item in _listed(value))


def _term(item: object, name: str) -> str:
    if isinstance(item, dict) and len(item) == 1:  # YAML's reading of "- potassium: 2.9"
        ((key, value),) = item.items()
        return f"{key}: {_scalar(value, name)}"
    return _scalar(item, name)
