"""python -m scripts.disease_codes DATA

Remakes the starter's table of OMIM and ICD-9-CM codes. DATA holds the folder public/.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

import kbtools
from kbtools.formats.tables import write_table
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reading.diagnoses.codes import RARE, WIDER, Codes
from kbtools.reading.names import wordings

TABLE = Path("mappings/language/disease_codes.csv")
_TELLING = 15
"""A word in the names of more diseases, such as "syndrome", names none of them."""

_TITLE = """Made by scripts/disease_codes.py. OMIM ids are from Mondo (Monarch Initiative, CC BY 4.0).
An ICD-9-CM code stands for those under it, and follows the General Equivalence Mappings (CMS, NCHS).
A `wider` ICD-10-CM code is claimed only by rare diseases whose names share no telling word with its title."""  # noqa: E501


def main(public: Path) -> None:
    kb = kbtools.Project.starter().kb
    mondo, gems, icd10 = (
        pd.read_csv(public / f"{name}.tsv.bz2", sep="\t", quoting=3, dtype=str)
        for name in ("diseases", "gems", "icd10cm")
    )
    own = kb.diseases[kb.diseases["mondo"] != ""].drop_duplicates("mondo", keep=False)
    omim = mondo[mondo["mondo"].isin(own["mondo"])].set_index("mondo")["omim"].dropna()
    numbers = omim.str.split("|").explode().str.extract(r"^(?:OMIM:)?(\d{6})$")[0].dropna()
    rows = {f"OMIM:{number}": term for term, number in numbers.items()}

    rows |= {f"ICD10:{code}": WIDER for code in _wider(kb, mondo, icd10)}

    codes, terms = Codes(kb, rows.items()), own.set_index("id")["mondo"].to_dict()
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


def _wider(kb: KnowledgeBase, mondo: pd.DataFrame, icd10: pd.DataFrame) -> Iterator[str]:
    """A code that Mondo equates with a claimant is that disease's, whatever its title."""
    titles = icd10.set_index("code")["title"]
    expected = kb.estimates.set_index("disease")["expected"].dropna().to_dict()
    equal = mondo.set_index("mondo")["icd10cm"].dropna().str.split("|").to_dict()
    terms, rows = kb.diseases.set_index("id")["mondo"], kb.network.disease_index
    words = defaultdict(set)
    for kind, disease, _, wording in wordings(kb):
        if kind == "disease":
            words[disease] |= _stems(wording)
    spread = Counter(word for own in words.values() for word in own)
    for code, claimants in kb.icd10.groupby("icd10")["disease"]:
        if sum(expected.get(d, kb.network.population_priors[rows[d]]) for d in claimants) > RARE:
            continue
        title = _stems(titles.get(code, ""))
        telling = {word for word in title if spread[word] <= _TELLING}
        is_named = any(not telling.isdisjoint(words[d]) for d in claimants)
        if not is_named and not any(code in equal.get(terms[d], ()) for d in claimants):
            yield str(code).replace(".", "")


def _stems(text: str) -> set[str]:
    return {word[:7] for word in re.findall(r"[a-z]{4,}", text.lower())}


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "public")
