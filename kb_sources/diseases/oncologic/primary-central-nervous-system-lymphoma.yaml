# yaml-language-server: $schema=../../schema/disease.json
name: Primary central nervous system lymphoma
synonyms: [primary CNS lymphoma, PCNSL, primary cerebral lymphoma, primary brain lymphoma, primary vitreoretinal lymphoma]
mondo: MONDO:0002571
icd10cm: [C83.390]
prior: 0.000012
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.3, 65+: 3.2}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: chronic
broader: non-hodgkin-lymphoma
risks:
  known-hiv: 35
  prior-transplant: 20
  immunosuppressant-use: 4
findings:
  angiocentric-infiltrate: 0.58
  aphasia: 0.18
  ataxia: 0.24
  basal-ganglia-signal: 0.25
  blurred-vision: 0.18
  brain-mass: 0.92
  cd20-positive: 0.93
  cerebral-edema: 0.72
  cognitive-decline: 0.45
  confusion: 0.42
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.55
  cranial-nerve-palsy: 0.14
  csf-high-protein: 0.68
  csf-malignant-cells: 0.22
  csf-pleocytosis: 0.42
  ebv-dna: 0.14
  fdg-avid-lesion: 0.8
  floaters: 0.1
  focal-deficit: 0.62
  gait-disturbance: 0.35
  headache: 0.38
  hemiparesis: 0.38
  high-ldh: 0.3
  high-mitotic-activity: 0.78
  large-b-cell-histology: 0.9
  lethargy: 0.24
  low-cd4-count: 0.14
  memory-loss: 0.35
  midline-shift: 0.28
  multiple-brain-lesions: 0.38
  myd88-mutation: 0.62
  nausea: 0.18
  periventricular-enhancing-mass: 0.72
  personality-change: 0.35
  progressive-course: 0.58
  ring-enhancing-lesion: 0.17
  seizure: 0.14
  steroid-responsive: 0.35
  vitreous-cells: 0.14
  vomiting: 0.16
