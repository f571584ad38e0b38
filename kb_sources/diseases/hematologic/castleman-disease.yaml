# yaml-language-server: $schema=../../schema/disease.json
name: Castleman disease
synonyms: [angiofollicular lymph node hyperplasia, giant lymph node hyperplasia, unicentric Castleman disease, multicentric Castleman disease]
mondo: MONDO:0015564
icd10cm: [D47.Z2]
expected: 0.000005
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.2, 65+: 0.8}
usual_ages: {from: 16, to: 72}
urgency: routine
course: chronic
risks:
  known-hiv: 20
findings:
  abdominal-lymphadenopathy: 0.3
  abdominal-mass: 0.12
  abdominal-pain: 0.18
  adrenal-mass: 0.015
  amyloid-deposits: 0.03
  anasarca: 0.1
  anemia: 0.45
  anorexia: 0.25
  ascites: 0.14
  axillary-lymphadenopathy: 0.3
  calcified-mass: 0.1
  castleman-histology: 0.9
  cd138-positive: 0.3
  cervical-lymphadenopathy: 0.35
  chronic-inflammatory-infiltrate: 0.25
  circumscribed-mass: 0.35
  cough: 0.14
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  deep-soft-tissue-mass: 0.03
  dyspnea: 0.2
  edema: 0.2
  fatigue: 0.45
  fdg-avid-lesion: 0.65
  fever: 0.38
  generalized-lymphadenopathy: 0.35
  generalized-weakness: 0.2
  hepatomegaly: 0.18
  heterogeneous-mass: 0.15
  hhv-8-positive: 0.16
  high-alkaline-phosphatase: 0.2
  high-creatinine: 0.16
  high-crp: 0.5
  high-esr: 0.48
  high-ferritin: 0.3
  high-igg4: 0.17
  high-il-6: 0.42
  high-soluble-il2-receptor: 0.4
  high-vegf: 0.22
  hilar-lymphadenopathy: 0.3
  hiv-test: 0.12
  hypervascular-mass: 0.4
  hypoalbuminemia: 0.38
  incidental-presentation: 0.25
  inguinal-lymphadenopathy: 0.22
  lymphadenopathy: 0.8
  lymphoid-markers: 0.2
  malaise: 0.16
  marrow-fibrosis: 0.08
  mediastinal-mass: 0.18
  mesenteric-mass: 0.08
  microcytosis: 0.2
  neck-mass: 0.15
  night-sweats: 0.25
  oral-erosions: 0.04
  painless-lymphadenopathy: 0.45
  painless-mass: 0.35
  peripheral-neuropathy: 0.07
  pleural-effusion: 0.18
  polyclonal-gammopathy: 0.35
  prolonged-fever: 0.2
  proteinuria: 0.18
  rash: 0.12
  reactive-lymphoid-hyperplasia: 0.35
  retroperitoneal-mass: 0.14
  splenomegaly: 0.32
  thrombocytopenia: 0.18
  thrombocytosis: 0.14
  vascular-proliferation: 0.25
  weight-loss: 0.3
  abdominal-distension: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  flank-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  jaundice: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
