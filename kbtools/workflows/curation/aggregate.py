"""From the NHDS public-use file to a table of counts that is small enough to keep in a project."""

from pathlib import Path

from kbtools.derive.survey_counts import aggregate_records
from kbtools.formats.sources.discharge_tables import write_aggregated
from kbtools.formats.sources.nhds import read_nhds
from kbtools.formats.text import reading
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import AggregatedCounts

_TITLE = "Counted by kbtools aggregate"


def aggregate(nhds_file: Path | str, *, out: Path | str) -> AggregatedCounts:
    """Write discharges and records by code, sex and age band, any-listed and first-listed."""
    source = Path(nhds_file)
    if Path(out).exists() and not _is_replaceable(Path(out)):
        message = "this exists, and is not a table from aggregate. Name another file with --out."
        raise InputError(message, Place(out))
    microdata = read_nhds(source)
    counts = aggregate_records(microdata)
    title = (
        f"{_TITLE} from the {len(microdata.records)} records of {source.name}"
        " with newborns left out.\n"
        "Source: National Hospital Discharge Survey (National Center for Health Statistics)."
    )
    write_aggregated(Path(out), counts, title=title)
    return counts


def _is_replaceable(path: Path) -> bool:
    with reading(path), path.open("rb") as file:
        start = file.read(100)
    return not start or _TITLE.encode() in start
