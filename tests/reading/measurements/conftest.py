import pytest

from kbtools.formats.language import read_language
from kbtools.formats.measurement_tables import read_measurement_tables
from kbtools.model.attributes import Attributes
from kbtools.reading.document import Layout
from kbtools.reading.measurements import MeasurementReader
from kbtools.reading.measurements.vocabulary import Vocabulary
from kbtools.reading.policy import presents
from kbtools.workflows.starter import starter_folder

LANGUAGE = [starter_folder() / "mappings" / "language"]


@pytest.fixture(scope="session")
def tables():
    return read_measurement_tables(LANGUAGE)


@pytest.fixture(scope="session")
def reader(starter, tables):
    return MeasurementReader(starter, Vocabulary(tables))


@pytest.fixture(scope="session")
def read(reader):
    """A text's readings, with no attribute but those that the measurement reader finds itself."""
    layout = Layout(read_language(LANGUAGE))

    def read(text, sex=None, age=None, reader=reader):
        return reader.read(layout.read(text), lambda span: Attributes(), sex, age)

    return read


@pytest.fixture(scope="session")
def signs():
    """Readings as a set of the +present and -absent findings that count, with ? for a doubt."""

    def signs(readings):
        marks = {"present": "+", "absent": "-"}
        mentions = [mention for reading in readings for mention in reading.mentions]
        counted = [m for m in mentions if not m.reason and presents(m.attributes)]
        doubts = {"?" for reading in readings if reading.doubt}
        return {marks[m.status] + m.finding for m in counted} | doubts

    return signs


@pytest.fixture(scope="session")
def present(read, signs):
    """The present findings and doubts of a text, sorted, in one string."""

    def present(text, sex="male", age=50):
        said = signs(read(text, sex, age))
        return " ".join(sorted(sign.lstrip("+") for sign in said if sign[0] != "-"))

    return present
