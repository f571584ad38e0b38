# yaml-language-server: $schema=../../schema/disease.json
name: Infantile spasms
synonyms: [West syndrome, infantile epileptic spasms syndrome, salaam attacks]
mondo: MONDO:0018097
icd10cm: [G40.82]
prior: 0.000015
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
risks:
  birth-asphyxia: 25
  known-neurocutaneous-syndrome: 60
  known-down-syndrome: 20
  premature-birth: 3
  prior-brain-injury: 12
findings:
  epileptic-spasms: 0.95
  epileptiform-eeg: 0.92
  seizure: 0.9
  hypsarrhythmia: 0.82
  developmental-delay: 0.68
  episodic-course: 0.62
  motor-delay: 0.55
  developmental-regression: 0.52
  steroid-responsive: 0.52
  course-weeks: 0.48
  hypotonia: 0.45
  fussiness: 0.42
  morning-jerks: 0.35
  flat-affect: 0.32
  seconds-long-pain: 0.3
  course-days: 0.25
  myoclonus: 0.25
  decreased-activity: 0.25
  course-months: 0.24
  microcephaly: 0.22
  brain-malformation: 0.22
  cerebral-atrophy: 0.22
  exaggerated-startle: 0.17
  inconsolable-crying: 0.17
  poor-feeding: 0.17
  hypoxic-brain-injury: 0.15
  ash-leaf-spots: 0.12
  cortical-tubers: 0.11
  course-hours: 0.03
