# yaml-language-server: $schema=../../schema/disease.json
name: Infantile spasms
synonyms: [West syndrome, infantile epileptic spasms syndrome, salaam attacks]
mondo: MONDO:0018097
icd10cm: [G40.82]
expected: 0.000015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.22, to: 1.2}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
broader: epilepsy
risks:
  birth-asphyxia: 25
  known-neurocutaneous-syndrome: 60
  known-down-syndrome: 20
  premature-birth: 3
  prior-brain-injury: 12
findings:
  ash-leaf-spots: 0.12
  brain-malformation: 0.22
  cerebral-atrophy: 0.22
  cortical-tubers: 0.11
  course-days: 0.25
  course-hours: 0.03
  course-months: 0.24
  course-weeks: 0.48
  decreased-activity: 0.25
  developmental-delay: 0.68
  developmental-regression: 0.52
  drawing-up-legs: 0.22
  dysmorphic-features: 0.12
  eeg-slowing: 0.45
  epileptic-spasms: 0.95
  epileptiform-eeg: 0.92
  episodic-course: 0.62
  exaggerated-startle: 0.17
  flat-affect: 0.32
  focal-seizure: 0.15
  fussiness: 0.42
  hyperreflexia: 0.18
  hypotonia: 0.45
  hypoxic-brain-injury: 0.15
  hypsarrhythmia: 0.82
  inconsolable-crying: 0.17
  increased-tone: 0.22
  microcephaly: 0.22
  morning-jerks: 0.35
  motor-delay: 0.55
  myoclonus: 0.25
  periventricular-leukomalacia: 0.1
  poor-feeding: 0.17
  seconds-long-pain: 0.3
  seizure: 0.9
  social-withdrawal: 0.18
  speech-delay: 0.2
  staring-spells: 0.12
  steroid-responsive: 0.52
