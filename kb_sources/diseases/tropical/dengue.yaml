# yaml-language-server: $schema=../../schema/disease.json
name: Dengue
synonyms:
  - dengue fever
  - dengue hemorrhagic fever
  - breakbone fever
  - dengue shock syndrome
  - severe dengue
mondo: MONDO:0005502
icd10cm: [A90, A91]
expected: 0.000012
ages: {"<15": 1, 15-44: 1.5, 45-64: 0.8, 65+: 0.4}
usual_ages: {from: 5, to: 62}
urgency: urgent
course: acute
risks:
  latin-america-stay: 30
  mosquito-bites: 60
  recent-travel: 14
  south-asia-stay: 30
  southeast-asia-stay: 35
  tropical-travel: 95
findings:
  abdominal-pain: 0.33
  altered-taste: 0.15
  anorexia: 0.58
  ascites: 0.12
  atypical-lymphocytes: 0.28
  back-pain: 0.32
  bilateral-red-eyes: 0.2
  biphasic-fever: 0.14
  bleeding-tendency: 0.3
  bone-pain: 0.24
  bruising: 0.1
  chills: 0.48
  cough: 0.17
  course-days: 0.82
  course-hours: 0.16
  course-weeks: 0.02
  dehydration: 0.22
  dengue-test: 0.93
  diarrhea: 0.22
  dizziness: 0.2
  epistaxis: 0.1
  erythrocytosis: 0.25
  eye-movement-pain: 0.25
  fatigue: 0.68
  fever: 0.95
  flushing: 0.28
  gallbladder-wall-thickening: 0.18
  generalized-rash: 0.25
  generalized-weakness: 0.35
  gum-bleeding: 0.14
  headache: 0.78
  hematemesis: 0.04
  hepatomegaly: 0.18
  high-ck: 0.2
  high-ferritin: 0.4
  high-fever: 0.6
  high-ldh: 0.5
  high-transaminases: 0.72
  hypoalbuminemia: 0.22
  hyponatremia: 0.25
  hypotension: 0.14
  joint-pain: 0.58
  lethargy: 0.14
  leukopenia: 0.7
  lymphadenopathy: 0.14
  lymphopenia: 0.45
  maculopapular-rash: 0.38
  malaise: 0.58
  marked-thrombocytopenia: 0.35
  melena: 0.05
  menorrhagia: 0.06
  myalgia: 0.78
  narrow-pulse-pressure: 0.08
  nausea: 0.55
  neutropenia: 0.4
  petechiae: 0.3
  pleural-effusion: 0.15
  positive-tourniquet-test: 0.33
  prolonged-ptt: 0.28
  pruritus: 0.17
  rash: 0.5
  relative-bradycardia: 0.15
  retro-orbital-pain: 0.48
  rigors: 0.15
  severe-headache: 0.3
  shock: 0.05
  skin-erythema: 0.22
  sore-throat: 0.15
  splenomegaly: 0.08
  sudden-onset: 0.55
  sweating: 0.17
  tachycardia: 0.35
  thrombocytopenia: 0.82
  truncal-rash: 0.28
  vomiting: 0.42
  low-total-protein: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
