# yaml-language-server: $schema=../../schema/disease.json
name: Pilocytic astrocytoma
synonyms: [juvenile pilocytic astrocytoma, cerebellar astrocytoma, optic pathway glioma, grade 1 astrocytoma]
mondo: MONDO:0016691
icd10cm: [C71]
expected: 0.000009
ages: {"<15": 4.5, 15-44: 0.7, 45-64: 0.1, 65+: 0.04}
usual_ages: {from: 2, to: 35}
urgency: urgent
course: chronic
broader: low-grade-glioma
causes:
  obstructive-hydrocephalus: 0.48
risks:
  known-neurocutaneous-syndrome: 80
findings:
  abduction-deficit: 0.12
  anorexia: 0.2
  ataxia: 0.45
  biphasic-tumor: 0.58
  bland-cytology: 0.68
  blurred-vision: 0.2
  braf-mutation: 0.68
  brain-mass: 0.93
  brainstem-lesion: 0.1
  cafe-au-lait-spots: 0.12
  calcified-mass: 0.12
  circumscribed-mass: 0.68
  cough-headache: 0.05
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.62
  course-weeks: 0.29
  csf-flow-obstruction: 0.4
  cyst-with-mural-nodule: 0.62
  cystic-mass: 0.6
  diplopia: 0.16
  dizziness: 0.18
  early-puberty: 0.04
  eye-misalignment: 0.1
  failure-to-thrive: 0.05
  gait-disturbance: 0.45
  gfap-positive: 0.93
  glial-tumor-histology: 0.94
  glioneuronal-markers: 0.3
  gradual-vision-loss: 0.2
  hand-clumsiness: 0.2
  headache: 0.68
  hemiparesis: 0.1
  intention-tremor: 0.22
  lethargy: 0.16
  macrocephaly: 0.07
  morning-headache: 0.32
  myxoid-stroma: 0.3
  myxoma-histology: 0.07
  nausea: 0.4
  neck-pain: 0.1
  neck-twisting: 0.05
  nystagmus: 0.22
  optic-disc-pallor: 0.13
  optic-nerve-enhancement: 0.1
  papilledema: 0.42
  posterior-fossa-mass: 0.55
  progressive-headache: 0.42
  proptosis: 0.06
  s100-positive: 0.65
  seizure: 0.12
  solid-cystic-mass: 0.65
  suprasellar-mass: 0.16
  truncal-ataxia: 0.28
  ventriculomegaly: 0.48
  visual-field-defect: 0.12
  vomiting: 0.52
  worse-in-morning: 0.25
