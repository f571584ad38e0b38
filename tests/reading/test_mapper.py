import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.model.case import Case
from kbtools.model.errors import CaseError, InputError
from kbtools.model.limits import MAX_TEXT_CHARACTERS
from kbtools.reading.conclusion import NO_FINDINGS
from kbtools.workflows.curation.build import build_kb
from kbtools.workflows.diagnosis.map_cases import make_mapper

NAMES = {
    "fever": "FEVER",
    "cough": "COUGH",
    "chest-pain": "Chest pain",
    "pleuritic": "Chest pain worse with inspiration",
    "radiating": "Chest pain radiating to the arm",
    "abdomen-pain": "ABDOMEN PAIN",
    "rlq": "ABDOMEN PAIN RIGHT LOWER QUADRANT",
    "tender": "Abdominal tenderness",
    "micro": "ANEMIA MICROCYTIC",
    "shunt": "Left-to-right shunt",
    "chol-high": "CHOLESTEROL BLOOD INCREASED",
    "chol-low": "CHOLESTEROL BLOOD DECREASED",
    "hypokalemia": "Hypokalemia",
    "murmur": "HEART MURMUR SYSTOLIC EJECTION LEFT STERNAL BORDER",
    "sella": "SKULL XRAY SELLA ENLARGED",
    "crackles": "Crackles",
    "wheezing": "Wheezing",
    "sore-throat": "Sore throat",
    "past-throat": "History of sore throat",
    "stroke": "Stroke",
    "family-stroke": "STROKE FAMILY HX",
    "jvd": "Jugular venous distension",
    "nodes": "LYMPH NODES 2 CM",
}
FILES = {
    "diseases.csv": "id,name,prior\na,A,0.01\nb,B,0.01\n",
    "findings.csv": "id,name,leak\n" + "".join(f"{f},{name},0.01\n" for f, name in NAMES.items()),
    "links.csv": "disease,finding,probability\n"
    + "".join(f"{'b' if f in ('sella', 'stroke') else 'a'},{f},0.5\n" for f in NAMES),
    "parents.csv": "finding,parent\nrlq,abdomen-pain\npleuritic,chest-pain\nradiating,chest-pain\n",
    "synonyms.csv": "finding,synonym\njvd,JVD\ncrackles,{rales|crepitations}\n",
    "normals.csv": "phrase,finding\nlungs clear,crackles\nlungs clear,wheezing\n"
    "normal cholesterol,chol-high\nnormal cholesterol,chol-low\n",
    "surrogates.csv": "phrase,finding,polarity\nheart murmur,murmur,absent\n"
    "brain CT sella turcica enlarged,sella,both\n",
    "bands.csv": "measurement,finding,low,high,sex\npotassium,hypokalemia,,3.5,\n",
}


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kb")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return build_kb(folder)


@pytest.fixture(scope="module")
def mapper(kb):
    return make_mapper(kb)


def signed(case):
    return " ".join(
        sorted(("+" if m.status == "present" else "-") + m.finding for m in case.findings)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The lungs are clear.", "-crackles -wheezing"),
        ("The lungs are not clear.", ""),
        ("No heart murmur.", "-murmur"),
        ("A heart murmur.", ""),
        ("A left-to-right shunt.", "+shunt"),
        ("A right-to-left shunt.", ""),
        ("The abdomen is soft and nontender.", "-tender"),
        ("Abdominal examination shows distension and tenderness.", "+tender"),
        ("Pain in the right lower quadrant of the abdomen.", "+rlq"),
        ("He has chest pain. It is worse with inspiration.", "+chest-pain +pleuritic"),
        ("He has chest pain. The pain does not radiate to the arm.", "+chest-pain -radiating"),
        ("No severe chest pain.", ""),
        ("No further cough.", "-cough"),
        ("Crackles on the right. No other crackles.", "+crackles"),
        ("A 3-day history of sore throat.", "+sore-throat"),
        ("Sore throat began two weeks ago.", "+sore-throat"),
        ("She had a sore throat two weeks ago.", "+past-throat"),
        ("His father died of a stroke.", "+family-stroke"),
        ("No family history of stroke.", "-family-stroke"),
        ("His wife had a stroke.", ""),
        ("JVD is seen.", "+jvd"),
        ("jvd is seen.", "+jvd"),
        ("Potassium is 2.9 mEq/L.", "+hypokalemia"),
        ("No fever, potassium 2.9 mEq/L.", "+hypokalemia -fever"),
        ("Her mother's potassium is 2.9 mEq/L.", ""),
        ("Call if potassium is 2.9 mEq/L.", ""),
    ],
)
def test_prose_gives_what_it_says_of_the_patient(mapper, text, expected):
    assert signed(mapper.map(Case(text=text))) == expected


@pytest.mark.parametrize(
    ("phrase", "as_positive", "as_negative"),
    [
        ("rlq", "+rlq", "-rlq"),
        ("abdomen  pain", "+abdomen-pain", "-abdomen-pain"),
        ("Pain, abdominal", "+abdomen-pain", "-abdomen-pain"),
        ("right lower quadrant abdominal pain", "+rlq", "-rlq"),
        ("ABDOMEN PAIN RIGT LOWER QUADRANT", "+rlq", "-rlq"),
        ("microcytic anaemia", "+micro", "-micro"),
        ("rales", "+crackles", "-crackles"),
        ("no fever", "-fever", "-fever"),
        ("afebrile", "-fever", "-fever"),
        ("normal cholesterol", "-chol-high -chol-low", "-chol-high -chol-low"),
        ("heart murmur", "", "-murmur"),
        ("BRAIN CT SELLA TURCICA ENLARGED", "+sella", "-sella"),
        ("crushing chest pain", "+chest-pain", ""),
        ("potassium 2.9", "+hypokalemia", ""),
        ("hypokalemia", "+hypokalemia", "-hypokalemia"),
    ],
)
def test_a_listed_phrase_is_read_under_its_status(mapper, phrase, as_positive, as_negative):
    assert signed(mapper.map(Case(positive=(phrase,)))) == as_positive
    assert signed(mapper.map(Case(negative=(phrase,)))) == as_negative


@pytest.mark.parametrize(
    ("phrase", "nearest"),
    [
        ("anemia macrocytic", "micro"),
        ("hyperkalemia", "hypokalemia"),
        ("lymph nodes 3 cm", "nodes"),
    ],
)
def test_a_changed_opposite_or_number_goes_to_review(mapper, phrase, nearest):
    case = mapper.map(Case(positive=(phrase,)))
    assert case.findings == ()
    assert case.review[0].candidates[0].finding == nearest


def test_the_other_side_is_never_taken_for_the_named_one(mapper):
    case = mapper.map(Case(positive=("abdomen pain left lower quadrant",)))
    assert "+rlq" not in signed(case)


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("A 66-year-old man", 66, "male"),
        ("44M with cough", 44, "male"),
        ("71 y/o F, cough", 71, "female"),
        ("A sixty-two-year-old lady", 62, "female"),
        ("A 6-month-old boy", 0.5, "male"),
        ("Age: 30\nSex: F", 30, "female"),
        ("She is 19 years of age and has sex with a man.", 19, "female"),
        ("A mother brings her 5-year-old son.", 5, "male"),
        ("Her 80-year-old father had a stroke. She coughs.", None, "female"),
        ("He had a stroke at age 50.", None, "male"),
        ("Temperature 101F.", None, None),
    ],
)
def test_age_and_sex_are_the_patients_own(mapper, text, age, sex):
    case = mapper.map(Case(text=text))
    assert (case.age, case.sex) == (pytest.approx(age), sex)


def test_a_given_age_and_sex_outrank_the_text(mapper):
    case = mapper.map(Case(text="A 66-year-old man", age=0, sex="female"))
    assert (case.age, case.sex) == (0, "female")


def test_a_finding_keeps_its_words_offsets_and_method(mapper):
    case = mapper.map(Case(text="ﬁne “rales”; wheezzing"))
    assert [(m.text, m.span, m.method) for m in case.findings] == [
        ("rales", (5, 10), "synonym"),
        ("wheezzing", (13, 22), "fuzzy"),
    ]


def test_lists_that_contradict_each_other_keep_both_sides_and_say_so(mapper):
    case = mapper.map(Case(positive=("fever",), negative=("fever",)))
    assert signed(case) == "+fever -fever"
    assert case.warnings[0].startswith("Contradiction: FEVER")


@pytest.mark.parametrize("text", ["He had fevers for a week. He is afebrile.", "No fever. Fever."])
def test_what_was_present_in_this_illness_outranks_its_absence(mapper, text):
    case = mapper.map(Case(text=text))
    assert signed(case) == "+fever"
    assert [(m.finding, m.status) for m in case.left_out] == [("fever", "absent")]
    assert case.warnings == ()


def test_what_the_text_is_unsure_of_goes_to_review(mapper):
    case = mapper.map(Case(text="Cough and a possible stroke."))
    assert signed(case) == "+cough"
    assert [(d.text, d.candidates[0].finding) for d in case.review] == [
        ("possible stroke", "stroke")
    ]


def test_only_clinical_looking_phrases_are_listed_as_unmapped(mapper):
    case = mapper.map(Case(text="He walks to the office with cough, uveitis and knee swelling."))
    assert case.unmapped == ("uveitis", "knee swelling")


def test_text_without_findings_says_so(mapper):
    assert mapper.map(Case(text="The weather is fine.")).warnings == (NO_FINDINGS,)


def test_a_foreign_code_counts_by_its_label(mapper):
    case = mapper.map(
        Case(positive=("SCTID:1", "SCTID:2"), labels={"SCTID:1": "Fever", "SCTID:2": "Zzz"})
    )
    assert (signed(case), case.unmapped) == ("+fever", ("SCTID:2",))


def test_the_reference_is_copied_and_never_mapped(mapper):
    case = mapper.map(Case(reference=("stroke",)))
    assert (case.reference, case.findings) == (("stroke",), ())


def test_a_surrogate_shares_words_with_the_phrase_and_diseases_with_the_case(mapper):
    alone, beside_stroke = (
        mapper.surrogates("MRI sella enlarged", mapper.map(Case(positive=(other,))))[0]
        for other in ("cough", "stroke")
    )
    assert alone.finding == beside_stroke.finding == "sella"
    assert beside_stroke.score - alone.score == pytest.approx(0.5, abs=1e-3)  # cosine 1 against 0


def test_every_mention_keeps_nested_findings_and_those_of_others(kb):
    text = "His wife has abdomen pain right lower quadrant."
    assert signed(make_mapper(kb, every_mention=True).map(Case(text=text))) == "+abdomen-pain +rlq"


def test_wordings_read_alike_unless_order_or_history_tells_them_apart(mapper):
    reading = mapper.reading_of
    assert reading("enlarged kidneys") == reading("Renal enlargement")
    assert reading("left-to-right shunt") != reading("right-to-left shunt")
    assert reading("history of stroke") != reading("stroke")
    assert not reading("of the")


def test_opposites_and_real_words_are_not_slips(mapper):
    assert mapper.may_be_a_slip("splenomegaly", "splenomegally")
    assert not mapper.may_be_a_slip("microcytic", "macrocytic")
    assert not mapper.may_be_a_slip("prostate", "prostrate")


def test_a_used_mapper_survives_pickling(mapper):
    case = Case(text="No fever but cough.")
    assert mapper.map(case) == pickle.loads(pickle.dumps(mapper)).map(case)


def test_a_users_language_table_replaces_the_packaged_one(kb, write):
    folder = write({"language/cues.csv": "kind,scope,cue\nnegation,forward,kein\n"})
    assert signed(make_mapper(kb, mappings=folder).map(Case(text="Kein fever."))) == "-fever"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cues", "kind,scope,cue\nnegative,forward,no\n"),
        ("spellings", "pattern,replacement\n(ae,e\n"),
        ("ages", "word,years\nyearsold,one\n"),
    ],
)
def test_a_bad_language_row_is_named_but_only_when_text_needs_it(kb, write, name, text):
    mapper = make_mapper(kb, mappings=write({f"language/{name}.csv": text}))
    assert signed(mapper.map(Case(positive=("fever",)))) == "+fever"
    with pytest.raises(InputError, match=f"{name}.csv:2: "):
        mapper.map(Case(text="Fever."))


def test_text_past_the_limit_is_refused(mapper):
    with pytest.raises(CaseError, match="200,000 characters"):
        mapper.map(Case(text="a" * (MAX_TEXT_CHARACTERS + 1)))


PIECES = [
    *[
        "no",
        "not",
        "fever",
        "chest",
        "pain",
        "the",
        "it",
        "is",
        "and",
        "or",
        "mother",
        "in",
        "of",
        "history",
        "without",
        "normal",
        "lungs",
    ],
    *[
        "had",
        "years",
        "ago",
        "3",
        "year",
        "old",
        "man",
        "if",
        "possible",
        "absent",
        "JVD",
        "potassium",
        "2.9",
        "non-",
        "nontender",
    ],
    *",.:;?()-/|+\n",
]
PROSE = st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join) | st.text(max_size=80)


@given(PROSE)
def test_any_text_maps_and_each_span_holds_its_words(mapper, text):
    case = mapper.map(Case(text=text, positive=(text,), negative=(text,)))
    for mention in case.findings:
        assert mention.span is None or text[slice(*mention.span)] == mention.text
