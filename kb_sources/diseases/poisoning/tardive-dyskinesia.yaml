# yaml-language-server: $schema=../../schema/disease.json
name: Tardive dyskinesia
synonyms:
  - tardive syndrome
  - neuroleptic-induced dyskinesia
  - orobuccolingual dyskinesia
  - tardive dystonia
mondo: MONDO:0010096
icd10cm: [G24.01]
expected: 0.000025
ages: {"<15": 0.02, 15-44: 0.45, 45-64: 1.5, 65+: 2.3}
usual_ages: {from: 30, to: 80}
sexes: {male: 0.7, female: 1}
urgency: routine
course: chronic
risks:
  antiemetic-use: 4
  known-bipolar-or-psychosis: 2
  known-diabetes: 1.5
  prior-psychiatric-admission: 2
findings:
  akathisia: 0.27
  antipsychotic-use: 0.93
  anxiety: 0.2
  blepharospasm: 0.27
  bradykinesia: 0.14
  bruxism: 0.17
  chorea: 0.48
  cogwheel-rigidity: 0.1
  course-days: 0.03
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.16
  depressed-mood: 0.17
  drooling: 0.1
  dry-mouth: 0.14
  dysarthria: 0.24
  dysphagia: 0.14
  dystonia: 0.24
  facial-spasm: 0.38
  functional-impairment: 0.2
  gait-disturbance: 0.17
  gradual-onset: 0.68
  jaw-pain: 0.08
  lip-biting: 0.12
  neck-twisting: 0.12
  orofacial-dyskinesia: 0.92
  painful-chewing: 0.1
  premonitory-urge: 0.08
  progressive-course: 0.34
  protruding-tongue: 0.52
  social-withdrawal: 0.17
  stereotypies: 0.52
  tongue-biting: 0.11
  tremor: 0.14
  weight-loss: 0.06
  worse-with-stress: 0.38
