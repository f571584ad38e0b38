# yaml-language-server: $schema=../../schema/disease.json
name: Pneumocephalus
synonyms: [tension pneumocephalus, intracranial aerocele, pneumocranium]
icd10cm: [G93.89]
expected: 0.0000015
ages: {"<15": 0.2, 15-44: 0.9, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 17, to: 84}
sexes: {male: 2, female: 1}
urgency: emergency
course: acute
risks:
  csf-shunt: 12
  head-trauma: 12
  prior-neurosurgery: 25
  recent-dural-puncture: 20
  recent-surgery: 4
findings:
  agitation: 0.12
  altered-mental-status: 0.52
  aphasia: 0.1
  clear-rhinorrhea: 0.28
  coma: 0.12
  confusion: 0.3
  course-days: 0.38
  course-hours: 0.42
  course-months: 0.06
  course-weeks: 0.14
  csf-leak: 0.38
  dizziness: 0.2
  fever: 0.12
  gait-disturbance: 0.13
  headache: 0.72
  hemiparesis: 0.2
  intracranial-air: 0.95
  lethargy: 0.3
  midline-shift: 0.27
  nausea: 0.32
  neck-stiffness: 0.1
  orthostatic-headache: 0.12
  seizure: 0.15
  severe-headache: 0.38
  skull-base-defect: 0.42
  skull-fracture-seen: 0.27
  visual-disturbance: 0.1
  vomiting: 0.3
