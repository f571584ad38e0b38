"""python -m scripts.mondo_ids DATA

Remakes the table that joins HPO's OMIM and Orphanet diseases. DATA holds the folder public/.
"""

import sys
from pathlib import Path

import pandas as pd

from kbtools.formats.tables import write_table

TABLE = Path("mappings/hpo/mondo_ids.csv")
_TITLE = """Made by scripts/mondo_ids.py from Mondo (Monarch Initiative, CC BY 4.0): the numbers of each term
that has an OMIM entry or an Orphanet disease, of those, and of the series that it lies directly under."""  # noqa: E501
_LARGEST_SERIES = 150
"""A term with more diseases directly under it, as "hereditary disease", says little of any."""


def main(public: Path) -> None:
    mondo = pd.read_csv(public / "diseases.tsv.bz2", sep="\t", quoting=3, dtype=str).fillna("")
    whole_numbers = r"(?:^|(?<=\|))\d+"
    ids = pd.DataFrame(
        {
            "mondo": mondo["mondo"].str.removeprefix("MONDO:"),
            "omim": mondo["omim"].str.findall(whole_numbers).str.join(" "),
            "orpha": mondo["orphanet"].str.findall(whole_numbers).str.join(" "),
        }
    )
    ids = ids[(ids["omim"] != "") | (ids["orpha"] != "")]
    parents = mondo["parents"][ids.index].str.findall(r"MONDO:(\d+)").explode().dropna()
    sizes = parents.map(parents.value_counts())
    kept = parents[(sizes <= _LARGEST_SERIES) & ((sizes > 1) | parents.isin(ids["mondo"]))]
    ids = ids.assign(series=kept.groupby(level=0).agg(" ".join))
    write_table(TABLE, ids.sort_values("mondo"), title=_TITLE)


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "public")
