# yaml-language-server: $schema=../../schema/disease.json
name: Tuberous sclerosis
synonyms: [tuberous sclerosis complex, Bourneville disease, epiloia, TSC]
mondo: MONDO:0001734
icd10cm: [Q85.1]
expected: 0.00001
ages: {"<15": 4, 15-44: 1, 45-64: 0.25, 65+: 0.06}
usual_ages: {from: 0.1, to: 36}
urgency: routine
course: chronic
causes:
  infantile-spasms: 0.25
risks:
  family-similar-illness: 6
  known-epilepsy: 18
  known-autism: 8
findings:
  aggression: 0.2
  ash-leaf-spots: 0.86
  atrial-mass: 0.18
  cortical-tubers: 0.86
  course-days: 0.07
  course-hours: 0.08
  course-months: 0.77
  course-weeks: 0.08
  developmental-delay: 0.48
  enamel-defects: 0.35
  epileptic-spasms: 0.28
  epileptiform-eeg: 0.65
  facial-angiofibromas: 0.68
  facial-rash: 0.4
  fat-containing-renal-mass: 0.58
  flank-pain: 0.12
  focal-seizure: 0.48
  fragmented-sleep: 0.25
  generalized-seizure: 0.35
  headache: 0.12
  hematuria: 0.1
  high-creatinine: 0.1
  hyperactivity: 0.25
  hypsarrhythmia: 0.17
  intellectual-disability: 0.45
  intraocular-mass: 0.2
  intraventricular-mass: 0.18
  learning-difficulty: 0.42
  liver-mass: 0.1
  lung-cysts: 0.17
  multiple-renal-cysts: 0.22
  papules: 0.45
  perinephric-hematoma: 0.04
  periventricular-calcifications: 0.55
  pneumothorax-on-imaging: 0.04
  sclerotic-bone-lesions: 0.25
  seizure: 0.78
  skin-nodule: 0.22
  skin-plaques: 0.42
  social-communication-deficit: 0.3
  speech-delay: 0.35
  symptoms-since-childhood: 0.65
  tsc-mutation: 0.85
  ventriculomegaly: 0.1
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hemoptysis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  liver-cysts: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
