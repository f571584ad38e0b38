import io
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.formats.cases.files import read_cases
from kbtools.model import limits
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError

SAM = Case(id="sam", age=44, sex="male", positive=("polyuria",), negative=("heart murmur",))
FIELDS = {"age": 44, "sex": "male", "positive": ["polyuria"], "negative": ["heart murmur"]}
YAML = "age: 44\nsex: male\npositive: [polyuria]\nnegative: [heart murmur]\n"


@pytest.fixture
def read(write):
    def read(name, text):
        cases = read_cases([write({name: text}) / name])
        return [replace(c, place=None) if isinstance(c, Case) else c for c in cases]

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sam.yaml", YAML),
        ("sam.YML", "\ufeff" + YAML.replace("\n", "\r\n")),
        ("sam.yaml", "Age: 44 years\nGender: M\nPositive: polyuria\nNEGATIVES:\n- heart murmur\n"),
        ("sam.yaml", "---\n" + YAML + "text:\n---\n"),
        ("sam.json", "\ufeff" + json.dumps(FIELDS, indent=2)),
        ("sam.json", json.dumps([FIELDS])),
        ("x.jsonl", "\r\n" + json.dumps({"id": "sam", **FIELDS}) + "\r\n\r\n"),
        ("sam.jsonl", json.dumps(FIELDS, indent=2)),
        ("sam.txt", "# A comment\nAge: 44\nSex: Male\n\n+ polyuria\n– heart murmur\n"),
        ("sam", "# No suffix\n" + YAML),
        ("x.csv", "id,age,sex,positive,negative\nsam,44,male,polyuria,heart murmur\n"),
        (
            "x.csv",
            "\ufeffWard 3\r\n;Case ID;Age;Gender;Positives;Negative\r\n;;;\r\n"
            "0;sam;44 years;M;polyuria;heart murmur\r\n",
        ),
    ],
)
def test_a_case_is_the_same_however_it_is_saved(read, name, text):
    assert read(name, text) == [SAM]


def test_yaml_keeps_what_looks_like_a_boolean_number_or_date_as_text(read):
    (case,) = read("a.yaml", "id: 0123\npositive: [no, 1.10, 2020-01-02]\nreference: 007")
    assert (case.id, case.positive, case.reference) == (
        "0123",
        ("no", "1.10", "2020-01-02"),
        ("007",),
    )


def test_an_unquoted_colon_in_a_yaml_list_stays_one_phrase(read):
    assert read("a.yaml", "positive:\n- potassium: 2.9")[0].positive == ("potassium: 2.9",)


def test_one_string_is_split_at_semicolons_and_not_at_commas(read):
    (case,) = read("a.yaml", "positive: pain, abdominal; fever")
    assert case.positive == ("pain, abdominal", "fever")


def test_yaml_merge_keys_share_fields_between_cases(read):
    cases = read("a.yaml", "- &a {id: a, age: 3, text: x}\n- {<<: *a, id: b}")
    assert [(case.id, case.age) for case in cases] == [("a", 3), ("b", 3)]


@pytest.mark.parametrize(
    ("name", "text", "ids"),
    [
        ("a.yaml", "- text: x\n\n- text: y\n", ["a:1", "a:3"]),
        ("a.yaml", "text: x\n---\ntext: y\n", ["a:1", "a:3"]),
        ("a.jsonl", '{"text": "x"}\n\n{"id": 7, "text": "y"}', ["a:1", "7"]),
        ("a.json", '[{"text": "x"}, {"text": "y"}]', ["a#1", "a#2"]),
    ],
)
def test_a_case_without_an_id_is_named_by_its_file_and_line(read, name, text, ids):
    assert [case.id for case in read(name, text)] == ids


def test_a_bad_json_line_fails_alone_and_names_its_line(read):
    cases = read("a.jsonl", '{"text": "x"}\n{"text": \n{"id": "b", "age": -1}\n{"text": "y"}')
    assert [type(case) for case in cases] == [Case, CaseFailure, CaseFailure, Case]
    assert "a.jsonl:2: not valid JSON" in cases[1].error
    assert (cases[2].case, "a.jsonl:3: the age -1" in cases[2].error) == ("b", True)


def test_an_extra_key_is_named_once_a_file(read):
    first, second = read("a.jsonl", '{"text": "x", "ward": 3}\n' * 2)
    assert (first.notes, second.notes) == (("the key 'ward' is not read.",), ())


@pytest.mark.parametrize(
    "text",
    [
        "A man has a cough.\nHe takes:\n- aspirin\n- metformin\n",
        "A man has a cough.\n+ sick contacts\nHe has no chest pain.\n",
        "Microbiology\npositive: blood cultures\n",
    ],
)
def test_prose_with_some_bullets_or_labels_is_prose(read, text):
    assert read("a.txt", text) == read("a.md", text) == [Case(id="a", text=text)]


def test_map_case_lines_come_back_as_ids_without_their_text(read):
    line = {
        "case": "c",
        "text": "Fever, no cough, odd gait.",
        "findings": [
            {"finding": "fever", "name": "Fever", "status": "present"},
            {"name": "Cough", "status": "Absent"},
        ],
        "review": [{"text": "CRP 5", "candidates": []}],
        "unmapped": ["odd gait"],
    }
    notes = ("left for review: CRP 5",)
    assert read("a.jsonl", json.dumps(line)) == [
        Case(id="c", positive=("fever",), negative=("Cough",), unmapped=("odd gait",), notes=notes)
    ]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
REFUSALS = [
    ("a.yaml", "text: x\npostive: [fever]", "Did you mean 'positive'"),
    ("a.yaml", "symptoms: [fever]", "Did you mean 'positive'"),
    ("a.yaml", "positive: [a]\npositive: [b]", "'positive' stands twice"),
    ("a.json", '{"text": "a", "text": "b"}', "'text' stands twice"),
    ("a.yaml", "age: 3\ntext: Labs: none", "a.yaml:2: not valid YAML"),
    ("a.json", '{\n"text": "x",\n}', "a.json:3: not valid JSON"),
    ("a.json", '{"text": "\\ud800"}', "Unicode escape"),
    ("a.json", '{"positive": [["a"]]}', "holds a list where text belongs"),
    ("a.yaml", "sex: mail", "Write male, female or unknown"),
    ("a.yaml", "- fever\n- cough", "not a case"),
    ("a.txt", "Symptoms\n- fever\n- cough", "a.txt:2: .* may be a bullet"),
    ("a.txt", "+ fever\ncough\n- rash", "a.txt:2: .* has no sign"),
    ("a.txt", " \n", "holds no case"),
    ("a.csv", "id,symptoms\na,fever\n", "a column text, positive or negative"),
    ("a.csv", "positive,positive\na,b\n", "a.csv:1: the column positive stands twice"),
    ("a.pdf", "x", ".pdf is not a format"),
    ("a.txt", YAML, "Rename it to .yaml"),
    ("a.txt", json.dumps(FIELDS), "Rename it to .json"),
    ("a.json", '{"case": "c", "findings": [{"finding": "f", "status": "yes"}]}', "'yes'"),
    ("a.json", '{"text": ' + "[" * 50 + "]" * 50 + "}", "nest(ed deeper|ing depth)"),
    ("a.json", "[" * 500_000, "nest(ed deeper|ing depth)"),
    ("a.yaml", "[" * 500_000, "nest(ed deeper|ing depth)"),
    ("a.yaml", BOMB, "aliases expanded"),
    ("a.yaml", "#" * (limits.MAX_YAML_BYTES + 1), "limit of 1 MB"),
    ("a.jsonl", "x" * (limits.MAX_DOCUMENT_BYTES + 1), "limit of 10 MB"),
    ("a.txt", "x" * (limits.MAX_TEXT_CHARACTERS + 1), "200,000 characters"),
    ("a.txt", "+ x\n" * (limits.MAX_CASE_FINDINGS + 1), "10,000 findings"),
]


@pytest.mark.parametrize(("name", "text", "message"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_a_file_that_gives_no_case_is_refused_with_the_cause(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


def test_a_missing_file_is_refused_before_any_case_is_read(write):
    folder = write({"a.yaml": YAML})
    with pytest.raises(InputError, match=r"b\.yaml: no such file"):
        read_cases([folder / "a.yaml", folder / "b.yaml"])


def test_a_bad_file_among_several_fails_alone(write):
    folder = write({"a.yaml": YAML, "b.yaml": "text: [", "c.txt": " ", "d.yaml": YAML})
    a, b, c, d = read_cases([folder])
    assert (a.id, b.case, c.case, d.id) == ("a", "b", "c", "d")
    assert "b.yaml:2: not valid YAML" in b.error
    assert "c.txt: holds no case" in c.error


def test_a_bad_row_of_a_table_fails_alone_and_names_its_line(read):
    text = 'text,age,reference\n"Fever,\nand cough",3,"a, type B; c"\nrash,old,\n'
    good, bad = read("ward.csv", text)
    assert (good.id, good.text) == ("ward:2", "Fever,\nand cough")
    assert good.reference == ("a, type B", "c")
    assert "ward.csv:4: 'old' is not an age" in bad.error


def test_a_folder_gives_its_case_files_in_order_and_names_the_others(write, caplog):
    files = ["b.txt", "a/c.md", "README.md", ".hidden.txt", "~$b.docx", "scan.png", "ranks.csv"]
    assert [case.id for case in read_cases([write(dict.fromkeys(files, "x"))])] == ["c", "b"]
    (warning,) = caplog.messages
    assert "passed over 'ranks.csv', 'scan.png'." in warning


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv", "-"])
@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"%PDF-1.4\nfever and cough", "a PDF file"),
        (rb"{\rtf1\ansi fever and cough}", "an RTF file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an old or password-protected Word or Excel"),
        (b"PK\x03\x04", "a .docx, .xlsx or other zipped file"),
    ],
)
def test_a_format_that_is_not_text_is_named_under_any_name(
    tmp_path, monkeypatch, name, content, kind
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"this is {kind}"):
        list(read_cases([name]))


def test_a_json_line_in_another_encoding_fails_alone_at_its_line(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_bytes(b'{"text": "x"}\n{"text": "38 \xb0C"}\n{"text": "y"}\n')
    first, failure, last = read_cases([path])
    assert (first.text, last.text) == ("x", "y")
    assert (failure.place.line, failure.message) == (2, "this is not UTF-8 text. Save it as UTF-8.")


def test_a_long_text_in_a_table_is_one_cell(read):
    text = "fever, cough. " * 10_000
    assert read("a.csv", f'id,text\na,"{text}"\n') == [Case(id="a", text=text.strip())]


@pytest.mark.parametrize("text", [YAML, json.dumps(FIELDS), "+ polyuria\r\n- heart murmur"])
def test_standard_input_is_known_by_its_content(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-8-sig"))))
    (case,) = read_cases(["-"])
    assert (case.positive, case.negative) == (SAM.positive, SAM.negative)


def test_public_cases_load(reference_data):
    files = [reference_data / name / "tune.jsonl" for name in ("vignettes", "hpo")]
    assert [type(case) for case in read_cases(files)] == [Case] * (188 + 237)


KEYS = (
    "id age sex text positive case findings status review subject phenotypicFeatures type members "
    "proband measurements resourceType entry resource code birthDate"
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(["Bundle", "Patient", "x", "", 3]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=8,
)
PIECES = [
    "text,",
    *"+-:[]{}\"'&*?|>#\n\t \0é",
    "text: ",
    "age: ",
    "a",
    "1",
    "<<: ",
    "---\n",
    "!!",
    "\\u",
]


@given(
    text=VALUES.map(json.dumps) | st.lists(st.sampled_from(PIECES), max_size=15).map("".join),
    suffix=st.sampled_from([".yaml", ".json", ".jsonl", ".txt", ".csv", ""]),
)
def test_any_file_gives_cases_or_an_error_that_names_it(tmp_path, text, suffix):
    path = tmp_path / f"any{suffix}"
    path.write_text(text, encoding="utf-8")
    try:
        assert list(read_cases([path]))
    except InputError as error:
        assert str(error).startswith(str(path))
