"""python -m scripts.disease_codes DATA

Remakes the starter's table of OMIM and ICD-9-CM codes. DATA holds the folder public/.
"""

import sys
from pathlib import Path

import pandas as pd

import kbtools
from kbtools.formats.tables import write_table
from kbtools.reading.diagnoses.codes import Codes

TABLE = Path("mappings/language/disease_codes.csv")
_TITLE = """Made by scripts/disease_codes.py. OMIM ids are from Mondo (Monarch Initiative, CC BY 4.0).
An ICD-9-CM code stands for those under it, and follows the General Equivalence Mappings (CMS, NCHS)."""  # noqa: E501


def main(public: Path) -> None:
    kb = kbtools.Project.starter().kb
    mondo, gems = (
        pd.read_csv(public / f"{name}.tsv.bz2", sep="\t", quoting=3, dtype=str)
        for name in ("diseases", "gems")
    )
    own = kb.diseases[kb.diseases["mondo"] != ""].drop_duplicates("mondo", keep=False)
    omim = mondo[mondo["mondo"].isin(own["mondo"])].set_index("mondo")["omim"].dropna()
    numbers = omim.str.split("|").explode().str.extract(r"^(?:OMIM:)?(\d{6})$")[0].dropna()
    rows = {f"OMIM:{number}": term for term, number in numbers.items()}

    codes, terms = Codes(kb, []), own.set_index("id")["mondo"].to_dict()
    targets = gems["icd10cm"].fillna("").str.replace(".", "")
    diseases = targets.map(lambda code: codes.find("ICD10", code)[0] or "")
    icd9 = gems["icd9cm"].str.replace(".", "")
    is_open = icd9.str[0].str.isdigit()
    for size in (3, 4, 5):
        for prefix, found in diseases[is_open].groupby(icd9.str[:size]):
            if found.nunique() == 1:
                is_open[found.index] = False
                if disease := found.iloc[0]:
                    rows[f"ICD9:{prefix}"] = terms.get(disease, disease)
    write_table(
        TABLE, pd.DataFrame(sorted(rows.items()), columns=["code", "disease"]), title=_TITLE
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "public")
