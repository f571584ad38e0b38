# yaml-language-server: $schema=../../schema/disease.json
name: Subdural empyema
synonyms: [intracranial subdural empyema, subdural abscess, cranial subdural empyema]
mondo: MONDO:0006984
icd10cm: [G06.2]
expected: 0.0000015
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.6, 65+: 0.6}
usual_ages: {from: 0.5, to: 76}
sexes: {male: 2.3, female: 1}
urgency: emergency
course: acute
risks:
  chronic-sinusitis: 6
  prior-neurosurgery: 10
  recent-respiratory-infection: 3
  recurrent-ear-infections: 4
findings:
  altered-mental-status: 0.62
  anaerobes: 0.17
  aphasia: 0.2
  cerebral-edema: 0.3
  course-days: 0.58
  course-hours: 0.12
  course-months: 0.03
  course-weeks: 0.27
  crescentic-collection: 0.75
  csf-pleocytosis: 0.25
  fever: 0.82
  headache: 0.75
  hemiparesis: 0.52
  high-crp: 0.85
  high-esr: 0.38
  leukocytosis: 0.8
  mastoid-opacification: 0.12
  meningeal-enhancement: 0.45
  midline-shift: 0.52
  neck-stiffness: 0.32
  periorbital-edema: 0.17
  positive-blood-culture: 0.18
  purulent-nasal-discharge: 0.17
  restricted-diffusion: 0.5
  seizure: 0.45
  sinus-opacification: 0.52
  streptococcus-anginosus: 0.35
  subdural-pus: 0.9
  tachycardia: 0.35
  vomiting: 0.42
