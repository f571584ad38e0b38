"""A curator's own rows beside HPO's files."""

from pathlib import Path

from kbtools.model.kb.knowledge_base import Tables
from kbtools.model.kb.sources import KEYS


def own_rows_first(tables: Tables, annotations: Path) -> Tables:
    """A folder's own disease, link or class replaces the annotations'. Mondo ids are kept."""
    tables = dict(tables)
    classes = tables["classes"]
    mondo = classes[classes["file"] == str(annotations)].set_index("disease")["mondo"]
    filled = classes["mondo"].mask(classes["mondo"] == "", classes["disease"].map(mondo))
    tables["classes"] = classes.assign(mondo=filled.where(filled.notna(), ""))
    for name in ("diseases", "links", "classes"):
        table = tables[name]
        is_read = table["file"] == str(annotations)
        if not is_read.all():
            replaced = is_read & table.duplicated(KEYS[name], keep=False)
            tables[name] = table[~replaced].reset_index(drop=True)
    return tables
