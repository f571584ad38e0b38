"""From a survey's records to a table of counts that is small enough to keep in a project."""

from collections.abc import Sequence
from pathlib import Path

from kbtools.derive.priors.survey_counts import aggregate_first_listed, aggregate_records
from kbtools.formats.sources.discharge_tables import COUNTED_BY, COUNTS, write_counts
from kbtools.formats.sources.nhds import NHDS, is_public_use_file, read_nhds
from kbtools.formats.sources.visits import read_gems, read_visits
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import AggregatedCounts, FirstListedCounts


def aggregate(
    nhds_file: Path | str,
    *,
    out: Path | str,
    gems: Path | str | None = None,
    only: Sequence[str] = (),
    without: Sequence[str] = (),
    source: str = "",
) -> AggregatedCounts | FirstListedCounts:
    """Write patients and records by code, sex and age band, from NHDS or from a table of visits.

    ICD-9 codes are counted any-listed and first-listed. ICD-10 codes, and those that the mappings
    in `gems` turn into ICD-10, are counted first-listed. `only` and `without` choose visits by
    conditions such as "year=2019". `source` is the credit that the priors will carry.
    """
    path = Path(nhds_file)
    COUNTS.check(Path(out))
    if is_public_use_file(path):
        if only or without:
            raise InputError("--only and --without are for a table of visits.", Place(path))
        microdata, choices, source = read_nhds(path), ["with newborns left out"], source or NHDS
    else:
        microdata = read_visits(path, only=only, without=without)
        choices = [*(f"with {c}" for c in only), *(f"without {c}" for c in without)]
    if gems and microdata.system == "icd10":
        raise InputError("these codes are ICD-10 already. Leave --gems out.", Place(path))
    counts: AggregatedCounts | FirstListedCounts
    if gems:
        counts = aggregate_first_listed(microdata, read_gems(Path(gems)))
        choices.append(f"through {Path(gems).name}")
    elif microdata.system == "icd10":
        counts = aggregate_first_listed(microdata)
    else:
        counts = aggregate_records(microdata)
    title = " ".join(
        [f"{COUNTED_BY} from the {len(microdata.records)} records of {path.name}", *choices]
    )
    write_counts(Path(out), counts, title=f"{title}.", source=source or path.name)
    return counts
