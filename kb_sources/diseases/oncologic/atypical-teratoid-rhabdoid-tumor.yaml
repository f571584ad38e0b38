# yaml-language-server: $schema=../../schema/disease.json
name: Atypical teratoid rhabdoid tumor
synonyms: [ATRT, AT/RT, CNS rhabdoid tumor]
mondo: MONDO:0020560
icd10cm: [C71]
expected: 0.0000004
ages: {"<15": 5, 15-44: 0.1, 45-64: 0.03, 65+: 0.01}
usual_ages: {from: 0.2, to: 9}
urgency: urgent
course: chronic
broader: primary-brain-tumor
findings:
  ataxia: 0.25
  brain-mass: 0.95
  bulging-fontanelle: 0.15
  cerebral-edema: 0.35
  course-days: 0.3
  course-hours: 0.03
  course-months: 0.15
  course-weeks: 0.52
  cranial-nerve-palsy: 0.25
  cytokeratin-positive: 0.5
  ema-positive: 0.75
  failure-to-thrive: 0.12
  fussiness: 0.35
  gfap-positive: 0.35
  headache: 0.35
  hemiparesis: 0.25
  heterogeneous-mass: 0.75
  high-mitotic-activity: 0.85
  ini1-loss: 0.95
  lethargy: 0.5
  macrocephaly: 0.25
  meningeal-enhancement: 0.25
  posterior-fossa-mass: 0.5
  restricted-diffusion: 0.6
  rhabdoid-cells: 0.85
  seizure: 0.15
  sma-positive: 0.5
  small-round-blue-cells: 0.6
  solid-cystic-mass: 0.35
  tumor-necrosis: 0.6
  ventriculomegaly: 0.6
  vimentin-positive: 0.85
  vomiting: 0.6
  apathy: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
