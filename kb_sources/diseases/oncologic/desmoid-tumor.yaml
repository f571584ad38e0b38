# yaml-language-server: $schema=../../schema/disease.json
name: Desmoid tumor
synonyms: [aggressive fibromatosis, desmoid-type fibromatosis, desmoid fibromatosis, mesenteric fibromatosis, deep fibromatosis]
mondo: MONDO:0007608
icd10cm: [D48.11]
expected: 0.000008
ages: {"<15": 0.3, 15-44: 1.8, 45-64: 0.7, 65+: 0.3}
usual_ages: {from: 17, to: 66}
sexes: {male: 1, female: 2.2}
urgency: routine
course: chronic
causes:
  small-bowel-obstruction: 0.06
risks:
  prior-abdominal-surgery: 2.5
  postpartum: 5
  previous-cesarean: 3
  prior-colon-polyps: 4
  prior-bowel-resection: 6
findings:
  abdominal-distension: 0.14
  abdominal-mass: 0.45
  abdominal-pain: 0.3
  abdominal-wall-mass: 0.27
  apc-mutation: 0.1
  bland-cytology: 0.78
  breast-lump: 0.05
  chest-wall-mass: 0.11
  circumscribed-mass: 0.35
  constipation: 0.09
  course-days: 0.04
  course-hours: 0.02
  course-months: 0.78
  course-weeks: 0.16
  deep-soft-tissue-mass: 0.55
  dense-collagen-stroma: 0.5
  desmin-positive: 0.15
  dilated-small-bowel: 0.06
  fascicular-pattern: 0.7
  fdg-avid-lesion: 0.15
  hard-fixed-mass: 0.45
  heterogeneous-mass: 0.42
  hydronephrosis: 0.05
  incidental-presentation: 0.12
  infiltrative-mass: 0.52
  innumerable-polyps: 0.08
  limb-swelling: 0.12
  local-invasion: 0.35
  mesenteric-mass: 0.24
  myofibroblastic-proliferation: 0.78
  myxoid-stroma: 0.15
  nausea: 0.1
  neck-mass: 0.09
  nuclear-beta-catenin: 0.87
  painful-mass: 0.3
  painless-mass: 0.5
  paresthesia: 0.07
  rapidly-growing-mass: 0.18
  reduced-joint-motion: 0.12
  retroperitoneal-mass: 0.06
  sarcoma-histology: 0.02
  scar-nodule: 0.05
  shoulder-pain: 0.07
  slow-growing-mass: 0.58
  sma-positive: 0.58
  spindle-cells: 0.93
  unilateral-leg-swelling: 0.04
  vimentin-positive: 0.65
  vomiting: 0.08
  weight-loss: 0.09
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chest-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  lytic-bone-lesions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
