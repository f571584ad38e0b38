import pytest

from kbtools import diagnose, evaluate
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError
from kbtools.workflows.diagnosis.hints import Hints
from tests.inference.clinic import NETWORK, PROFILES

FLU = Case(id="flu", positive=("fever", "cough"), negative=("sneeze",))


@pytest.fixture
def kb(make_kb):
    return make_kb(NETWORK)


def test_results_come_by_case_then_algorithm_and_name_the_one_that_ran(kb):
    results = diagnose(kb, [FLU, Case(id="gout", positive=("toe",))], algorithms="auto, S/MBS")
    assert [(r.case.id, r.requested, r.algorithm, r.ranking[0].disease) for r in results] == [
        ("flu", "auto", "exact", "flu"),
        ("flu", "s-mbs", "s-mbs", "flu"),
        ("gout", "auto", "exact", "gout"),
        ("gout", "s-mbs", "s-mbs", "gout"),
    ]


def test_every_reference_gets_its_rank_even_below_the_top_or_outside_the_kb(kb):
    case = Case(positive=FLU.positive, reference=("Scurvy", "gout", "common COLD"))
    (result,) = diagnose(kb, [case], top=1)
    assert [(r.disease, r.rank) for r in result.references] == [
        (None, None),
        ("gout", 3),
        ("cold", 2),
    ]
    assert (result.reference_rank, len(result.ranking), len(result.posterior.values)) == (2, 1, 3)


def test_a_case_without_usable_findings_fails_once_and_the_batch_goes_on(kb):
    cases = [Case(id="empty"), Case(id="odd", positive=("XQ99",)), FLU]
    empty, odd, *rest = diagnose(kb, cases, algorithms="tb,exact")
    assert "no usable finding" in empty.error
    assert "XQ99" in odd.error
    assert [result.algorithm for result in rest] == ["tb", "exact"]


def test_a_finding_both_present_and_absent_is_named_and_the_rest_is_used(kb):
    mixed = Case(positive=("toe", "fever", "XQ99"), negative=("fever",))
    result, plain = diagnose(kb, [mixed, Case(positive=("toe",))])
    assert result.ranking == plain.ranking
    assert result.case.unmapped == ("XQ99",)
    assert "fever" in " ".join(result.warnings).lower()


def test_a_failure_names_the_file_and_line_of_its_case(kb, write):
    path = (
        write({"ward.jsonl": '{"positive": ["toe"]}\n{"id": "x", "text": "Well."}'}) / "ward.jsonl"
    )
    _, failure = diagnose(kb, [path])
    assert failure.error.startswith(f"{path}:2: no usable finding")


def test_conflicting_ages_and_sexes_are_named_with_the_priors_that_were_used(make_kb):
    rows = "m,SEX MALE,0.5\nf,SEX FEMALE,0.5\nyoung,AGE 16 TO 25,0.5\nold,AGE GTR THAN 55,0.5\n"
    kb = make_kb(NETWORK | {"findings.csv": NETWORK["findings.csv"] + rows})
    cases = [
        Case(positive=("toe", "m", "f")),
        Case(positive=("toe", "m", "old"), sex="female", age=55.5),
        Case(positive=("toe", "m", "young"), sex="male", age=25.5),
    ]
    both, stated, agreed = (result.warnings for result in diagnose(kb, cases))
    assert "SEX MALE and SEX FEMALE. The priors are those for either" in both[0]
    assert "female and SEX MALE. The priors are those for female" in stated[0]
    assert "55.5 and AGE GTR THAN 55" in stated[1]
    assert not agreed


def test_tied_diseases_share_the_worse_rank_in_a_repeatable_order(make_kb):
    twin = {"diseases.csv": "twin,Twin,0.01\n", "links.csv": "twin,toe,0.9\n"}
    kb = make_kb(NETWORK | {name: NETWORK[name] + rows for name, rows in twin.items()})
    case = Case(positive=("toe",), reference=("gout",))
    for result in diagnose(kb, [case], algorithms="tb,exact", top=2):
        gout, other = result.ranking
        assert (gout.disease, gout.rank, other.disease, other.rank) == ("gout", 2, "twin", 2)
        assert gout.probability == pytest.approx(other.probability, abs=1e-14)
    assert evaluate(kb, [case], algorithms="tb").systems["tb"].top == {1: 0, 5: 1, 10: 1, 20: 1}


def test_only_negatives_are_ranked_with_a_warning(kb):
    (result,) = diagnose(kb, [Case(negative=("ache",))])
    assert {line.disease: line.probability for line in result.ranking} == pytest.approx(
        {"cold": 0.1, "flu": 0.01 / 0.91, "gout": 0.01}
    )
    assert "no finding is present" in result.warnings[0]


def test_one_algorithm_may_fail_where_the_next_answers(make_kb):
    findings = NETWORK["findings.csv"].replace("toe,0.001", "toe,0").replace("gia,0.01", "gia,0")
    kb = make_kb(NETWORK | {"findings.csv": findings})
    failed, answered = diagnose(kb, [Case(positive=("toe", "ache"))], algorithms="tb,exact")
    assert isinstance(failed, CaseFailure)
    assert failed.error.startswith("tb: the evidence has probability zero")
    assert [line.rank for line in answered.ranking] == [2, 2, 3]


def test_the_ablations_run_on_uniform_priors_and_on_uniform_leaks(kb):
    uniform_priors, uniform_leaks = diagnose(kb, [Case(positive=("toe",))], algorithms="s-ud,s-ul")
    odds = 0.001 / 0.999 * (0.001 + 0.999 * 0.9) / 0.001
    assert uniform_priors.posterior.values == pytest.approx(
        [1e-3, 1e-3, odds / (1 + odds)], rel=0.03
    )
    assert 1 - uniform_leaks.ranking[0].probability == pytest.approx(1e-5 * 99 / 0.9, rel=0.2)


def test_the_manifest_names_the_default_algorithm_and_a_released_temperature_does_nothing(make_kb):
    manifest = '[kb]\nalgorithm = "tb"\n[evidence]\ntemperature = 2\n'
    (result,) = diagnose(make_kb(NETWORK | {"kb.toml": manifest}), [Case(negative=("cough",))])
    assert result.posterior.values == pytest.approx([5 / 11, 5 / 11, 1 / 11])


def test_sex_selects_the_prior(make_kb):
    cases = [Case(positive=("fever",), sex=sex, reference=("3",)) for sex in ("male", "female")]
    man, woman = diagnose(make_kb(PROFILES), cases)
    assert (man.reference_rank, woman.reference_rank, woman.ranking[2].probability) == (1, 3, 0)


def test_output_depends_on_neither_jobs_nor_a_case_s_place_in_the_batch(kb):
    cases = [Case(id=f"c{n}", positive=FLU.positive) for n in range(3)]
    options = {"algorithms": "s,mcmc,exact", "trials": 3_000, "explain": True, "questions": 1}
    serial, parallel, alone = (
        [result.to_dict() for result in diagnose(kb, batch, jobs=jobs, **options)]
        for batch, jobs in [(cases, 1), (cases, 2), (cases[2:], 2)]
    )
    assert serial == parallel
    assert serial[6:] == alone


def test_hints_reach_the_sampler_and_exact_says_that_it_has_no_use_for_them(kb):
    hints = Hints(diseases=("Gout",), classes=("Respiratory",), count=2)
    (plain,) = diagnose(kb, [FLU], algorithms="s")
    hinted, exact = diagnose(kb, [FLU], algorithms="s,exact", hints=hints)
    assert hinted.ranking != plain.ranking
    assert hinted.posterior.values == pytest.approx(exact.posterior.values, abs=0.01)
    assert "hints steer only samplers" in exact.warnings[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"algorithms": "tb,bayes"}, 'unknown algorithm "bayes". Choose from: differential, auto'),
        ({"algorithms": " "}, "no algorithm"),
        ({"trials": 10**9}, "Give 1 to 10,000,000"),
        ({"top": -1}, "cannot be negative"),
        ({"hints": Hints(diseases=("scurvy",))}, "names no disease"),
        ({"hints": Hints(classes=("renal",))}, "Its systems: joints, respiratory"),
        ({"hints": Hints(count=0)}, "Give 1 to 3"),
    ],
)
def test_a_bad_option_is_refused_before_any_case_is_read(kb, options, message):
    with pytest.raises(InputError, match=message):
        diagnose(kb, ["missing.yaml"], **options)
