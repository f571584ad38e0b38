"""Which diseases a note says that the patient has."""

import pytest


@pytest.mark.parametrize(
    ("text", "disease"),
    [
        ("I am following her for immune thrombocytopenia.", "immune-thrombocytopenic-purpura"),
        ("She comes for follow-up of hypertension and gout.", "gout"),
        ("Recheck of hypothyroidism.", "hypothyroidism"),
        ("She is on chemotherapy for ovarian cancer.", "ovarian-cancer"),
        ("HPI: He was diagnosed with sleep apnea. He is tired.", "obstructive-sleep-apnea"),
        ("She has the diagnosis of discoid lupus.", "discoid-lupus-erythematosus"),
        ("Cough. Sarcoidosis, diagnosed last year.", "sarcoidosis"),
        ("A 60-year-old diabetic with a foot ulcer.", "diabetes-mellitus"),
        ("Chief complaint: left breast cancer.", "breast-cancer"),
        ("She presents with her usual migraine.", "migraine"),
        ("PMH: coronary artery disease status post stents.", "angina-pectoris"),
        ("PMH: PsA.", "psoriatic-arthritis"),
    ],
)
def test_a_lasting_disease_that_the_patient_is_said_to_have_is_known(read_chart, text, disease):
    assert disease in {known.disease for known in read_chart(text).known}


@pytest.mark.parametrize(
    "text",
    [
        "He has a cough. Assessment: management of asthma.",
        "HPI: Referred for evaluation of multiple myeloma.",
        "HPI: She came with a working diagnosis of lupus.",
        "HPI: Follow-up of possible lupus.",
        "HPI: Her mother is followed for lupus.",
        "She had a rash and fever. She was diagnosed with lupus. She got better. She went home.",
        "HPI: He is here for follow-up of colon cancer screening.",
        "HPI: A man with subcutaneous emphysema.",
        "PMH: elevated PSA, and wisdom teeth removed.",
    ],
)
def test_a_conclusion_a_suspicion_or_a_word_that_looks_like_a_disease_is_not(read_chart, text):
    assert not read_chart(text).known
