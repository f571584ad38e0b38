# yaml-language-server: $schema=../../schema/disease.json
name: Ganglioneuroma
synonyms: [adrenal ganglioneuroma, retroperitoneal ganglioneuroma, mediastinal ganglioneuroma]
mondo: MONDO:0005033
icd10cm: [D36.1]
expected: 0.000002
ages: {"<15": 2, 15-44: 1.4, 45-64: 0.5, 65+: 0.2}
usual_ages: {from: 4, to: 57}
urgency: routine
course: chronic
findings:
  abdominal-mass: 0.15
  abdominal-pain: 0.25
  adrenal-mass: 0.25
  back-pain: 0.15
  bland-cytology: 0.7
  calcified-mass: 0.25
  chest-pain: 0.06
  circumscribed-mass: 0.85
  cough: 0.08
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.8
  course-weeks: 0.15
  dyspnea: 0.06
  elevated-blood-pressure: 0.1
  flank-pain: 0.1
  ganglion-cells-in-tumor: 0.95
  heterogeneous-mass: 0.2
  incidental-presentation: 0.55
  mibg-uptake: 0.08
  myxoid-stroma: 0.25
  neck-mass: 0.08
  neuroendocrine-markers: 0.4
  painless-mass: 0.25
  posterior-mediastinal-mass: 0.35
  retroperitoneal-mass: 0.4
  s100-positive: 0.85
  scoliosis: 0.08
  slow-growing-mass: 0.25
  spindle-cells: 0.7
  vimentin-positive: 0.3
  wavy-spindle-cells: 0.55
  hamartomatous-polyps: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
