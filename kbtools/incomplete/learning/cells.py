"""Names, states and numbers of a table, matched however they are typed."""

import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from kbtools.incomplete.bayes_net import TextTable
from kbtools.model.errors import InputError

Notify = Callable[[str], object]

_LISTED = 8


def match_name(name: str, names: Sequence[str]) -> int | None:
    """A name's position: as written, or else the only match but for letter case and spaces."""
    if name in names:
        return names.index(name)
    alike = [index for index, other in enumerate(names) if plain(other) == plain(name)]
    return alike[0] if len(alike) == 1 else None


def find_name(name: str, names: Sequence[str]) -> int:
    if (position := match_name(name, names)) is None:
        close = get_close_matches(name, names) or names
        raise InputError(f"there is no variable {name!r}. Choose one such as {listed(close)}.")
    return position


def _number_in(cell: str, table: TextTable) -> float | None:
    try:
        number = table.number(cell)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def measurement_in(cell: str, table: TextTable) -> float | None:
    """A number, or the limit of an assay that reports `<0.02` or `>1000`."""
    return _number_in(cell.lstrip("<>≤≥= "), table)


def spelling_key(state: str, table: TextTable) -> str | float:
    """What `Yes` and `yes` have in common, or `1` and `1.0`."""
    number = _number_in(state, table)
    return plain(state) if number is None else number


def listed(names: Iterable[str]) -> str:
    every = list(names)
    more = f" and {len(every) - _LISTED} more" if len(every) > _LISTED else ""
    return ", ".join(every[:_LISTED]) + more


def plain(name: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", name).casefold().rstrip(".").split())


def one_spelling(table: TextTable, notify: Notify) -> TextTable:
    """Yes, yes and YES all become the commonest of them, in a column that declares no states."""
    columns, changes = dict(table.columns), []
    for name in (name for name in columns if name not in table.declared):
        alike = defaultdict(list)
        for cell, _ in Counter(columns[name]).most_common():
            alike[plain(cell)].append(cell)
        usual = {
            cell: each[0] for each in alike.values() if _is_one_word(each) for cell in each[1:]
        }
        if usual:
            columns[name] = [usual.get(cell, cell) for cell in columns[name]]
            changes += [f"{cell!r} as {word!r} in {name}" for cell, word in usual.items()]
    if changes:
        notify(f"Read in their commonest spelling: {listed(changes)}.")
    return replace(table, columns=columns)


def _is_one_word(spellings: list[str]) -> bool:
    """Not where letter case may carry the meaning, as in the genotypes Aa and aa, or AaBb."""
    if len(spellings) < 2 or len(set(filter(str.isalpha, plain(spellings[0])))) < 2:
        return False
    return all(
        word in (word.lower(), word.upper(), word.capitalize(), word.title()) for word in spellings
    )
