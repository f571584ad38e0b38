# yaml-language-server: $schema=../../schema/disease.json
name: Primary angiitis of the central nervous system
synonyms:
  - PACNS
  - primary CNS vasculitis
  - cerebral vasculitis
  - isolated CNS angiitis
  - granulomatous angiitis of the nervous system
mondo: MONDO:0015374
icd10cm: [I67.7]
prior: 0.000003
ages: {"<15": 0.25, 15-44: 1, 45-64: 1.8, 65+: 1}
urgency: urgent
course: chronic
causes:
  ischemic-stroke: 0.4
findings:
  aphasia: 0.26
  ataxia: 0.2
  brain-mass: 0.1
  cerebral-artery-beading: 0.62
  cerebral-microbleeds: 0.2
  cognitive-decline: 0.5
  confusion: 0.35
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.45
  course-weeks: 0.35
  csf-high-protein: 0.7
  csf-lymphocytic: 0.58
  diplopia: 0.12
  dysarthria: 0.2
  eeg-slowing: 0.45
  fatigue: 0.2
  fever: 0.09
  gait-disturbance: 0.25
  granulomatous-vasculitis: 0.25
  headache: 0.62
  hemiparesis: 0.45
  high-esr: 0.18
  intracranial-hemorrhage: 0.12
  memory-loss: 0.3
  meningeal-enhancement: 0.2
  multifocal-infarcts: 0.5
  multiple-brain-lesions: 0.55
  nausea: 0.2
  oligoclonal-bands: 0.18
  paresthesia: 0.2
  personality-change: 0.2
  progressive-course: 0.42
  progressive-headache: 0.32
  seizure: 0.22
  small-vessel-white-matter-disease: 0.42
  stepwise-decline: 0.15
  steroid-responsive: 0.42
  transient-deficit: 0.22
  vasculitis-biopsy: 0.6
  vessel-wall-enhancement: 0.52
  visual-field-defect: 0.18
