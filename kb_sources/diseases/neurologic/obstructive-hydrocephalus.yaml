# yaml-language-server: $schema=../../schema/disease.json
name: Obstructive hydrocephalus
synonyms:
  - noncommunicating hydrocephalus
  - acute hydrocephalus
  - aqueductal stenosis with hydrocephalus
  - shunt malfunction
mondo: MONDO:0001896
icd10cm: [G91.1]
expected: 0.00008
ages: {"<15": 3, 15-44: 0.7, 45-64: 0.8, 65+: 0.9}
usual_ages: {from: 0.1, to: 72}
urgency: emergency
course: acute
broader: hydrocephalus
risks:
  csf-shunt: 300
  known-cancer: 1.5
  premature-birth: 4
  prior-meningeal-insult: 30
  prior-neurosurgery: 15
findings:
  abduction-deficit: 0.16
  altered-mental-status: 0.55
  ataxia: 0.22
  babinski-sign: 0.17
  blurred-vision: 0.22
  bradycardia: 0.14
  bulging-fontanelle: 0.22
  cognitive-decline: 0.16
  coma: 0.1
  confusion: 0.25
  course-days: 0.35
  course-hours: 0.25
  course-months: 0.18
  course-weeks: 0.22
  csf-flow-obstruction: 0.75
  csf-high-pressure: 0.6
  cushing-reflex: 0.08
  developmental-delay: 0.12
  diplopia: 0.2
  dizziness: 0.15
  drop-attacks: 0.04
  frontal-bossing: 0.12
  functional-impairment: 0.1
  fussiness: 0.2
  gait-disturbance: 0.38
  headache: 0.68
  high-pitched-cry: 0.08
  hyperreflexia: 0.25
  infant-apnea: 0.05
  intracranial-hemorrhage: 0.1
  intraventricular-mass: 0.18
  irritability: 0.25
  large-fontanelle: 0.17
  lethargy: 0.52
  macrocephaly: 0.25
  memory-loss: 0.17
  morning-headache: 0.35
  nausea: 0.45
  neck-pain: 0.12
  neck-stiffness: 0.1
  papilledema: 0.4
  personality-change: 0.12
  poor-feeding: 0.16
  posterior-fossa-mass: 0.18
  progressive-headache: 0.38
  projectile-vomiting: 0.14
  recurrent-falls: 0.12
  seizure: 0.12
  severe-headache: 0.35
  sluggish-pupils: 0.14
  spasticity: 0.14
  symptoms-worse-lying-down: 0.2
  syncope: 0.07
  tonsillar-descent: 0.12
  transient-visual-obscurations: 0.1
  upgaze-palsy: 0.22
  urinary-incontinence: 0.15
  ventriculomegaly: 0.95
  vision-loss: 0.1
  vomiting: 0.62
