# yaml-language-server: $schema=../../schema/disease.json
name: Toxic shock syndrome
synonyms:
  - staphylococcal toxic shock syndrome
  - streptococcal toxic shock syndrome
  - menstrual toxic shock syndrome
  - TSS
  - toxic shock
mondo: MONDO:0001881
icd10cm: [A48.3]
expected: 0.000012
ages: {"<15": 1.2, 15-44: 1.6, 45-64: 0.6, 65+: 0.5}
usual_ages: {from: 8, to: 66}
sexes: {male: 0.5, female: 1}
urgency: emergency
course: acute
risks:
  burns: 8
  postpartum: 7
  recent-menses: 15
  recent-skin-infection: 6
  recent-surgery: 4
  skin-break: 5
  tampon-use: 100
findings:
  abdominal-pain: 0.38
  acral-desquamation: 0.3
  anorexia: 0.33
  bilateral-red-eyes: 0.45
  chills: 0.48
  confusion: 0.48
  course-days: 0.37
  course-hours: 0.62
  course-weeks: 0.01
  desquamation: 0.35
  dizziness: 0.35
  dyspnea: 0.25
  edema: 0.25
  erythroderma: 0.62
  fatigue: 0.43
  fever: 0.95
  flu-like-illness: 0.25
  generalized-rash: 0.55
  group-a-streptococcus: 0.35
  headache: 0.42
  high-ck: 0.52
  high-creatinine: 0.7
  high-crp: 0.93
  high-fever: 0.7
  high-lactate: 0.68
  high-procalcitonin: 0.8
  high-transaminases: 0.6
  hyperbilirubinemia: 0.4
  hypoalbuminemia: 0.5
  hypocalcemia: 0.4
  hyponatremia: 0.45
  hypotension: 0.9
  hypoxemia: 0.25
  ill-appearance: 0.75
  left-shift: 0.68
  lethargy: 0.3
  leukocytosis: 0.72
  limb-swelling: 0.18
  low-bicarbonate: 0.5
  lymphopenia: 0.55
  malaise: 0.5
  multiorgan-failure: 0.48
  myalgia: 0.68
  nausea: 0.55
  neutrophilia: 0.7
  oliguria: 0.38
  palm-sole-rash: 0.22
  pharyngeal-erythema: 0.35
  positive-blood-culture: 0.28
  positive-wound-culture: 0.3
  presyncope: 0.35
  prolonged-pt: 0.38
  rapid-progression: 0.55
  rash: 0.8
  scarlatiniform-rash: 0.38
  severe-pain: 0.22
  shock: 0.68
  sore-throat: 0.3
  staphylococcus-aureus: 0.5
  sterile-pyuria: 0.25
  sudden-onset: 0.55
  sweating: 0.17
  tachycardia: 0.9
  tachypnea: 0.55
  thrombocytopenia: 0.55
  vaginal-discharge: 0.17
  vomiting: 0.68
  warm-shock-skin: 0.3
  watery-diarrhea: 0.58
  respiratory-distress: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  bullae: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
