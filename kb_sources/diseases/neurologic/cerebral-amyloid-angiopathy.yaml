# yaml-language-server: $schema=../../schema/disease.json
name: Cerebral amyloid angiopathy
synonyms:
  - CAA
  - congophilic angiopathy
  - cerebral amyloid angiopathy-related inflammation
  - amyloid angiopathy
mondo: MONDO:0005620
icd10cm: [I68.0]
expected: 0.00004
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 0.5, 65+: 6}
usual_ages: {from: 60, to: 88}
urgency: urgent
course: chronic
causes:
  intracerebral-hemorrhage: 0.5
risks:
  anticoagulant-use: 2
  known-dementia: 4
  prior-stroke: 3
findings:
  altered-mental-status: 0.42
  amyloid-deposits: 0.25
  amyloid-plaques: 0.2
  aphasia: 0.25
  cerebral-atrophy: 0.35
  cerebral-edema: 0.22
  cerebral-microbleeds: 0.88
  cognitive-decline: 0.55
  coma: 0.06
  confusion: 0.38
  convexity-subarachnoid-blood: 0.25
  course-days: 0.15
  course-hours: 0.45
  course-months: 0.28
  course-weeks: 0.12
  csf-alzheimer-profile: 0.4
  csf-high-protein: 0.2
  dysarthria: 0.15
  elevated-blood-pressure: 0.4
  episodic-course: 0.2
  executive-dysfunction: 0.25
  facial-weakness: 0.15
  focal-deficit: 0.55
  focal-seizure: 0.14
  gait-disturbance: 0.18
  headache: 0.38
  hemineglect: 0.12
  hemiparesis: 0.35
  hemisensory-loss: 0.15
  homonymous-hemianopia: 0.15
  intraparenchymal-hemorrhage: 0.58
  lethargy: 0.2
  leukoencephalopathy: 0.35
  lobar-hemorrhage: 0.55
  memory-loss: 0.45
  meningeal-enhancement: 0.07
  midline-shift: 0.14
  nausea: 0.15
  paresthesia: 0.18
  personality-change: 0.15
  rapid-cognitive-decline: 0.1
  recurrent-falls: 0.14
  seizure: 0.2
  small-vessel-white-matter-disease: 0.7
  steroid-responsive: 0.1
  sudden-onset: 0.45
  surface-hemosiderin: 0.3
  transient-deficit: 0.22
  visual-aura: 0.07
  vomiting: 0.12
  csf-pleocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
