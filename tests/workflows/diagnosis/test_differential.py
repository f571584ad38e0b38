import csv
import io
import json
import math

import pytest

from kbtools import Project, write_diagnosis_page
from tests.inference.differential.ward import WARD

INFARCTION = ["crushing", "sweating", "st-elevation"]
BOTH = [*INFARCTION, "wheeze", "cough"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ward")
    for name, text in WARD.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def ward(folder):
    project = Project(folder)
    project.ingest()
    return project


def rows(result):
    return {line.disease: line for line in result.ranking}


def test_rivals_share_a_problem_and_a_second_disease_stands_apart(ward):
    result = ward.diagnose({"positive": BOTH})
    ranked = rows(result)
    assert ranked["asthma"].problem == ranked["bronchitis"].problem != ranked["infarction"].problem
    assert ranked["asthma"].probability + ranked["bronchitis"].probability > 0.8
    assert (ranked["infarction"].probability > 0.5, ranked["eczema"].problem) == (True, None)
    assert [{each.finding for each in problem.findings} for problem in result.problems] == [
        set(INFARCTION),
        {"wheeze", "cough"},
    ]


def test_a_patient_with_only_absent_findings_has_no_disease_and_no_warning(ward):
    result = ward.diagnose({"negative": ["chest-pain", "rash", "cough", "wheeze"]})
    assert result.no_disease > 0.85
    assert (result.problems, result.dangers, result.warnings) == ((), (), ())


def test_findings_that_nothing_explains_point_to_another_disease_but_a_risk_does_not(ward):
    result = ward.diagnose({"positive": ["blue-urine", "green-nails", "smoking"]})
    assert result.other_disease > 0.5
    assert {each.finding for each in result.unexplained} == {"blue-urine", "green-nails"}


def test_a_risk_alone_multiplies_the_odds(ward):
    odds = 3 * 0.01 / 0.99
    ranked = rows(ward.diagnose({"positive": ["smoking"]}))
    assert ranked["infarction"].probability == pytest.approx(odds / (1 + odds))
    assert ranked["reflux"].probability == pytest.approx(0.01)


def test_a_known_disease_explains_what_lasts_and_leads_only_as_a_flare(ward):
    def chance(disease, positive, known):
        return rows(ward.diagnose({"positive": positive, "known": known}))[disease].probability

    result = ward.diagnose({"positive": [*INFARCTION, "rash"], "known": ["psoriasis"]})
    assert (result.ranking[0].disease, result.unexplained) == ("infarction", ())
    assert rows(result)["psoriasis"].known
    assert rows(result)["psoriasis"].probability < 0.5
    assert chance("eczema", ["rash"], ["psoriasis"]) < chance("eczema", ["rash"], []) / 3
    assert chance("asthma", ["cough", "wheeze"], ["asthma"]) > 0.5
    assert chance("asthma", INFARCTION, ["asthma"]) < 0.005


def test_subtypes_do_not_split_their_lineage_and_lose(ward):
    result = ward.diagnose({"positive": ["rash"], "reference": ["Pustular psoriasis"]}, top=0)
    first, second = result.ranking[:2]
    assert (first.disease, second.disease, len(result.ranking)) == ("psoriasis", "eczema", 8)
    assert all(each.probability < second.probability for each in first.subtypes)
    assert (len(first.subtypes), result.reference_rank) == (2, 3)


def test_a_supported_subtype_takes_the_row_and_counts_for_its_parent(ward):
    result = ward.diagnose({"positive": ["rash", "pustules"], "reference": ["Psoriasis"]})
    leader = result.ranking[0]
    assert (leader.disease, leader.broader[0].disease) == ("pustular-psoriasis", "psoriasis")
    assert [each.disease for each in leader.other_forms] == ["plaque-psoriasis"]
    assert (result.reference_rank, "psoriasis" in rows(result)) == (1, False)


def test_an_emergency_is_flagged_with_a_cheap_finding_until_it_is_ruled_out(ward):
    (danger,) = ward.diagnose({"positive": ["chest-pain"]}, top=1).dangers
    assert danger.disease == "infarction"
    assert danger.finding in ("crushing", "st-elevation")
    denied = ["crushing", "st-elevation", "blocked-artery", "acute"]
    assert ward.diagnose({"positive": ["chest-pain"], "negative": denied}).dangers == ()


def test_a_grave_finding_is_flagged_though_each_of_its_causes_is_unlikely(write):
    entry = "name: Shock {}\nprior: 0.0005\nurgency: emergency\nfindings: {{blue-urine: {}}}"
    files = {f"diseases/heart/s{n}.yaml": entry.format(n, 0.3 + n / 500) for n in range(40)}
    ward = Project(write(WARD | files))
    ward.ingest()
    (danger,) = ward.diagnose({"positive": ["blue-urine"], "negative": ["rash", "cough"]}).dangers
    assert danger.disease[0] == "s"
    assert danger.probability < 0.03
    assert ward.diagnose({"positive": ["green-nails"], "negative": ["rash", "cough"]}).dangers == ()


def asked(ward, case):
    return {each.finding for each in ward.diagnose(case, "exact", questions=99).questions}


def test_no_question_asks_what_is_known_or_excluded(ward):
    settled = {"very-low-potassium", "high-potassium", "acute", "sore-prostate", "crushing"}
    assert settled <= asked(ward, {"positive": ["sweating", "cough"]})
    case = {"positive": ["sweating", "cough", "lasting"], "negative": ["chest-pain"], "sex": "F"}
    assert settled.isdisjoint(asked(ward, case | {"text": "Potassium 3.0 mmol/L."}))
    in_words = asked(ward, {"positive": ["sweating", "low-potassium"]})
    assert ("very-low-potassium" in in_words, "high-potassium" in in_words) == (True, False)


def test_questions_favour_danger_and_spare_cost(ward):
    questions = ward.diagnose({"positive": ["chest-pain"]}, questions=99).questions
    order, bits = [q.finding for q in questions], {q.finding: q.bits for q in questions}
    assert order.index("st-elevation") < order.index("blocked-artery")
    assert bits["st-elevation"] < bits["blocked-artery"]
    assert order.index("st-elevation") < order.index("heartburn")
    assert bits["st-elevation"] < bits["heartburn"]


def test_reasons_give_the_discounted_ratio_and_what_it_rests_on(ward):
    result = ward.diagnose({"positive": ["st-elevation", "smoking"]}, explain=True)
    reasons = result.explanation.diseases[0]
    (reason,), (risk,) = reasons.supporting, reasons.risks
    assert str(reason.basis) == "counted (our ward, n = 50)"
    assert (risk.basis.kind, reasons.prior_basis.kind) == ("estimated", "estimated")
    rise = float(ward.kb.links.set_index("finding").loc["st-elevation", "probability"]) * 0.998
    hallmark = rise * 0.0105 / (0.002 + rise * 0.0105)  # The mean prior
    nats = 0.95 * math.log(1 + rise / 0.002) + 2 * hallmark + 1.5 * rise
    assert reason.log10_ratio == pytest.approx(nats / math.log(10))
    assert result.explanation.combination.diseases == ("infarction",)


def test_a_mapped_case_read_back_has_the_same_probabilities(ward):
    case = {"positive": ["cough", "xylophone gait"], "known": ["asthma"]}
    direct, again = ward.diagnose(case), ward.diagnose(ward.map_case(case).to_dict())
    assert (again.no_disease, again.ranking) == (direct.no_disease, direct.ranking)
    assert direct.no_disease < ward.diagnose(case | {"positive": ["cough"]}).no_disease


def test_every_output_has_the_new_fields_in_a_clinicians_order(ward, cli, tmp_path):
    command = ("diagnose", "--db", ward.store, "--present", "; ".join([*BOTH, "blue-urine"]))
    record = json.loads(cli(*command, "--format", "jsonl").out)
    row = next(csv.DictReader(io.StringIO(cli(*command, "--format", "csv").out)))
    assert (row["mondo"], row["urgency"], row["problem"]) == ("MONDO:0000001", "emergency", "1")
    assert float(row["other_disease"]) == record["other_disease"]
    assert row["dangers"] == record["dangers"][0]["disease"] == "infarction"
    assert "questions" not in record

    result = ward.diagnose({"positive": [*BOTH, "blue-urine"]}, explain=True, questions=3)
    write_diagnosis_page(ward.kb, [result], tmp_path / "page.html")
    parts = ["Problem 1", "Problem 2", "None of these", "Unexplained", "not ruled out", "Ask next"]
    for text in (cli(*command).out, (tmp_path / "page.html").read_text()):
        places = [text.index(part) for part in parts]
        assert places == sorted(places)
    assert "Unexplained: Blue urine" in result._repr_html_()


def test_an_interview_ranks_again_after_each_answer(ward):
    answers = iter(["present", "stop"])
    before, after = ward.consult({"positive": ["chest-pain"]}, lambda _: next(answers))
    assert rows(after)["infarction"].probability > rows(before)["infarction"].probability


CASES = [
    {"id": "a", "positive": INFARCTION, "reference": "Heart attack", "mondo": "MONDO:0000001"},
    {"id": "b", "positive": ["rash", "pustules"], "reference": "psoriasis"},
    {"id": "c", "positive": [*INFARCTION, "acute"], "reference": "Plague"},
    {"id": "d", "negative": ["rash", "cough"], "reference": "No disease"},
]


def test_evaluation_counts_a_lacking_disease_as_a_miss_beside_the_covered(ward, tmp_path):
    study = ward.evaluate(CASES, out=tmp_path)
    assert (study.coverage.count, study.coverage.cases) == (2, 3)
    assert [
        (each["differential"].top[1], each["differential"].cases)
        for each in (study.systems, study.covered)
    ] == [(2, 3), (2, 2)]
    assert study.well["differential"].count == study.well_patients == 1
    calibration = study.calibration["differential"]
    assert (calibration.sure_and_wrong, calibration.right_and_likely) == (1 / 4, 1)
    page = (tmp_path / "report.html").read_text()
    assert all(part in page for part in ("Covered cases only", "Well patients", "overconfident"))


@pytest.mark.parametrize("algorithm", ["differential", "tb", "exact"])
def test_leaving_out_equals_a_knowledge_base_that_lacks_the_lineage(ward, make_kb, algorithm):
    study = ward.evaluate(CASES[1:2], algorithms=algorithm, leave_out=True)
    answer = study.first_cases[0].answers[algorithm]
    smaller = make_kb({name: text for name, text in WARD.items() if "psoriasis" not in name})
    leader = Project.of(smaller).diagnose(CASES[1], algorithm).ranking[0]
    assert (answer.leader, answer.rank, study.misses) == (leader.name, None, ())
    # The means over all diseases, which scale two of the differential's terms, stay as they were.
    assert answer.probability == pytest.approx(leader.probability, rel=0.1)
