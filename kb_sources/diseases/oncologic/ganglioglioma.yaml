# yaml-language-server: $schema=../../schema/disease.json
name: Ganglioglioma
synonyms: [anaplastic ganglioglioma, cerebral ganglioglioma, desmoplastic infantile ganglioglioma]
mondo: MONDO:0016733
icd10cm: [D43.0]
expected: 0.0000007
ages: {"<15": 2, 15-44: 1.5, 45-64: 0.35, 65+: 0.12}
usual_ages: {from: 2, to: 55}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
broader: primary-brain-tumor
causes:
  epilepsy: 0.6
findings:
  ataxia: 0.1
  braf-mutation: 0.45
  brain-mass: 0.88
  calcified-mass: 0.35
  cd34-positive: 0.52
  chronic-inflammatory-infiltrate: 0.22
  circumscribed-mass: 0.38
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.75
  course-weeks: 0.15
  cyst-with-mural-nodule: 0.42
  epileptiform-eeg: 0.42
  experiential-aura: 0.17
  focal-seizure: 0.48
  ganglion-cells-in-tumor: 0.82
  generalized-seizure: 0.32
  gfap-positive: 0.78
  glial-tumor-histology: 0.78
  glioneuronal-markers: 0.65
  headache: 0.38
  hemiparesis: 0.12
  neuroendocrine-markers: 0.62
  nonenhancing-brain-mass: 0.28
  seizure: 0.72
  solid-cystic-mass: 0.45
  spinal-cord-lesion: 0.07
  temporal-lobe-signal: 0.45
  vomiting: 0.15
