"""A store of each released format, as `kbtools ingest released/sources` wrote it at the time."""

import bz2
from pathlib import Path

import pytest

from kbtools import Case, diagnose, open_kb
from kbtools.store.schema import FORMAT_VERSION

RELEASED = Path(__file__).parent / "released"

ROWS = {"diseases": 2, "findings": 4, "links": 4, "neighbours": 2, "priors": 16, "strata": 15}
ONE_ROW = [
    "denials",
    "disease_links",
    "icd9",
    "parents",
    "synonyms",
    "disease_synonyms",
    "replacements",
    "rules",
    "bands",
]


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def released(request, tmp_path):
    stored = bz2.decompress((RELEASED / f"format-{request.param}.duckdb.bz2").read_bytes())
    (tmp_path / "kb.duckdb").write_bytes(stored)
    kb = open_kb(tmp_path / "kb.duckdb")
    assert len(kb.estimates) == (request.param > 1)
    assert len(kb.risks) == len(kb.causes) == len(kb.icd10) == (request.param > 1)
    yield kb
    assert (tmp_path / "kb.duckdb").read_bytes() == stored


def test_a_released_store_opens_whole(released):
    expected = ROWS | dict.fromkeys(ONE_ROW, 1)
    expected["priors"] += 14 * len(released.estimates)  # Relative rates fill every stratum.
    assert {table: len(getattr(released, table)) for table in expected} == expected
    assert released.links["publications"].tolist() == ["PMID:1", "", "", ""]
    assert released.settings.checks.waivers[0].reason == "Stored with the settings."
    assert set(released.links["basis"]) == {"estimated"}
    assert set(released.links["method"]) == {"given"}
    assert released.disease_id("grippe") == "flu"


def test_a_released_store_still_maps_and_ranks_as_by_hand(released):
    (result,) = diagnose(released, [Case(text="Podagra. Temperature 39 C.")])
    # Each disease takes half of the other's links, by noisy-OR.
    fever, toe, prior = (0.82, 0.52), (0.45, 0.9), (0.1, 0.02)

    def joint(*ill):
        chance, no_fever, no_toe = 1, 1 - 0.01, 1 - 0.001
        for disease, has in enumerate(ill):
            chance *= prior[disease] if has else 1 - prior[disease]
            no_fever *= 1 - has * fever[disease]
            no_toe *= 1 - has * toe[disease]
        return chance * (1 - no_fever) * (1 - no_toe)

    evidence = joint(0, 0) + joint(1, 0) + joint(0, 1) + joint(1, 1)
    assert result.algorithm == "exact"
    assert result.ranking[0].disease == "flu"
    assert result.ranking[0].probability == pytest.approx((joint(1, 0) + joint(1, 1)) / evidence)
