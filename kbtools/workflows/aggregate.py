"""From the NHDS public-use file to a table of counts that is small enough to keep in a project."""

from pathlib import Path

from kbtools.derive.survey_counts import aggregate_records
from kbtools.formats.discharge_tables import write_aggregated
from kbtools.formats.nhds import read_nhds
from kbtools.model.discharges import AggregatedCounts
from kbtools.model.errors import InputError, Place


def aggregate(nhds_file: Path | str, *, out: Path | str) -> AggregatedCounts:
    """Write discharges and records by code, sex and age band, any-listed and first-listed."""
    source = Path(nhds_file)
    if Path(out).resolve() == source.resolve():
        raise InputError("this is the input. Name another file with --out.", Place(out))
    microdata = read_nhds(source)
    counts = aggregate_records(microdata)
    title = (
        f"Counted by kbtools aggregate from the {len(microdata.records)} records of {source.name}"
        " with newborns left out.\n"
        "Source: National Hospital Discharge Survey (National Center for Health Statistics)."
    )
    write_aggregated(Path(out), counts, title=title)
    return counts
