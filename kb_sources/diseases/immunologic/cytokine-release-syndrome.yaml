# yaml-language-server: $schema=../../schema/disease.json
name: Cytokine release syndrome
synonyms: [CAR T-cell cytokine release syndrome, cytokine storm, CRS after immunotherapy]
mondo: MONDO:0600008
icd10cm: [D89.83]
prior: 0.000008
ages: {"<15": 0.5, 15-44: 0.6, 45-64: 1.5, 65+: 1.6}
urgency: emergency
course: acute
risks:
  known-blood-cancer: 120
  b-cell-depleting-therapy: 60
  checkpoint-inhibitor-use: 30
  chemotherapy: 20
  recent-hospitalization: 6
findings:
  anemia: 0.68
  aphasia: 0.12
  confusion: 0.27
  course-days: 0.34
  course-hours: 0.65
  course-weeks: 0.01
  diarrhea: 0.16
  dyspnea: 0.28
  edema: 0.2
  extreme-ferritin: 0.3
  fatigue: 0.55
  fever: 0.95
  headache: 0.35
  high-creatinine: 0.28
  high-crp: 0.93
  high-d-dimer: 0.62
  high-ferritin: 0.85
  high-fever: 0.62
  high-il-6: 0.9
  high-ldh: 0.6
  high-transaminases: 0.4
  hypophosphatemia: 0.35
  hypotension: 0.5
  hypoxemia: 0.35
  known-cancer: 0.92
  low-fibrinogen: 0.2
  myalgia: 0.35
  nausea: 0.3
  neutropenia: 0.6
  new-medication: 0.7
  pulmonary-edema: 0.18
  rash: 0.11
  rigors: 0.4
  shock: 0.17
  tachycardia: 0.78
  tachypnea: 0.4
  thrombocytopenia: 0.62
  tremor: 0.12
