# yaml-language-server: $schema=../../schema/disease.json
name: Acute necrotizing encephalopathy
synonyms: [acute necrotizing encephalopathy of childhood, ANEC, influenza-associated necrotizing encephalopathy]
icd10cm: [G04.3]
expected: 0.0000005
ages: {"<15": 4.5, 15-44: 0.5, 45-64: 0.2, 65+: 0.1}
usual_ages: {from: 0.6, to: 56}
urgency: emergency
course: acute
risks:
  asian-ancestry: 2
  recent-viral-illness: 6
findings:
  altered-mental-status: 0.93
  babinski-sign: 0.32
  bilateral-thalamic-lesions: 0.95
  brainstem-lesion: 0.58
  cerebral-edema: 0.45
  cerebral-microbleeds: 0.35
  coma: 0.55
  cough: 0.42
  course-days: 0.56
  course-hours: 0.42
  course-weeks: 0.02
  csf-high-protein: 0.65
  diarrhea: 0.18
  eeg-slowing: 0.48
  fever: 0.9
  germline-variant: 0.13
  high-crp: 0.38
  high-fever: 0.52
  high-ldh: 0.35
  high-transaminases: 0.65
  hyperreflexia: 0.32
  increased-tone: 0.27
  influenza-test: 0.4
  mechanical-ventilation: 0.45
  rapid-progression: 0.62
  restricted-diffusion: 0.68
  sars-cov-2-test: 0.18
  seizure: 0.7
  shock: 0.2
  thrombocytopenia: 0.32
  vomiting: 0.42
  white-matter-abnormality: 0.45
