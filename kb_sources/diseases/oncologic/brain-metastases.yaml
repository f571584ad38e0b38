# yaml-language-server: $schema=../../schema/disease.json
name: Brain metastases
synonyms: [cerebral metastases, metastatic brain tumor, secondary brain cancer, brain mets, intracranial metastasis]
mondo: MONDO:1040026
icd10cm: [C79.31]
prior: 0.00025
ages: {"<15": 0.02, 15-44: 0.2, 45-64: 1.6, 65+: 2.8}
urgency: urgent
course: chronic
risks:
  known-lung-cancer: 50
  known-breast-cancer: 12
  known-melanoma: 25
  known-kidney-or-bladder-cancer: 6
  known-metastatic-cancer: 25
  heavy-smoking: 3
findings:
  aphasia: 0.14
  ataxia: 0.18
  brain-mass: 0.93
  brain-metastases: 0.75
  cerebral-edema: 0.82
  confusion: 0.3
  cough: 0.17
  course-days: 0.3
  course-hours: 0.12
  course-months: 0.13
  course-weeks: 0.45
  cytokeratin-positive: 0.68
  distant-metastases: 0.55
  dizziness: 0.2
  fatigue: 0.38
  focal-deficit: 0.55
  focal-seizure: 0.14
  gait-disturbance: 0.27
  headache: 0.5
  hemiparesis: 0.32
  intraparenchymal-hemorrhage: 0.12
  known-cancer: 0.75
  lethargy: 0.17
  lung-mass: 0.42
  memory-loss: 0.17
  metastatic-carcinoma-histology: 0.75
  midline-shift: 0.25
  morning-headache: 0.17
  multiple-brain-lesions: 0.62
  nausea: 0.28
  papilledema: 0.14
  personality-change: 0.15
  posterior-fossa-mass: 0.2
  progressive-headache: 0.32
  ring-enhancing-lesion: 0.58
  seizure: 0.22
  ttf-1-positive: 0.35
  visual-field-defect: 0.11
  vomiting: 0.22
  weight-loss: 0.35
