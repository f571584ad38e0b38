# yaml-language-server: $schema=../../schema/disease.json
name: Schwannoma
synonyms: [neurilemmoma, neurinoma, peripheral nerve schwannoma, spinal schwannoma, ancient schwannoma, benign nerve sheath tumor]
mondo: MONDO:0002546
icd10cm: [D36.1]
expected: 0.00003
ages: {"<15": 0.08, 15-44: 1, 45-64: 1.6, 65+: 1.2}
usual_ages: {from: 20, to: 73}
urgency: routine
course: chronic
risks:
  known-neurocutaneous-syndrome: 20
findings:
  abdominal-cystic-mass: 0.02
  abdominal-mass: 0.06
  abdominal-pain: 0.1
  adrenal-mass: 0.015
  allodynia: {probability: 0.3, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  antoni-pattern: 0.88
  arm-pain: 0.12
  back-pain: 0.17
  bland-cytology: 0.65
  burning-pain: 0.14
  calcified-mass: 0.07
  chest-wall-mass: 0.025
  circumscribed-mass: 0.88
  cord-compression-on-imaging: 0.09
  course-days: 0.02
  course-months: 0.86
  course-weeks: 0.1
  cystic-mass: 0.15
  deep-soft-tissue-mass: 0.38
  dysphagia: 0.05
  facial-numbness: 0.04
  fascicular-pattern: 0.42
  fdg-avid-lesion: 0.15
  gait-disturbance: 0.09
  gastric-mass: 0.03
  gfap-positive: 0.3
  hemosiderin-laden-tissue: 0.22
  heterogeneous-mass: 0.45
  hoarseness: 0.04
  hyperreflexia: 0.08
  incidental-presentation: 0.22
  intradural-mass: 0.17
  lateral-neck-mass: 0.15
  leg-pain: 0.16
  leg-weakness: 0.1
  liver-mass: 0.015
  local-tenderness: 0.22
  lung-mass: 0.025
  mediastinal-mass: 0.03
  mobile-mass: 0.42
  muscle-weakness: 0.14
  myxoid-stroma: 0.25
  myxoma-histology: 0.09
  nasal-mass: 0.015
  nasal-polyps: {probability: 0.05, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  neck-mass: 0.2
  neck-pain: 0.08
  nerve-sheath-mass: 0.65
  night-pain: 0.1
  nuclear-pleomorphism: 0.08
  oral-mass: 0.06
  orbital-mass: 0.015
  painful-mass: 0.24
  painless-mass: 0.52
  paresthesia: 0.32
  parotid-mass: 0.03
  peripheral-facial-palsy: {probability: 0.3, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  posterior-mediastinal-mass: 0.09
  presacral-mass: 0.03
  radicular-pain: 0.27
  renal-mass: 0.015
  retroperitoneal-mass: 0.09
  s100-positive: 0.95
  sensory-loss: 0.17
  slow-growing-mass: 0.65
  small-bowel-mass: 0.015
  solid-cystic-mass: 0.27
  sphincter-dysfunction: 0.04
  spindle-cells: 0.92
  subcutaneous-nodules: 0.2
  submucosal-gut-mass: 0.05
  vertigo: {probability: 0.3, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vimentin-positive: 0.52
  wavy-spindle-cells: 0.48
