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
expected: 0.000003
ages: {"<15": 0.25, 15-44: 1, 45-64: 1.8, 65+: 1}
usual_ages: {from: 26, to: 72}
urgency: urgent
course: chronic
causes:
  ischemic-stroke: 0.4
findings:
  aphasia: 0.26
  ataxia: 0.2
  babinski-sign: 0.25
  blurred-vision: 0.17
  brain-mass: 0.1
  cerebral-artery-beading: 0.62
  cerebral-edema: 0.2
  cerebral-infarct: 0.58
  cerebral-microbleeds: 0.2
  cognitive-decline: 0.5
  confusion: 0.35
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.45
  course-weeks: 0.35
  csf-high-pressure: 0.17
  csf-high-protein: 0.7
  csf-lymphocytic: 0.58
  csf-pleocytosis: 0.65
  diplopia: 0.12
  dizziness: 0.17
  dysarthria: 0.2
  eeg-slowing: 0.45
  executive-dysfunction: 0.28
  facial-weakness: 0.2
  fatigue: 0.2
  fever: 0.09
  focal-seizure: 0.12
  gait-disturbance: 0.25
  granulomatous-vasculitis: 0.25
  headache: 0.62
  hemiparesis: 0.45
  hemisensory-loss: 0.17
  high-crp: 0.2
  high-esr: 0.18
  hyperreflexia: 0.28
  intracranial-hemorrhage: 0.12
  lethargy: 0.17
  memory-loss: 0.3
  meningeal-enhancement: 0.2
  multifocal-infarcts: 0.5
  multiple-brain-lesions: 0.55
  multiple-old-infarcts: 0.28
  nausea: 0.2
  oligoclonal-bands: 0.18
  papilledema: 0.06
  paresthesia: 0.2
  personality-change: 0.2
  progressive-course: 0.42
  progressive-headache: 0.32
  relapsing-deficits: 0.28
  seizure: 0.22
  small-vessel-white-matter-disease: 0.42
  spinal-cord-lesion: 0.05
  stepwise-decline: 0.15
  steroid-responsive: 0.42
  transient-deficit: 0.22
  vasculitis-biopsy: 0.6
  vessel-wall-enhancement: 0.52
  visual-field-defect: 0.18
  vomiting: 0.15
  weight-loss: 0.08
  reduced-visual-acuity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
