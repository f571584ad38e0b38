import pytest

from kbtools.model.case import Case
from kbtools.workflows.diagnosis.map_cases import make_mapper


@pytest.fixture(scope="session")
def starter_mapper(starter):
    return make_mapper(starter)


@pytest.fixture(scope="session")
def read_chart(starter_mapper):
    """read_chart("text") maps a text onto the starter."""
    return lambda text: starter_mapper.map(Case(text=text))


@pytest.fixture(scope="session")
def stated(starter):
    """stated(case) gives the present findings with their ancestors, and a test for absence."""
    ids, rows = starter.network.finding_ids, starter.network.finding_index

    def above(finding):
        return {finding, *(ids[row] for row in starter.hierarchy.ancestors(rows[finding]))}

    def stated(case):
        present, absent = (
            {m.finding for m in case.findings if m.status == status}
            for status in ("present", "absent")
        )
        return set().union(*map(above, present)), lambda f: not absent.isdisjoint(above(f))

    return stated
