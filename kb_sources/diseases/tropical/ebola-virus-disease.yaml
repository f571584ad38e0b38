# yaml-language-server: $schema=../../schema/disease.json
name: Ebola virus disease
synonyms:
  - Ebola
  - Ebola hemorrhagic fever
  - EVD
  - filovirus disease
mondo: MONDO:0005737
icd10cm: [A98.4]
expected: 0.00000002
ages: {"<15": 0.6, 15-44: 1.4, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 6, to: 62}
urgency: emergency
course: acute
risks:
  bat-contact: 40
  healthcare-worker: 8
  sick-contact: 12
findings:
  abdominal-pain: 0.46
  africa-travel: 0.93
  anorexia: 0.65
  bilateral-red-eyes: 0.28
  bleeding-tendency: 0.2
  bloody-diarrhea: 0.08
  chest-pain: 0.28
  chills: 0.35
  coma: 0.06
  confusion: 0.17
  cough: 0.25
  course-days: 0.86
  course-hours: 0.12
  course-weeks: 0.02
  dehydration: 0.52
  dysphagia: 0.27
  dyspnea: 0.2
  ebola-test: 0.95
  fatigue: 0.78
  fever: 0.88
  generalized-weakness: 0.68
  gum-bleeding: 0.08
  headache: 0.55
  hematemesis: 0.07
  hiccups: 0.12
  high-ck: 0.52
  high-creatinine: 0.48
  high-d-dimer: 0.45
  high-fever: 0.48
  high-lactate: 0.3
  high-transaminases: 0.82
  hypokalemia: 0.35
  hyponatremia: 0.38
  hypotension: 0.32
  joint-pain: 0.4
  leukopenia: 0.35
  lymphopenia: 0.4
  maculopapular-rash: 0.12
  malaise: 0.65
  melena: 0.09
  multiorgan-failure: 0.2
  myalgia: 0.42
  nausea: 0.55
  oliguria: 0.2
  prolonged-pt: 0.32
  proteinuria: 0.25
  puncture-site-oozing: 0.1
  shock: 0.18
  sore-throat: 0.22
  sweating: 0.16
  tachycardia: 0.55
  thrombocytopenia: 0.55
  vomiting: 0.65
  watery-diarrhea: 0.65
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
