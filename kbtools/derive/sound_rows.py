"""The part of the sources that can be derived from, so that one run finds every problem."""

from dataclasses import replace

from kbtools.model.kb.sources import KEYS, RANGES, REFERENCES, Sources


def sound_rows(sources: Sources) -> Sources:
    """Blank the numbers out of range; drop rows that repeat a key or name an unknown id.

    Each of these is also a problem that a check reports.
    """
    tables = dict(sources.tables)
    for table, column in RANGES:
        blanked = tables[table][column].mask(sources.out_of_range(table, column))
        tables[table] = tables[table].assign(**{column: blanked})
    for table, column in REFERENCES:
        tables[table] = tables[table][~sources.dangling(table, column)[tables[table].index]]
    for table, key in KEYS.items():
        tables[table] = tables[table].drop_duplicates(key)
    return replace(sources, tables={n: t.reset_index(drop=True) for n, t in tables.items()})
