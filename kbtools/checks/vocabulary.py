"""Rules about names and synonyms: one concept, one finding; one wording, one meaning."""

from collections.abc import Iterator
from dataclasses import asdict

import pandas as pd
from rapidfuzz.distance import OSA

from kbtools.checks.rule import Checked, Fault, label, repeats, rows, rule
from kbtools.model.errors import Place
from kbtools.model.kb.knowledge_base import KnowledgeBase, Row, fold, place
from kbtools.model.near_match import did_you_mean
from kbtools.model.wordings import expand_wordings

_SHORTEST_MISSPELT_WORD = 6


@rule("near-duplicate-finding", "warning", "Merge the two, keeping one name as a synonym.")
def near_duplicate_finding(project: Checked) -> Iterator[Fault]:
    """Two findings for one concept split its links, and a case can match only one of them.

    Names are near duplicates if the mapper reads them alike, or if they differ by one slip of the
    keys in a word that no dictionary has.
    """
    mapper = project.mapper()
    readings: dict[object, Row] = {}
    but_one_word: dict[frozenset[str], list[tuple[str, Row]]] = {}
    for row in rows(project.kb.findings):
        twin = readings.setdefault(mapper.reading_of(row["name"]) or row["id"], row)
        words = frozenset(fold(row["name"]).split())
        for word in (w for w in sorted(words) if len(w) >= _SHORTEST_MISSPELT_WORD and w.isalpha()):
            others = but_one_word.setdefault(words - {word}, [])
            for other_word, other in others:
                close = OSA.distance(word, other_word, score_cutoff=1) == 1
                if close and mapper.may_be_a_slip(word, other_word):
                    twin = other
            others.append((word, row))
        if fold(twin["name"]) != fold(row["name"]):
            yield Fault(
                row["id"], f"{label(row)} is much like {label(twin)} at {place(twin)}.", row
            )


@rule("ambiguous-synonym", "warning", "Keep the wording for one of them, or make it more exact.")
def ambiguous_synonym(project: Checked) -> Iterator[Fault]:
    """A wording that names two findings goes to review in every case that uses it.

    Different words that read alike are no fault in a finding and its ancestor: the reader settles
    those, and a new row of the package's language may bring them about in any project.
    """
    kb, mapper = project.kb, project.mapper()
    named = {
        mapper.reading_of(row["name"]): (row["name"], row | {"finding": row["id"]})
        for row in rows(kb.findings)
    }
    for row in rows(kb.synonyms):
        for wording in expand_wordings(row["synonym"]):
            reading = mapper.reading_of(wording)
            its_words, other = named.setdefault(reading, (wording, row))
            if reading and other["finding"] != row["finding"]:
                if _words(its_words) != _words(wording) and _are_kin(kb, row, other):
                    continue
                both = f"{row['finding']} and {other['finding']} (at {place(other)})"
                yield Fault(row["finding"], f"the synonym {wording!r} names both {both}.", row)
                break
    diseases = kb.diseases.rename(columns={"id": "disease", "name": "synonym"})
    wordings = pd.concat([diseases.drop_duplicates("synonym"), kb.disease_synonyms])
    wordings = wordings.assign(folded=wordings["synonym"].map(fold))
    for row, other in repeats(wordings.drop_duplicates(["disease", "folded"]), ["folded"]):
        both = f"{row['disease']} and {other['disease']} (at {place(other)})"
        yield Fault(row["disease"], f"the synonym {row['synonym']!r} names both {both}.", row)


def _words(wording: str) -> set[str]:
    return set(fold(wording).split())


def _are_kin(kb: KnowledgeBase, row: Row, other: Row) -> bool:
    one, two = (kb.network.finding_index[each["finding"]] for each in (row, other))
    return one in kb.hierarchy.implied(two) or two in kb.hierarchy.implied(one)


@rule("stale-review", "warning", "Correct the id, or delete the row to be asked again.")
def stale_review(project: Checked) -> Iterator[Fault]:
    """A reviewed mapping to a finding that is gone has no effect."""
    for decision in project.mapper().reviewed_unknown():
        message = f"{decision.phrase!r} is mapped to {decision.finding}, which is no finding."
        message += did_you_mean(str(decision.finding), project.kb.findings["id"].tolist())
        yield Fault(str(decision.finding), message, asdict(decision.place or Place("")))
