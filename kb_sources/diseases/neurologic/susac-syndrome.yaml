# yaml-language-server: $schema=../../schema/disease.json
name: Susac syndrome
synonyms: [retinocochleocerebral vasculopathy, SICRET syndrome, Susac's microangiopathy]
mondo: MONDO:0019390
icd10cm: [I67.7]
expected: 0.0000004
ages: {"<15": 0.05, 15-44: 2.4, 45-64: 0.5, 65+: 0.05}
usual_ages: {from: 19, to: 52}
sexes: {male: 1, female: 3}
urgency: urgent
course: chronic
findings:
  angiographic-leakage: 0.7
  ataxia: 0.4
  blurred-vision: 0.4
  branch-retinal-occlusions: 0.85
  callosal-lesions: 0.92
  cognitive-decline: 0.5
  confusion: 0.7
  course-days: 0.17
  course-hours: 0.03
  course-months: 0.35
  course-weeks: 0.45
  csf-high-protein: 0.85
  csf-pleocytosis: 0.4
  dysarthria: 0.25
  gait-disturbance: 0.35
  headache: 0.7
  low-frequency-hearing-loss: 0.5
  memory-loss: 0.5
  meningeal-enhancement: 0.25
  multifocal-infarcts: 0.4
  multiple-brain-lesions: 0.85
  nausea: 0.2
  paresthesia: 0.25
  personality-change: 0.4
  photopsia: 0.15
  psychosis: 0.1
  restricted-diffusion: 0.3
  retinal-vasculitis: 0.5
  retinal-whitening: 0.25
  sensorineural-hearing-loss: 0.85
  steroid-responsive: 0.55
  tinnitus: 0.5
  vertigo: 0.4
  visual-field-defect: 0.5
  vision-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  apathy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lethargy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
