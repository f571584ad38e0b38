import pytest

from kbtools.formats.measurement_tables import read_measurement_tables
from kbtools.reading.measurements import MeasurementReader
from kbtools.workflows.starter import starter_folder


@pytest.fixture(scope="session")
def tables():
    return read_measurement_tables([starter_folder() / "mappings" / "language"])


@pytest.fixture(scope="session")
def reader(starter, tables):
    return MeasurementReader(starter, tables)


@pytest.fixture(scope="session")
def signs():
    """Readings as a set of +present and -absent findings, with ? for a doubt."""

    def signs(readings):
        marks = {"present": "+", "absent": "-"}
        said = {marks[m.status] + m.finding for reading in readings for m in reading.mentions}
        return said | {"?" for reading in readings if reading.doubt}

    return signs


@pytest.fixture(scope="session")
def present(reader, signs):
    """The present findings and doubts of a text, sorted, in one string."""

    def present(text, sex="male", age=50):
        said = signs(reader.read_text(text, sex, age))
        return " ".join(sorted(sign.lstrip("+") for sign in said if sign[0] != "-"))

    return present
