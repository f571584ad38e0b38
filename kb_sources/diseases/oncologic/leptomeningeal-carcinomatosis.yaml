# yaml-language-server: $schema=../../schema/disease.json
name: Leptomeningeal carcinomatosis
synonyms: [leptomeningeal metastases, carcinomatous meningitis, neoplastic meningitis, meningeal carcinomatosis, leptomeningeal disease]
mondo: MONDO:0700219
icd10cm: [C79.32]
expected: 0.00002
ages: {"<15": 0.05, 15-44: 0.4, 45-64: 1.8, 65+: 1.9}
usual_ages: {from: 34, to: 76}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: chronic
causes:
  cauda-equina-syndrome: 0.12
risks:
  known-breast-cancer: 20
  known-lung-cancer: 40
  known-melanoma: 18
  known-blood-cancer: 8
  known-metastatic-cancer: 30
findings:
  abduction-deficit: 0.17
  adenocarcinoma-histology: 0.45
  anorexia: 0.3
  ataxia: 0.25
  back-pain: 0.28
  blurred-vision: 0.25
  bone-metastases: 0.35
  brain-metastases: 0.38
  confusion: 0.38
  course-days: 0.3
  course-hours: 0.03
  course-months: 0.14
  course-weeks: 0.53
  cranial-nerve-palsy: 0.48
  csf-high-pressure: 0.5
  csf-high-protein: 0.8
  csf-low-glucose: 0.42
  csf-lymphocytic: 0.42
  csf-malignant-cells: 0.82
  csf-pleocytosis: 0.58
  diplopia: 0.3
  dizziness: 0.24
  dysarthria: 0.12
  dysphagia: 0.1
  facial-numbness: 0.12
  facial-weakness: 0.18
  fatigue: 0.35
  gait-disturbance: 0.42
  headache: 0.65
  hearing-loss: 0.16
  high-cea: 0.4
  hyponatremia: 0.15
  hyporeflexia: 0.28
  known-cancer: 0.85
  leg-weakness: 0.32
  lethargy: 0.22
  lung-mass: 0.22
  memory-loss: 0.2
  meningeal-enhancement: 0.75
  multiple-cranial-neuropathies: 0.27
  nausea: 0.42
  neck-pain: 0.2
  neck-stiffness: 0.2
  nerve-root-enhancement: 0.32
  papilledema: 0.2
  paresthesia: 0.27
  personality-change: 0.14
  photophobia: 0.1
  progressive-headache: 0.42
  radicular-pain: 0.22
  saddle-numbness: 0.07
  seizure: 0.17
  severe-headache: 0.3
  sphincter-dysfunction: 0.14
  tinnitus: 0.1
  urinary-retention: 0.12
  ventriculomegaly: 0.22
  vertigo: 0.1
  vision-loss: 0.17
  vomiting: 0.4
  weight-loss: 0.3
