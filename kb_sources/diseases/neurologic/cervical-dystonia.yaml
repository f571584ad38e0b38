# yaml-language-server: $schema=../../schema/disease.json
name: Cervical dystonia
synonyms:
  - spasmodic torticollis
  - idiopathic cervical dystonia
  - torticollis spasmodica
mondo: MONDO:0000481
icd10cm: [G24.3]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 0.8, 45-64: 2, 65+: 1.3}
usual_ages: {from: 26, to: 70}
sexes: {male: 1, female: 2}
urgency: routine
course: chronic
risks:
  antipsychotic-use: 2
  family-tremor: 4
  neck-trauma: 3
findings:
  anxiety: 0.22
  blepharospasm: 0.08
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  depressed-mood: 0.15
  disc-degeneration: 0.25
  dysphagia: 0.07
  emg-continuous-activity: 0.4
  functional-impairment: 0.2
  gradual-onset: 0.65
  head-tremor: 0.45
  headache: 0.2
  increased-tone: 0.45
  insomnia: 0.17
  muscle-cramps: 0.35
  neck-muscle-tenderness: 0.52
  neck-pain: 0.7
  neck-stiffness: 0.25
  neck-twisting: 0.94
  occipital-headache: 0.14
  orofacial-dyskinesia: 0.06
  postural-tremor: 0.18
  progressive-course: 0.35
  reduced-neck-motion: 0.5
  relief-with-rest: 0.3
  sensory-trick: 0.62
  shoulder-pain: 0.22
  social-fear: 0.2
  social-withdrawal: 0.14
  worse-with-stress: 0.52
  worse-with-use: 0.3
