"""Compute mappings/language/drugs.csv, which leads from a medicine's names to its classes.

    python scripts/drug_table.py DRUG_CLASSES.tsv.bz2 > mappings/language/drugs.csv

The argument is the FDA's National Drug Code Directory by active ingredient, with the columns
`ingredient`, `brand_names`, `classes` (Established Pharmacologic Classes), `routes` (commonest
first) and `products`. Three model-written tables in scripts/drugs complete it. Everywhere, `|`
separates the items of a cell.

classes.csv   A class as clinicians word it, the `broader` classes that it implies, the
              `fda_classes` that it stands for, further `members`, and `not_members`: those of the
              FDA's that a clinician would not count. A drug in no class is left out.
names.csv     More `names` of `drugs` (a combination's are joined by `+`), and the `form` that
              these names mean if it acts only where it is put. They outrank the directory.
words.csv     `salt`: taken off a name's end, unless only an `element` would remain. `word` and
              `analyte`: names that get this mark. `not_a_drug`: left out.

The directory does not say which brand has which route. So a brand is taken from it only if all
listings of its ingredients act on the whole body, or all in one place; and never if it is an
English word.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
from spellchecker import SpellChecker

ADDITIONS = Path(__file__).parent / "drugs"
HEAD = """\
# Computed by scripts/drug_table.py from the FDA's National Drug Code Directory (April 2019, public
# domain) and model-written additions. Not clinically validated.
"""
LOCAL_FORMS = {
    **dict.fromkeys(["topical", "cutaneous", "vaginal", "dental", "intralesional"], "topical"),
    **dict.fromkeys(["ophthalmic", "intraocular", "intravitreal", "conjunctival"], "ophthalmic"),
    **dict.fromkeys(["respiratory (inhalation)", "intrabronchial"], "inhaled"),
    "auricular (otic)": "otic",
    "nasal": "nasal",
}
GENERIC = re.compile(r"[a-z][a-z-]+( [a-z][a-z-]*){0,2}")
BRAND = re.compile(r"[a-z]{5,}")
MOST_INGREDIENTS = 4
FIRST_NAMES = {"oral contraceptive", "progestin"}
"""Classes whose brands are often women's names."""

Product = tuple[tuple[str, ...], str]
"""Ingredients, and the local form, or "" for one that acts on the whole body."""


def items(cell: str) -> list[str]:
    return cell.split("|") if cell else []


def addition(name: str) -> pd.DataFrame:
    return pd.read_csv(ADDITIONS / f"{name}.csv", comment="#", dtype=str, keep_default_na=False)


class Medicines:
    def __init__(self, directory: pd.DataFrame) -> None:
        self.words: dict[str, set[str]] = defaultdict(set)
        for kind, words in addition("words").to_numpy():
            self.words[kind].update(items(words))
        self.directory = directory.assign(
            drugs=[tuple(map(self.without_salt, items(cell))) for cell in directory["ingredient"]],
            forms=[[LOCAL_FORMS.get(r, "") for r in items(cell)] for cell in directory["routes"]],
        )
        self.single = self.directory[self.directory["drugs"].map(len) == 1]
        self.broader: dict[str, list[str]] = {}
        self.classes: dict[str, list[str]] = defaultdict(list)
        self._classify()

    def without_salt(self, ingredient: str) -> str:
        name = [word for word in ingredient.replace(",", "").split() if word != "anhydrous"]
        while len(name) > 1 and name[-1] in self.words["salt"]:
            if len(name) == 2 and name[0] in self.words["element"]:
                break
            name.pop()
        return " ".join(name)

    def _classify(self) -> None:
        listed = defaultdict(set)
        for (drug,), cell in self.single[["drugs", "classes"]].to_numpy():
            for fda_class in items(cell):
                listed[fda_class].add(drug)
        for name, broader, fda_classes, members, others in addition("classes").to_numpy():
            self.broader[name] = items(broader)
            drugs = set(items(members)).union(*(listed[each] for each in items(fda_classes)))
            for drug in drugs - set(items(others)) - self.words["not_a_drug"]:
                if GENERIC.fullmatch(drug):
                    self.classes[drug].append(name)

    def generics(self) -> dict[str, Product]:
        """Each generic name, in the form that has the most listings."""
        listings: dict[str, Counter[str]] = defaultdict(Counter)
        for (drug,), forms, count in self.single[["drugs", "forms", "products"]].to_numpy():
            listings[drug][forms[0] if forms else ""] += int(count)
        return {
            drug: ((drug,), max(listings[drug], key=listings[drug].__getitem__, default=""))
            for drug in self.classes
        }

    def brands(self) -> dict[str, Product]:
        """Each brand of one word that stands for one product. Its line extensions are ignored."""
        meanings: dict[str, set[Product | None]] = defaultdict(set)
        for drugs, forms, cell in self.directory[["drugs", "forms", "brand_names"]].to_numpy():
            known = tuple(sorted({drug for drug in drugs if drug in self.classes}))
            is_clear = known and len(set(forms)) == 1 and len(drugs) <= MOST_INGREDIENTS
            for brand in filter(BRAND.fullmatch, items(cell)):
                meanings[brand].add((known, forms[0]) if is_clear else None)
        return {brand: one for brand, (one, *more) in meanings.items() if one and not more}

    def added(self) -> Iterator[tuple[str, Product]]:
        for drugs, form, names in addition("names").to_numpy():
            for drug in drugs.split("+"):
                if drug not in self.classes and drug not in self.broader:
                    raise SystemExit(f"names.csv: {drug} is in no class of classes.csv.")
            yield from ((name, (tuple(drugs.split("+")), form)) for name in items(names))

    def wordings(self, product: Product) -> list[str]:
        drugs, form = product
        found = [each for drug in drugs for each in (drug, *self.classes.get(drug, ()))]
        wordings = [f"{form} {each}".strip() for each in dict.fromkeys(self._implied(found))]
        return [*wordings, "inhaler"] if form == "inhaled" else wordings

    def _implied(self, wordings: Iterable[str]) -> Iterator[str]:
        for wording in wordings:
            yield wording
            yield from self._implied(self.broader.get(wording, ()))

    def table(self) -> pd.DataFrame:
        english = SpellChecker()
        generics, added = self.generics(), dict(self.added())
        brands = {name: each for name, each in self.brands().items() if name not in english}
        rows = defaultdict(list)
        for name, product in sorted((brands | generics | added).items()):
            wordings = self.wordings(product)
            mark = next((kind for kind in ("analyte", "word") if name in self.words[kind]), "")
            if name not in generics | added and FIRST_NAMES.intersection(wordings):
                mark = "word"
            rows["|".join(wordings), mark].append(name)
        return pd.DataFrame(
            [("|".join(names), *key) for key, names in sorted(rows.items())],
            columns=["names", "wordings", "mark"],
        )


def drug_table(source: Path) -> str:
    directory = pd.read_csv(source, sep="\t", quoting=3, dtype=str, keep_default_na=False)
    return HEAD + Medicines(directory).table().to_csv(index=False, lineterminator="\n")


if __name__ == "__main__":
    sys.stdout.write(drug_table(Path(sys.argv[1])))
