# yaml-language-server: $schema=../../schema/disease.json
name: Primary central nervous system lymphoma
synonyms: [primary CNS lymphoma, PCNSL, primary cerebral lymphoma, primary brain lymphoma, primary vitreoretinal lymphoma]
mondo: MONDO:0002571
icd10cm: [C83.390]
expected: 0.000012
ages: {"<15": 0.02, 15-44: 0.3, 45-64: 1.3, 65+: 3.2}
usual_ages: {from: 36, to: 82}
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
  apathy: 0.2
  aphasia: 0.18
  ataxia: 0.24
  babinski-sign: 0.2
  basal-ganglia-signal: 0.25
  bcl2-positive: 0.3
  blurred-vision: 0.18
  brain-mass: 0.92
  brainstem-lesion: 0.12
  callosal-lesions: 0.3
  cd20-positive: 0.93
  cerebral-edema: 0.72
  clonal-b-cells: 0.5
  cognitive-decline: 0.45
  confusion: 0.42
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.25
  course-weeks: 0.55
  cranial-nerve-palsy: 0.14
  csf-high-protein: 0.68
  csf-lymphocytic: 0.35
  csf-malignant-cells: 0.22
  csf-pleocytosis: 0.42
  diplopia: 0.1
  dizziness: 0.17
  dysarthria: 0.15
  eber-positive: 0.14
  ebv-dna: 0.14
  facial-weakness: 0.14
  fatigue: 0.25
  fdg-avid-lesion: 0.8
  floaters: 0.1
  focal-deficit: 0.62
  gait-disturbance: 0.35
  headache: 0.38
  hemiparesis: 0.38
  high-ldh: 0.3
  high-mitotic-activity: 0.78
  hiv-test: 0.12
  hyperreflexia: 0.22
  large-b-cell-histology: 0.9
  lethargy: 0.24
  low-cd4-count: 0.14
  memory-loss: 0.35
  meningeal-enhancement: 0.12
  midline-shift: 0.28
  multiple-brain-lesions: 0.38
  myd88-mutation: 0.62
  nausea: 0.18
  papilledema: 0.12
  periventricular-enhancing-mass: 0.72
  personality-change: 0.35
  progressive-course: 0.58
  progressive-headache: 0.25
  rapid-cognitive-decline: 0.25
  restricted-diffusion: 0.6
  ring-enhancing-lesion: 0.17
  seizure: 0.14
  steroid-responsive: 0.35
  thalamic-signal: 0.12
  urinary-incontinence: 0.1
  visual-field-defect: 0.12
  vitreous-cells: 0.14
  vomiting: 0.16
  weight-loss: 0.12
