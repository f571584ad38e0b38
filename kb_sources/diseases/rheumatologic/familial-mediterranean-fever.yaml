# yaml-language-server: $schema=../../schema/disease.json
name: Familial Mediterranean fever
synonyms: [FMF, familial paroxysmal polyserositis, periodic disease, benign paroxysmal peritonitis]
mondo: MONDO:0018088
icd10cm: [M04.1]
expected: 0.00001
ages: {"<15": 2.2, 15-44: 1.3, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 2, to: 38}
urgency: routine
course: relapsing
causes:
  aa-amyloidosis: 0.06
risks:
  mediterranean-ancestry: 20
  middle-east-stay: 6
  ashkenazi-ancestry: 4
  family-similar-illness: 10
  consanguinity: 5
  prior-abdominal-surgery: 2
findings:
  aa-amyloid: 0.06
  abdominal-guarding: 0.38
  abdominal-pain: 0.88
  abdominal-tenderness: 0.58
  anemia: 0.2
  ankle-pain: 0.25
  anorexia: 0.3
  antibiotic-failure: 0.22
  chills: 0.27
  constipation: 0.22
  course-days: 0.15
  course-hours: 0.28
  course-months: 0.55
  course-weeks: 0.02
  decreased-bowel-sounds: 0.2
  diarrhea: 0.15
  diffuse-abdominal-pain: 0.58
  dyspnea: 0.12
  episodic-course: 0.92
  fatigue: 0.35
  fever: 0.94
  headache: 0.15
  high-crp: 0.93
  high-esr: 0.85
  high-fever: 0.55
  high-serum-amyloid-a: 0.88
  joint-pain: 0.52
  knee-pain: 0.28
  leukocytosis: 0.65
  malaise: 0.35
  mefv-mutation: 0.85
  monoarthritis: 0.32
  myalgia: 0.32
  nausea: 0.3
  neutrophilia: 0.55
  pelvic-free-fluid: 0.2
  pericardial-effusion: 0.04
  periodic-fever: 0.88
  peritoneal-signs: 0.42
  pleural-effusion: 0.14
  pleuritic-chest-pain: 0.4
  proteinuria: 0.11
  raised-demarcated-erythema: 0.17
  rebound-tenderness: 0.3
  recurrent-abdominal-pain: 0.82
  recurrent-joint-attacks: 0.3
  rlq-pain: 0.15
  severe-abdominal-pain: 0.52
  splenomegaly: 0.17
  sudden-onset: 0.48
  sweating: 0.17
  symptoms-resolved: 0.68
  symptoms-since-childhood: 0.65
  tachycardia: 0.35
  testicular-pain: 0.03
  vomiting: 0.27
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ascites: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-edema: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-back-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lymphadenopathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nephrocalcinosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
