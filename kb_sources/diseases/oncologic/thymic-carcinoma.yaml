# yaml-language-server: $schema=../../schema/disease.json
name: Thymic carcinoma
synonyms: [thymic squamous cell carcinoma, carcinoma of the thymus, type C thymoma]
mondo: MONDO:0006451
icd10cm: [C37]
expected: 0.0000015
ages: {"<15": 0.02, 15-44: 0.5, 45-64: 1.7, 65+: 1.8}
usual_ages: {from: 33, to: 78}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
findings:
  anterior-mediastinal-mass: 0.95
  carcinoma-histology: 0.88
  chest-pain: 0.45
  cough: 0.45
  course-days: 0.05
  course-months: 0.6
  course-weeks: 0.35
  cytokeratin-positive: 0.88
  distant-metastases: 0.12
  dog1-kit-positive: 0.75
  dyspnea: 0.35
  elevated-hemidiaphragm: 0.15
  fatigue: 0.25
  fdg-avid-lesion: 0.88
  heterogeneous-mass: 0.6
  high-mitotic-activity: 0.15
  hoarseness: 0.15
  incidental-presentation: 0.25
  infiltrative-mass: 0.2
  local-invasion: 0.75
  lung-metastases: 0.15
  nodal-metastases: 0.35
  nuclear-pleomorphism: 0.15
  p40-p63-positive: 0.75
  pax8-positive: 0.45
  pericardial-effusion: 0.25
  pleural-effusion: 0.25
  restricted-diffusion: 0.12
  squamous-carcinoma-histology: 0.6
  svc-syndrome: 0.15
  thymic-mass: 0.6
  tumor-necrosis: 0.45
  weight-loss: 0.25
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fatigable-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sweating: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
