from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st


def rows(table):
    cells = [line.split("=>") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(
        ("text", "findings"),
        [(text.strip().replace("¶", "\n"), findings.strip()) for text, findings in cells],
    )


@rows("""
    Temperature is 38.5°C (101.3°F) => fever
    temp 100.4 F => fever
    T 103.5 => high-fever
    febrile to 38,6 ºC => fever
    BP 178/110 => elevated-blood-pressure
    blood pressure, 85 over 50 => hypotension
    hr 112 rr 24 sat 91% RA => hypoxemia tachycardia tachypnea
    Na+ 128 K 2.9 Mg 1.2 => hypokalemia hypomagnesemia hyponatremia
    Cl- 90 mEq/L => hypochloremia
    leukocyte count of 18,000/mm3 => leukocytosis
    WBC 18.2 × 10⁹/L, platelets 15 x 10^3 per µL => leukocytosis severe-thrombocytopenia
    white cell count to be 15,800/µL => leukocytosis
    WBC 60k => extreme-leukocytosis
    LDH 1 000 U/L => marked-ldh
    Hb 72 g/L, creatinine 310 µmol/L => severe-anemia very-high-creatinine
    glucose 2.1 mmol/L, HbA1c 75 mmol/mol => high-hba1c hypoglycemia
    Aspartate aminotransferase (AST): 1,200 U/L => extreme-transaminases
    Alkaline phosphatase¶925 U/L => marked-alkaline-phosphatase
    | Sodium (mmol/L) | 128 | 135-145 | => hyponatremia
    MCV 70 fLPlatelets 90,000/mm3SerumNa+ 150 mEq/L => hypernatremia microcytosis thrombocytopenia
    AST and ALT are 90 and 400 U/L, respectively => high-transaminases marked-transaminases
    26% eosinophils, 5% lymphocytes => eosinophilia
    troponin <0.05 ng/mL, ESR >100 => extreme-esr
    troponin <0.1 ng/mL, eGFR >50 =>
    a 30-pack-year history => heavy-smoking
    13,500 white blood cells and 90,000 platelets => leukocytosis thrombocytopenia
    In 2019 platelets were normal =>
    neut 0.4, lymphocytes 0.6 => lymphopenia severe-neutropenia
    neutrophils 85, lymphocytes 8 => neutrophilia
    heart rate in the 130s, BP 80/palp => hypotension marked-tachycardia
    ALT 10 times the upper limit of normal => marked-transaminases
    T-score is -3.1, MMSE 21/30 => cognitive-decline low-bone-density
    ABG 7.21/28/90/18 => acidemia hypocapnia low-bicarbonate
    K-5.9* ALT(SGPT)-88* => high-transaminases hyperkalemia
    fever of 103 and hyponatremia (118) => high-fever severe-hyponatremia
    Fever, 26% eosinophils => eosinophilia
    She scores 18/30 on the Mini-Mental State Examination => cognitive-decline
    RR 160/95 mmHg, leukocytes 14,3 G/l => elevated-blood-pressure leukocytosis
    Glucose at 08:30 was 95, K 03.04.2021 4.1, sodium on day 3 was 129 => hyponatremia
    Height 5 feet 4 inches, weight 186-1/2 pounds => obesity
    BP was 85 systolic, H&H 9 and 27% => anemia hypotension
    Height 170 cm, weight 110 kg => obesity
""")
def test_values_are_read_as_they_are_written(present, text, findings):
    assert present(text) == findings


@rows("""
    Leukocytes 12.400/µl, platelets 85'000/µl => leukocytosis thrombocytopenia
    Hb 14,1, ferritin 1.200, pH 7,312 => acidemia high-ferritin
    Hb 14.1, TSH 1.250, ferritin 1,200 => high-ferritin
    1,25-dihydroxyvitamin D 40 pg/mL, ferritin 1,200 => high-ferritin
    ferritin 1.200 ng/mL => ?
""")
def test_a_texts_other_numbers_say_which_mark_is_the_decimal_one(present, text, findings):
    assert present(text) == findings


@rows("""
    | Glucose | 25 | mmol/L | 4-7 |¶| CRP | 8 | mg/L | <5 | => high-crp marked-hyperglycemia
    Glucose\t25\tH\tmmol/L\t4-7¶Bilirubin\t12\t\tumol/L => marked-hyperglycemia
    | Sodium | 135-145 | 128 |¶| CRP | <5 | 45 | => high-crp hyponatremia
    Sodium (135-145 mmol/L): 128 => hyponatremia
    White-cell count (per μl)\t4500–11,000\t18,300 => leukocytosis
    **Sodium:** **128**¶Potassium ..... 6.1 => hyperkalemia hyponatremia
""")
def test_a_table_may_put_its_unit_flag_and_range_in_any_cell(present, text, findings):
    assert present(text) == findings


@rows("""
    Glucose 30 mg/dL => hypoglycemia
    CSF¶Glucose 30 mg/dL¶Leukocytes 200/mm3 => csf-low-glucose csf-pleocytosis
    Lumbar puncture is performed. Protein is 200 mg/dL => csf-high-protein
    Urine¶Blood 3+¶Protein 1+¶Serum¶Glucose 200 mg/dL => hematuria hyperglycemia proteinuria
    Urinalysis: protein ++, 10-20 RBCs/hpf, glucose negative => microscopic-hematuria proteinuria
    Urinalysis is normal. Sodium is 128 => hyponatremia
    urine sodium 60 mEq/L and osmolality 600 mOsm/kg => concentrated-urine high-urine-sodium
    He has dark urine and a glucose of 300 => marked-hyperglycemia
    Arthrocentesis shows 80,000 leukocytes/mm3 => synovial-septic-range
    Paracentesis shows 600 neutrophils/mm3 => ascitic-neutrophils
    CSF: 450 white cells (90% neutrophils) => csf-pleocytosis
    Arthrocentesis yields cloudy fluid with 24,000 leukocytes/mm3 => synovial-inflammatory
    Paracentesis: 900 leukocytes/mm3, of which 75% are neutrophils => ascitic-neutrophils
    VBG: pH 7.2, pO2 38 => acidemia
    Pleural fluid LDH 900 U/L, glucose 20 mg/dL =>
    Glucose 30 mg/dL in the CSF => csf-low-glucose
    The CSF was clear. Protein is 90 mg/dL and glucose 55 mg/dL => ? csf-high-protein
    Urinalysis was negative, and WBC was 15.2 => leukocytosis
    Urine hCG negative; Hb 14; potassium 2.8 => hypokalemia
    Venous pH 7.33, pCO2 48 =>
    After dexamethasone, serum cortisol is 4 µg/dL => failed-dexamethasone-suppression
""")
def test_the_specimen_decides_which_test_a_name_means(present, text, findings):
    assert present(text) == findings


@rows("""
    low serum sodium => hyponatremia
    ESR, LDH and calcium levels are markedly elevated => high-esr high-ldh hypercalcemia
    elevated ferritin and LDH, normal platelets => high-ferritin high-ldh
    low hemoglobin and platelets are normal => anemia
    troponin is positive => high-troponin
    CBC shows elevated WBC => leukocytosis
    troponin is not elevated =>
    PT is prolonged by 5 seconds => prolonged-pt
    Ristocetin cofactor activity is low => low-von-willebrand-factor
    Leukocyte alkaline phosphatase is low => low-lap-score
    elevated liver enzymes => high-transaminases
""")
def test_words_count_as_the_least_abnormal_band(present, text, findings):
    assert present(text) == findings


@rows("""
    Creatinine rose from 1.0 to 2.2 mg/dL => high-creatinine
    Creatinine was 3.0 last month and is now 0.9 =>
    A year ago his hemoglobin was 7 g/dL. Hemoglobin is 15 =>
    A week ago his hemoglobin was 10 g/dL => anemia
    Cr 1.0 -> 2.2 => high-creatinine
    potassium increased to 4.0 =>
    Hemoglobin fell 4 points to 9.1 over three days => anemia course-days
    Troponin 0.02, 0.45, 2.3 ng/mL => high-troponin
    Potassium 6.2 (hemolyzed), repeat 4.1 =>
    Calcium 7.8 mg/dL, corrected calcium 9.4 =>
""")
def test_a_current_value_outranks_an_earlier_one(present, text, findings):
    assert present(text) == findings


@rows("""
    Na 140, Cl 100, HCO3 22 => high-anion-gap
    AST 150, ALT 60 => high-ast-alt-ratio high-transaminases
    AST 30, ALT 10 =>
    Bilirubin¶Total 7 mg/dL¶Direct 1.4 mg/dL => hyperbilirubinemia unconjugated-hyperbilirubinemia
    WBC 4,000/mm3, neutrophils 20%, lymphocytes 70% => neutropenia
    Hb 7.5, reticulocytes 1% => reticulocytopenia severe-anemia
    Urine¶Blood 3+¶RBC 0-1/hpf => heme-positive-urine-without-red-cells
    Urine¶Blood 3+¶RBC 40/hpf => microscopic-hematuria
    FVC is 62% of predicted and FEV1/FVC is 0.86 => restrictive-spirometry
    FVC is 62% of predicted and FEV1/FVC is 0.55 => obstructive-spirometry
    BP 214/118 => elevated-blood-pressure severe-hypertension
    BP 135/45 => wide-pulse-pressure
    BP 135/80 in the right arm and 105/70 mm Hg in the left arm => asymmetric-pulses-or-pressure
    BP 135/80 in the right arm and 105/70 in the left arm => asymmetric-pulses-or-pressure
    T 39.2, pulse 80 => fever relative-bradycardia
    Fever to 39.2 at home. Pulse 80 => fever
    BP 130/80 supine and 100/60 mm Hg standing => orthostatic-hypotension
""")
def test_values_are_worked_out_from_others(present, text, findings):
    assert present(text) == findings


@rows("""
    Hemoglobin 14 mg/dL => ?
    potassium 3.0 mg/furlong => ?
    glucose 25 => ?
    glucose 25, creatinine 0.9 => hypoglycemia
    glucose 25, creatinine 80 => marked-hyperglycemia
    glucose 25 mg/dL => hypoglycemia
    D-dimer 9 foo/L (normal < 2) => high-d-dimer
""")
def test_a_doubtful_unit_goes_to_review(present, text, findings):
    assert present(text) == findings


@pytest.mark.parametrize(
    "text",
    [
        "She takes potassium 20 mEq, calcium 500 mg and insulin 10 units.",
        "He was given magnesium 2 and a low sodium diet.",
        "Pt 45 yo, G2P1, with pain at C4-5 and T12.",
        "Radial pulse 2+, PR 160, fetal heart rate 150/min.",
        "Pulmonary artery pressure is 60/30 mm Hg.",
        "Hepatitis A IgM is positive. Goal INR 2-3.",
        "Hemoglobin dropped 3 g/dL. It is 2 g/dL lower than before.",
        "Creatinine increased by 0.3 mg/dL, with a drop in hemoglobin of 3 g/dL.",
        "Hold metoprolol for HR < 55. Aim for sats 88-92%.",
        "Medications:\n- folic acid 1\n- iron 325",
        "Catheterization: RV 60/12 mm Hg. HIDA scan: ejection fraction 20%.",
        "There are 40% blasts in the bone marrow.",
        "Coronary calcium score of 12, on a protein 60 g/day diet.",
        "Ca2+ 1.18 mmol/L, O2 40% by mask, urine output 60.",
        "He checks his glucose 4 times a day.",
    ],
)
def test_what_only_looks_like_a_result_gives_nothing(read, signs, text):
    assert signs(read(text, "male")) == set()


@rows("""
    128 pulse 39.3 temp 24 resp => fever tachycardia tachypnea
    age 45 HR 120 BP 80/40 => hypotension tachycardia
    Vitals: 120/80, 112, 24, 98.6, 90% => hypoxemia tachycardia tachypnea
    VS 98.6 72 16 120/80 98% =>
    pt 45 with cough, pt is 58 =>
    PT 18.5, INR 1.1 => prolonged-pt
    NA 128 K 2.9 MG 1.2 CA 12.5 => hypercalcemia hypokalemia hypomagnesemia hyponatremia
    na 150 h k 2.9 l => hypernatremia hypokalemia
    BP 130s/80s, HR 110s-120s => tachycardia
    BP 150-160/90-100 => elevated-blood-pressure
    HR 120, and metoprolol was increased to 50 => tachycardia
    Na 128, lithium 160 => hyponatremia
    Hb 9.1, 2 units given, 45 minutes apart => anemia
    BUN/Cr 60/2.4 => high-bun high-bun-creatinine-ratio high-creatinine
    pH/pCO2/pO2 7.2/60/50 => acidemia hypercapnia severe-hypoxemia
    Sodium 128 (L) 135 - 145 mmol/L => hyponatremia
    WBC 15.2 H 4.0-11.0 K/uL => leukocytosis
    BP lying 140/80, standing 100/60 => elevated-blood-pressure orthostatic-hypotension
    a fever of a hundred and two => fever
    a 102 fever => fever
    my blood sugar was over 400 => marked-hyperglycemia
    my temperature went up to 39 => fever
    He is hypotensive at 80/50 and tachycardic at 125 => hypotension tachycardia
    Hypertensive, 175/104 => elevated-blood-pressure
    Febrile (38.9) and tachycardic (120) => fever tachycardia
    Hemoglobin¶7.2¶g/dL¶Platelets¶40¶x10^9/L => marked-thrombocytopenia severe-anemia
    Weight loss of 10 kg, height 170 cm =>
    WBC 6.6×10^3/L =>  ?
    Pulse 88. 3 children. =>
    Temperature 98.6. Today he walked 102 steps. =>
""")
def test_shorthand_is_read_in_any_order_and_case(present, text, findings):
    assert present(text) == findings


@rows("""
    The fluid showed glucose 20 mg/dL and LDH 900 => ?
    Fluid glucose 20 mg/dL => ?
    Fluid analysis: WBC 50,000 => ?
    The knee was tapped: 60,000 WBC => synovial-septic-range
    He got IV fluids and his glucose was 300 => marked-hyperglycemia
    UA: pH 5, protein 2+¶Glucose 300 => marked-hyperglycemia proteinuria
    Urine Na 10, Na 128 => hyponatremia low-urine-sodium
    UNa 64 => high-urine-sodium
""")
def test_a_fluid_that_is_not_named_is_never_taken_for_blood(present, text, findings):
    assert present(text) == findings


def test_a_saturation_on_oxygen_can_show_hypoxemia_but_not_deny_it(read, signs):
    texts = ("sats 97% on air", "sats 97% on 4 L", "sats 90% on 4 L")
    said = [signs(read(text, None)) for text in texts]
    assert said == [{"-hypoxemia"}, set(), {"+hypoxemia"}]


def test_only_words_and_thresholds_are_open_to_negation(read):
    texts = ("elevated ESR", "temperature over 38", "temperature 39", "renin undetectable")
    methods = [read(text, None)[0].mentions[0].method for text in texts]
    assert methods == ["stated", "stated", "measured", "measured"]


def test_a_mention_points_at_its_words(read):
    text = "Née Müller. Her K⁺ is 2.9\u00a0mEq/L today."
    (reading,) = read(text, None)
    assert reading.text == text[slice(*reading.span)] == "K⁺ is 2.9\u00a0mEq/L"


PIECES = (
    "Na K BP AST urine CSF low not from to and 0 1.5 120 , / - + ( ) < : % . \n mg/dL °C day for"
)


@given(
    st.lists(st.sampled_from(PIECES.split(" ")) | st.text(max_size=2)), st.sampled_from(["", " "])
)
def test_any_text_gives_readings_that_lie_within_it(read, pieces, gap):
    text = gap.join(pieces)
    for reading in read(text, None, 5):
        assert 0 <= reading.span[0] < reading.span[1] <= len(text)


CHART = (
    "On admission her temperature was 39.1 C, the pulse 124 and the blood pressure 84/50 mm Hg.",
    "Sodium 128 mmol/L, K 6.1 (baseline 4.2), Mg 1.2, WBC 18,400/mm3 and platelets 40 x10^9/L.",
    "Hemoglobin fell from 14.1 g/dL in March 2021 to 7.2 today, and PT is 19 s.",
    "CSF glucose was 20 mg/dL, with a protein of 200 mg/dL.",
    "AST and ALT are 90 and 400 U/L, and troponin is negative.",
)


@given(
    st.lists(st.sampled_from(CHART), min_size=1, unique=True),
    st.integers(55, 100),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["", "- ", "* ", "• "]),
    st.integers(1, 3),
)
def test_wrapping_case_bullets_and_spaces_change_no_value(
    read, signs, sentences, width, cased, bullet, spaces
):
    lines = (fill(each, width, initial_indent=bullet, break_on_hyphens=False) for each in sentences)
    changed = cased("\n".join(lines)).replace(" ", " " * spaces)
    assert signs(read(changed)) == signs(read("\n".join(sentences)))
