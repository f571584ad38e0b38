import bz2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbtools.model.errors import InputError, KbtoolsError
from kbtools.model.limits import MAX_FILE_BYTES
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.curation.ingest import checked_kb
from tests.samples import AGGREGATED, COUNTED_PROFILES, HPO, NETWORK, PROFILES, nhds_record, prior


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_real_export_reads_whatever_its_line_ends_and_spacing(make_kb, end):
    profiles = [
        "Export of 1986",
        "DX 901  EXAMPLE   DISEASE  ",
        "",
        "MX 24 1203 PAIN <FLANK> LEFT/RIGHT ",
        "MX 01  7 5-HIAA  URINE",
        "LINK c 13 455 OTHER DISEASE",
        "\x1a",
    ]
    findings = ["MX 1203 FLANK PAIN", "1203 IM  3 TY 2 ", "", "MX 7 5-HIAA URINE", "7 IM 5 TY 5"]
    kb = make_kb({"DISEASES.TXT": end.join(profiles), "findings.txt": end.join(findings)})
    assert kb.diseases["name"].tolist() == ["EXAMPLE DISEASE"]
    assert kb.findings[["name", "import", "type"]].to_numpy().tolist() == [
        ["FLANK PAIN", 3, 2],
        ["5-HIAA URINE", 5, 5],
    ]
    assert kb.links[["finding", "evoking_strength", "probability", "line"]].to_numpy().tolist() == [
        ["1203", 2, 0.8, 4],
        ["7", 0, 0.025, 5],
    ]
    assert kb.disease_links[["kind", "target"]].to_numpy().tolist() == [["C", "455"]]


def test_profiles_alone_define_their_findings_and_take_default_priors(make_kb):
    kb = make_kb({"diseases.txt": "DX a A\nMX 24 flank-pain\nDX b B\nMX 13 flank-pain Loin pain\n"})
    assert kb.findings[["id", "name"]].to_numpy().tolist() == [["flank-pain", "Loin pain"]]
    assert kb.priors[["prior", "method"]].to_numpy().tolist() == [[1e-3, "default"]] * 2


def test_a_ready_network_keeps_its_numbers_and_derives_the_blank_ones(make_kb):
    kb = make_kb(NETWORK | {"findings.csv": "id,name,leak\nfever,F,1e-9\ncough,C,\ntoe,T,0.7\n"})
    caused = 0.1 * 0.5
    assert kb.findings["leak"].tolist() == [
        1e-9,
        pytest.approx(caused * 0.35 / (0.65 * (1 - caused))),
        0.7,
    ]
    assert kb.network.population_priors.tolist() == [0.1, 0.02]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({k: v for k, v in NETWORK.items() if k != "links.csv"}, "no links were found here"),
        ({k: v for k, v in NETWORK.items() if k != "findings.csv"}, "no findings were found"),
        (NETWORK | {"kb.toml": "leaks.minimum = 0.6"}, "the minimum exceeds the maximum"),
        (
            COUNTED_PROFILES | {"discharges.csv": "icd9,total,male\nALL,9e6,\n401,9000,5000\n"},
            "no denominator for: male",
        ),
        (
            COUNTED_PROFILES
            | {"discharges.csv": "icd9;total\nALL;30.000\n", "kb.toml": "priors.unit = 1000"},
            "may group thousands or mark decimals",
        ),
        ({"notes.txt": ""}, "no diseases were found here"),
        (PROFILES | {"diseases.txt": "DX 1 A\nMX 2 10\n"}, 'diseases.txt:2: cannot read "MX 2 10"'),
        (PROFILES | {"diseases.txt": "MX 24 10\nDX 1 A\n"}, 'diseases.txt:1: .*"DX id name" line'),
        (PROFILES | {"findings.txt": "MX 10 A\n11 IM 3 TY 2\n"}, 'findings.txt:2: .*"MX 11 name"'),
        (NETWORK | {"kb.toml": "[priors]\n\nlisitng = 1\n"}, "kb.toml:3: priors.lisitng: there is"),
        (NETWORK | {"kb.toml": "[priors\n"}, "kb.toml: this is not valid TOML.*line 1"),
        (NETWORK | {"kb.toml": "a=" + "[" * 5000}, "kb.toml: this is not valid TOML"),
        (NETWORK | {"kb.toml": '[files]\nlinks = "x.csv"'}, "no file matches 'x.csv'"),
        (NETWORK | {"restrictions.csv": "kind,id,sex\ndisease,flu,x\n"}, ":2: sex 'x' is not"),
        (COUNTED_PROFILES | {"icd9.csv": "disease,icd9\n1,I50.9\n"}, ":2: icd9 'I50.9' is not"),
        (COUNTED_PROFILES | {"icd9.csv": "disease,icd9\n1,38.9\n"}, "with its leading zeros"),
        (COUNTED_PROFILES | {"discharges.csv": "icd9,total\n401,5000\n"}, "Add a row ALL"),
    ],
)
def test_a_bad_source_is_refused_with_its_place_and_remedy(make_kb, files, message):
    with pytest.raises(InputError, match=message):
        make_kb(files)


def test_a_file_past_the_size_limit_is_refused_unread(write):
    folder = write(NETWORK)
    with (folder / "links.csv").open("r+b") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 200 MB"):
        build_kb(folder)


def test_a_project_and_its_source_folder_give_the_same_mappings(write):
    files = {f"kb_sources/{name}": text for name, text in NETWORK.items()}
    project = write(files | {"mappings/synonyms.csv": "finding,synonym\nfever,pyrexia\n"})
    for folder in (project, project / "kb_sources"):
        assert build_kb(folder).synonyms["synonym"].tolist() == ["pyrexia"]


def test_published_counts_in_thousands_with_stars_and_separators(make_kb):
    table = 'Table 3\nICD9;Total;Male;Female\nall;"30,000";12 000;18000\n2551;*12;4;8\n401;300;-;\n'
    kb = make_kb(COUNTED_PROFILES | {"discharges.csv": table, "kb.toml": "priors.unit = 1000"})
    assert prior(kb, "1", "male")["prior"] == pytest.approx(4000 / 12e6)


def test_a_table_with_nchs_headings_ranges_and_footnotes_gives_the_same_priors(make_kb):
    clean = make_kb(COUNTED_PROFILES).network.priors
    heading = (
        "ICD-9-CM code,Total,Male,Female,Under 15 years,15 to 44,45–64 years,65 years and over"
    )
    _, *rows = COUNTED_PROFILES["discharges.csv"].splitlines()
    table = "\n".join([heading, *rows, "410-414,900000", "* Figure is not reliable."])
    assert (make_kb(COUNTED_PROFILES | {"discharges.csv": table}).network.priors == clean).all()


def test_a_damaged_survey_file_is_refused(write):
    folder = write(COUNTED_PROFILES)
    whole = bz2.compress(nhds_record("male", 50, 10, "4019").encode() * 100)
    (folder / "cut.bz2").write_bytes(whole[:-10])
    with pytest.raises(InputError, match=r"cut\.bz2: cannot be read"):
        build_kb(folder, discharges=folder / "cut.bz2")
    (folder / "bad.txt").write_text(nhds_record("male", 50, 10, "4019") + "1021503 short\n")
    with pytest.raises(InputError, match=r"bad\.txt:2: this record has no valid length"):
        build_kb(folder, discharges=folder / "bad.txt")


SURVEYED = COUNTED_PROFILES | {"discharges.csv": nhds_record("male", 50, 10, "4019", "25510") * 2}
CONFIGURED = NETWORK | {"kb.toml": '[files]\nlinks = "links.csv"\n[leaks]\nminimum = 0.1\n'}
DAMAGE = st.text('0123456789 ,;.-*/"#:\t\n\r\x00=[]%eé²', max_size=4)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        *((COUNTED_PROFILES, name) for name in COUNTED_PROFILES),
        *((CONFIGURED, name) for name in CONFIGURED),
        *((HPO, name) for name in HPO),
        (SURVEYED, "discharges.csv"),
        (COUNTED_PROFILES | {"discharges.csv": AGGREGATED}, "discharges.csv"),
    ],
)
@settings(max_examples=20)
@given(data=st.data())
def test_any_damage_to_a_source_gives_sound_numbers_or_one_of_our_errors(write, files, name, data):
    text = files[name]
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.sampled_from([0, 1, 3, 20, 1000]))
    folder = write(files | {name: text[:start] + data.draw(DAMAGE) + text[end:]})
    try:
        network = checked_kb(folder)[0].network
    except KbtoolsError as error:
        assert str(folder) in str(error)
    else:
        for numbers in (network.priors, network.leaks, network.links.data):
            assert ((numbers >= 0) & (numbers <= 1)).all()


def test_a_name_is_found_however_its_accents_are_stored(make_kb):
    diseases = NETWORK["diseases.csv"].replace("Gout", "Sj\u00f6gren")
    assert make_kb(NETWORK | {"diseases.csv": diseases}).disease_id("sjo\u0308gren") == "gout"


def test_age_bands_may_be_headed_with_underscores(make_kb):
    plain = make_kb(COUNTED_PROFILES)
    counts = COUNTED_PROFILES["discharges.csv"].replace("15-44,45-64", "15_44,Age_45_64")
    assert make_kb(COUNTED_PROFILES | {"discharges.csv": counts}).priors.equals(plain.priors)
