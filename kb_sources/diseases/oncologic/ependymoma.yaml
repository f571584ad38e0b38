# yaml-language-server: $schema=../../schema/disease.json
name: Ependymoma
synonyms: [myxopapillary ependymoma, anaplastic ependymoma, spinal ependymoma, posterior fossa ependymoma]
mondo: MONDO:0016698
icd10cm: [C71.5, C72.0]
expected: 0.000007
ages: {"<15": 2, 15-44: 0.9, 45-64: 0.9, 65+: 0.5}
usual_ages: {from: 1, to: 66}
urgency: urgent
course: chronic
broader: glioma
causes:
  obstructive-hydrocephalus: 0.38
  syringomyelia: 0.15
risks:
  known-neurocutaneous-syndrome: 15
findings:
  anorexia: 0.17
  arm-weakness: 0.13
  ataxia: 0.28
  back-pain: 0.35
  brain-mass: 0.58
  calcified-mass: 0.25
  cauda-compression-on-imaging: 0.1
  circumscribed-mass: 0.48
  course-days: 0.07
  course-hours: 0.02
  course-months: 0.63
  course-weeks: 0.28
  cranial-nerve-palsy: 0.14
  csf-flow-obstruction: 0.33
  csf-high-protein: 0.4
  diplopia: 0.1
  dizziness: 0.18
  ema-positive: 0.72
  fussiness: 0.1
  gait-disturbance: 0.42
  gfap-positive: 0.9
  glial-tumor-histology: 0.45
  headache: 0.48
  hemiparesis: 0.1
  heterogeneous-mass: 0.52
  hyperreflexia: 0.22
  intradural-mass: 0.4
  intraventricular-mass: 0.42
  leg-weakness: 0.26
  lethargy: 0.17
  low-back-pain: 0.22
  macrocephaly: 0.07
  morning-headache: 0.22
  myxoid-stroma: 0.12
  myxoma-histology: 0.03
  nausea: 0.35
  neck-pain: 0.2
  neck-stiffness: 0.08
  night-pain: 0.12
  nystagmus: 0.13
  papillary-architecture: 0.1
  papilledema: 0.27
  paresthesia: 0.3
  perivascular-pseudorosettes: 0.9
  posterior-fossa-mass: 0.4
  progressive-headache: 0.3
  radicular-pain: 0.17
  s100-positive: 0.6
  seizure: 0.1
  sensory-level: 0.12
  solid-cystic-mass: 0.38
  sphincter-dysfunction: 0.13
  spinal-cord-lesion: 0.28
  syrinx: 0.17
  urinary-retention: 0.08
  ventriculomegaly: 0.4
  vomiting: 0.4
  distal-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
