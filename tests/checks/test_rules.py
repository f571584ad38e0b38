import re
from pathlib import Path

import pytest

from kbtools import validate
from kbtools.checks.rule import RULES
from kbtools.checks.run import SETTINGS_RULES
from tests.samples import (
    AGGREGATED,
    COUNTED_PROFILES,
    COUNTS_HEADER,
    NETWORK,
    PAPERS_BUG,
    nhds_record,
)

CLEAN = COUNTED_PROFILES | {
    "findings.txt": COUNTED_PROFILES["findings.txt"]
    + "MX 13 SGOT 40 TO 119\nMX 14 SGOT GTR THAN 119\nMX 15 MICROCYTIC ANEMIA\n"
    + "MX 16 MACROCYTIC ANEMIA\nMX 17 SEX FEMALE\n",
    "diseases.txt": COUNTED_PROFILES["diseases.txt"]
    + "MX 01 13\nMX 01 14\nMX 01 15\nMX 01 16\nLINK C 13 1 PRIMARY ALDOSTERONISM\n",
    "bands.csv": "measurement,finding,low,high\nast,13,40,120\nast,14,120,\n",
    "parents.csv": "finding,parent\n",
    "classes.csv": "disease,system,broader\n1,endocrine,\n",
    "restrictions.csv": "kind,id,sex\n",
    "leaks.csv": "finding,leak\n12,0.1\n",
    "synonyms.csv": "finding,synonym\n12,cephalgia\n12,headaches\n",
    "disease_synonyms.csv": "disease,synonym\n1,Conn syndrome\n",
    "normals.csv": "phrase,finding\nnormotensive,11\n",
    "cases/one.yaml": "id: one\npositive: [headache]\nreference: [Conn syndrome]\n",
}


def added(lines):
    return {name: CLEAN.get(name, "") + text + "\n" for name, text in lines.items()}


def with_line(name, text):
    return CLEAN | added({name: text})


def changed(files, name, old, new):
    assert old in files[name]
    return files | {name: files[name].replace(old, new)}


def counts(row):
    return CLEAN | {"discharges.csv": f"{COUNTS_HEADER}401,9000\n{row}\n"}


def toml(text):
    return CLEAN | {"kb.toml": text}


WAIVER = '[[checks.waivers]]\nrule = "{}"\nsubject = "{}"\nreason = "Known."\n'
REVIEWED = "subject_label\tpredicate_id\tobject_id\nodd pain\tskos:exactMatch\t99"
SURVEY = nhds_record("female", 50, 10, "25510", "4019") + nhds_record("male", 50, 990, "486")

# The rule, sources that break it, and the subject and place that it must name.
WITH_A_SUBCODE = {"discharges.csv": CLEAN["discharges.csv"] + "401.0,9000,*,*,*,*,*,*\n"}

FAULTS = [
    ("malformed-line", with_line("diseases.txt", "MX 2 10"), None, "diseases.txt:13"),
    ("malformed-line", with_line("leaks.csv", "# a, b, c\n10,0.1,x"), None, "leaks.csv:4"),
    (
        "malformed-line",
        with_line("profiles/more.txt", "DISEASE 3\n24 10"),
        None,
        "profiles/more.txt:1",
    ),
    ("misnamed-file", NETWORK | {"Parent.xlsx": ""}, "Parent.xlsx", "Parent.xlsx:1"),
    (
        "restriction-against-counts",
        with_line("restrictions.csv", "disease,1,m"),
        "1",
        "restrictions.csv:2",
    ),
    ("lost-zero", with_line("icd9.csv", "1,401.1") | WITH_A_SUBCODE, "401", "icd9.csv:3"),
    ("ambiguous-code", CLEAN | WITH_A_SUBCODE, "401", "icd9.csv:3"),
    ("code-claimed-twice", with_line("icd9.csv", "2,401.1"), "401.1", "icd9.csv:4"),
    ("duplicate-id", with_line("findings.txt", "MX 10 OTHER"), "10", "findings.txt:12"),
    ("duplicate-name", with_line("findings.txt", "MX 20 headache"), "20", "findings.txt:12"),
    ("duplicate-link", with_line("diseases.txt", "MX 14 12"), "2/12", "diseases.txt:13"),
    ("duplicate-row", with_line("diseases.txt", "MX 13 12"), "2/12", "diseases.txt:13"),
    ("duplicate-row", with_line("leaks.csv", "12,0.2"), "12", "leaks.csv:3"),
    ("dangling-reference", with_line("diseases.txt", "MX 13 99"), "99", "diseases.txt:13"),
    ("dangling-reference", with_line("classes.csv", "2,x,9"), "9", "classes.csv:3"),
    ("dangling-reference", with_line("restrictions.csv", "finding,1,m"), "1", "restrictions.csv:2"),
    ("dangling-rule", with_line("normals.csv", "all well,99"), "99", "normals.csv:3"),
    ("unknown-measurement", with_line("bands.csv", "asx,15,1,"), "asx", "bands.csv:4"),
    (
        "stale-review",
        with_line("mappings/reviewed.sssom.tsv", REVIEWED),
        "99",
        "mappings/reviewed.sssom.tsv:2",
    ),
    ("unprofiled-link", with_line("diseases.txt", "LINK p 11 7 X"), "7", "diseases.txt:13"),
    ("hierarchy-cycle", with_line("parents.csv", "10,11\n11,12\n12,10"), "11", "parents.csv:3"),
    ("hierarchy-cycle", with_line("classes.csv", "2,x,2"), "2", "classes.csv:3"),
    ("out-of-range", with_line("diseases.txt", "MX 27 10"), "2/10", "diseases.txt:13"),
    ("out-of-range", changed(NETWORK, "diseases.csv", "0.1", "1.5"), "flu", "diseases.csv:2"),
    ("out-of-range", changed(NETWORK, "findings.csv", "0.05", "-1"), "cough", "findings.csv:3"),
    ("out-of-range", changed(NETWORK, "links.csv", "0.9", "90"), "gout/toe", "links.csv:4"),
    ("zero-prior", changed(NETWORK, "diseases.csv", "0.02", "0"), "gout", "diseases.csv:3"),
    ("zero-leak", with_line("leaks.csv", "10,0"), "10", "leaks.csv:3"),
    ("zero-link", changed(NETWORK, "links.csv", "0.9", "0"), "gout/toe", "links.csv:4"),
    ("implausible-leak", with_line("leaks.csv", "10,0.9"), "10", "leaks.csv:3"),
    (
        "implausible-leak",
        CLEAN | added({"leaks.csv": "11,0.01", "parents.csv": "12,11"}),
        "12",
        "leaks.csv:2",
    ),
    ("clamped-leak", toml("leaks.minimum = 0.001"), "10", "findings.txt:1"),
    ("default-link", changed(NETWORK, "links.csv", "0.9", ""), "gout/toe", "links.csv:4"),
    ("no-count", changed(CLEAN, "icd9.csv", "2,401\n", ""), "2", "diseases.txt:5"),
    ("count-exceeds-total", counts("255.1,3000,4000"), "255.1", "discharges.csv:4"),
    ("count-exceeds-total", counts("255.1,90000000"), "255.1", "discharges.csv:4"),
    ("counts-contradict-total", counts("255.1,9000,3000,3000"), "255.1", "discharges.csv:4"),
    ("counts-contradict-total", counts("401,8000"), "401", "discharges.csv:4"),
    ("count-below-threshold", counts("255.1,3"), "255.1", "discharges.csv:4"),
    ("repaired-cell", PAPERS_BUG, "1", "discharges.csv:3"),
    ("thin-cell", CLEAN | {"discharges.csv": SURVEY}, "1", "diseases.txt:1"),
    ("unmatched-code", with_line("icd9.csv", "2,402"), "402", "icd9.csv:4"),
    ("code-claimed-twice", with_line("icd9.csv", "1,401.1"), "401.1", "icd9.csv:4"),
    (
        "near-duplicate-finding",
        with_line("findings.txt", "MX 20 ANAEMIA MICROCYTIC"),
        "20",
        "findings.txt:12",
    ),
    (
        "near-duplicate-finding",
        with_line("findings.txt", "MX 20 HEADAHCE"),
        "20",
        "findings.txt:12",
    ),
    ("ambiguous-synonym", with_line("synonyms.csv", "11,{Cephalgia|x}"), "11", "synonyms.csv:4"),
    (
        "ambiguous-synonym",
        with_line("disease_synonyms.csv", "2,conn syndrome"),
        "2",
        "disease_synonyms.csv:3",
    ),
    ("band-gap", changed(CLEAN, "bands.csv", "40,120", "40,119"), "ast", "bands.csv:2"),
    ("band-overlap", changed(CLEAN, "bands.csv", "40,120", "40,130"), "ast", "bands.csv:3"),
    (
        "missing-least-band",
        changed(CLEAN, "diseases.txt", "MX 01 13\n", ""),
        "2/13",
        "diseases.txt:8",
    ),
    ("no-findings", with_line("diseases.txt", "DX 3 EMPTY"), "3", "diseases.txt:13"),
    ("uncaused-finding", with_line("findings.txt", "MX 20 COUGH"), "20", "findings.txt:12"),
    (
        "sex-conflict",
        CLEAN | added({"diseases.txt": "MX 01 17", "restrictions.csv": "disease,2,male"}),
        "2/17",
        "diseases.txt:13",
    ),
    (
        "indistinguishable-profiles",
        with_line("diseases.txt", "DX 3 TWIN\nMX 35 10\nMX 14 11"),
        "3",
        "diseases.txt:13",
    ),
    (
        "not-first-on-own-findings",
        with_line("diseases.txt", "DX 3 VAGUE\nMX 13 10\nMX 13 11\nMX 12 12"),
        "3",
        "diseases.txt:13",
    ),
    ("unreadable-case", with_line("cases/two.yaml", "id: two\nsex: [1"), "two", "cases/two.yaml"),
    (
        "unknown-reference",
        with_line("cases/two.yaml", "id: two\npositive: ['10']\nreference: [flu]"),
        "two",
        "cases/two.yaml:1",
    ),
    (
        "unknown-case-finding",
        with_line("cases/two.yaml", "id: two\npositive: [qqqq]"),
        "two",
        "cases/two.yaml:1",
    ),
    (
        "duplicate-case",
        with_line("cases/two.yaml", CLEAN["cases/one.yaml"]),
        "one",
        "cases/two.yaml:1",
    ),
    (
        "unusable-case",
        with_line("cases/two.yaml", "id: two\npositive: headache\nnegative: headache"),
        "two",
        "cases/two.yaml:1",
    ),
    ("malformed-line", with_line("findings.txt", "12 IM 5 TY 2"), None, "findings.txt:12"),
    (
        "count-exceeds-total",
        CLEAN | {"discharges.csv": AGGREGATED + "401,male,65+,5,1,0,0\n"},
        "401",
        "discharges.csv:4",
    ),
    (
        "default-leak",
        with_line("findings/new.yaml", "new: {name: New}"),
        "new",
        "findings/new.yaml:1",
    ),
    (
        "causes-itself",
        with_line("causes.csv", "disease,effect,share\n1,1,0.1"),
        "1",
        "causes.csv:2",
    ),
    (
        "duplicate-ontology-id",
        CLEAN | {"classes.csv": "disease,mondo\n1,MONDO:0000001\n2,MONDO:0000001\n"},
        "2",
        "classes.csv:3",
    ),
    ("unknown-rule", toml('[checks.severity]\nzero-priors = "off"'), "zero-priors", "kb.toml:2"),
    ("unused-waiver", toml(WAIVER.format("no-count", "gone")), "gone", "kb.toml:3"),
]


@pytest.mark.parametrize(("rule", "files", "subject", "place"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_rule_names_the_subject_and_place_of_its_fault(write, rule, files, subject, place):
    folder = write(files)
    assert any(
        subject in (None, problem.subject) and str(problem.place).startswith(f"{folder}/{place}")
        for problem in validate(folder)
        if problem.rule == rule
    )


@pytest.mark.parametrize("files", [CLEAN, NETWORK])
def test_no_rule_fires_on_the_sources_that_the_faults_were_made_from(write, files):
    assert validate(write(files)) == []


def test_every_rule_has_a_fault_above():
    assert {fault[0] for fault in FAULTS} == {*RULES, *SETTINGS_RULES}


@pytest.mark.parametrize(
    "files",
    [
        changed(CLEAN, "bands.csv", "40,120", "40,") | added({"parents.csv": "14,13"}),
        changed(CLEAN, "diseases.txt", "MX 01 13\n", "") | added({"parents.csv": "14,13"}),
        changed(CLEAN, "discharges.csv", "255.1,12000", "255.1,13000"),
        CLEAN | {"icd9.csv": "disease,icd9,share\n1,255.1,\n1,401,0.01\n2,401,0.99\n"},
        CLEAN | added({"findings.txt": "MX 20 MIGRAINE", "parents.csv": "20,12"}),
    ],
    ids=["nested bands", "inherited least band", "rounding", "shared code", "uncaused child"],
)
def test_what_only_looks_like_a_fault_passes(write, files):
    assert validate(write(files)) == []


def test_all_problems_come_in_one_run_with_errors_first(write):
    lines = {"diseases.txt": "MX 27 10\nnonsense\nMX 11 99\nDX 3 EMPTY", "leaks.csv": "10,often"}
    problems = validate(write(CLEAN | added(lines)))
    assert [problem.rule for problem in problems] == [
        "out-of-range",
        "malformed-line",
        "dangling-reference",
        "malformed-line",
        "no-count",
        "no-findings",
    ]


@pytest.mark.parametrize("written", ["TOE", "Painful toe", "painfull toe"])
def test_a_name_written_for_an_id_is_answered_with_the_id(write, written):
    (problem,) = validate(write(NETWORK | {"synonyms.csv": f"finding,synonym\n{written},podagra"}))
    assert problem.message.endswith("Did you mean toe?")


def test_a_waiver_silences_one_subject_and_a_severity_can_be_changed(write):
    files = with_line("findings.txt", "MX 20 COUGH\nMX 21 RASH")
    settings = '[checks.severity]\nuncaused-finding = "error"\n' + WAIVER.format(
        "uncaused-finding", 20
    )
    problems = validate(write(files | {"kb.toml": settings}))
    assert [(problem.subject, problem.severity) for problem in problems] == [("21", "error")]


def test_a_waiver_needs_a_reason(write, cli):
    write(toml(WAIVER.format("no-count", 1).replace("Known.", " ")))
    result = cli("validate")
    assert result.status == 2
    assert "kb.toml:1: checks.waivers: the waiver of no-count for 1 needs a reason" in result.err


def test_the_manual_lists_every_rule_with_its_severity():
    page = (Path(__file__).parents[2] / "docs" / "checks.md").read_text()
    severities = {name: rule.severity for name, rule in RULES.items()}
    severities |= {name: severity for name, (severity, _) in SETTINGS_RULES.items()}
    assert dict(re.findall(r"^\| `([a-z-]+)` \| (\w+) \|", page, re.M)) == severities
