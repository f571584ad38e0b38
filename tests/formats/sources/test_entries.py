import json

import jsonschema
import numpy as np
import pytest
import yaml

import kbtools
from kbtools import Project
from kbtools.formats.sources.entries.schema import schema_files
from kbtools.workflows.starter import starter_folder
from tests.samples import COUNTED_PROFILES, ENTRIES, HPO, NETWORK

FLU, GOUT, FINDINGS = ENTRIES


def edited(name, old, new):
    assert old in ENTRIES[name]
    return ENTRIES | {name: ENTRIES[name].replace(old, new)}


def test_a_disease_and_its_findings_are_read_whole(write):
    more = (
        "mondo: mondo:0000001\nicd10cm: j10\nicd9cm: [487.0, {code: 038.9, share: 10%}]\nsex: F\n"
    )
    project = Project(write(ENTRIES | {FLU: ENTRIES[FLU] + more + "broader: gout\n"}))
    (flu,) = project.show("grippe")
    described = {"id": "flu", "system": "infectious", "urgency": "urgent", "broader": "gout"}
    assert flu.disease.items() >= (described | {"mondo": "MONDO:0000001", "sex": "female"}).items()
    assert [(row["icd9"], row["share"]) for row in flu.codes] == [("487.0", 1), ("038.9", 0.1)]
    assert [row["icd10"] for row in flu.icd10] == ["J10"]
    assert [(row["effect"], row["share"], row["line"]) for row in flu.causes] == [("gout", 0.01, 6)]
    assert [(row["finding"], row["ratio"]) for row in project.show("gout")[0].risks] == [
        ("beer", 3)
    ]
    mapped = project.map_case("Podagra. Temperature 39 C.")
    assert {mention.finding for mention in mapped.findings} == {"toe", "fever"}


def test_a_count_gives_the_link_at_which_patients_show_the_finding_that_often(make_kb):
    cough = make_kb(ENTRIES).links.set_index("finding").loc["cough"]
    assert 1 - (1 - 0.04) * (1 - cough["probability"]) == pytest.approx(14 / 50)
    assert (cough["basis"], cough["source"], cough["n"]) == ("counted", "our clinic", 50)


def test_a_count_of_all_does_not_make_a_finding_certain(make_kb):
    links = make_kb(edited(FLU, "14/50", "50 of 50")).links.set_index("finding")
    assert links["probability"]["cough"] == pytest.approx((0.99 - 0.04) / 0.96)


def test_show_gives_the_basis_of_each_number(write, cli):
    write(ENTRIES | {FINDINGS: ENTRIES[FINDINGS].replace("  background: 0.001\n", "")})
    cli("ingest")
    shown = " ".join(cli("show", "flu").out.split())
    assert "counted (our clinic, n = 50) seen in 14/50" in shown
    assert "Fever fever 5 estimated" in shown
    assert "Leak: 0.04, counted (our survey, n = 500)" in cli("show", "cough").out
    assert "Leak: 0.002, derived" in cli("show", "toe").out


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "message"),
    [
        (FLU, "  fever:", "  fevr:", 8, "no finding 'fevr'. Did you mean fever?"),
        (FLU, "  gout:", "  gotu:", 6, "Did you mean gout?"),
        (GOUT, "  beer:", "  bere:", 4, "Did you mean beer?"),
        (FLU, "synonyms:", "synonym:", 2, "Did you mean synonyms?"),
        (FLU, "urgent", "urgnet", 4, "Did you mean urgent?"),
        (FLU, "source:", "sourse:", 9, "Did you mean source?"),
        (FLU, "0.8", "often", 8, "'often' is not a number"),
        (FLU, "0.8", "", 8, "blank"),
        (FLU, "0.8", "80", 8, "outside 0 to 1"),
        (FLU, "0.8", "4/5", 8, "a count needs its source"),
        (FLU, ", source: our clinic", "", 9, "a count needs its source"),
        (FLU, "14/50", "51/50", 9, "is not a count"),
        (FLU, "cases:", "rate: 0.2, cases:", 9, "just one of"),
        (FLU, "  cough:", "  fever:", 9, "stands twice"),
        (FLU, "name: Influenza\n", "", 1, "flu has no name"),
        (FLU, "prior: 0.1", "prior: 0.1\nmondo: 5812", 4, "not a Mondo id"),
        (FLU, "prior: 0.1", "prior: 0.1\nicd9cm:\n- 487\n- J10", 6, "not an ICD-9-CM code"),
        (FLU, "  fever: 0.8", "\tfever: 0.8", 8, "not valid YAML"),
        (GOUT, "  toe: 0.9\n  fever: 0.2", "  - toe\n  - fever", 5, "each with a colon"),
        (FINDINGS, "kind: sign", "kind: sing", 3, "Did you mean sign?"),
        (FINDINGS, "kind: sign", "is_a: [couhg]", 3, "Did you mean cough?"),
        (FINDINGS, "temperature:", "temprature:", 6, "Did you mean temperature?"),
        (FINDINGS, "{from: 38}", "{}", 6, "a band needs an end"),
        (FINDINGS, "background: 0.01", "background: 2", 4, "outside 0 to 1"),
        (FINDINGS, "[podagra]", "\n  - podagra\n  - {sore|hot}", 15, "put it in quotes"),
    ],
)
def test_a_slip_is_reported_once_at_its_line(write, name, old, new, line, message):
    folder = write(edited(name, old, new))
    problems = [p for p in kbtools.validate(folder) if p.severity == "error" or message in str(p)]
    assert [(problem.file, problem.line) for problem in problems] == [(str(folder / name), line)]
    assert message in problems[0].message


def test_every_slip_of_a_file_comes_in_one_run(write):
    text = "nmae: Flu\nurgncy: urgent\nsex: x\nfindings:\n  fever: a\n  cough: b\n  rash: 0.1\n"
    problems = kbtools.validate(write(ENTRIES | {FLU: text}))
    assert [problem.line for problem in problems if problem.severity == "error"] == [
        1,
        2,
        3,
        5,
        6,
        7,
    ]


def test_an_entry_as_people_type_it_reads_as_a_clean_one(write):
    typed = (
        "\ufeff---\r\nName: Influenza\r\nSynonyms: grippe\r\nPrior: 10%\r\nUrgency: Urgent\r\n"
        "risks:\r\n\r\nCauses: {gout: '0,01'}\r\nFindings:\r\n    fever: 80 %  # from memory\r\n"
        "    cough:\r\n        Cases: 14 / 50\r\n        Source: our clinic\r\n"
    )
    clean = Project(write(ENTRIES)).kb
    assert kbtools.diff(clean, write({FLU: typed})).changes == ()


def test_a_stray_file_among_entries_is_named(write):
    (problem,) = kbtools.validate(write(ENTRIES | {"diseases/joints/new.yaml.txt": "name: New"}))
    assert (problem.rule, "new.yaml," in problem.message) == ("misnamed-file", True)


def test_a_new_disease_with_a_new_finding_takes_two_files(write):
    finding = "stiff:\n  name: Stiff neck\n  background: 0.002\n  wordings: [nuchal rigidity]\n"
    disease = "name: Meningitis\nprior: 0.01\nfindings:\n  fever: 0.9\n  stiff: 0.8\n"
    before = Project(write(ENTRIES)).kb
    project = Project(
        write({FINDINGS: ENTRIES[FINDINGS] + finding, "diseases/brain/meningitis.yaml": disease})
    )
    assert project.validate() == []
    assert project.diagnose("Fever and nuchal rigidity.").ranking[0].disease == "meningitis"
    assert {change.change for change in kbtools.diff(before, project.kb).changes} == {"added"}


@pytest.mark.parametrize(
    "files",
    [
        ENTRIES,
        NETWORK,
        HPO,
        COUNTED_PROFILES | {"kb.toml": "priors.flatten = 0.5"},
        COUNTED_PROFILES
        | {"kb.toml": "priors.flatten = 0.5"}
        | {"priors.csv": "disease,sex,age_band,prior\n1,male,65+,0.2\n2,all,all,0.3\n"},
        NETWORK | {n: NETWORK[n].replace("flu", "../no: 1") for n in ("diseases.csv", "links.csv")},
    ],
    ids=["entries", "tables", "hpo", "profiles", "given priors", "odd ids"],
)
@pytest.mark.parametrize("with_sources", [True, False], ids=["project", "store alone"])
def test_any_knowledge_base_comes_back_from_entries_the_same(write, files, with_sources):
    folder = write({f"old/{name}": text for name, text in files.items()})
    old = Project(folder / "old")
    (old if with_sources else Project.of(old.kb)).export(folder / "new", format="entries")
    before, after = old.kb.network, Project(folder / "new").kb.network
    diseases = [after.disease_index[disease] for disease in before.disease_ids]
    findings = [after.finding_index[finding] for finding in before.finding_ids]
    np.testing.assert_allclose(after.priors[..., diseases], before.priors, rtol=1e-12)
    np.testing.assert_allclose(after.leaks[findings], before.leaks, rtol=1e-12)
    np.testing.assert_allclose(after.links[findings][:, diseases].toarray(), before.links.toarray())
    assert sorted(Project(folder / "new").kb.links["basis"]) == sorted(old.kb.links["basis"])


@pytest.mark.parametrize("form", ["entries", "tables"])
def test_an_export_keeps_risks_and_causes(write, form):
    folder = write({f"old/{name}": text for name, text in ENTRIES.items()})
    Project(folder / "old").export(folder / "new", format=form)
    assert kbtools.diff(folder / "old", folder / "new").changes == ()


def test_the_starters_schemas_are_those_of_the_models():
    for path, text in schema_files(starter_folder() / "kb_sources").items():
        assert json.loads(path.read_text()) == json.loads(text), "Run kbtools upgrade."


def test_another_validator_accepts_entries_by_the_schema_and_refuses_slips():
    schemas, sources = kbtools.entry_schemas(), starter_folder() / "kb_sources"
    for schema in schemas.values():
        jsonschema.Draft202012Validator.check_schema(schema)
    disease, findings = (jsonschema.Draft202012Validator(schema) for schema in schemas.values())
    for text in (ENTRIES[FLU], *map(type(sources).read_text, sources.glob("diseases/renal/a*"))):
        disease.validate(yaml.safe_load(text))
    for text in (ENTRIES[FINDINGS], (sources / "findings" / "general.yaml").read_text()):
        findings.validate(yaml.safe_load(text))
    for old, new in [("0.8", "80"), ("urgent", "soon"), ("synonyms", "aka"), ("14/50", "many")]:
        assert not disease.is_valid(yaml.safe_load(ENTRIES[FLU].replace(old, new)))


def test_entries_default_to_the_differential_and_a_conversion_keeps_its_algorithm(write):
    folder = write(
        {f"entries/{name}": text for name, text in ENTRIES.items()}
        | {f"tables/{name}": text for name, text in NETWORK.items()}
    )
    assert Project(folder / "entries").diagnose("Fever.").algorithm == "differential"
    Project(folder / "tables").export(folder / "converted", format="entries")
    assert Project(folder / "converted").diagnose("Fever.").algorithm == "exact"


def test_an_entry_that_cannot_be_read_gets_no_warning_of_what_it_seems_to_lack(write):
    problems = Project(write(edited(GOUT, "  toe", "\ttoe"))).validate()
    assert [p.rule for p in problems if p.file.endswith("gout.yaml")] == ["malformed-line"]


def test_a_count_under_the_background_is_named_as_the_cause_of_a_zero_link(write):
    problems = Project(write(edited(FLU, "14/50", "1/50"))).validate()
    assert any(p.rule == "zero-link" and "background" in p.message for p in problems)
