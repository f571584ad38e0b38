import pytest

from kbtools.derive.variants import with_uniform_leaks, with_uniform_priors
from tests.samples import COUNTED_PROFILES, NETWORK


def test_diseases_explain_the_share_that_a_findings_import_names(make_kb):
    leak = make_kb(COUNTED_PROFILES).findings.set_index("id")["leak"]["11"]
    caused = 1 - (1 - 4e-4 * 0.8) * (1 - 1e-2 * 0.985)
    assert caused / (caused + (1 - caused) * leak) == pytest.approx(0.65)


def test_a_leak_is_clamped_at_both_ends_and_says_so(make_kb):
    kb = make_kb(
        {
            "diseases.csv": "id,name,prior\nflu,Flu,1\n",
            "findings.csv": "id,name,leak\nsure,S,\nnever,N,\n",
            "links.csv": "disease,finding,probability\nflu,sure,1\n",
        }
    )
    assert kb.findings[["leak", "method"]].to_numpy().tolist() == [
        [0.5, "maximum"],
        [1e-7, "minimum"],
    ]


def test_a_listed_leak_outranks_the_derived_one_and_names_its_line(make_kb):
    kb = make_kb(COUNTED_PROFILES | {"leaks.csv": "finding,leak\n12,0.2\n"})
    assert kb.findings["leak"][2] == 0.2
    assert kb.findings["detail"][2].endswith("leaks.csv:2")


def test_uniform_priors_derive_leaks_again_and_keep_given_ones(make_kb):
    kb = make_kb(NETWORK | {"findings.csv": "id,name,leak\nfever,F,0.01\ncough,C,\ntoe,T,0.1\n"})
    network = with_uniform_priors(kb)
    assert set(network.priors.ravel()) == {1e-3}
    assert network.leaks == pytest.approx([0.01, 5e-4 * 0.35 / (0.65 * (1 - 5e-4)), 0.1])


def test_uniform_leaks_replace_given_ones_too(make_kb):
    assert with_uniform_leaks(make_kb(NETWORK)).leaks.tolist() == [1e-5] * 3
