# yaml-language-server: $schema=../../schema/disease.json
name: Splenic infarction
synonyms:
  - splenic infarct
  - spleen infarction
  - infarcted spleen
mondo: MONDO:0006978
icd10cm: [D73.5]
expected: 0.00005
ages: {"<15": 0.2, 15-44: 0.8, 45-64: 1.3, 65+: 1.8}
usual_ages: {from: 25, to: 83}
sexes: {male: 1.1, female: 1}
urgency: urgent
course: acute
risks:
  high-altitude: 6
  injection-drug-use: 3
  known-antiphospholipid-syndrome: 18
  known-atrial-fibrillation: 5
  known-blood-cancer: 8
  known-cancer: 2.5
  known-myeloid-disorder: 25
  known-sickle-cell: 15
  known-thrombophilia: 8
  prior-endocarditis: 10
  prior-pancreatitis: 3
  prosthetic-valve: 5
findings:
  abdominal-guarding: 0.17
  abdominal-pain: 0.85
  anemia: 0.4
  anorexia: 0.2
  antiphospholipid-antibodies: 0.08
  arterial-thrombosis: 0.18
  back-pain: 0.12
  chills: 0.17
  course-days: 0.43
  course-hours: 0.48
  course-months: 0.01
  course-weeks: 0.08
  dyspnea: 0.1
  early-satiety: 0.09
  ebv-serology: 0.05
  ecg-atrial-fibrillation: 0.2
  epigastric-pain: 0.18
  fatigue: 0.25
  fever: 0.35
  flank-pain: 0.22
  hemoglobin-s: 0.06
  high-crp: 0.7
  high-d-dimer: 0.72
  high-ldh: 0.7
  high-transaminases: 0.2
  incidental-presentation: 0.14
  intracardiac-thrombus: 0.09
  jak2-mutation: 0.05
  left-pleural-effusion: 0.2
  left-sided-abdominal-pain: 0.75
  leukocytosis: 0.56
  luq-pain: 0.72
  luq-tenderness: 0.62
  malaise: 0.22
  nausea: 0.35
  neutrophilia: 0.48
  pleuritic-chest-pain: 0.22
  renal-wedge-defect: 0.15
  severe-abdominal-pain: 0.4
  shoulder-pain: 0.2
  splenic-infarct: 0.95
  splenic-lesions: 0.58
  splenomegaly: 0.35
  sudden-abdominal-pain: 0.55
  systemic-embolism: 0.32
  tachycardia: 0.35
  thrombocytopenia: 0.17
  thrombocytosis: 0.13
  valve-vegetation: 0.09
  vomiting: 0.25
