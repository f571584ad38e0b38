# yaml-language-server: $schema=../../schema/disease.json
name: Dyke-Davidoff-Masson syndrome
synonyms: [DDMS, cerebral hemiatrophy syndrome, Dyke-Davidoff syndrome]
icd10cm: [G31.89]
expected: 0.0000004
ages: {"<15": 2.2, 15-44: 1.6, 45-64: 0.25, 65+: 0.08}
usual_ages: {from: 2, to: 48}
sexes: {male: 1.4, female: 1}
urgency: routine
course: chronic
causes:
  epilepsy: 0.8
risks:
  birth-asphyxia: 15
  prior-brain-injury: 5
  prior-meningeal-insult: 10
findings:
  babinski-sign: 0.35
  cerebellar-atrophy: 0.13
  course-days: 0.08
  course-hours: 0.1
  course-months: 0.77
  course-weeks: 0.05
  developmental-delay: 0.45
  eeg-slowing: 0.25
  epileptiform-eeg: 0.42
  facial-asymmetry: 0.35
  facial-weakness: 0.28
  focal-seizure: 0.42
  gait-disturbance: 0.42
  generalized-seizure: 0.58
  headache: 0.12
  hemiparesis: 0.82
  hemispheric-atrophy: 0.95
  hyperreflexia: 0.48
  intellectual-disability: 0.55
  known-epilepsy: 0.48
  learning-difficulty: 0.35
  midline-shift: 0.27
  muscle-atrophy: 0.2
  seizure: 0.9
  spasticity: 0.42
  speech-delay: 0.25
  symptoms-since-childhood: 0.68
  thick-skull-one-side: 0.8
  ventriculomegaly: 0.72
