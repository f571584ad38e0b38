# yaml-language-server: $schema=../../schema/disease.json
name: Tuberous sclerosis
synonyms: [tuberous sclerosis complex, Bourneville disease, epiloia, TSC]
mondo: MONDO:0001734
icd10cm: [Q85.1]
prior: 0.00001
ages: {"<15": 4, 15-44: 1, 45-64: 0.25, 65+: 0.06}
urgency: routine
course: chronic
causes:
  infantile-spasms: 0.25
risks:
  family-similar-illness: 6
  known-epilepsy: 18
  known-autism: 8
findings:
  ash-leaf-spots: 0.86
  cortical-tubers: 0.86
  tsc-mutation: 0.85
  seizure: 0.78
  course-months: 0.77
  facial-angiofibromas: 0.68
  epileptiform-eeg: 0.65
  symptoms-since-childhood: 0.65
  fat-containing-renal-mass: 0.58
  periventricular-calcifications: 0.55
  focal-seizure: 0.48
  developmental-delay: 0.48
  intellectual-disability: 0.45
  skin-plaques: 0.42
  learning-difficulty: 0.42
  enamel-defects: 0.35
  social-communication-deficit: 0.3
  epileptic-spasms: 0.28
  hyperactivity: 0.25
  sclerotic-bone-lesions: 0.25
  skin-nodule: 0.22
  multiple-renal-cysts: 0.22
  intraventricular-mass: 0.18
  atrial-mass: 0.18
  lung-cysts: 0.17
  flank-pain: 0.12
  hematuria: 0.1
  course-hours: 0.08
  course-weeks: 0.08
  course-days: 0.07
