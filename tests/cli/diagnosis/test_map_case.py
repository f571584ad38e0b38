import io
import json

import pytest

SOURCES = {
    "kb/diseases.csv": "id,name,prior\nflu,Flu,0.01\nappendicitis,Appendicitis,0.01\n",
    "kb/findings.csv": "id,name,leak\nfever,Fever,0.01\ncough,Cough,0.01\n"
    "rlq,ABDOMEN PAIN RIGHT LOWER QUADRANT,0.001\n",
    "kb/links.csv": "disease,finding,probability\nflu,fever,0.9\nflu,cough,0.9\n"
    "appendicitis,fever,0.5\nappendicitis,rlq,0.9\n",
}
DOUBTFUL = ("--present", "right lower quadrant pain", "--format", "jsonl")


@pytest.fixture(autouse=True)
def store(cli, write):
    write(SOURCES)
    assert cli("ingest", "kb").status == 0


@pytest.fixture
def answer(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def test_the_table_marks_the_text_and_obeys_no_markup_or_escape_in_it(cli):
    out = cli("map-case", "--text", "[red]Fever\x1b[2J, no cough, possible uveitis.").out
    assert "[red][+Fever]\ufffd[2J, no [-cough]" in out
    assert "Unmapped: uveitis" in out


def test_a_json_line_holds_the_words_and_offsets(cli):
    line = json.loads(
        cli("map-case", "--text", "A 9-year-old girl. No cough.", "--format", "jsonl").out
    )
    assert (line["age"], line["sex"], line["review"], line["unmapped"]) == (9, "female", [], [])
    assert line["findings"] == [
        {"finding": "cough", "name": "Cough", "status": "absent", "text": "cough"}
        | {"method": "name", "start": 22, "end": 27}
        | {"section": None, "subject": "patient", "assertion": "absent", "time": "now"}
        | {"date": None, "specimen": None}
    ]


def test_corrected_output_is_diagnosed_with_its_reference(cli, write):
    write({"a.yaml": "text: Fever and cough.\nreference: [Appendicitis]\n"})
    mapped = cli("map-case", "a.yaml", "--format", "jsonl").out
    write({"as-is.jsonl": mapped, "edited.jsonl": mapped.replace('"cough"', '"rlq"')})
    ranks = [
        json.loads(cli("diagnose", name, "--algorithm", "tb", "--format", "jsonl").out)[
            "reference_rank"
        ]
        for name in ("as-is.jsonl", "edited.jsonl")
    ]
    assert ranks == [2, 1]


def test_a_phenopacket_has_the_excluded_findings_too(cli):
    packet = json.loads(cli("map-case", "--text", "Fever, no cough", "--format", "phenopacket").out)
    features = [
        (f["type"]["label"], f.get("excluded", False)) for f in packet["phenotypicFeatures"]
    ]
    assert features == [("Fever", False), ("Cough", True)]


def test_a_batch_goes_on_past_a_bad_line_and_ranks_its_unmatched_phrases(cli, write):
    write({"b.jsonl": '{"text": "Uveitis, colitis."}\n{"text": \n{"text": "Fever; uveitis."}\n'})
    result = cli("map-case", "b.jsonl", "--format", "jsonl")
    assert result.status == 1
    assert ["error" in json.loads(line) for line in result.out.splitlines()] == [False, True, False]
    assert result.err.split()[-4:] == ["2", "uveitis", "1", "colitis"]


def test_an_accepted_answer_holds_at_once_and_in_later_runs(cli, answer):
    answer("7\n1\n")
    first = cli("map-case", *DOUBTFUL, "--review")
    later = cli("map-case", *DOUBTFUL, "--review")
    assert first.err.count("Which does it mean?") == 2
    assert "Which" not in later.err
    assert first.out == later.out
    assert json.loads(later.out)["findings"][0]["finding"] == "rlq"
    assert (
        "[-right lower quadrant pain]"
        in cli("map-case", "--text", "No right lower quadrant pain").out
    )


def test_a_refusal_is_never_asked_again_and_leaves_the_phrase_unmapped(cli, answer):
    answer("n\n")
    cli("map-case", *DOUBTFUL, "--review")
    later = cli("map-case", *DOUBTFUL, "--review")
    assert "Which" not in later.err
    assert json.loads(later.out)["unmapped"] == ["right lower quadrant pain"]


def test_an_answer_that_is_put_off_saves_nothing(cli, answer, tmp_path):
    answer("\n")
    assert json.loads(cli("map-case", *DOUBTFUL, "--review").out)["review"]
    assert not (tmp_path / "mappings").exists()


def test_a_saved_refusal_overrules_the_knowledge_bases_own_wording(cli, write):
    header = "subject_label\tpredicate_id\tpredicate_modifier\tobject_id\n"
    write({"mappings/reviewed.sssom.tsv": header + "febrile\tskos:exactMatch\tNot\tfever\n"})
    line = json.loads(cli("map-case", "--text", "Febrile.", "--format", "jsonl").out)
    assert (line["findings"], line["unmapped"]) == ([], ["Febrile"])
