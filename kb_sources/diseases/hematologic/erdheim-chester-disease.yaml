# yaml-language-server: $schema=../../schema/disease.json
name: Erdheim-Chester disease
synonyms: [ECD, polyostotic sclerosing histiocytosis, lipoid granulomatosis]
mondo: MONDO:0018153
icd10cm: [D76.3]
expected: 0.000001
ages: {"<15": 0.02, 15-44: 0.4, 45-64: 2, 65+: 1.6}
usual_ages: {from: 31, to: 75}
sexes: {male: 2.5, female: 1}
urgency: routine
course: chronic
causes:
  diabetes-insipidus: 0.28
  retroperitoneal-fibrosis: 0.25
findings:
  abdominal-pain: 0.14
  adrenal-enlargement: 0.14
  anemia: 0.3
  aortic-wall-thickening: 0.42
  ataxia: 0.18
  atrial-mass: 0.25
  bone-pain: 0.48
  bone-scan-uptake: 0.85
  braf-mutation: 0.57
  brainstem-lesion: 0.16
  cd68-positive: 0.93
  cognitive-decline: 0.12
  cough: 0.14
  course-days: 0.01
  course-months: 0.93
  course-weeks: 0.06
  dilute-urine: 0.22
  diplopia: 0.1
  dural-based-mass: 0.12
  dysarthria: 0.14
  dyspnea: 0.25
  elevated-blood-pressure: 0.3
  fatigue: 0.45
  fdg-avid-lesion: 0.8
  fever: 0.2
  foamy-histiocytes: 0.92
  gait-disturbance: 0.2
  generalized-weakness: 0.2
  ground-glass-opacities: 0.17
  hairy-kidney: 0.58
  headache: 0.14
  high-creatinine: 0.22
  high-crp: 0.7
  high-esr: 0.55
  high-prolactin: 0.2
  hydronephrosis: 0.28
  knee-pain: 0.25
  leg-edema: 0.14
  leg-pain: 0.4
  long-bone-sclerosis: 0.88
  low-testosterone: 0.25
  malaise: 0.16
  multinucleated-giant-cells: 0.55
  night-sweats: 0.14
  orbital-mass: 0.24
  pericardial-effusion: 0.28
  pituitary-stalk-lesion: 0.2
  pleural-effusion: 0.18
  polydipsia: 0.28
  polyuria: 0.28
  proptosis: 0.24
  retroperitoneal-mass: 0.25
  septal-thickening: 0.32
  sinus-opacification: 0.25
  touton-cells: 0.6
  weight-loss: 0.28
  xanthomas: 0.25
  yellow-eyelid-plaques: 0.22
  dysuria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lytic-bone-lesions: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-swelling: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  avascular-necrosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyperreflexia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  nystagmus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
