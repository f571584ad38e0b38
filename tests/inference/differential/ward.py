"""A small knowledge base of entries: two chest diseases, a skin lineage, and some quiet others."""

_FINDINGS = {
    "chest-pain": "symptom",
    "crushing": "symptom",
    "sweating": "symptom",
    "heartburn": "symptom",
    "st-elevation": "routine-test",
    "blocked-artery": "invasive",
    "rash": "sign",
    "plaques": "sign",
    "pustules": "sign",
    "blue-urine": "sign",
    "green-nails": "sign",
    "smoking": "history",
    "wheeze": "sign",
    "cough": "symptom",
    "low-potassium": "routine-test",
    "very-low-potassium": "routine-test",
    "high-potassium": "routine-test",
    "acute": "symptom",
    "lasting": "symptom",
    "sore-prostate": "sign",
}
_MORE = {
    "crushing": "is_a: [chest-pain]",
    "low-potassium": "measured: {potassium: {below: 3.5}}",
    "very-low-potassium": "measured: {potassium: {below: 2.5}}, is_a: [low-potassium]",
    "high-potassium": "measured: {potassium: {from: 5.5}}",
    "acute": "exclusive: [duration]",
    "lasting": "exclusive: [duration]",
    "sore-prostate": "sex: male",
}
_DISEASES = {
    "heart/infarction": """mondo: MONDO:0000001
urgency: emergency
risks: {smoking: 3}
findings: {crushing: 0.7, sweating: 0.5, st-elevation: {cases: 35/50, source: our ward},
  blocked-artery: 0.8, acute: 0.9}""",
    "gut/reflux": "urgency: routine\nfindings: {chest-pain: 0.6, heartburn: 0.9, lasting: 0.7}",
    "skin/psoriasis": "course: chronic\nfindings: {rash: 0.9, plaques: 0.5}",
    "skin/plaque-psoriasis": "broader: psoriasis\nfindings: {rash: 0.9, plaques: 0.9}",
    "skin/pustular-psoriasis": "broader: psoriasis\nfindings: {rash: 0.9, pustules: 0.9}",
    "skin/eczema": "findings: {rash: 0.9, lasting: 0.5}",
    "lung/asthma": "course: relapsing\nfindings: {wheeze: 0.9, cough: 0.7}",
    "lung/bronchitis": "findings: {wheeze: 0.4, cough: 0.95, acute: 0.6}",
    "kidney/wasting": """findings: {low-potassium: 0.9, very-low-potassium: 0.4, sweating: 0.3,
  sore-prostate: 0.3, lasting: 0.5}""",
    "kidney/failure": "findings: {high-potassium: 0.8, sweating: 0.3, acute: 0.5}",
}


def _prior(path):
    return 0.015 if path == "skin/eczema" else 0.01


WARD = {
    "kb.toml": '[kb]\nalgorithm = "differential"\n',
    "findings/all.yaml": "".join(
        f"{id_}: {{name: {id_.replace('-', ' ').capitalize()}, kind: {kind}, "
        f"background: {0.2 if id_ == 'smoking' else 0.002}, {_MORE.get(id_, '')}}}\n"
        for id_, kind in _FINDINGS.items()
    ),
} | {
    f"diseases/{path}.yaml": (
        f"name: {path.partition('/')[2].replace('-', ' ').capitalize()}\n"
        f"prior: {_prior(path)}\n{entry}\n"
    )
    for path, entry in _DISEASES.items()
}
