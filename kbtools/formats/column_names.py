"""The headings of columns, and the keys of cases, however people spell them."""

import re

COMMENT_COLUMNS = frozenset(("note", "notes", "comment", "comments", "remark", "remarks"))
_SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average", "median", "mrr"}

_COLUMN_SPELLINGS = [  # Applied in turn. The last four are the headings of NCHS's tables.
    (r"\s*[-\u2013\u2014]\s*", "-"),
    (r"\s+", "_"),
    (r"^gender$", "sex"),
    (r"^icd.?9(.?cm)?(_codes?)?$", "icd9"),
    (r"^icd.?10(.?cm)?(_codes?)?$", "icd10"),
    (r"^(ages?_)?(under_|<_?)(\d+)(_years)?$", r"<\3"),
    (r"^(ages?_)?(\d+)(-|_|_to_)(\d+)(_years)?$", r"\2-\4"),
    (r"^(ages?_)?(\d+)(_years)?(_?\+|_and_(over|older))(_years)?$", r"\2+"),
]


def column_name(cell: str) -> str:
    """A header cell without its letter case, with plain hyphens, and underscores for spaces."""
    name = cell.strip().casefold()
    for pattern, replacement in _COLUMN_SPELLINGS:
        name = re.sub(pattern, replacement, name)
    return name


def names_a_summary(cell: str) -> bool:
    """Whether a row's first cell heads the sums or means of the rows above."""
    return cell.casefold().rstrip(":") in _SUMMARIES
