from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.formats.results.sssom import append_decision, drop_decisions, read_decisions
from kbtools.model.errors import InputError
from kbtools.model.language import Decision

DECISIONS = [
    Decision(phrase='=1+1 "sore" belly', finding="pain: 50% of it", accepted=True, name="Pain"),
    Decision(phrase="# of falls", finding="HP:0002527", accepted=True, polarity="absent"),
    Decision(phrase="cold", finding="chills", accepted=False),
    Decision(phrase="odd spell", finding=None, accepted=False),
]


def test_decisions_are_read_back_as_they_were_saved(tmp_path):
    for decision in DECISIONS:
        append_decision(tmp_path / "reviewed.tsv", decision)
    assert read_decisions(tmp_path / "reviewed.tsv") == DECISIONS
    assert "'=1+1" in (tmp_path / "reviewed.tsv").read_text()


def test_a_row_is_added_in_the_files_own_column_order(write):
    header = "comment\tobject_id\tpredicate_id\tpredicate_modifier\tsubject_label\n"
    path = write({"r.tsv": header + "mine\tfever\tskos:closeMatch\t\thot"}) / "r.tsv"
    append_decision(path, DECISIONS[2])
    assert path.read_text().splitlines()[1:] == [
        "mine\tfever\tskos:closeMatch\t\thot",
        "\tfinding:chills\tskos:exactMatch\tNot\tcold",
    ]


def test_an_unknown_predicate_is_refused_with_its_line(write):
    path = write({"r.tsv": "subject_label\tpredicate_id\tobject_id\nhot\towl:sameAs\tfever\n"})
    with pytest.raises(InputError, match=r"r\.tsv:2: the predicate 'owl:sameAs'"):
        read_decisions(path / "r.tsv")


@given(st.text(alphabet='ab\t\n",#:%', max_size=40))
def test_any_rows_give_decisions_or_an_input_error(tmp_path, rows):
    path = tmp_path / "r.tsv"
    path.write_text(f"predicate_id\tsubject_label\tobject_id\nskos:exactMatch\t{rows}")
    with suppress(InputError):
        assert all(decision.phrase for decision in read_decisions(path))


def test_other_tools_mapping_sets_are_read_and_added_to(reference_data, tmp_path, caplog):
    for name in ("long-header.sssom.tsv", "no-modifier.sssom.tsv"):
        path = tmp_path / name
        path.write_bytes((reference_data / "hard" / "files" / name).read_bytes())
        theirs = read_decisions(path)
        assert [decision.finding for decision in theirs] == ["fever", "cough"]
        for decision in DECISIONS:
            append_decision(path, decision)
        assert read_decisions(path) == [*theirs, *DECISIONS]
    assert not caplog.messages


def test_a_row_brings_the_column_and_the_prefix_that_it_needs(write):
    head = "# curie_map:\n#   x: https://example.org/\n"
    table = "subject_label\tpredicate_id\tobject_id\nhot\tskos:exactMatch\tx:1\n"
    path = write({"r.tsv": head + table}) / "r.tsv"
    append_decision(path, Decision(phrase="fit", finding="HP:0001250", accepted=False))
    assert path.read_text().splitlines() == [
        "# curie_map:",
        '#   HP: "http://purl.obolibrary.org/obo/HP_"',
        "#   x: https://example.org/",
        "predicate_modifier\tsubject_label\tpredicate_id\tobject_id",
        "\thot\tskos:exactMatch\tx:1",
        "Not\tfit\tskos:exactMatch\tHP:0001250",
    ]


def test_a_column_that_sssom_lacks_is_named(write, caplog):
    text = "subject_label\tpredicate_id\tmodifier\tobject_id\tauthor_id\n"
    read_decisions(write({"r.tsv": text}) / "r.tsv")
    (warning,) = caplog.messages
    assert "'modifier' is not read. Call it predicate_modifier" in warning


FIRST_RELEASE = """#curie_map:
#  HP: http://purl.obolibrary.org/obo/HP_
#  finding: "urn:kbtools:finding:"
#license: https://w3id.org/sssom/license/unspecified
#mapping_set_id: urn:kbtools:reviewed
subject_type\tsubject_label\tpredicate_id\tobject_id\tmapping_justification
"""


@pytest.mark.filterwarnings("ignore")
def test_sssoms_own_parser_takes_every_row_of_a_new_file_and_of_the_first_releases(write):
    parsers, writers = map(pytest.importorskip, ("sssom.parsers", "sssom.writers"))
    folder = write({"old.sssom.tsv": FIRST_RELEASE})
    for path in (folder / "new.sssom.tsv", folder / "old.sssom.tsv"):
        for decision in DECISIONS:
            append_decision(path, decision)
        mappings = parsers.parse_sssom_table(path)
        mappings.clean_prefix_map(strict=True)
        with (folder / "theirs.tsv").open("w") as out:
            writers.write_table(mappings, out)
        again = read_decisions(folder / "theirs.tsv")
        assert {(d.phrase, d.finding, d.accepted, d.polarity) for d in again} == {
            (d.phrase, d.finding, d.accepted, d.polarity) for d in DECISIONS
        }


def test_a_dropped_row_goes_whole_though_a_cell_runs_over_two_lines(write):
    header = "subject_label\tpredicate_id\tobject_id\tcomment\n"
    rest = "# Checked.\ncold\tskos:exactMatch\tchills\t\n"
    path = write({"r.tsv": f'{header}hot\tskos:exactMatch\tfever\t"one\ntwo"\n{rest}'}) / "r.tsv"
    drop_decisions(path, read_decisions(path)[:1])
    assert path.read_text() == header + rest
