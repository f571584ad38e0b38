# yaml-language-server: $schema=../../schema/disease.json
name: Phenylketonuria
synonyms: [PKU, phenylalanine hydroxylase deficiency, hyperphenylalaninemia]
mondo: MONDO:0009861
icd10cm: [E70.0, E70.1]
expected: 0.000001
ages: {"<15": 8, 15-44: 0.4, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 0.02, to: 5}
urgency: urgent
course: chronic
risks:
  consanguinity: 15
  immigrant: 3
  family-developmental-disorder: 5
findings:
  abnormal-newborn-screen: 0.62
  abnormal-organic-acids: 0.45
  aggression: 0.17
  albinism: 0.25
  anxiety: 0.2
  course-days: 0.03
  course-months: 0.82
  course-weeks: 0.07
  depressed-mood: 0.15
  developmental-delay: 0.58
  eczematous-rash: 0.27
  epileptic-spasms: 0.06
  epileptiform-eeg: 0.3
  fair-skin: 0.55
  gait-disturbance: 0.15
  growth-delay: 0.2
  high-phenylalanine: 0.95
  hyperactivity: 0.35
  hyperreflexia: 0.27
  hypotonia: 0.15
  incidental-presentation: 0.35
  increased-tone: 0.2
  intellectual-disability: 0.52
  irritability: 0.27
  learning-difficulty: 0.4
  leukoencephalopathy: 0.38
  microcephaly: 0.32
  motor-delay: 0.35
  musty-odor: 0.42
  newborn: 0.3
  poor-concentration: 0.35
  seizure: 0.25
  social-communication-deficit: 0.22
  speech-delay: 0.48
  stereotypies: 0.17
  tremor: 0.2
  vomiting: 0.17
  ataxia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cortical-blindness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
